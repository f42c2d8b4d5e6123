#include <inttypes.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/letters.h"
#include "cli/output.h"
#include "cli/source.h"

/* Text goes out in bands, each made from pieces of the shape that the generator is fastest at. A
 * very wide band has fewer rows, to bound its memory. */
enum {
    SIDE_MAX = 1000000,
    PIECE_COLUMNS = 1024,
    PIECE_STRIDE = PIECE_COLUMNS + 64, /* so that its rows spread over the cache */
    BAND_ROWS_MAX = 960,
    BAND_ROWS_STEP = 60,
    BAND_TILES_MAX = SIDE_MAX * BAND_ROWS_STEP,
};

#define AREA_MAX INT64_C(20000000000)

typedef struct {
    const Generator *generator;
    const World *edits; /* or NULL */
    Level level;
    Letters letters;
    _Alignas(64) uint8_t grounds[BAND_ROWS_MAX][PIECE_STRIDE], objects[BAND_ROWS_MAX][PIECE_STRIDE];
} Printer;

static void spell_band(Printer *printer, TileArea band, char *text) {
    Planes planes = {.ground = (uint8_t *)printer->grounds,
                     .object = (uint8_t *)printer->objects,
                     .stride = PIECE_STRIDE};
    for (int32_t left = 0; left < band.width; left += PIECE_COLUMNS) {
        TileArea piece = {band.x + left, band.y, MIN(PIECE_COLUMNS, band.width - left),
                          band.height};
        gen_area(printer->generator, printer->level, piece, planes);
        if (printer->edits) {
            world_overlay(printer->edits, printer->level, piece, planes);
        }
        for (int32_t y = 0; y < piece.height; y++) {
            char *row = text + y * (band.width + 1) + left;
            letters_spell(&printer->letters, printer->grounds[y], printer->objects[y],
                          (size_t)piece.width, row);
            row[piece.width] = '\n'; /* until the next piece covers it */
        }
    }
}

static bool stream(Printer *printer, TileArea area, Error *error) {
    int32_t rows =
        MIN(BAND_TILES_MAX / area.width / BAND_ROWS_STEP * BAND_ROWS_STEP, BAND_ROWS_MAX);
    size_t line = (size_t)area.width + 1;
    char *text = memory_zeroed((size_t)MIN(rows, area.height), line);
    Progress progress = {.total = area.height, .unit = "rows"};
    bool written = true;
    for (int32_t top = 0; written && top < area.height; top += rows) {
        TileArea band = {area.x, area.y + top, area.width, MIN(rows, area.height - top)};
        spell_band(printer, band, text);
        progress_make_way(&progress);
        fwrite(text, line, (size_t)band.height, stdout);
        written = output_flush(error);
        if (top + rows < area.height) {
            progress_show(&progress, (uint64_t)top + (uint64_t)rows);
        }
    }
    progress_clear(&progress);
    free(text);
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
    Printer *printer = memory_aligned(_Alignof(Printer), sizeof *printer);
    printer->generator = generator;
    printer->edits = source.save_path ? source.save.sim->world : NULL;
    printer->letters = letters_of((Layer)layer);
    bool done =
        source_level(call, generator, &printer->level, error) && stream(printer, area, error);
    memory_free_aligned(printer);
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
