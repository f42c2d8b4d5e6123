/* What the pictures of the games share. Each game has a Staging in the file of its name, which the
 * layer calls only out of doors. A Show is what the eye remembers and the rules do not; it begins
 * as zero, and again with each round. */
#pragma once

#include "render/scene/layer.h"
#include "sim/features/games/strings.h"

enum {
    MEMORY_TICKS = 120,
    TRIUMPH_TICKS = 210,
    THIN_FADE = 140, /* of what the player should show through */
};

/* Each count starts at MEMORY_TICKS and runs down. */
typedef struct {
    int32_t scored, stirred;
    PixelPoint scored_at;
    bool faces_right;
} PieceShow;

typedef struct {
    bool down[FIELD_TILES];        /* as the rules last had it... */
    int32_t falls_in[FIELD_TILES]; /* ...and the ticks until the ripple gets there */
    TilePoint safe;                /* while a hint is shown */
} MeadowShow;

typedef struct {
    Stringing up;                            /* as the rules last had it */
    int32_t plucked[POLES_MAX][STRUNG_WAYS]; /* counts, as above */
    Span fault;                              /* while a hint is shown, and... */
    int32_t wanted;                          /* ...the strings that it should have */
} StringsShow;

typedef struct {
    PieceShow pieces[PIECES_MAX], rival;
    int32_t begun, pegged, moved;
    TilePoint moved_at; /* the player's last move in a puzzle, or its anchor */
    bool hinted;        /* the hint has been worked out, and stays put */
    MeadowShow meadow;
    StringsShow strings;
    SDL_Point feet; /* the player's, in the frame being drawn */
} Show;

/* A round just won, which is still being shown when the next begins. */
typedef struct {
    int32_t left; /* ticks, from TRIUMPH_TICKS */
    int32_t won, rounds;
    PixelPoint at;
} Triumph;

/* One frame of one game. */
typedef struct {
    const Drawing *drawing;
    const Game *game; /* with no pieces, where it has yet to begin */
    const Show *show;
    Figures *figures; /* this and the next only while laying out */
    Lamps *lamps;
} Stage;

/* Any function may be left out. */
typedef struct {
    SpriteId post; /* that stands at the anchor, if any */
    bool hidden;   /* its pieces come with no puff to give them away */
    void (*hear)(Effects *effects, const Game *game, Event event);
    void (*draw_ground)(const Stage *stage);
    void (*lay_out)(const Stage *stage);
    void (*draw_bright)(const Stage *stage);
    void (*tick)(Show *show, Effects *effects, const Game *game);
    /* False if there is none to show. */
    bool (*find_hint)(Show *show, const Game *game, TilePoint near);
} Staging;

extern const Staging PAGES_STAGING, FLOCK_STAGING, LAMPS_STAGING, SURVEY_STAGING, BELLS_STAGING,
    RACE_STAGING, TRAIL_STAGING, MEADOW_STAGING, STRINGS_STAGING;

/* Ticks since one of a Show's counts was started; MEMORY_TICKS if that was long ago, or never. */
float stage_since(const Stage *stage, int32_t count);
SDL_Point stage_tile_point(const Drawing *drawing, TilePoint tile);
SDL_Rect stage_rect(const Drawing *drawing, TileArea area);
/* How much of its way a piece has gone in this frame, from 0 to 1, and where that puts it. */
float stage_progress(const Stage *stage, const GamePiece *piece);
SDL_Point stage_point(const Stage *stage, const GamePiece *piece);
/* Ticks since the round was won; less than 0 until then. */
int32_t stage_cheered(const Game *game);
/* Out of OPAQUE: pieces fade in as their round begins, and out as its cheer ends. */
int stage_fade(const Stage *stage);
/* The frame of a loop, `ahead` ticks out of step with others; the first with reduced motion. */
int stage_frame(const Drawing *drawing, SpriteId sprite, int ahead);
/* A wave of that many pixels each way; none with reduced motion. */
int stage_bob(const Drawing *drawing, int pixels, double period, double phase);

/* A piece's figure, which night does not darken, faded as it should be. */
Figure stage_figure(const Stage *stage, SpriteId sprite, int cell, SDL_Point feet);
void stage_add(const Stage *stage, Figure figure);
/* Fades the trees that would hide what stands there. */
void stage_reveal(const Stage *stage, SDL_Point feet);
/* Leaves only the trunks of those that would hide any of that ground. */
void stage_thin(const Stage *stage, TileArea area);
/* Whether a number or a badge with its middle there would lie over the player. */
bool stage_hides_player(const Stage *stage, SDL_Point middle);
/* Enough light to find something by at night. */
void stage_light(const Stage *stage, SDL_Point middle);

/* A cell with its middle there, which night darkens only if it is faded. */
void stage_draw(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point middle, int fade);
/* The point that far from one place toward another, and that far to the right of the line. */
SDL_Point stage_along(const Drawing *drawing, TilePoint from, TilePoint to, float far, float aside);
void stage_draw_number(const Drawing *drawing, int32_t number, SDL_Point middle, Colour colour,
                       Colour outline);
/* An arrow that bounces over something, with its tip there. */
void stage_draw_pointer(const Drawing *drawing, SDL_Point tip);
/* A ring on the ground, that beats to draw the eye. */
void stage_draw_ring(const Stage *stage, SDL_Point middle, int radius, Colour colour);
/* The butterfly that settles on a hint. */
void stage_draw_butterfly(const Drawing *drawing, SDL_Point middle);

/* plots.c */
void plot_draw_string(const Drawing *drawing, TileArea area);
void plot_add_stakes(const Drawing *drawing, TileArea area, Figures *figures, Lamps *lamps);
/* What is pegged out for every room and row that has been asked for. */
void plots_draw_ground(const Drawing *drawing);
void plots_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps);

/* flourish.c */
/* A sprite's frames, played once at that height. A SPRITE_SPARKLE is bright by night. */
void flourish_play(Effects *effects, SpriteId sprite, PixelPoint ground, float height,
                   int32_t delay);
void flourish_sparks(Effects *effects, PixelPoint ground, float height, int count, int32_t delay);
void flourish_ripple(Effects *effects, PixelPoint ground, Colour colour);
void flourish_round(Effects *effects, const Sim *sim, const Game *game);
/* Confetti, and over the player a star for each round, or for the last a rosette. */
void flourish_draw(const Drawing *drawing, const Triumph *triumph, SDL_Point feet);
