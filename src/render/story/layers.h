/* The layers of the story's features, each from the folder of its name. */
#pragma once

#include "render/scene/layer.h"

extern const Layer VAULTS_LAYER, HOME_LAYER, GARDEN_LAYER, FISHING_LAYER, NIGHT_LAYER, SEA_LAYER,
    COMPANIONS_LAYER, PEOPLE_LAYER, THREADS_LAYER, COUNTRY_LAYER, FEATS_LAYER, GAMES_LAYER,
    CHARTS_LAYER, REWARDS_LAYER;
