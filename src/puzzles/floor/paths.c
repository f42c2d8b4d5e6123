#include "puzzles/floor/paths.h"

#include "puzzles/bits.h"
#include "puzzles/rules.h"

enum { CERTAIN = 1 << 28 };

/* Of winning from some position, out of CERTAIN. */
typedef struct {
    int32_t careful, hugging;
} Chances;

/* The player's tile, which is number 0, and the dark ones. A crossing is not a tile here, but a
 * bond between the two on either side of it: whichever is lit first, the other must be next. */
typedef struct {
    int32_t count;
    Square squares[FLOOR_TILES_MAX];
    uint64_t exits[FLOOR_TILES_MAX], entries[FLOOR_TILES_MAX], bonds[FLOOR_TILES_MAX];
    uint64_t dark;
    bool broken; /* a bond has lost an end */
} Network;

typedef struct {
    Network network;
    bool stop_at_first;
    int32_t path[FLOOR_TILES_MAX];
    PathSurvey survey;
} Search;

static void link_tiles(Network *network, const Board *board, const uint64_t *tile_at) {
    Board trial = *board;
    for (int32_t tile = 0; tile < network->count; tile++) {
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            trial.player = network->squares[tile];
            if (rules_step(&trial, side)) {
                network->exits[tile] |= tile_at[trial.player];
                network->entries[bits_first(tile_at[trial.player])] |= bit_at(tile);
                trial = *board;
            }
        }
    }
}

static Square end_of_crossing(const Board *board, Square square, Move side) {
    while (board->cells[square].surface == SURFACE_CROSSING &&
           !(board->cells[square].light & move_axis(side))) {
        square = square_toward(square, side);
    }
    return square;
}

static void bond_tiles(Network *network, const Board *board, const uint64_t *tile_at) {
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Square end = end_of_crossing(board, square, side);
            if (end == square) {
                continue;
            }
            if (tile_at[end]) {
                Square other_end = end_of_crossing(board, square, move_opposite(side));
                network->bonds[bits_first(tile_at[end])] |= tile_at[other_end];
            } else {
                network->broken = true;
            }
        }
    }
}

static void make_network(Network *network, const Board *board) {
    *network = (Network){.count = 1, .squares = {board->player}};
    uint64_t tile_at[BOARD_SQUARES] = {0};
    tile_at[board->player] = bit_at(0);
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        if (cell_is_dark(board->cells[square]) &&
            board->cells[square].surface != SURFACE_CROSSING) {
            tile_at[square] = bit_at(network->count);
            network->dark |= tile_at[square];
            network->squares[network->count++] = square;
        }
    }
    link_tiles(network, board, tile_at);
    bond_tiles(network, board, tile_at);
}

static bool reaches_all(const Network *network, int32_t head, uint64_t dark) {
    for (uint64_t edge = bit_at(head); edge;) {
        uint64_t found = network->exits[bits_first(edge)] & dark;
        dark ^= found;
        edge = bits_without_first(edge) | found;
    }
    return dark == 0;
}

static bool has_two_ends(const Network *network, int32_t head, uint64_t dark) {
    int32_t ends = 0;
    for (uint64_t rest = dark; rest && ends < 2; rest = bits_without_first(rest)) {
        uint64_t in = network->entries[bits_first(rest)] & (dark | bit_at(head));
        uint64_t out = network->exits[bits_first(rest)] & dark;
        ends += !out || !bits_without_first(in | out);
    }
    return ends == 2;
}

static uint64_t careful_moves(const Network *network, int32_t head, uint64_t dark) {
    uint64_t bonded = network->bonds[head] & dark;
    uint64_t careful = 0;
    for (uint64_t rest = network->exits[head] & dark; rest; rest = bits_without_first(rest)) {
        int32_t tile = bits_first(rest);
        uint64_t left = dark ^ bit_at(tile);
        if (!(bonded & left) && !has_two_ends(network, tile, left) &&
            reaches_all(network, tile, left)) {
            careful |= bit_at(tile);
        }
    }
    return careful;
}

static uint64_t tightest_of(const Network *network, uint64_t tiles, uint64_t dark) {
    uint64_t tightest = 0;
    int32_t fewest = MOVE_COUNT;
    for (; tiles; tiles = bits_without_first(tiles)) {
        int32_t ways = bits_count(network->exits[bits_first(tiles)] & dark);
        tightest = ways < fewest ? 0 : tightest;
        fewest = MIN(fewest, ways);
        tightest |= ways == fewest ? bit_at(bits_first(tiles)) : 0;
    }
    return tightest;
}

static bool is_over(const Search *search) {
    return search->survey.overflowed || (search->stop_at_first && search->survey.solutions > 0);
}

static Chances go_on(Search *search, int32_t length, uint64_t dark) {
    PathSurvey *survey = &search->survey;
    survey->overflowed = ++survey->steps > PATH_STEPS_MAX;
    if (!dark) {
        survey->solutions++;
        return (Chances){CERTAIN, CERTAIN};
    }
    uint64_t careful = careful_moves(&search->network, search->path[length - 1], dark);
    bool forks = bits_without_first(careful);
    uint64_t tightest = forks ? tightest_of(&search->network, careful, dark) : careful;
    Chances sum = {0};
    for (uint64_t rest = careful; rest && !is_over(search); rest = bits_without_first(rest)) {
        int32_t tile = bits_first(rest);
        search->path[length] = tile;
        Chances after = go_on(search, length + 1, dark ^ bit_at(tile));
        sum.careful += after.careful;
        sum.hugging += tightest & bit_at(tile) ? after.hugging : 0;
    }
    return forks ? (Chances){sum.careful / bits_count(careful), sum.hugging / bits_count(tightest)}
                 : sum;
}

static int32_t odds_of(int32_t chance) {
    return (CERTAIN + chance / 2) / MAX(chance, 1);
}

static void run(Search *search, const Board *board) {
    make_network(&search->network, board);
    if (!search->network.broken) {
        Chances chances = go_on(search, 1, search->network.dark);
        search->survey.odds = odds_of(chances.careful);
        search->survey.hugging_odds = odds_of(chances.hugging);
    }
}

static Move side_toward(Square from, Square to) {
    if (square_y(from) == square_y(to)) {
        return to > from ? MOVE_EAST : MOVE_WEST;
    }
    return to > from ? MOVE_SOUTH : MOVE_NORTH;
}

PathSurvey paths_find(const Board *board, Moves *solution) {
    Search search = {.stop_at_first = true};
    run(&search, board);
    const Square *squares = search.network.squares;
    for (int32_t i = 1; search.survey.solutions > 0 && i < search.network.count; i++) {
        moves_add(solution, side_toward(squares[search.path[i - 1]], squares[search.path[i]]));
    }
    return search.survey;
}

PathSurvey paths_survey(const Board *board) {
    Search search = {0};
    run(&search, board);
    return search.survey;
}

bool paths_cut_off(const Board *board) {
    Network network;
    make_network(&network, board);
    return network.broken || !reaches_all(&network, 0, network.dark);
}
