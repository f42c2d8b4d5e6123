/* Times the light of a fire on every tile against that of one lamp that lights as much. Light that
 * costs by the pixel gives a ratio under 4; summed a lamp at a time it is over 10. */
#include <stdio.h>

#include "render/scene/light.h"
#include "support/looks.h"
#include "support/stage.h"
#include "support/timing.h"

enum { COLUMNS = 40, ROWS = 23, ROUNDS = 20 };

static double quickest_milliseconds(const Drawing *drawing, const Lamps *lamps) {
    int64_t least = INT64_MAX;
    for (int round = 0; round < ROUNDS; round++) {
        int64_t start = thread_time();
        light_apply(drawing, lamps, 0);
        int64_t taken = thread_time() - start;
        least = MIN(least, taken);
    }
    return (double)least / 1e6;
}

int main(void) {
    static Grain grain;
    grain_make(&grain);
    Sim *sim = stage_world(214);
    Drawing midnight = {.canvas = looks_canvas(), .sim = sim, .grain = &grain};
    Lamps lamps = {0};
    lamps_add(&lamps,
              (Lamp){.middle = {CANVAS_WIDTH_MIN / 2, CANVAS_HEIGHT_MIN / 2}, .radius = 600});
    double one = quickest_milliseconds(&midnight, &lamps);
    lamps.count = 0;
    for (int index = 0; index < COLUMNS * ROWS; index++) {
        lamps_add(&lamps,
                  (Lamp){.middle = {index % COLUMNS * TILE_PIXELS, index / COLUMNS * TILE_PIXELS},
                         .radius = OBJECTS[OBJECT_CAMPFIRE].light,
                         .kind = LAMP_FIRE});
    }
    double all = quickest_milliseconds(&midnight, &lamps);
    printf("one lamp %.2f ms, %d fires %.2f ms: %.1f times\n", one, COLUMNS * ROWS, all, all / one);
    free(lamps.list);
    canvas_destroy(midnight.canvas);
    sim_destroy(sim);
    return 0;
}
