/* The sprites of country.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

SPRITE(WAY_LANTERN,           0,   0,  16,  32,  3, 0)
SPRITE(WATER_LANTERN,        48,   0,  16,  16,  2, 40)
SPRITE(WATCHFLOWER_SHOOTS,   80,   0,  16,  16,  1, 0)
/* Four clumps of each colour, the sparsest last: gold, white and red. */
SPRITE(WATCHFLOWERS,          0,  32,  16,  16, 12, 0)
/* Four steps each of walking south, north and west. */
SPRITE(TRAVELLER_RED,         0,  48,  16,  32, 12, 0)
SPRITE(TRAVELLER_GREEN,       0,  80,  16,  32, 12, 0)
SPRITE(TRAVELLER_VIOLET,      0, 112,  16,  32, 12, 0)
