/* The layout of assets/art/ground.png. It is a stack of textures, each seamless from side to side:
 * a strip for each soil in the order below, then the cliff face, then the top of rock. Borders are
 * not in the sheet: they are cut to fit the land (see contour.h). Colours snap to the palette. */
#pragma once

/* A strip's top left pixel is its plain colour. In water, lighter colours are glints. */
typedef enum {
    SOIL_DEEP,
    SOIL_SHALLOW,
    SOIL_SAND,
    SOIL_DUNE,
    SOIL_DIRT,
    SOIL_CLAY,
    SOIL_CAVE,
    SOIL_SCREE,
    SOIL_PAVING,
    SOIL_MARSH,
    SOIL_GRASS,
    SOIL_LUSH,
    SOIL_WOODS,
    SOIL_LITTER,
    SOIL_PETALS,
    SOIL_SNOW,
    SOIL_COUNT
} Soil;

enum {
    STRIP_HEIGHT = 32,
    FACE_ROW = SOIL_COUNT * STRIP_HEIGHT, /* a strip that hangs from the cliff's lip */
    CRAG_ROW = FACE_ROW + STRIP_HEIGHT,   /* seamless from top to bottom too */
    CRAG_HEIGHT = 256,
    GROUND_SHEET_WIDTH = 512,
    GROUND_SHEET_HEIGHT = CRAG_ROW + CRAG_HEIGHT,
};
