/* The sprites of vaults.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* These three have four variants for each PuzzleKind. */
SPRITE(VAULT_FLOOR,           0,   0,  16,  16, 20, 0)
SPRITE(VAULT_WALL_TOP,        0,  16,  16,  16, 20, 0)
SPRITE(VAULT_WALL_FACE,       0,  32,  16,  10, 20, 0)
/* At large, and on a plate. */
SPRITE(VAULT_STONE,           0,  48,  16,  17,  2, 0)
SPRITE(VAULT_PLATE,          32,  48,  16,  16,  1, 0)
SPRITE(VAULT_ICE,            48,  48,  16,  16,  4, 0)
SPRITE(VAULT_THIN_ICE,      112,  48,  16,  16,  1, 0)
SPRITE(VAULT_SHARDS,        128,  48,  16,  16,  1, 0)
SPRITE(VAULT_GOAL,          144,  48,  16,  16,  2, 24)
/* Dark, then lit. */
SPRITE(VAULT_TILE,          176,  48,  16,  16,  2, 0)
/* A cell for each way, dark and then lit. */
SPRITE(VAULT_ARROW,           0,  80,  16,  16,  8, 0)
/* A cell for each LIT_. */
SPRITE(VAULT_CROSSING,      128,  80,  16,  16,  4, 0)
/* Amber is round and blue is pointed, here and in the crystals. */
SPRITE(VAULT_LAMP,          192,  80,  16,  16,  2, 0)
/* Amber, blue and white, dark and then lit. */
SPRITE(VAULT_CRYSTAL,       224,  80,  16,  18,  6, 0)
/* These three rise, fall, and are halfway round. */
SPRITE(VAULT_PIVOT,           0, 112,  16,  16,  3, 0)
SPRITE(VAULT_MIRROR,         48, 112,  16,  16,  3, 0)
SPRITE(VAULT_SPLITTER,       96, 112,  16,  16,  3, 0)
SPRITE(VAULT_TORCH,         144, 112,  16,  16,  3, 8)
/* Open, and sealed once all is solved. */
SPRITE(VAULT_STAIRS,        192, 112,  20,  16,  2, 0)
/* A cell for each PuzzleKind. */
SPRITE(ICON_PUZZLES,        240, 112,  16,  16,  5, 0)
/* Empty and full. */
SPRITE(VAULT_PIP,             0, 128,   9,   9,  2, 0)
/* Goes over a landmark's mark, by the rooms solved. */
SPRITE(MARK_VAULT,           32, 128,  16,  16,  3, 0)
/* A cell for each way. */
SPRITE(VAULT_HINT,           80, 128,  16,  16,  4, 0)
