/* What is set down tile by tile once a block is planted: landmarks and bridges. */
#pragma once

#include "content/templates.h"
#include "gen/decoration.h"
#include "gen/stroke.h"

typedef struct {
    Box box;
    /* NULL for a bridge: it fills the box, but for a landing at each end. */
    const Template *template;
    uint8_t tree; /* the letter that TEMPLATE_TREE stands for */
} Stamp;

enum { BRIDGE_WIDTH = 2, BRIDGE_LANDING = 1, STENCIL_WIDTH = 16, STENCILS_KEPT = 64 };

/* A template with its letters looked up. All but `tiles` are masks. */
typedef struct {
    Lane tiles[STENCIL_WIDTH], drawn[STENCIL_WIDTH], own_ground[STENCIL_WIDTH], tree[STENCIL_WIDTH],
        yields[STENCIL_WIDTH];
} StencilRow;

/* Those made so far, in the order they were first needed. */
typedef struct {
    const Template *templates[STENCILS_KEPT];
    StencilRow rows[STENCILS_KEPT][TEMPLATE_HEIGHT];
} Stencils;

void stencils_init(Stencils *stencils);

/* `left` and `top` say which tile is the first of the block's apron. */
void stamp_apply(const Stamp *stamp, Stencils *stencils, const Decoration *decoration, Block *block,
                 int32_t left, int32_t top);
