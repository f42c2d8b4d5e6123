/* SOUND(id, files, takes, bus), for night. */
/* clang-format off */

SOUND(STAR_FALLS, "actions/star-falls", 1, EFFECTS)
SOUND(STAR_LANDS, "actions/star-lands", 1, EFFECTS)
SOUND(WONDER, "actions/wonder", 1, EFFECTS)
SOUND(MOTH, "actions/moth", 4, EFFECTS)
SOUND(FLIT, "actions/flit", 3, EFFECTS)
SOUND(GIFT, "actions/gift", 1, EFFECTS)
SOUND(HOOT, "actions/hoot", 1, EFFECTS)
