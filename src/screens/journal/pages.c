#include "screens/journal/pages.h"

static const struct {
    SpriteId emblem;
    Colour ground;
    const char *about;
} BIOME_PAGES[BIOME_COUNT] = {
    [BIOME_MEADOW] = {SPRITE_APPLE_TREE, COLOUR_GREEN_5, "Open grass, flowers and easy going."},
    [BIOME_FOREST] = {SPRITE_OAK, COLOUR_GREEN_4, "Oak and birch, and all the wood you can carry."},
    [BIOME_PINE] = {SPRITE_PINE, COLOUR_PINE_1, "Dark, quiet and sharp with resin."},
    [BIOME_DESERT] = {SPRITE_CACTUS, COLOUR_SAND_1, "Sand to the sky. The wind keeps no tracks."},
    [BIOME_MARSH] = {SPRITE_WILLOW, COLOUR_MARSH_2, "Not quite land and not quite water."},
    [BIOME_HIGHLANDS] = {SPRITE_BOULDER, COLOUR_STONE_4, "Heather, scree and walls of rock."},
    [BIOME_SNOWFIELD] = {SPRITE_SNOWY_PINE, COLOUR_SNOW_1, "Cold enough to hear your own steps."},
    [BIOME_COAST] = {SPRITE_SHELLS, COLOUR_SAND_1, "Where the rivers end and the shells begin."},
    [BIOME_ISLANDS] = {SPRITE_PALM, COLOUR_WATER_4, "Scraps of green, best reached by boat."},
    [BIOME_AUTUMN] = {SPRITE_MAPLE, COLOUR_MARSH_2, "The leaves here never finish falling."},
    [BIOME_BLOSSOM] = {SPRITE_BLOSSOM_TREE, COLOUR_GREEN_6, "Spring came once, and stayed."},
    [BIOME_SEA] = {SPRITE_SEA_ROCK, COLOUR_WATER_2, "Too deep for any bridge."},
    [BIOME_CAVE] = {SPRITE_CRYSTAL, COLOUR_STONE_1, "Keys, doors, and embers that never cool."},
};

static bool has(const IdSet *set, int index) {
    return id_set_has(set, (uint32_t)index);
}

static Entry entry_of(Exhibit exhibit, const char *name, const char *about, const char *hint) {
    Entry entry = {exhibit, exhibit, wording_capitalised(exhibit.found ? name : "Not yet found"),
                   .befriended = false};
    text_format(entry.about, sizeof entry.about, "%s", exhibit.found ? about : hint);
    return entry;
}

static Entry biome_entry(const Journal *journal, int index) {
    Exhibit exhibit = {BIOME_PAGES[index].emblem, 0, has(&journal->biomes, index),
                       BIOME_PAGES[index].ground};
    return entry_of(exhibit, BIOMES[index].name, BIOME_PAGES[index].about,
                    "The land changes every few rooms. Keep walking.");
}

/* The biome whose list has it earliest, which is where it is commonest. */
static BiomeId haunt_of(AnimalId animal) {
    for (int rank = 0; rank < BIOME_ANIMALS; rank++) {
        for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
            if (BIOMES[biome].animals[rank] == animal) {
                return biome;
            }
        }
    }
    return BIOME_MEADOW;
}

static Entry animal_entry(const Journal *journal, int index) {
    AnimalId animal = (AnimalId)(index + 1);
    BiomeId haunt = haunt_of(animal);
    bool befriended = has(&journal->friends, (int)animal);
    char about[192];
    char hint[96];
    text_format(about, sizeof about, "%s\n%s", ANIMALS[animal].about,
                befriended ? KEY_WORDS("You are friends.") : "Hold out berries to make friends.");
    text_format(hint, sizeof hint, "Look in the " KEY_WORDS("%s") ".", BIOMES[haunt].name);
    Exhibit exhibit = {ANIMALS[animal].sprite, 0, has(&journal->animals, (int)animal),
                       BIOME_PAGES[haunt].ground};
    Entry entry = entry_of(exhibit, ANIMALS[animal].name, about, hint);
    entry.befriended = befriended;
    return entry;
}

static const char *landmark_use(LandmarkKind kind) {
    const Offer *offer = &LANDMARKS[kind].offer;
    switch (kind) {
    case LANDMARK_CAMP:
        return "A tent, a fire and wood that grows back.";
    case LANDMARK_BEACON:
        return "Light it, and you can travel to it from anywhere.";
    case LANDMARK_CAVE:
        return "An ember glows on its lowest floor.";
    default:
        return offer->relic      ? "Somebody left a relic here."
               : offer->view > 0 ? "It adds the land around to your map."
                                 : "It has supplies for a traveller.";
    }
}

static Entry landmark_entry(const Journal *journal, int index) {
    Exhibit mark = {SPRITE_MARK_LANDMARKS, index, has(&journal->landmarks, index), COLOUR_SAND_2};
    Entry entry = entry_of(mark, LANDMARKS[index].name, landmark_use((LandmarkKind)index),
                           "Trails lead from one landmark to the next.");
    entry.large.sprite =
        index == LANDMARK_CAMP ? SPRITE_TENT : OBJECTS[LANDMARKS[index].heart].sprite;
    entry.large.cell = 0;
    entry.large.ground = COLOUR_GREEN_6;
    return entry;
}

static Entry relic_entry(const Journal *journal, int index) {
    Exhibit exhibit = {SPRITE_ICON_RELICS, index, has(&journal->relics, index), COLOUR_STONE_1};
    char about[192];
    text_format(about, sizeof about, RELICS[index].has_power ? KEY_WORDS("%s") : "%s",
                RELICS[index].about);
    return entry_of(exhibit, RELICS[index].name, about,
                    "Ruins, wrecks, statues and far beacons hold relics.");
}

const Collection COLLECTIONS[COLLECTION_COUNT] = {
    [COLLECTION_BIOMES] = {"Biomes", SPRITE_MARK_TREES, BIOME_COUNT, biome_entry},
    [COLLECTION_ANIMALS] = {"Animals", SPRITE_ICON_ANIMALS, ANIMAL_COUNT - 1, animal_entry},
    [COLLECTION_LANDMARKS] = {"Landmarks", SPRITE_MARK_LANDMARKS, LANDMARK_COUNT, landmark_entry},
    [COLLECTION_RELICS] = {"Relics", SPRITE_ICON_RELICS, RELIC_COUNT, relic_entry},
};

int collection_found(CollectionId collection, const Journal *journal) {
    int found = 0;
    for (int i = 0; i < COLLECTIONS[collection].size; i++) {
        found += COLLECTIONS[collection].entry(journal, i).small.found;
    }
    return found;
}
