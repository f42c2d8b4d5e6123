/* For looking at the world as it is drawn: a canvas, and the sky set as a test wants it. */
#pragma once

#include "render/scene/scene.h"

enum { NOON = 12, MIDNIGHT = 0 };

Canvas *looks_canvas(void);

/* Sleeps on to that hour of a day when the weather there and then is fully foul, or fully fair. */
void looks_set_sky(Sim *sim, int hour, bool foul);

/* One tick, as the play screen makes it. */
void looks_step(Scene *scene, Sim *sim, Command command);

Colour looks_pixel(const Canvas *canvas, int x, int y);
/* From 0 to 255. */
int looks_grey(Colour colour);
int looks_mean_grey(const Canvas *canvas, SDL_Rect area);
/* Of the colours in an area, which lies on the canvas. */
uint64_t looks_hash(const Canvas *canvas, SDL_Rect area);
/* How many pixels of the canvas have that colour. */
int looks_count(const Canvas *canvas, Colour colour);
