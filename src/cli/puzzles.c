#include <inttypes.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/sightings.h"
#include "cli/source.h"
#include "puzzles/notation.h"
#include "sim/features/vaults/vaults.h"

enum { BOARDS_MAX = 2000, FIRST_REACH = 512 /* tiles */, BOARDS_A_THREAD = 16 /* in one batch */ };

typedef struct {
    Vault vault;
    BoardOrder order;
    char board[BOARD_TEXT_BYTES], solution[MOVES_TEXT_BYTES];
} Page;

/* Only what lies within the circle is sure to be nearer than all that lies outside the square. */
static void find_vaults(const Sim *sim, PuzzleKind kind, Page *pages, size_t count) {
    TilePoint from = sim_surface_tile(sim);
    size_t found = 0;
    for (int32_t reach = FIRST_REACH; found < count; reach *= 2) {
        Sightings seen =
            sightings_in(sim_generator(sim), tile_surroundings(from, reach, reach), from);
        found = 0;
        for (size_t i = 0; i < seen.count && found < count; i++) {
            found += seen.list[i].distance_squared <= (uint64_t)reach * (uint64_t)reach &&
                     vault_beneath(seen.list[i].landmark, &pages[found].vault) &&
                     pages[found].vault.kind == kind;
        }
        free(seen.list);
    }
}

static void write_page(void *pages, size_t index) {
    Page *page = (Page *)pages + index;
    Board board = puzzle_generate(page->order.kind, page->order.grade, page->order.key);
    Moves solution;
    puzzle_solve(&board, &solution);
    board_write(&board, page->board);
    moves_write(&board, &solution, page->solution);
}

static void print_page(const Sim *sim, const Page *page) {
    Landmark above = page->vault.above;
    char name[LANDMARK_NAME_BYTES];
    gen_landmark_name(sim_generator(sim), above, name);
    printf("; %s %" PRId64 ",%" PRId64 " %s\n%s; solution %s\n\n", LANDMARKS[above.kind].key,
           above.tile.x, above.tile.y, name, page->board, page->solution);
}

static void print_pages(const Sim *sim, Page *pages, size_t count, int32_t threads) {
    size_t batch = (size_t)threads * BOARDS_A_THREAD;
    Progress progress = {.total = (double)count, .unit = "boards"};
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        if (i % batch == 0) {
            progress_show(&progress, i);
            parallel_for(MIN(count - i, batch), threads, write_page, pages + i);
            progress_make_way(&progress);
        }
        print_page(sim, &pages[i]);
    }
    progress_clear(&progress);
}

static bool run(const Call *call, Error *error) {
    const char *kinds[PUZZLE_JOINED];
    for (PuzzleKind kind = 0; kind < COUNT_OF(kinds); kind++) {
        kinds[kind] = PUZZLE_TYPES[kind]->key;
    }
    size_t kind = 0;
    int64_t grade = 1;
    int64_t wanted = 1;
    int32_t threads = 1;
    Source source;
    if (!call_choice(call, OPTION_KIND, kinds, COUNT_OF(kinds), &kind, error) ||
        !call_integer(call, OPTION_GRADE, 1, PUZZLE_GRADES, &grade, error) ||
        !call_integer(call, OPTION_HOW_MANY, 1, BOARDS_MAX, &wanted, error) ||
        !call_threads(call, &threads, error) || !source_open(call, true, &source, error)) {
        return false;
    }
    const Sim *sim = source_sim(&source);
    size_t count = (size_t)wanted;
    Page *pages = memory_zeroed(count, sizeof *pages);
    find_vaults(sim, (PuzzleKind)kind, pages, count);
    for (size_t i = 0; i < count; i++) {
        pages[i].order = vault_order(sim->seed.number, pages[i].vault, 1, (int32_t)grade);
    }
    print_pages(sim, pages, count, threads);
    free(pages);
    source_close(&source);
    return true;
}

const CliCommand CLI_PUZZLES = {
    .name = "puzzles",
    .usage = "WORLD --kind KIND --grade G [--count N]",
    .summary = "Print the first boards of the nearest vaults, with their solutions",
    .details =
        "Each board comes between a line \"; KIND X,Y NAME\" and a line \"; solution MOVES\".",
    .allowed = SOURCE_OPTIONS | OPTION(KIND) | OPTION(GRADE) | OPTION(HOW_MANY) | OPTION(THREADS),
    .required = OPTION(KIND) | OPTION(GRADE),
    .run = run,
};
