/* Putting a Picture on the canvas. Its shadow and its body go on apart, so that the world can lay
 * every shadow before anything stands on them. */
#pragma once

#include "render/canvas/private.h"
#include "render/canvas/tone.h"

/* Which of a body's pixels keep their colour at night. */
typedef enum { GLOW_NONE, GLOW_FLAMES, GLOW_ALL } Glow;

typedef struct {
    const Picture *picture;
    int x, y; /* the top left */
    SpriteStyle style;
    Cast cast;
    Glow glow;
    int lean; /* pixels that the top is bent to the right; the foot stays */
} Blit;

void blit_shadow(Canvas *canvas, const Blit *blit);
void blit_body(Canvas *canvas, const Blit *blit);
/* A line of one pixel round the body, to be drawn before it. */
void blit_outline(Canvas *canvas, const Blit *blit, Colour colour);
