/* The sprites of sea.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* The boat under sail, clockwise from north, and whoever steers it: down, up, left and right. */
SPRITE(SEA_HULL,              0,   0,  48,  32, 16, 0)
SPRITE(SEA_SAILOR,            0, 336,  16,  32,  4, 0)

/* Flotsam: cells are variants. */
SPRITE(SEA_DRIFTWOOD,        64,  32,  32,  16,  3, 0)
SPRITE(SEA_CRATE,           160,  32,  16,  16,  1, 0)
SPRITE(SEA_CASK,            176,  32,  16,  16,  1, 0)
SPRITE(SEA_FLOAT,           192,  32,  16,  16,  1, 0)
SPRITE(SEA_WRACK,           208,  32,  16,  16,  1, 0)
SPRITE(SEA_BOTTLE,          224,  32,  16,  16,  1, 0)
SPRITE(ICON_SKETCH,         240,  32,  16,  16,  1, 0)
SPRITE(SEA_HOLE,            256,  32,  32,  16,  1, 0)

/* Creatures face left. */
SPRITE(SEA_BIRD,            288,  32,  16,  16,  3, 0) /* afloat, looking round, dipping */
SPRITE(SEA_BIRD_FLYING,     336,  32,  16,  16,  4, 5)
SPRITE(SEA_FLYING_FISH,     400,  32,  16,  16,  2, 3)
SPRITE(SEA_JELLY,           432,  32,  16,  16,  4, 16)
SPRITE(SEA_DOLPHIN,           0,  48,  32,  32,  8, 0) /* one leap */
SPRITE(SEA_DOLPHIN_AWAY,    256,  48,  32,  32,  8, 0)
SPRITE(SEA_DOLPHIN_TOWARD,  512,  48,  32,  32,  8, 0)
SPRITE(SEA_WHALE_RISING,      0,  80,  96,  64,  8, 0)
SPRITE(SEA_WHALE_ROLLING,     0, 144,  96,  64,  8, 0)
SPRITE(SEA_WHALE_ARCHING,     0, 208,  96,  64,  8, 0)
SPRITE(SEA_WHALE_FLUKES,      0, 272,  96,  64,  8, 0)

/* In ink, for sketches: cells are variants. */
SPRITE(INK_TREE,            496,  32,  16,  16,  2, 0)
SPRITE(INK_PINE,            528,  32,  16,  16,  2, 0)
SPRITE(INK_CRAG,            560,  32,  16,  16,  3, 0)
SPRITE(INK_REEDS,           608,  32,  16,  16,  1, 0)
SPRITE(INK_STONE,           624,  32,  16,  16,  1, 0)
SPRITE(INK_BUILDING,        640,  32,  16,  16,  1, 0)
SPRITE(INK_CROSS,           656,  32,  16,  16,  1, 0)
SPRITE(INK_NORTH,           672,  32,  16,  16,  1, 0)
SPRITE(INK_PALM,            688,  32,  16,  16,  1, 0)
