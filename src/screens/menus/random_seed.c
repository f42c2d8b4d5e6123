#include "screens/menus/random_seed.h"

#include "base/numbers.h"
#include "base/random.h"
#include "base/text.h"

static const char *const QUALITIES[] = {
    "amber",  "ancient",  "autumn",  "bright",  "calm",   "copper", "distant", "drowsy",
    "dusky",  "early",    "fabled",  "ferny",   "foggy",  "frosty", "gentle",  "golden",
    "hidden", "hollow",   "humble",  "idle",    "kindly", "lonely", "lost",    "lucky",
    "mellow", "misty",    "moonlit", "mossy",   "narrow", "nimble", "pale",    "quiet",
    "rainy",  "restless", "rocky",   "rusty",   "salty",  "secret", "silver",  "sleepy",
    "starry", "stormy",   "sunny",   "tangled", "velvet", "wild",   "windy",   "winter",
};

static const char *const THINGS[] = {
    "acorn",   "anchor",  "badger",  "bramble", "brook",   "cairn",  "clover", "comet",
    "compass", "cove",    "cricket", "delta",   "ember",   "ferry",  "finch",  "fjord",
    "garden",  "glade",   "harbour", "heath",   "heron",   "island", "kettle", "lagoon",
    "lantern", "marsh",   "meadow",  "moth",    "orchard", "otter",  "pebble", "pine",
    "plover",  "puddle",  "reed",    "ridge",   "river",   "robin",  "shore",  "sparrow",
    "summit",  "thicket", "thistle", "tide",    "trail",   "valley", "willow", "wren",
};

void random_seed(uint64_t entropy, char text[RANDOM_SEED_BYTES]) {
    Random random = random_seeded(entropy, 0);
    const char *quality = QUALITIES[random_below(&random, COUNT_OF(QUALITIES))];
    const char *thing = THINGS[random_below(&random, COUNT_OF(THINGS))];
    text_format(text, RANDOM_SEED_BYTES, "%s %s %d", quality, thing,
                random_between(&random, 1000, 9999));
}
