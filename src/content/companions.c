#include "content/companions.h"

/* clang-format off */
const CompanionInfo COMPANIONS[COMPANION_COUNT] = {
    [COMPANION_FOX] = {
        ANIMAL_FOX, SPRITE_TAME_FOX, ITEM_BERRIES, WOOING_LOOK_AWAY, HELP_DIGS, 140,
        {{ITEM_CRYSTAL, 1}, {ITEM_CLAY, 4}, {ITEM_STONE, 5}, {ITEM_GLASS, 2}, {ITEM_CRYSTAL, 2},
         {ITEM_SLATE, 4}},
        SAY_FOX_HINT, SAY_FOX_ABOUT, {"Ember", "Russet", "Tod", "Rusk", "Bracken", "Quince"}},
    [COMPANION_DEER] = {
        ANIMAL_DEER, SPRITE_TAME_DEER, ITEM_PUMPKIN, WOOING_STROLL, HELP_CARRIES, 0, {{0}},
        SAY_DEER_HINT, SAY_DEER_ABOUT, {"Fallow", "Hazel", "Rowan", "Dapple", "Alder", "Linden"}},
    [COMPANION_GOAT] = {
        ANIMAL_GOAT, SPRITE_TAME_GOAT, ITEM_TURNIP, WOOING_FOLLOW, HELP_CLIMBS, 0, {{0}},
        SAY_GOAT_HINT, SAY_GOAT_ABOUT, {"Scree", "Bishop", "Thistle", "Tor", "Gruff", "Mabel"}},
    [COMPANION_TURTLE] = {
        ANIMAL_TURTLE, SPRITE_TAME_TURTLE, ITEM_MELON, WOOING_STILL, HELP_DIVES, 50,
        {{ITEM_PEARL, 1}, {ITEM_SHELLS, 3}, {ITEM_SHELLS, 2}},
        SAY_TURTLE_HINT, SAY_TURTLE_ABOUT, {"Admiral", "Fathom", "Kelp", "Dory", "Ballast", "Neap"}},
    [COMPANION_SQUIRREL] = {
        ANIMAL_SQUIRREL, SPRITE_TAME_SQUIRREL, ITEM_BERRIES, WOOING_CHASE, HELP_PICKS, 4, {{0}},
        SAY_SQUIRREL_HINT, SAY_SQUIRREL_ABOUT, {"Conker", "Pip", "Filbert", "Twig", "Cob", "Nutmeg"}},
    [COMPANION_RABBIT] = {
        ANIMAL_RABBIT, SPRITE_TAME_RABBIT, ITEM_CARROT, WOOING_CIRCLE, HELP_LISTENS, 60, {{0}},
        SAY_RABBIT_HINT, SAY_RABBIT_ABOUT, {"Clover", "Burdock", "Tansy", "Bun", "Parsley", "Vetch"}},
    [COMPANION_HERON] = {
        ANIMAL_HERON, SPRITE_TAME_HERON, ITEM_FISH, WOOING_COPY, HELP_FISHES, 110,
        {{ITEM_FISH, 1}, {ITEM_FISH, 1}, {ITEM_FISH, 2}},
        SAY_HERON_HINT, SAY_HERON_ABOUT, {"Parson", "Sedge", "Stilts", "Patience", "Frank", "Verger"}},
    [COMPANION_HEDGEHOG] = {
        ANIMAL_HEDGEHOG, SPRITE_TAME_HEDGEHOG, ITEM_RAINCAP, WOOING_DUSK, HELP_SNUFFLES, 120,
        {{ITEM_CARROT_SEEDS, 2}, {ITEM_FLAX_SEEDS, 2}, {ITEM_TURNIP_SEEDS, 2},
         {ITEM_MARIGOLD_SEEDS, 2}, {ITEM_PUMPKIN_SEEDS, 2}},
        SAY_HEDGEHOG_HINT, SAY_HEDGEHOG_ABOUT, {"Teasel", "Burr", "Furze", "Thimble", "Urchin", "Bramble"}},
};
/* clang-format on */

CompanionId companion_of_animal(AnimalId animal) {
    CompanionId id = COMPANION_COUNT - 1;
    while (id != COMPANION_NONE && COMPANIONS[id].animal != animal) {
        id--;
    }
    return id;
}
