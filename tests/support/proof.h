/* Proofreading: a Proof watches all that a canvas draws, and keeps a line for each text that is cut
 * short, leaves its box or the canvas, or has less contrast than 4.5 to 1. */
#pragma once

#include "base/bytes.h"
#include "render/canvas/watcher.h"
#include "support/desk.h"

enum { PROOF_BOXES = 512 };

typedef struct {
    Canvas *canvas;
    CanvasWatcher watcher;
    const char *place; /* named in its faults */
    Buffer faults;
    Buffer page; /* each text since proof_turn_page, on a line of its own */
    SDL_Rect boxes[PROOF_BOXES];
    size_t box_count;
} Proof;

/* Of a zeroed Proof, or one that was watching another canvas. It must not move afterwards. */
void proof_watch(Proof *proof, Canvas *canvas);
/* Before each frame. */
void proof_turn_page(Proof *proof);
bool proof_has_seen(const Proof *proof, const char *text);
/* Frees it, and fails the test with any faults. Destroy the canvas first. */
void proof_finish(Proof *proof);

/* For one that watches a desk's canvas: whether the next frame has that in any of its text... */
bool proof_shows(Proof *proof, Desk *desk, const char *text);
/* ...and the end of both. */
void proof_close_desk(Proof *proof, Desk *desk);

/* As WCAG 2 defines it: from 1 to 21. */
double proof_contrast(Colour a, Colour b);
/* A new story that it watches, at that many frames a second, with no tips and reduced motion. */
Desk *proof_open_story(Proof *proof, int rate);
