/* A room of a vault as a picture. A Chamber remembers the last move, so as to show it happening; it
 * is a plain value that begins as zero. The rest is shared by the files that draw one. */
#pragma once

#include "puzzles/beam.h"
#include "puzzles/happenings.h"
#include "render/scene/drawing.h"
#include "render/story/vaults/view.h"
#include "sim/features/vaults/vaults.h"

typedef struct {
    bool placed;
    Board before, now;
    Happenings happenings; /* between them */
    Move facing;
    bool bumped;
    int32_t steps;
    int64_t ticks, dealt_at, moved_at;
} Chamber;

void chamber_hear(Chamber *chamber, const Sim *sim, Event event);
void chamber_draw(Chamber *chamber, const Drawing *drawing);

/* One frame of it, before it is enlarged. */
typedef struct {
    const Chamber *chamber;
    const Drawing *drawing;
    Canvas *canvas;
    BoardView view;
    Board board; /* as it shows: what a move changes waits until the mover gets there */
    Beam beam;
    bool calm;   /* reduced motion */
    float age;   /* ticks since the last move */
    float glory; /* ticks since the win showed; negative until then */
} Stage;

static inline SDL_Point stage_corner(const Stage *stage, Square square) {
    return (SDL_Point){stage->view.corner.x + square_x(square) * TILE_PIXELS,
                       stage->view.corner.y + square_y(square) * TILE_PIXELS};
}

static inline SDL_Point stage_middle(const Stage *stage, Square square) {
    SDL_Point corner = stage_corner(stage, square);
    return (SDL_Point){corner.x + TILE_PIXELS / 2, corner.y + TILE_PIXELS / 2};
}

/* The frame of a looping sprite. */
static inline int stage_frame(const Stage *stage, SpriteId sprite) {
    return stage->calm ? 0
                       : (int)((int64_t)stage->drawing->time / SPRITES[sprite].frame_ticks % 240);
}

/* The first of that kind in the last move, or NULL. */
const Happening *chamber_happening(const Chamber *chamber, HappeningKind kind);
/* Ticks from the move until that shows. */
int chamber_delay(const Chamber *chamber, Happening happening);

/* The plate or the star, if that square has one. */
void masonry_draw_mark(const Stage *stage, Square square);

/* In the order that they are called in a frame. */
void masonry_draw(const Stage *stage);
void masonry_shade(const Stage *stage);
void beams_draw(const Stage *stage);
void pieces_draw(const Stage *stage);
void flourishes_draw(const Stage *stage);
