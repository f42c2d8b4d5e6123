/* Games on the open land. One is played at a time, in rounds, with pieces that stand on real tiles
 * and block nobody. None can be lost for good: one that goes badly grows kinder, or has hints.
 * Whoever sets one up hears from its events how far it has got. */
#pragma once

#include "content/games.h"
#include "sim/feature.h"

enum {
    STEP_FULL = TILE_PIXELS * SUBPIXELS, /* a piece's way from one tile to the next */
    PEGS_MAX = 6,
    CHEER_TICKS = 110, /* between a round's being won and the next */
    FAINT_TILES = 5,   /* from which faint prints show */
    HINTING_SLIPS = 3, /* for each lamp, after which the order shows */
    FIELD_EDGE = 2,    /* tiles of its room, so that the player can get behind anything */
    FIELD_WIDTH = ROOM_WIDTH - 2 * FIELD_EDGE,
    FIELD_HEIGHT = ROOM_HEIGHT - 2 * FIELD_EDGE,
    FIELD_TILES = FIELD_WIDTH * FIELD_HEIGHT,
    SLATE_TRIES = 8,
    POLES_MAX = 32,
};

/* The subjects of EVENT_GAME. Unless the comment says otherwise, the tile is a piece's and the
 * amount is its place among them. */
typedef enum {
    GAME_ROUND_BEGUN, /* at the anchor; the GameId */
    GAME_ROUND_WON,   /* the same */
    GAME_WON,         /* the same, in place of the last round's */
    GAME_SCORED,      /* caught, folded, lit, dug up or passed; a nest found; a pole content */
    GAME_SLIPPED,     /* a lamp is out, a lark is flushed, or the rival has won */
    GAME_STIRRED,     /* a page is up, a sheep bolts, a bell is rung, or the rival is off */
    GAME_PEGGED,      /* at the peg; its paces */
    GAME_MOWN,        /* at the tile that was struck; how many fell */
    GAME_TRIED,       /* at the last bell of a try that is not the peal; how many were in place */
    GAME_TAKEN,       /* a string, from that pole */
    GAME_TIED,        /* to that pole */
    GAME_DOUBLED,     /* the same, beside another */
    GAME_UNTIED,      /* both strings are down, or the one in hand is let go */
    GAME_RUBBED,      /* the try in hand, at the post */
    GAME_HINTED,      /* at the anchor */
} GameMoment;

typedef enum { BEAST_SHEEP, BEAST_GOAT, BEAST_LAMB, BEAST_KINDS } BeastKind;
enum { LAMP_SIZES = 3 };

typedef struct {
    TilePoint tile, from; /* where it is or is going, and where it was */
    int32_t left;         /* of the way between, from STEP_FULL down to 0 */
    int32_t pace;         /* by which that falls each tick */
    int32_t kind; /* a BeastKind; a lamp's size, the largest being 0; or see its game's header */
    int32_t ticks, full; /* that a lamp has left to burn, and can; for others, as they need */
    bool done;
} GamePiece;

typedef struct {
    int32_t bells[PEAL_MAX]; /* places among the pieces */
} Peal;

typedef enum { HAY_NONE, HAY_STANDING, HAY_MOWN, HAY_KINDS } Hay;

typedef enum { STRUNG_EAST, STRUNG_SOUTH, STRUNG_WAYS } StrungWay;

typedef struct {
    int32_t from[POLES_MAX][STRUNG_WAYS]; /* each pole to the next: 0, 1 or 2 */
} Stringing;

/* What is needed to set one up. */
typedef struct {
    GameId id;
    TilePoint anchor; /* the fold, the bells' post, or the start of a course */
    int32_t level, round;
} Match;

typedef struct {
    Match match;   /* all zero, like the rest, while none is being played */
    int32_t ticks; /* since the round began, or in most games since the player last got on */
    int32_t cheer; /* ticks left, once the round is won */
    int32_t slips;
    int32_t restarts; /* of this round, each with new pieces */
    int32_t hints;    /* asked for in it */
    bool hinting;     /* the last is being shown, until the player gets on */
    bool begun;       /* a move has been made in this round of a puzzle */
    int32_t count;    /* 0 while something built is in their way */
    /* Lamps and the marks of a course are in an order that wins. A bell's note and look go by its
     * place here. */
    GamePiece pieces[PIECES_MAX];
    GamePiece rival;
    int32_t rival_passed; /* marks; 0 until the race begins */
    int32_t peg_count;
    GamePiece pegs[PEGS_MAX]; /* the oldest first */
    Peal peal, ringing;       /* the secret, and the try in hand, of which... */
    int32_t rung;             /* ...so many are rung */
    Peal slate[SLATE_TRIES];  /* the latest tries, oldest first: one for each slip */
    Hay hay[FIELD_TILES];
    Stringing strings;
    int32_t held; /* 1 more than the place of the pole whose string is in hand, or 0 */
} Game;

typedef struct {
    int32_t won[GAME_COUNT];
    Game game;
} Games;

extern const Feature GAMES_FEATURE;

/* NULL in wander. */
static inline Games *games_of(const Sim *sim) {
    return sim_state(sim, &GAMES_FEATURE);
}

/* NULL unless the player is at one. The last that they were at waits as they left it. */
const Game *games_playing(const Sim *sim);

static inline const RoundInfo *match_round(Match match) {
    return &GAMES[match.id].rounds[match.level][match.round];
}

static inline bool game_has_twist(const Game *game, Twist twist) {
    return match_round(game->match)->twists & twist;
}

/* Whether its last round is, and it is only being cheered. */
static inline bool game_is_won(const Game *game) {
    return game->cheer > 0 &&
           game->match.round + 1 == game_rounds(game->match.id, game->match.level);
}

/* How many pieces are done; so on a course, the place of the next mark. */
int32_t game_score(const Game *game);
PixelPoint piece_pixel(const GamePiece *piece);
/* What the pieces keep within, in a game that does not roam: a room, less its edges. */
TileArea game_field(TilePoint anchor);
/* Whether a tile of its field can be walked to from the anchor, by no long way round. */
bool game_is_in_reach(const Sim *sim, const Game *game, TilePoint tile);
/* Whether a lamp is one that a tortoise carries. */
bool game_lamp_is_carried(const Game *game, int32_t index);
/* A peg's measure: the straight line, to the nearest tile. */
int32_t game_paces(TilePoint from, TilePoint to);
/* The tile that a beast would go to next, on its shortest way to the fold. */
TilePoint game_toward_fold(const Sim *sim, const Game *game, TilePoint from);

/* The next that the player should be set, by how many they have won. */
int32_t games_level(const Sim *sim, GameId id);
/* Whether every round of it could be laid out there. */
bool games_suit(const Sim *sim, Match match);
/* It begins if the player has come to it, and is playing no other. */
void games_offer(Sim *sim, Match match);
/* Whether a puzzle is waiting with work done on it, which beginning another game would undo. */
bool games_keep_work(const Sim *sim);
/* Whether the one at that anchor is being played, and has a step to show that it is not showing. */
bool games_can_hint(const Sim *sim, TilePoint anchor);
void games_hint(Sim *sim, TilePoint anchor);
/* Puts away the one at that anchor, if it is being played. */
void games_abandon(Sim *sim, TilePoint anchor);
