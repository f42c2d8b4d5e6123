#include "content/sprites.h"

/* clang-format off */
const char *const SHEET_FILES[SHEET_COUNT] = {
    [SHEET_NATURE] = "nature.png",
    [SHEET_PLACES] = "places.png",
    [SHEET_CREATURES] = "creatures.png",
    [SHEET_INTERFACE] = "interface.png",
    [SHEET_GROUND] = "ground.png",
    [SHEET_TITLE] = "title.png",
    [SHEET_VAULTS] = "vaults.png",
    [SHEET_HOME] = "home.png",
    [SHEET_GARDEN] = "garden.png",
    [SHEET_FISHING] = "fishing.png",
    [SHEET_NIGHT] = "night.png",
    [SHEET_SEA] = "sea.png",
    [SHEET_COMPANIONS] = "companions.png",
    [SHEET_PEOPLE] = "people.png",
    [SHEET_COUNTRY] = "country.png",
    [SHEET_GAMES] = "games.png",
    [SHEET_CHARTS] = "charts.png",
};

const SpriteInfo SPRITES[SPRITE_COUNT] = {
#define SPRITE(id, ...) [SPRITE_##id] = {SHEET, __VA_ARGS__},
#include "content/sprites/all.h"
};
/* clang-format on */
