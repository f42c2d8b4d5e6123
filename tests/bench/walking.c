/* The cost of a tick over a walk of 100,000 rooms, and of finding the path for a click. */
#include <stdio.h>
#include <sys/resource.h>

#include "base/os.h"
#include "support/stage.h"
#include "support/timing.h"

enum { ROOMS = 100000, STRETCHES = 5, TICKS_A_ROOM = 20, CLICKS = 2000 };

static long resident_kibibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* Each room's edge is crossed on foot or by boat; the stretch between edges is skipped. */
static void cross_into(Sim *sim, int64_t gx) {
    for (int32_t row = 0; row < ROOM_HEIGHT && sim->player.position.room.gx != gx; row++) {
        stage_put_player(sim, tile_offset(room_origin((RoomPoint){gx, 0}), -1, row));
        stage_move(sim, EAST, TICKS_A_ROOM);
    }
}

static void long_walk(void) {
    Sim *sim = stage_world(os_entropy());
    sim->player.items[ITEM_BOAT] = 1;
    for (int64_t gx = 1; gx <= ROOMS;) {
        int64_t began = thread_time();
        for (int32_t i = 0; i < ROOMS / STRETCHES; i++) {
            cross_into(sim, gx++);
        }
        printf("to room %6lld: %.0f us a room entered, %lld explored, peak memory %ld KiB\n",
               (long long)gx - 1, (double)(thread_time() - began) / 1e3 * STRETCHES / ROOMS,
               (long long)sim->explored, resident_kibibytes());
    }
    sim_destroy(sim);
}

static void clicks(void) {
    Random random = random_seeded(os_entropy(), 0);
    int64_t total = 0;
    int64_t worst = 0;
    int32_t late = 0;
    Sim *sim = NULL;
    for (int32_t i = 0; i < CLICKS; i++) {
        if (i % 20 == 0) {
            sim_destroy(sim);
            sim = stage_world_at(os_entropy(), (RoomPoint){i, -i});
        }
        Command click = {.kind = COMMAND_GOTO, .tile = sim_tile(sim)};
        click.tile.x += random_between(&random, -20, 20);
        click.tile.y += random_between(&random, -11, 11);
        int64_t began = thread_time();
        sim_step(sim, click);
        int64_t took = thread_time() - began;
        total += took;
        worst = MAX(worst, took);
        late += took > NANOSECONDS_PER_SECOND / TICKS_PER_SECOND;
    }
    sim_destroy(sim);
    printf("a click on screen: mean %.2f ms, worst %.1f ms, %d of %d longer than a frame\n",
           (double)total / 1e6 / CLICKS, (double)worst / 1e6, late, CLICKS);
}

int main(void) {
    long_walk();
    clicks();
    return 0;
}
