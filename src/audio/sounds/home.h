/* SOUND(id, files, takes, bus), for home. */
/* clang-format off */

/* A pentatonic scale, from the lowest. */
SOUND(KNOCK_FIRST, "actions/knock-a", 1, EFFECTS)
SOUND(KNOCK_B, "actions/knock-b", 1, EFFECTS)
SOUND(KNOCK_C, "actions/knock-c", 1, EFFECTS)
SOUND(KNOCK_D, "actions/knock-d", 1, EFFECTS)
SOUND(KNOCK_E, "actions/knock-e", 1, EFFECTS)
SOUND(KNOCK_F, "actions/knock-f", 1, EFFECTS)
SOUND(KNOCK_G, "actions/knock-g", 1, EFFECTS)
SOUND(KNOCK_LAST, "actions/knock-h", 1, EFFECTS)

SOUND(RAISED, "actions/raised", 1, EFFECTS)
SOUND(WIND_CHIME, "actions/chime", 3, EFFECTS)
SOUND(CLOCK, "actions/clock", 1, EFFECTS)
SOUND(HEARTHSTONE, "actions/hearthstone", 1, EFFECTS)
SOUND(SIT, "actions/sit", 2, EFFECTS)
SOUND(STEP_RUG, "steps/rug", 4, EFFECTS)
