#include <inttypes.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/source.h"

enum { SIDE_MAX = 1000000, BAND_ROWS_MAX = 64, BAND_TILES_MAX = 8 << 20 };

#define AREA_MAX INT64_C(20000000000)

typedef enum { LAYER_TOP, LAYER_GROUND, LAYER_WALK } Layer;

/* The letter of each object on each ground, in rows of a length that makes the index a shift. */
typedef struct {
    uint8_t of[OBJECT_COUNT][UINT8_MAX + 1];
} Letters;

static char letter_of(Layer layer, GroundId ground, ObjectId object) {
    if (layer == LAYER_WALK) {
        return FOOTING_LETTERS[footing_of(ground, object)];
    }
    if (layer == LAYER_TOP && object != OBJECT_NONE) {
        return OBJECTS[object].letter;
    }
    return GROUNDS[ground].letter;
}

static void fill_letters(Letters *letters, Layer layer) {
    for (ObjectId object = 0; object < OBJECT_COUNT; object++) {
        for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
            letters->of[object][ground] = (uint8_t)letter_of(layer, ground, object);
        }
    }
}

/* Turns a row of grounds into a line of text where it lies. */
static void spell_row(const Letters *letters, uint8_t *row, const uint8_t *objects, size_t width) {
    for (size_t x = 0; x < width; x++) {
        row[x] = letters->of[objects[x]][row[x]];
    }
    row[width] = '\n';
}

/* `edits` may be NULL. */
static bool stream(const Generator *generator, const World *edits, Level level, TileArea area,
                   Layer layer, Error *error) {
    Letters letters;
    fill_letters(&letters, layer);
    size_t stride = (size_t)area.width + 1;
    int32_t rows = MIN(BAND_TILES_MAX / area.width, BAND_ROWS_MAX);
    Planes planes = {.ground = memory_zeroed((size_t)rows, stride),
                     .object = memory_zeroed((size_t)rows, stride),
                     .stride = stride};
    bool written = true;
    for (int32_t top = 0; written && top < area.height; top += rows) {
        TileArea band = {area.x, area.y + top, area.width, MIN(rows, area.height - top)};
        gen_area(generator, level, band, planes);
        if (edits) {
            world_overlay(edits, level, band, planes);
        }
        size_t size = (size_t)band.height * stride;
        for (size_t start = 0; start < size; start += stride) {
            spell_row(&letters, planes.ground + start, planes.object + start, stride - 1);
        }
        fwrite(planes.ground, 1, size, stdout);
        written = output_flush(error);
    }
    free(planes.ground);
    free(planes.object);
    return written;
}

static bool read_area(const Call *call, TileArea *area, Error *error) {
    int64_t width = 1;
    int64_t height = 1;
    if (!call_point(call, OPTION_AT, SOURCE_TILE_LIMIT, &area->x, &area->y, error) ||
        !call_size(call, OPTION_SIZE, SIDE_MAX, &width, &height, error)) {
        return false;
    }
    area->width = (int32_t)width;
    area->height = (int32_t)height;
    return width * height <= AREA_MAX ||
           call_refuse(call, OPTION_SIZE, error, "at most %" PRId64 " tiles in all", AREA_MAX);
}

static bool run(const Call *call, Error *error) {
    static const char *const LAYERS[] = {
        [LAYER_TOP] = "top", [LAYER_GROUND] = "ground", [LAYER_WALK] = "walk"};
    TileArea area = {0};
    size_t layer = LAYER_TOP;
    Source source;
    if (!read_area(call, &area, error) ||
        !call_choice(call, OPTION_LAYER, LAYERS, COUNT_OF(LAYERS), &layer, error) ||
        !source_open(call, true, &source, error)) {
        return false;
    }
    Generator *generator = gen_create(source.seed.number);
    const World *edits = source.save_path ? source.save.sim->world : NULL;
    Level level;
    bool done = source_level(call, generator, &level, error) &&
                stream(generator, edits, level, area, (Layer)layer, error);
    gen_destroy(generator);
    source_close(&source);
    return done;
}

const CliCommand CLI_TILES = {
    .name = "tiles",
    .usage = "WORLD --at X,Y --size WxH [OPTION]...",
    .summary = "Print an area as text, a letter a tile",
    .details = "  ground  ~ shallow water  = deep water  , dirt  . grass  ^ stone\n"
               "          # solid rock  : sand  % marsh  * snow\n"
               "  top     the object's letter where there is one, else the ground\n"
               "  walk    . free on foot  ~ needs a boat or a bridge  # blocked",
    .allowed =
        SOURCE_OPTIONS | OPTION(AT) | OPTION(SIZE) | OPTION(LAYER) | OPTION(CAVE) | OPTION(FLOOR),
    .required = OPTION(AT) | OPTION(SIZE),
    .run = run,
};
