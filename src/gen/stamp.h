/* What is set down tile by tile once a block is planted: landmarks and bridges. */
#pragma once

#include "content/templates.h"
#include "gen/decoration.h"
#include "gen/stroke.h"

typedef struct {
    Box box;
    const Template
        *template; /* NULL for a bridge, which fills the box but for a landing at each end */
    uint8_t tree;  /* the letter that TEMPLATE_TREE stands for */
} Stamp;

enum { BRIDGE_WIDTH = 2, BRIDGE_LANDING = 1 };

/* `left` and `top` say which tile is the first of the block's apron. */
void stamp_apply(const Stamp *stamp, const Decoration *decoration, Block *block, int32_t left,
                 int32_t top);
