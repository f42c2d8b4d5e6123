/* What an autosave costs in a village of 10,000 pieces, beside a new world's. The player is among
 * the houses, and lays a ring of wall or takes it up before each. Fails above twice the cost. */
#include <stdlib.h>
#include <time.h>

#include "sim/features/home/home.h"
#include "support/saving.h"
#include "support/stage.h"

enum { PIECES = 10000, AUTOSAVES = 61, PLOT_WIDTH = 10, PLOT_DEPTH = 8, PLOTS_A_STREET = 15 };

static const TilePoint CORNER = {200, 200};

static int32_t stroke(Session *session, Held held, TilePoint from, int32_t width, int32_t depth) {
    int32_t *items = session_sim(session)->player.items;
    items[ITEM_WOOD] = items[ITEM_STONE] = ITEMS[ITEM_WOOD].most / 2;
    session_step(session, (Command){COMMAND_SELECT, .held = held});
    Command command = {held.recipe ? COMMAND_LAY : COMMAND_CLEAR, .tile = from,
                       .to = tile_offset(from, width - 1, depth - 1)};
    const Event *done = events_find(session_step(session, command), EVENT_HOME);
    assert_non_null(done);
    return done ? done->amount : 0;
}

/* Returns the corner of a plot in its middle, and leaves the player there. */
static TilePoint build_village(Session *session) {
    static const RecipeId FURNITURE[] = {RECIPE_BED, RECIPE_TABLE, RECIPE_CHAIR};
    Sim *sim = session_sim(session);
    int32_t pieces = 0;
    int32_t plots = 0;
    for (; pieces < PIECES; plots++) {
        TilePoint plot = tile_offset(CORNER, (int64_t)plots % PLOTS_A_STREET * PLOT_WIDTH,
                                     (int64_t)plots / PLOTS_A_STREET * PLOT_DEPTH);
        stage_clear(sim, (TileArea){plot.x, plot.y, PLOT_WIDTH, PLOT_DEPTH});
        stage_put_player(sim, plot);
        pieces +=
            stroke(session, (Held){.recipe = RECIPE_STONE_WALL}, tile_offset(plot, 1, 1), 8, 6);
        pieces += stroke(session, (Held){.recipe = RECIPE_BOARDS}, tile_offset(plot, 1, 1), 8, 6);
        for (size_t i = 0; i < COUNT_OF(FURNITURE); i++) {
            pieces += stroke(session, (Held){.recipe = FURNITURE[i]},
                             tile_offset(plot, 2 + (int64_t)i, 2), 1, 1);
        }
    }
    printf("village: %d pieces in %d houses\n", pieces, plots);
    TilePoint middle = tile_offset(CORNER, (int64_t)PLOTS_A_STREET / 2 * PLOT_WIDTH,
                                   (int64_t)plots / PLOTS_A_STREET / 2 * PLOT_DEPTH);
    stage_put_player(sim, middle);
    return middle;
}

typedef struct {
    int64_t whole[AUTOSAVES], processor[AUTOSAVES]; /* nanoseconds */
} Times;

static void time_autosave(Session *session, Times *times, size_t index) {
    Error error;
    clock_t processor = clock();
    int64_t start = os_now();
    session_save_soon(session);
    session_poll(session);
    assert_succeeds(session_save(session, &error));
    times->whole[index] = os_now() - start;
    times->processor[index] = (clock() - processor) * NANOSECONDS_PER_SECOND / CLOCKS_PER_SEC;
}

static void pace_about(Session *session) {
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        session_step(session, (Command){COMMAND_MOVE, .direction = tick / 30 % 2 ? WEST : EAST});
    }
}

static int ascending(const void *a, const void *b) {
    return SIGN(*(const int64_t *)a - *(const int64_t *)b);
}

static double median_milliseconds(int64_t times[AUTOSAVES]) {
    qsort(times, AUTOSAVES, sizeof *times, ascending);
    const size_t middle = AUTOSAVES / 2;
    return (double)times[middle] / 1e6;
}

static double compare(const char *what, int64_t village[AUTOSAVES], int64_t fresh[AUTOSAVES]) {
    double ratio = median_milliseconds(village) / median_milliseconds(fresh);
    printf("  %s: %.2f ms, %.2f times a new world's %.2f ms\n", what, median_milliseconds(village),
           ratio, median_milliseconds(fresh));
    return ratio;
}

int main(void) {
    char folder[PATH_BYTES];
    Error error;
    assert_succeeds(os_make_temporary_folder(folder, &error));
    Session *fresh = saving_new(folder, "214");
    Session *village = saving_new(folder, "215");
    session_step(fresh, (Command){.kind = COMMAND_STORY});
    stage_stock(session_sim(village));
    TilePoint house = tile_offset(build_village(village), 1, 1);
    assert_succeeds(session_save(fresh, &error) && session_save(village, &error));

    /* In turn, so that a busy machine is as unkind to both. */
    Times fresh_times;
    Times village_times;
    for (size_t i = 0; i < AUTOSAVES; i++) {
        pace_about(fresh);
        time_autosave(fresh, &fresh_times, i);
        stroke(village, i % 2 ? (Held){.recipe = RECIPE_STONE_WALL} : (Held){.item = ITEM_HAMMER},
               house, 8, 6);
        pace_about(village);
        time_autosave(village, &village_times, i);
    }
    double whole = compare("autosave", village_times.whole, fresh_times.whole);
    double processor = compare("its CPU", village_times.processor, fresh_times.processor);
    saving_close(fresh, NULL);
    saving_close(village, NULL);
    saving_remove_tree(folder);
    return MAX(whole, processor) <= 2 ? 0 : 1;
}
