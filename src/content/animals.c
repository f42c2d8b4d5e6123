#include "content/animals.h"

/* clang-format off */
const AnimalInfo ANIMALS[ANIMAL_COUNT] = {
    [ANIMAL_NONE]      = {"nothing", SPRITE_NONE, GAIT_WALKS, 0, 0, ""},
    [ANIMAL_RABBIT]    = {"rabbit", SPRITE_RABBIT, GAIT_WALKS, 480, 44, "Keeps to open grass."},
    [ANIMAL_DEER]      = {"deer", SPRITE_DEER, GAIT_WALKS, 520, 56, "Hears you a long way off."},
    [ANIMAL_DUCK]      = {"duck", SPRITE_DUCK, GAIT_SWIMS, 240, 36, "Never far from a bank."},
    [ANIMAL_BUTTERFLY] = {"butterfly", SPRITE_BUTTERFLY, GAIT_FLIES, 300, 16, "Follows the flowers."},
    [ANIMAL_FOX]       = {"fox", SPRITE_FOX, GAIT_WALKS, 500, 52, "Was watching you first."},
    [ANIMAL_SQUIRREL]  = {"squirrel", SPRITE_SQUIRREL, GAIT_WALKS, 520, 36, "Plants half the woods."},
    [ANIMAL_LIZARD]    = {"lizard", SPRITE_LIZARD, GAIT_WALKS, 560, 32, "All still, or all speed."},
    [ANIMAL_FROG]      = {"frog", SPRITE_FROG, GAIT_WADES, 330, 28, "Heard more than seen."},
    [ANIMAL_HERON]     = {"heron", SPRITE_HERON, GAIT_WADES, 330, 56, "Has all day."},
    [ANIMAL_GOAT]      = {"goat", SPRITE_GOAT, GAIT_WALKS, 360, 36, "Owns the high ground."},
    [ANIMAL_SNOW_HARE] = {"snow hare", SPRITE_SNOW_HARE, GAIT_WALKS, 540, 48, "A drift with ears."},
    [ANIMAL_CRAB]      = {"crab", SPRITE_CRAB, GAIT_WADES, 270, 28, "Patrols the tide line."},
    [ANIMAL_TURTLE]    = {"turtle", SPRITE_TURTLE, GAIT_WADES, 120, 20, "Knows every island."},
    [ANIMAL_HEDGEHOG]  = {"hedgehog", SPRITE_HEDGEHOG, GAIT_WALKS, 180, 24, "Rustles under leaves."},
    [ANIMAL_BAT]       = {"bat", SPRITE_BAT, GAIT_FLIES, 540, 40, "Needs no lantern."},
};
/* clang-format on */
