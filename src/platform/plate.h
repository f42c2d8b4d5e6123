/* One picture on its way to the display through a renderer, enlarged as in enlarge.h. A Plate holds
 * the textures for that, which the renderer owns and which are only a cache. Zero has none. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Texture *texture, *squares; /* the picture, and it at the next whole scale */
} Plate;

/* As enlarge_picture does, or enlarge_over. Keep a Plate to one of the two. */
void plate_draw(Plate *plate, SDL_Renderer *renderer, SDL_Surface *picture, int scale, bool over);
void plate_drop(Plate *plate);
