#include "support/sketch.h"

#include "base/memory.h"
#include "support/test.h"

size_t sketch_size(const Sketch *sketch) {
    return (size_t)sketch->area.width * (size_t)sketch->area.height;
}

static Sketch blank(TileArea area) {
    Sketch sketch = {.area = area};
    size_t size = sketch_size(&sketch);
    uint8_t *bytes = memory_zeroed(5, size);
    sketch.planes = (Planes){bytes,
                             bytes + size,
                             bytes + 2 * size,
                             bytes + 3 * size,
                             bytes + 4 * size,
                             (size_t)area.width};
    return sketch;
}

Sketch sketch_make(const Generator *generator, TileArea area) {
    Sketch sketch = blank(area);
    gen_area(generator, OUTDOORS, area, sketch.planes);
    return sketch;
}

Sketch sketch_overview(const Generator *generator, TileArea area, int64_t scale) {
    Sketch sketch = blank(area);
    gen_overview(generator, area, scale, sketch.planes);
    return sketch;
}

void sketch_free(Sketch *sketch) {
    free(sketch->planes.ground);
}

Tile sketch_tile(const Sketch *sketch, TilePoint tile) {
    if (!area_contains(sketch->area, tile)) {
        fail_msg("%lld,%lld is outside the sketch", (long long)tile.x, (long long)tile.y);
    }
    const Planes *planes = &sketch->planes;
    int64_t i = (tile.y - sketch->area.y) * sketch->area.width + tile.x - sketch->area.x;
    return (Tile){planes->ground[i], planes->object[i], planes->biome[i], planes->cover[i]};
}

TilePoint sketch_point(const Sketch *sketch, size_t index) {
    return (TilePoint){sketch->area.x + (int64_t)(index % sketch->planes.stride),
                       sketch->area.y + (int64_t)(index / sketch->planes.stride)};
}
