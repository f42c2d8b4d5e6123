/* SOUND(id, files, takes, bus), for fishing. */
/* clang-format off */

SOUND(CAST, "actions/cast", 3, EFFECTS)
SOUND(PLOP, "actions/plop", 3, EFFECTS)
SOUND(NIBBLE, "actions/nibble", 3, EFFECTS)
SOUND(BITE, "actions/bite", 1, EFFECTS)
SOUND(THRASH, "actions/thrash", 3, EFFECTS)
SOUND(REEL_LOW, "actions/reel-low", 2, EFFECTS)
SOUND(REEL_MIDDLE, "actions/reel-middle", 2, EFFECTS)
SOUND(REEL_HIGH, "actions/reel-high", 2, EFFECTS)
SOUND(REEL_TOP, "actions/reel-top", 2, EFFECTS)
SOUND(SLIP, "actions/slip", 2, EFFECTS)
SOUND(GOT_AWAY, "actions/got-away", 1, EFFECTS)
SOUND(CAUGHT, "actions/caught", 3, EFFECTS)
SOUND(PRIZE_CATCH, "actions/prize-catch", 1, EFFECTS)
