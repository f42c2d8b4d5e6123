/* The sprites of games.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */

/* Posts. */
SPRITE(LECTERN,             160,   0,  16,  32,  1, 0)
SPRITE(TRIPOD,              176,   0,  16,  32,  1, 0)
/* Beasts: at rest, two steps, two of grazing, bolting, lying down. */
SPRITE(FLOCK_SHEEP,           0,  32,  32,  32,  7, 0)
SPRITE(FLOCK_GOAT,            0,  64,  32,  32,  7, 0)
SPRITE(HURDLE,              224,  64,  16,  16,  1, 0)
SPRITE(HURDLE_SIDE,         240,  64,  16,  32,  1, 0)
SPRITE(FLOCK_LAMB,            0,  96,  32,  32,  7, 0)
SPRITE(TORTOISE,            224,  96,  32,  16,  2, 20)
SPRITE(FOLD_STRAW,          288,  96,  64,  64,  1, 0)
/* Dark, two of burning, and guttering. */
SPRITE(OIL_LAMP_LARGE,        0, 160,  16,  32,  4, 0)
SPRITE(OIL_LAMP_MIDDLE,      64, 160,  16,  32,  4, 0)
SPRITE(OIL_LAMP_SMALL,      128, 160,  16,  32,  4, 0)
/* The survey. */
SPRITE(STAKE,               192, 160,  16,  32,  2, 22)
SPRITE(SURVEY_PEG,          224, 160,  16,  32,  1, 0)
/* on one ring, on more, and on the most */
SPRITE(RING_MARK,           240, 160,  16,  16,  3, 0)
SPRITE(DUG_HOLE,            288, 160,  16,  16,  1, 0)
SPRITE(SURVEY_FINDS,        304, 160,  16,  16,  4, 0)
/* The bells. */
SPRITE(BELL_FRAME,            0, 192,  32,  48,  1, 0)
SPRITE(BELL_POST,            32, 192,  32,  48,  1, 0)
/* Each swings from left to right, and hangs still in its middle cell. */
SPRITE(BELL_STAR,            64, 192,  32,  32,  5, 0)
SPRITE(BELL_HEART,          224, 192,  32,  32,  5, 0)
SPRITE(BELL_DROP,             0, 240,  32,  32,  5, 0)
SPRITE(BELL_CLOVER,         160, 240,  32,  32,  5, 0)
SPRITE(BELL_DIAMOND,          0, 272,  32,  32,  5, 0)
SPRITE(BELL_MOON,           160, 272,  32,  32,  5, 0)
SPRITE(BELL_NOTE,           320, 272,  16,  16,  1, 0)
/* Races: a flag stands in a cairn or a buoy. */
SPRITE(FLAG_NEXT,             0, 304,  32,  48,  4, 7)
SPRITE(FLAG_LAST,           128, 304,  32,  48,  4, 7)
SPRITE(FLAG_FURLED,         256, 304,  32,  48,  1, 0)
SPRITE(FLAG_PASSED,         288, 304,  32,  48,  1, 0)
SPRITE(FLAG_CAIRN,          320, 304,  16,  16,  1, 0)
SPRITE(FLAG_BUOY,           336, 304,  16,  16,  2, 30)
/* These four have a cell for each Direction. */
SPRITE(CHEVRON,               0, 352,  16,  16,  8, 0)
SPRITE(PRINTS_HOOF,         128, 352,  16,  16,  8, 0)
SPRITE(PRINTS_PAW,          256, 352,  16,  16,  8, 0)
SPRITE(PRINTS_WEB,            0, 368,  16,  16,  8, 0)
/* Over a head. */
SPRITE(FLOCK_ALARM,         128, 368,  16,  16,  1, 0)
SPRITE(WRONG_MARK,          144, 368,  16,  16,  1, 0)
SPRITE(DOZE,                160, 368,  16,  16,  1, 0)
/* to win, and won */
SPRITE(ROUND_STAR,          176, 368,  16,  16,  2, 0)
SPRITE(GAME_POINTER,        224, 368,  16,  16,  1, 0)
SPRITE(GAME_ROSETTE,        240, 368,  32,  32,  1, 0)
/* Icons of errands. */
SPRITE(ICON_GAME_PAGES,     272, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_FLOCK,     288, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_LAMPS,     304, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_SURVEY,    320, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_BELLS,     336, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_RACE,      352, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_REGATTA,   368, 368,  16,  16,  1, 0)
SPRITE(ICON_GAME_TRAIL,       0, 400,  16,  16,  1, 0)
SPRITE(ICON_GAME_MEADOW,     16, 400,  16,  16,  1, 0)
SPRITE(ICON_GAME_STRINGS,    32, 400,  16,  16,  1, 0)
/* The meadow. Each kind of hay stands, and then leans in the wind. */
SPRITE(HAY,                   0, 416,  16,  32,  8, 0)
SPRITE(STUBBLE,             128, 416,  16,  16,  4, 0)
SPRITE(NEST_TUFT,           208, 416,  16,  16,  1, 0)
/* Sitting, dozing, singing, and flown. */
SPRITE(LARK_NEST,           224, 416,  16,  16,  4, 0)
SPRITE(LARK_FLYING,         288, 416,  16,  16,  4, 4)
SPRITE(MEADOW_BUTTERFLY,      0, 448,  16,  16,  4, 9)
/* From 1 to 8. */
SPRITE(MEADOW_NUMBER,        64, 448,  16,  16,  8, 0)
SPRITE(POLE_NUMBER,         192, 448,  16,  16,  8, 0)
SPRITE(STOOK,               320, 448,  32,  48,  1, 0)
/* Lantern strings. */
SPRITE(POLE,                352, 448,  16,  16,  1, 0)
/* Short of strings, satisfied, with too many, and alight. */
SPRITE(POLE_HEAD,             0, 496,  32,  32,  4, 0)
/* Of one string, of two, and alight. */
SPRITE(STRING_LANTERN,      128, 496,  16,  16,  3, 0)
/* The bells' slate. Marks are for the right place, the wrong place, and none. */
SPRITE(EMBLEM,              176, 496,  16,  16,  6, 0)
SPRITE(SLATE_MARK,          272, 496,  16,  16,  3, 0)
SPRITE(PANEL_SLATE,         320, 496,  48,  48,  1, 0)
/* Pages. */
SPRITE(PAGE_LYING,            0, 544,  32,  32,  4, 9)
SPRITE(PAGE_FLYING,         128, 544,  32,  32,  6, 4)
/* Over the rival in a race. */
SPRITE(RIVAL_MARK,          320, 544,  32,  32,  1, 0)
