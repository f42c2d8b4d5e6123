#include "content/names.h"

const char *const THING_WORDS[NAME_THINGS] = {
    "Heron",    "Amber",   "Thistle",     "Otter",   "Harvest",  "Raven",     "Willow",   "Copper",
    "Lark",     "Juniper", "Badger",      "Winter",  "Foxglove", "Kestrel",   "Silver",   "Bramble",
    "Curlew",   "Morning", "Hazel",       "Marten",  "Clover",   "Ember",     "Plover",   "Rowan",
    "Thunder",  "Wren",    "Sorrel",      "Pewter",  "Osprey",   "Evening",   "Tansy",    "Hare",
    "Lantern",  "Alder",   "Swift",       "Saffron", "Finch",    "Midsummer", "Yarrow",   "Stag",
    "Flint",    "Linnet",  "Heather",     "Echo",    "Magpie",   "Garnet",    "Teasel",   "Owl",
    "Solstice", "Briar",   "Dove",        "Russet",  "Cricket",  "Larch",     "Twilight", "Puffin",
    "Mallow",   "Iron",    "Robin",       "Comet",   "Nettle",   "Salmon",    "Ivory",    "Aspen",
    "Starling", "Whisper", "Campion",     "Moth",    "Opal",     "Falcon",    "Barley",   "Drizzle",
    "Vixen",    "Laurel",  "Cobalt",      "Swallow", "Honey",    "Pike",      "Daybreak", "Fennel",
    "Crane",    "Jasper",  "Acorn",       "Sparrow", "Tempest",  "Myrtle",    "Beetle",   "Scarlet",
    "Petrel",   "Bracken", "Moon",        "Lynx",    "Primrose", "Slate",     "Thrush",   "Rainbow",
    "Elder",    "Minnow",  "Crimson",     "Tern",    "Poppy",    "Candle",    "Hawthorn", "Pipit",
    "Indigo",   "Swan",    "Meadowsweet", "Quartz",  "Merlin",   "Sunset",    "Damson",   "Cuckoo",
    "Velvet",   "Burdock", "Firefly",     "Pearl",   "Dipper",   "Holly",     "Zephyr",   "Siskin",
    "Chestnut", "Bell",    "Gannet",      "Violet",  "Cinder",   "Lapwing",   "Samphire",
};

const GivenName GIVEN_NAMES[NAME_PEOPLE] = {
    {"Maud", false},    {"Osric", true},  {"Tilda", false},  {"Bram", true},     {"Edda", false},
    {"Corin", true},    {"Nessa", false}, {"Hob", true},     {"Isolde", false},  {"Wystan", true},
    {"Marit", false},   {"Fenn", true},   {"Agnes", false},  {"Tobit", true},    {"Runa", false},
    {"Alaric", true},   {"Petra", false}, {"Jory", true},    {"Sunniva", false}, {"Col", true},
    {"Hester", false},  {"Emrys", true},  {"Ilse", false},   {"Barnaby", true},  {"Oona", false},
    {"Leif", true},     {"Greta", false}, {"Anselm", true},  {"Bryn", true},     {"Dorcas", false},
    {"Ivo", true},      {"Signe", false}, {"Perrin", true},  {"Mabel", false},   {"Torben", true},
    {"Elspeth", false}, {"Rafe", true},   {"Ysanne", false}, {"Gideon", true},   {"Freya", false},
    {"Lorcan", true},   {"Odile", false}, {"Caspar", true},  {"Minna", false},   {"Aldous", true},
    {"Thora", false},   {"Wilkin", true},
};

#define THING(before, after)                                                                       \
    { before, after, false }
#define PERSON(before, after)                                                                      \
    { before, after, true }

/* clang-format off */
const NameForm LANDMARK_FORMS[LANDMARK_COUNT][NAME_FORMS] = {
    [LANDMARK_CAMP] = {THING("", " Camp"), THING("", " Rest"),
        THING("", " Halt"), THING("", " Hearth")},
    [LANDMARK_BEACON] = {THING("", " Light"), THING("", " Light"),
        THING("", " Light"), THING("", " Light")},
    [LANDMARK_CAVE] = {THING("", " Hollow"), THING("", " Cave"),
        THING("", " Deep"), PERSON("", "'s Delve")},
    [LANDMARK_RUIN] = {THING("", " Hall"), THING("", " Abbey"),
        THING("Old ", " Keep"), PERSON("", "'s Folly")},
    [LANDMARK_CIRCLE] = {THING("", " Stones"), THING("", " Ring"),
        THING("", " Henge"), PERSON("", "'s Dancers")},
    [LANDMARK_SHIPWRECK] = {THING("Wreck of the ", ""), THING("Wreck of the Fair ", ""),
        PERSON("Wreck of the Bold ", ""), PERSON("", "'s Last Voyage")},
    [LANDMARK_HUT] = {PERSON("", "'s Hut"), THING("", " Cottage"),
        THING("", " Lodge"), PERSON("", "'s Bothy")},
    [LANDMARK_WELL] = {THING("", " Well"), PERSON("", "'s Well"),
        THING("", " Spring"), PERSON("", "'s Wish")},
    [LANDMARK_GREAT_TREE] = {THING("", " Oak"), PERSON("Old ", ""),
        THING("", " Crown"), PERSON("", "'s Oak")},
    [LANDMARK_GROVE] = {THING("", " Grove"), THING("", " Glade"),
        THING("", " Dell"), PERSON("", "'s Garden")},
    [LANDMARK_LOOKOUT] = {THING("", " Watch"), THING("", " Tower"),
        PERSON("", "'s Perch"), THING("", " Lookout")},
    [LANDMARK_OBELISK] = {THING("", " Needle"), THING("", " Spire"),
        PERSON("", "'s Finger"), THING("", " Pillar")},
    [LANDMARK_STATUE] = {PERSON("", " the Wanderer"), PERSON("", " the Patient"),
        PERSON("", " the Mapmaker"), THING("The ", " Keeper")},
};
/* clang-format on */
