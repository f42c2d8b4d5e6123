#include "cli/commands.h"
#include "cli/output.h"
#include "cli/source.h"
#include "image/image.h"
#include "map/survey.h"

enum { SIDE_PIXELS_MAX = 16384, PIXELS_MAX = 8192 * 8192 };

/* The area's width and height are in pixels, rounded up. */
static bool read_area(const Call *call, TileArea *area, int64_t *scale, Error *error) {
    int64_t width = 0;
    int64_t height = 0;
    if (!call_point(call, OPTION_AT, SOURCE_TILE_LIMIT, &area->x, &area->y, error) ||
        !call_size(call, OPTION_SIZE, 2 * SOURCE_TILE_LIMIT, &width, &height, error) ||
        !call_integer(call, OPTION_SCALE, 1, MAP_SCALE_MAX, scale, error)) {
        return false;
    }
    width = (width + *scale - 1) / *scale;
    height = (height + *scale - 1) / *scale;
    if (MAX(width, height) > SIDE_PIXELS_MAX || width * height > PIXELS_MAX) {
        return call_refuse(call, OPTION_SIZE, error,
                           "a map has at most %d pixels a side and %d in all; raise --scale",
                           SIDE_PIXELS_MAX, PIXELS_MAX);
    }
    area->width = (int32_t)width;
    area->height = (int32_t)height;
    return true;
}

static bool draw(const MapSource *map, TileArea area, int64_t scale, const char *path,
                 Error *error) {
    Image image = image_create(area.width, area.height);
    Progress progress = {.total = area.height, .unit = "rows painted"};
    for (int32_t top = 0; top < area.height; top += MAP_PATCH) {
        TileArea band = {area.x, area.y + top * scale, area.width,
                         MIN(MAP_PATCH, area.height - top)};
        map_paint(map, band, scale, image_pixel(&image, 0, top));
        progress_show(&progress, (uint64_t)top + (uint64_t)band.height);
    }
    progress_say(&progress, "Compressing...");
    bool saved = image_save(&image, NULL, path, error);
    progress_clear(&progress);
    image_free(&image);
    return saved;
}

static bool run(const Call *call, Error *error) {
    TileArea area = {0};
    int64_t scale = 1;
    Source source;
    if (!read_area(call, &area, &scale, error) || !output_allowed(call, OPTION_OUTPUT, error) ||
        !source_open(call, true, &source, error)) {
        return false;
    }
    bool explored = call_has(call, OPTION_EXPLORED);
    if (explored && !source.save_path) {
        return call_refuse(call, OPTION_EXPLORED, error, "it needs --load with a save");
    }
    Generator *generator = gen_create(source.seed.number);
    MapSource map = {.generator = generator,
                     .edits = source.save_path ? source.save.sim->world : NULL,
                     .explored = explored ? source.save.sim->ledger : NULL};
    bool done = source_level(call, generator, &map.level, error) &&
                draw(&map, area, scale, call->values[OPTION_OUTPUT], error);
    gen_destroy(generator);
    source_close(&source);
    return done;
}

const CliCommand CLI_MAP = {
    .name = "map",
    .usage = "WORLD --at X,Y --size WxH [OPTION]... -o PNG",
    .summary = "Draw an area as a picture",
    .details = "--size 65536x65536 --scale 64 makes 1024 by 1024 pixels.",
    .allowed = SOURCE_OPTIONS | OPTION(AT) | OPTION(SIZE) | OPTION(SCALE) | OPTION(EXPLORED) |
               OPTION(CAVE) | OPTION(FLOOR) | OPTION(OUTPUT) | OPTION(FORCE),
    .required = OPTION(AT) | OPTION(SIZE) | OPTION(OUTPUT),
    .run = run,
};
