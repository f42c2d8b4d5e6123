/* The sprites of night.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* A wonder's first cell is it shut or hiding, the second at ease, and the last two its show. */
SPRITE(WONDER_MOTHS,          0,   0,  16,  16,  4, 5)
SPRITE(WONDER_STAR,          64,   0,  16,  16,  4, 14)
SPRITE(WONDER_MOONFLOWER,   128,   0,  16,  16,  4, 30)
SPRITE(WONDER_MOON_MOTH,    192,   0,  16,  16,  4, 7)
SPRITE(WONDER_WISP,           0,  16,  16,  16,  4, 9)
SPRITE(WONDER_GLOW_WORMS,    64,  16,  16,  16,  4, 26)
SPRITE(WONDER_OWL,          128,  16,  16,  16,  4, 24)
SPRITE(WONDER_JERBOA,       192,  16,  16,  16,  4, 16)
SPRITE(WONDER_RAINCAP,        0,  32,  16,  16,  4, 20)
SPRITE(WONDER_SNAIL,         64,  32,  16,  16,  4, 24)
SPRITE(WONDER_TOAD,         128,  32,  16,  16,  4, 18)
SPRITE(WONDER_NEWT,         192,  32,  16,  16,  4, 7)

SPRITE(MOTH_SILK,             0,  48,  16,  16,  2, 30)
