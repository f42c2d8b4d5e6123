/* The sprites of people.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* Portraits of the keepers, in the order of their ids, with a cell for each Expression. */
SPRITE(PORTRAIT_WREN,          0,   0,  48,  48,  3, 0)
SPRITE(PORTRAIT_TULL,        144,   0,  48,  48,  3, 0)
SPRITE(PORTRAIT_SORREL,      288,   0,  48,  48,  3, 0)
SPRITE(PORTRAIT_OSK,         432,   0,  48,  48,  3, 0)
SPRITE(PORTRAIT_PERPETUA,      0,  48,  48,  48,  3, 0)
SPRITE(PORTRAIT_MARISOL,     144,  48,  48,  48,  3, 0)
SPRITE(PORTRAIT_QUILL,       288,  48,  48,  48,  3, 0)
SPRITE(PORTRAIT_AVIS,        432,  48,  48,  48,  3, 0)

/* Figures: facing down, up and left, and each way standing and then in two steps. */
SPRITE(FIGURE_WREN,            0,  96,  24,  32,  9, 0)
SPRITE(FIGURE_TULL,          224,  96,  24,  32,  9, 0)
SPRITE(FIGURE_SORREL,        448,  96,  24,  32,  9, 0)
SPRITE(FIGURE_OSK,             0, 128,  24,  32,  9, 0)
SPRITE(FIGURE_PERPETUA,      224, 128,  24,  32,  9, 0)
SPRITE(FIGURE_MARISOL,       448, 128,  24,  32,  9, 0)
SPRITE(FIGURE_QUILL,           0, 160,  24,  32,  9, 0)
SPRITE(FIGURE_AVIS,          224, 160,  24,  32,  9, 0)

/* The rest are parts, in the colours that render/story/people/looks.c dyes. Bodies go by trade. */
SPRITE(FIGURE_WOODCUTTER,    448, 160,  24,  32,  9, 0)
SPRITE(FIGURE_POTTER,          0, 192,  24,  32,  9, 0)
SPRITE(FIGURE_WEAVER,        224, 192,  24,  32,  9, 0)
SPRITE(FIGURE_FISHER,        448, 192,  24,  32,  9, 0)
SPRITE(FIGURE_GARDENER,        0, 224,  24,  32,  9, 0)
SPRITE(FIGURE_MASON,         224, 224,  24,  32,  9, 0)
SPRITE(FIGURE_PEDLAR,        448, 224,  24,  32,  9, 0)

/* A cell for each kind facing down, then each facing up, then left. */
SPRITE(FIGURE_HAIR,            0, 256,  24,  32, 24, 0)
SPRITE(FIGURE_HAT,             0, 288,  24,  32, 21, 0)

/* Only down and left. */
SPRITE(FIGURE_FEATURE,         0, 320,  24,  32,  8, 0)

/* From back to front. A face has each Expression of each Temper. */
SPRITE(PORTRAIT_BACK_HAIR,   192, 320,  48,  48,  8, 0)
SPRITE(PORTRAIT_HEAD,        576,   0,  48,  48,  2, 0)
SPRITE(PORTRAIT_BUST,          0, 368,  48,  48,  7, 0)
SPRITE(PORTRAIT_FEATURE,     336, 368,  48,  48,  6, 0)
SPRITE(PORTRAIT_FACE,          0, 416,  48,  48, 12, 0)
SPRITE(PORTRAIT_HAIR,          0, 464,  48,  48,  8, 0)
SPRITE(PORTRAIT_HAT,           0, 512,  48,  48,  7, 0)

/* A cell for each NeedId after NEED_NONE. */
SPRITE(ICON_NEEDS,           384, 464,  16,  16, 15, 0)

/* What each keeper hangs from their tower. */
SPRITE(TOWER_BANNER,         384, 480,  32,  32,  8, 0)

/* Something to say, and something lost. */
SPRITE(BUBBLE,               576,  48,  16,  16,  2, 0)
SPRITE(PEG,                  608,  48,  16,  16,  2, 24)
SPRITE(CARRIED_FLAME,        576,  64,  16,  16,  4, 6)
SPRITE(ICON_ERRANDS,         640,  48,  16,  16,  1, 0)
SPRITE(ICON_KETTLE,          656,  48,  16,  16,  1, 0)

/* Under the tree: by the hand lamp, and by the twelve fires. */
SPRITE(LONG_WATCH,             0, 560, 320, 180,  2, 0)
