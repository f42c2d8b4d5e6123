/* SOUND(id, files, takes, bus), for companions. */
/* clang-format off */

SOUND(FOX_YIP, "actions/fox-yip", 2, EFFECTS)
SOUND(DEER_BLEAT, "actions/deer-bleat", 2, EFFECTS)
SOUND(GOAT_BLEAT, "actions/goat-bleat", 2, EFFECTS)
SOUND(TURTLE_SIGH, "actions/turtle-sigh", 2, EFFECTS)
SOUND(SQUIRREL_CHATTER, "actions/squirrel-chatter", 2, EFFECTS)
SOUND(RABBIT_THUMP, "actions/rabbit-thump", 2, EFFECTS)
SOUND(HERON_CROAK, "actions/heron-croak", 2, EFFECTS)
SOUND(HEDGEHOG_SNUFFLE, "actions/hedgehog-snuffle", 2, EFFECTS)
SOUND(TRUST_FIRST, "actions/trust-first", 1, EFFECTS)
SOUND(TRUST_SECOND, "actions/trust-second", 1, EFFECTS)
SOUND(SCRABBLE, "actions/scrabble", 2, EFFECTS)
SOUND(PLUNGE, "actions/plunge", 2, EFFECTS)
SOUND(HOOF, "actions/hoof", 4, EFFECTS)
