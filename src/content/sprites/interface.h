/* The sprites of interface.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* Icons of 16 x 16. */
SPRITE(ICON_AXE,             96,   0,  16,  16,  1, 0)
SPRITE(ICON_PICK,           112,   0,  16,  16,  1, 0)
SPRITE(ICON_WOOD,           128,   0,  16,  16,  1, 0)
SPRITE(ICON_STONE,          144,   0,  16,  16,  1, 0)
SPRITE(ICON_BERRIES,        160,   0,  16,  16,  1, 0)
SPRITE(ICON_EMBER,          176,   0,  16,  16,  1, 0)
SPRITE(ICON_KEY,            192,   0,  16,  16,  1, 0)
SPRITE(ICON_BOAT,           208,   0,  16,  16,  1, 0)
SPRITE(ICON_CRYSTAL,        224,   0,  16,  16,  1, 0)
SPRITE(ICON_BRIDGE,         240,   0,  16,  16,  1, 0)
SPRITE(ICON_PATH,            96,  16,  16,  16,  1, 0)
SPRITE(ICON_CAMPFIRE,       112,  16,  16,  16,  1, 0)
SPRITE(ICON_TORCH,          128,  16,  16,  16,  1, 0)
SPRITE(ICON_SIGN,           144,  16,  16,  16,  1, 0)
SPRITE(ICON_MAP,            160,  16,  16,  16,  1, 0)
SPRITE(ICON_JOURNAL,        176,  16,  16,  16,  1, 0)
SPRITE(ICON_BAG,            192,  16,  16,  16,  1, 0)
SPRITE(ICON_MENU,           208,  16,  16,  16,  1, 0)
SPRITE(ICON_POSTCARD,       224,  16,  16,  16,  1, 0)
/* a cell for each relic, in the order of their ids */
SPRITE(ICON_RELICS,           0,  48,  16,  16, 16, 0)
SPRITE(ICON_SKY,             96,  32,  16,  16,  3, 0) /* sun, low sun, moon */

/* The map. */
/* a cell for each kind, in the order of their ids */
SPRITE(MARK_LANDMARKS,        0,  64,  16,  16, 13, 0)
SPRITE(MARK_LIT_BEACON,     240,  16,  16,  16,  1, 0)
SPRITE(MARK_PLAYER,         144,  32,  16,  16,  1, 0)
SPRITE(MARK_PIN,            160,  32,  16,  16,  1, 0)
SPRITE(MARK_POINTER,          0,  80,  16,  16,  8, 0) /* a cell for each Direction */
/* broadleaf, pine, snowy pine, palm, cactus, autumn, blossom */
SPRITE(MARK_TREES,          128,  80,  16,  16,  7, 0)
SPRITE(MARK_PEAK,           176,  32,  16,  16,  1, 0)

/* Effects: cells are frames. */
SPRITE(SPLASH,                0,  96,  16,  16,  5, 4)
SPRITE(PUFF,                 80,  96,  16,  16,  5, 4)
SPRITE(SPARKLE,             160,  96,  16,  16,  5, 5)

/* The interface. */
SPRITE(PANEL_DARK,            0,   0,  48,  48,  1, 0)
SPRITE(PANEL_PARCHMENT,      48,   0,  48,  48,  1, 0) /* nine slices, with a border of 5 */
SPRITE(DIGITS,              192,  32,   5,   7, 10, 0) /* 0 to 9, small, for counts */
SPRITE(PANEL_BOARD,           0, 112,  64,  64,  1, 0) /* these three have a border of 12 */
SPRITE(PANEL_BOOK,           64, 112,  64,  64,  1, 0)
SPRITE(PANEL_PLANK,         128, 112,  64,  32,  1, 0)
SPRITE(PLANK_POST,          192, 112,  16,  32,  1, 0) /* seamless from top to bottom */
SPRITE(PANEL_VINES,         128, 144,  48,  32,  2, 0) /* top left, bottom right */
SPRITE(COMPASS_RING,          0, 176,  64,  64,  1, 0)
SPRITE(MEDAL,                64, 176,  32,  32,  1, 0)
SPRITE(HOTBAR_SLOT,          96, 176,  22,  22,  2, 0) /* plain, chosen */
SPRITE(ICON_ANIMALS,        144, 176,  16,  16,  1, 0)
SPRITE(ICON_HELP,           160, 176,  16,  16,  1, 0)
SPRITE(ICON_BOOT,           176, 176,  16,  16,  1, 0)
