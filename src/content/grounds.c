#include "content/grounds.h"

const GroundInfo GROUNDS[GROUND_COUNT] = {
    [GROUND_DEEP] = {"deep water", '=', FOOTING_WATER, 0x26529b},
    [GROUND_SHALLOW] = {"shallow water", '~', FOOTING_WATER, 0x2f74b8},
    [GROUND_SAND] = {"sand", ':', FOOTING_FREE, 0xedd192},
    [GROUND_DIRT] = {"dirt", ',', FOOTING_FREE, 0xa97244},
    [GROUND_STONE] = {"stone", '^', FOOTING_FREE, 0xb8b1b0},
    [GROUND_MARSH] = {"marsh", '%', FOOTING_FREE, 0x5e7646},
    [GROUND_GRASS] = {"grass", '.', FOOTING_FREE, 0x79b84e},
    [GROUND_SNOW] = {"snow", '*', FOOTING_FREE, 0xfdfaf0},
    [GROUND_ROCK] = {"rock", '#', FOOTING_BLOCKED, 0x716b82},
};

const char FOOTING_LETTERS[FOOTING_COUNT] = {
    [FOOTING_FREE] = '.', [FOOTING_WATER] = '~', [FOOTING_BLOCKED] = '#'};
