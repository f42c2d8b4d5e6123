/* The sprites of companions.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* Those who have been won wear a scarf. They face left, with a cell for each CompanionCell. */
SPRITE(TAME_FOX,            0,   0,  32,  32,  9, 6)
SPRITE(TAME_DEER,           0,  32,  32,  32,  9, 6)
SPRITE(TAME_GOAT,           0,  64,  32,  32,  9, 8)
SPRITE(TAME_HERON,          0,  96,  32,  32,  9, 10)
SPRITE(TAME_TURTLE,         0, 128,  16,  16,  9, 9)
SPRITE(TAME_SQUIRREL,     144, 128,  16,  16,  9, 5)
SPRITE(TAME_RABBIT,         0, 144,  16,  16,  9, 7)
SPRITE(TAME_HEDGEHOG,     144, 144,  16,  16,  9, 6)

/* With the player up: each faces down, up, left and right. Cell 0 stands, and the others move. */
SPRITE(RIDE_DEER_DOWN,      0, 160,  32,  48,  5, 0)
SPRITE(RIDE_DEER_UP,      160, 160,  32,  48,  5, 0)
SPRITE(RIDE_DEER_LEFT,      0, 208,  32,  48,  5, 0)
SPRITE(RIDE_DEER_RIGHT,   160, 208,  32,  48,  5, 0)
SPRITE(RIDE_GOAT_DOWN,      0, 256,  32,  48,  5, 0)
SPRITE(RIDE_GOAT_UP,      160, 256,  32,  48,  5, 0)
SPRITE(RIDE_GOAT_LEFT,      0, 304,  32,  48,  5, 0)
SPRITE(RIDE_GOAT_RIGHT,   160, 304,  32,  48,  5, 0)

SPRITE(THOUGHT,             0, 352,  32,  32,  1, 0)
/* two frames for each WishKind from WISH_DUSK on */
SPRITE(WISHES,              0, 384,  16,  16, 18, 20)
SPRITE(TRUST,              32, 352,  16,  16,  2, 0) /* an empty heart, and a full one */
SPRITE(SNORE,              64, 352,  16,  16,  3, 30)
SPRITE(ALARM,             112, 352,  16,  16,  1, 0)
SPRITE(ICON_PAW,          128, 352,  16,  16,  1, 0)
