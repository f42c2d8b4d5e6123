/* Every sheet's list, for a file that has defined SPRITE. SHEET is the one being listed. */
/* clang-format off */
#define SHEET SHEET_CREATURES
#include "content/sprites/creatures.h"
#undef SHEET
#define SHEET SHEET_NATURE
#include "content/sprites/nature.h"
#undef SHEET
#define SHEET SHEET_PLACES
#include "content/sprites/places.h"
#undef SHEET
#define SHEET SHEET_INTERFACE
#include "content/sprites/interface.h"
#undef SHEET
#define SHEET SHEET_TITLE
#include "content/sprites/title.h"
#undef SHEET
#define SHEET SHEET_VAULTS
#include "content/sprites/vaults.h"
#undef SHEET
#define SHEET SHEET_HOME
#include "content/sprites/home.h"
#undef SHEET
#define SHEET SHEET_GARDEN
#include "content/sprites/garden.h"
#undef SHEET
#define SHEET SHEET_FISHING
#include "content/sprites/fishing.h"
#undef SHEET
#define SHEET SHEET_NIGHT
#include "content/sprites/night.h"
#undef SHEET
#define SHEET SHEET_SEA
#include "content/sprites/sea.h"
#undef SHEET
#define SHEET SHEET_COMPANIONS
#include "content/sprites/companions.h"
#undef SHEET
#define SHEET SHEET_PEOPLE
#include "content/sprites/people.h"
#undef SHEET
#define SHEET SHEET_COUNTRY
#include "content/sprites/country.h"
#undef SHEET
#define SHEET SHEET_GAMES
#include "content/sprites/games.h"
#undef SHEET
#define SHEET SHEET_CHARTS
#include "content/sprites/charts.h"
#undef SHEET
