/* The sprites of charts.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

SPRITE(ICON_CHART,            0,   0,  16,  16,  1, 0)
/* water, crag, marsh, wood, dune and any landmark, in the order of Symbol */
SPRITE(CHART_SYMBOLS,        16,   0,  16,  16,  6, 0)
SPRITE(CHART_SPADE,         112,   0,  16,  16,  1, 0)

SPRITE(CHART_NOTE,            0,  16,  32,  32,  4, 11)
SPRITE(CHART_FLAG,          128,  16,  32,  32,  4, 9)
