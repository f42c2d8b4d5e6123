/* What the games' files share, grouped by the file that defines it. */
#pragma once

#include "sim/features/games/games.h"

enum {
    UNREACHED = INT16_MAX,
    SLIPS_MAX = 99,
    RUNNING_PACE = SUBPIXELS * 5 / 2, /* the player's, with nothing to help */
    GAME_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND,
};

/* A game's own rules, in the file of its name. */
typedef struct {
    /* Sets out the round's pieces, in a Game that has only its match. False if they do not fit. */
    bool (*lay)(const Sim *sim, Game *game, Random *dice);
    void (*tick)(Sim *sim, Game *game);
    /* What only it stores, for a game that has its pieces. May be left out. */
    void (*code)(Codec *codec, Game *game);
} GameRules;

extern const GameRules PAGES_RULES, FLOCK_RULES, LAMPS_RULES, SURVEY_RULES, BELLS_RULES, RACE_RULES,
    TRAIL_RULES, MEADOW_RULES, STRINGS_RULES;

/* field.c */
/* How far each tile of a field is from one of them on foot, in half tiles. */
typedef struct {
    TileArea area;
    TilePoint from;
    int16_t halves[FIELD_TILES];
    int32_t reached; /* tiles */
} Field;

void field_measure(Field *field, const Sim *sim, TileArea area, TilePoint from);
/* UNREACHED for one that is outside. */
int32_t field_halves(const Field *field, TilePoint tile);
/* Whether the way there is much longer than the straight line, or there is none. */
bool field_is_tangled(const Field *field, TilePoint tile);
/* Whether something can go that way without cutting a corner. */
bool field_allows(const Field *field, TilePoint from, Direction way);
/* Puts the round's pieces well apart, on tiles that can be seen and reached, at least that far from
 * the anchor and within `most` of it. */
bool field_scatter(const Sim *sim, Game *game, Random *dice, int32_t least, int32_t most);
/* Whether it is bare, dry, and not behind anything tall. */
bool field_is_plain(const Sim *sim, TilePoint tile);

/* course.c */
/* Marks about `leg` tiles apart, from the anchor round and back toward it. */
bool course_lay(const Sim *sim, Game *game, Random *dice, int32_t leg);
/* The next tile of the way; `from` itself if there is none. */
TilePoint course_step(const Sim *sim, const Game *game, TilePoint from, TilePoint to);

/* poles.c */
bool poles_lay(const Sim *sim, Game *game, Random *dice);

/* pieces.c */
GamePiece piece_at(TilePoint tile);
/* Sets it going, at that many subpixels a tick. */
void piece_send(GamePiece *piece, TilePoint to, int32_t pace);
/* One tick of its way. True once it is there. */
bool piece_advance(GamePiece *piece);
/* From the player's feet to it, in pixels. */
TilePoint piece_offset(const Sim *sim, const GamePiece *piece);
bool piece_is_within(const Sim *sim, const GamePiece *piece, int32_t pixels);
void piece_tell(Sim *sim, const GamePiece *piece, GameMoment moment);
/* Makes it done, and tells of it. */
void piece_score(Sim *sim, GamePiece *piece);
void piece_slip(Sim *sim, const GamePiece *piece);
/* The draws of this tick that are its own. */
Random piece_dice(const Sim *sim, const GamePiece *piece);

/* The verbs of survey.c, bells.c, meadow.c and strings.c */
bool survey_consider(const Sim *sim, Prospect *prospect);
void survey_peg(Sim *sim, const Prospect *prospect);
bool bells_find_being(const Sim *sim, TilePoint tile, int32_t *index);
bool bells_consider(const Sim *sim, Prospect *prospect);
void bells_ring(Sim *sim, const Prospect *prospect);
bool meadow_consider(const Sim *sim, Prospect *prospect);
void meadow_mow(Sim *sim, const Prospect *prospect);
bool strings_find_being(const Sim *sim, TilePoint tile, int32_t *index);
bool strings_consider(const Sim *sim, Prospect *prospect);
void strings_use(Sim *sim, const Prospect *prospect);

/* games.c */
/* Lays the round out afresh, with other pieces. */
void games_restart(Sim *sim);
/* The player has got on, and a hint has done its work. */
void game_note_progress(Game *game);
/* For a round that has just been won well, unless it took hints. */
void game_give_prize(Sim *sim, const Game *game, SentenceId praise);
/* NULL unless that one is being played, and its round is yet to be won. */
Game *games_in_play(const Sim *sim, GameId id);
