#include "render/story/layers.h"

const Layer *const LAYERS[LAYER_COUNT] = {&VAULTS_LAYER,  &HOME_LAYER,   &GARDEN_LAYER,
                                          &NIGHT_LAYER,   &SEA_LAYER,    &COMPANIONS_LAYER,
                                          &FISHING_LAYER, &PEOPLE_LAYER, &THREADS_LAYER};
