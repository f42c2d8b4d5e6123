/* The two ways to play, as lists of features. */
#include "sim/features/beacons/beacons.h"
#include "sim/features/building/building.h"
#include "sim/features/caves/caves.h"
#include "sim/features/charts/charts.h"
#include "sim/features/companions/companions.h"
#include "sim/features/feats/feats.h"
#include "sim/features/first_row.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/games/games.h"
#include "sim/features/garden/garden.h"
#include "sim/features/gathering/gathering.h"
#include "sim/features/home/home.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/materials/materials.h"
#include "sim/features/night/night.h"
#include "sim/features/pins/pins.h"
#include "sim/features/regrowth/regrowth.h"
#include "sim/features/sea/sea.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "sim/features/wildlife/wildlife.h"

/* Release 1's game. Neither this list nor what these features do to the state may ever change. */
static const Feature *const WANDER[] = {
    &FIRST_ROW_FEATURE,      &GATHERING_FEATURE,
    &BUILDING_FEATURE,       &CAVES_FEATURE,
    &BEACONS_FEATURE,        &LANDMARKS_FEATURE,
    &SHORT_REGROWTH_FEATURE, &WILDLIFE_FEATURE,
    &PINS_FEATURE,           NULL,
};

/* clang-format off */
static const Feature *const STORY[] = {
    &FIRST_ROW_FEATURE,
    &GAMES_FEATURE,
    &STORY_FEATURE,
    &PEOPLE_FEATURE,
    &THREADS_FEATURE,
    &TALK_FEATURE,
    &CHARTS_FEATURE,
    &VAULTS_FEATURE,
    &COMPANIONS_FEATURE,
    &NIGHT_FEATURE,
    &SKETCHES_FEATURE,
    &SEA_FEATURE,
    &HOME_FEATURE,
    &GARDEN_FEATURE,
    &MATERIALS_FEATURE,
    &FISHING_FEATURE,
    &GATHERING_FEATURE,
    &BUILDING_FEATURE,
    &CAVES_FEATURE,
    &BEACONS_FEATURE,
    &LANDMARKS_FEATURE,
    &REGROWTH_FEATURE,
    &WILDLIFE_FEATURE,
    &PINS_FEATURE,
    &FEATS_FEATURE,
    NULL,
};
/* clang-format on */

const Mode MODES[MODE_COUNT] = {
    [MODE_WANDER] = {"wander", WANDER}, [MODE_STORY] = {"story", STORY}};
