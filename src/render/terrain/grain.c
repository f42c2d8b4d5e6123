#include "render/terrain/grain.h"

#include <limits.h>

enum { TOOTH_PIXELS = 4, CRAG_PIXELS = 8, CELLS_SIZE = 64 };

static int swell_corner(TilePoint tile, uint32_t salt) {
    return (int)(grain_hash(tile, salt) & 0xff) - 128;
}

int grain_swell(TilePoint tile, int spacing, uint32_t salt) {
    int x = (int)(tile.x & (spacing - 1));
    int y = (int)(tile.y & (spacing - 1));
    int sum = 0;
    for (int down = 0; down <= 1; down++) {
        TilePoint left = tile_offset(tile, -x, down * spacing - y);
        int along = swell_corner(left, salt) * (spacing - x) +
                    swell_corner(tile_offset(left, spacing, 0), salt) * x;
        sum += along * (down ? y : spacing - y);
    }
    return sum / (spacing * spacing);
}

/* Adds seamless value noise whose lattice is `spacing` pixels wide. */
static void add_octave(GrainPattern pattern, int spacing, int height) {
    int cells = GRAIN_SIZE / spacing;
    for (int row = 0; row < cells; row++) {
        for (int column = 0; column < cells; column++) {
            int corners[4];
            for (int corner = 0; corner < 4; corner++) {
                TilePoint at = {(column + corner % 2) % cells, (row + corner / 2) % cells};
                corners[corner] = swell_corner(at, (uint32_t)spacing) * height / 128;
            }
            for (int y = 0; y < spacing; y++) {
                int left = corners[0] * (spacing - y) + corners[2] * y;
                int right = corners[1] * (spacing - y) + corners[3] * y;
                int8_t *out = &pattern[row * spacing + y][column * spacing];
                for (int x = 0; x < spacing; x++) {
                    int sum = out[x] + (left * (spacing - x) + right * x) / (spacing * spacing);
                    out[x] = (int8_t)CLAMP(sum, -INT8_MAX, INT8_MAX);
                }
            }
        }
    }
}

typedef struct {
    int distance; /* along the axes, in pixels */
    uint32_t hash;
} Nearest;

/* Of points scattered one to a cell, seamless over CELLS_SIZE. */
static Nearest nearest_point(int x, int y, int spacing) {
    int cells = CELLS_SIZE / spacing;
    Nearest nearest = {INT_MAX, 0};
    for (int around = 0; around < 9; around++) {
        int column = x / spacing + around % 3 - 1;
        int row = y / spacing + around / 3 - 1;
        uint32_t hash = grain_hash((TilePoint){column & (cells - 1), row & (cells - 1)}, 0);
        int across = column * spacing + (int)(hash >> 8 & 0xff) % (spacing - 1) - x;
        int down = row * spacing + (int)(hash >> 16 & 0xff) % (spacing - 1) - y;
        int distance = ABS(across) + ABS(down);
        if (distance < nearest.distance) {
            nearest = (Nearest){distance, hash};
        }
    }
    return nearest;
}

void grain_make(Grain *grain) {
    static const int8_t DITHER[2][2] = {{-48, 16}, {48, -16}};
    add_octave(grain->wobble, 32, 70);
    add_octave(grain->wobble, 16, 110);
    add_octave(grain->wobble, 8, 44);
    for (int y = 0; y < GRAIN_SIZE; y++) {
        for (int x = 0; x < GRAIN_SIZE + DAPPLE_RUN; x++) {
            int value = grain->wobble[y][x % GRAIN_SIZE] * 5 / 8 + DITHER[y % 2][x % 2];
            grain->dapple[y][x] = (int8_t)(value >> 4);
        }
        for (int x = 0; x < GRAIN_SIZE; x++) {
            if (x >= CELLS_SIZE || y >= CELLS_SIZE) {
                grain->teeth[y][x] = grain->teeth[y % CELLS_SIZE][x % CELLS_SIZE];
                grain->crags[y][x] = grain->crags[y % CELLS_SIZE][x % CELLS_SIZE];
                continue;
            }
            int slope = 120 - 56 * nearest_point(x, y, TOOTH_PIXELS).distance;
            grain->teeth[y][x] = (int8_t)MAX(slope, -120);
            grain->crags[y][x] = (int8_t)((int)(nearest_point(x, y, CRAG_PIXELS).hash % 255) - 127);
        }
    }
}
