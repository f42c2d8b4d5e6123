/* Times whole frames of the real game at 1920 x 1080 in its busiest scene: running through the
 * thickest forest nearby, at midnight, in rain, while the view slides between rooms. A frame is
 * input, a tick, the world, the HUD and scaling to the window. The baseline, timed between those
 * frames, is SDL's software renderer scaling two layers of 40 x 23 tiles straight to the window.
 *
 * The same run is then made along the lanes of a lamplit village of 10,000 pieces and 500 crops.
 *
 *     bench_frame [SLIDING_FRAMES [SCREENSHOT.png]]
 */
#include <SDL_image.h>
#include <stdio.h>

#include "base/memory.h"
#include "support/desk.h"
#include "support/looks.h"
#include "support/stage.h"
#include "support/timing.h"
#include "support/village.h"

enum {
    SCALE = 3,
    WIDTH = CANVAS_WIDTH_MIN * SCALE,
    HEIGHT = CANVAS_HEIGHT_MIN * SCALE,
    BASELINE_COLUMNS = 40,
    BASELINE_ROWS = 23,
    BASELINE_EVERY = 10, /* sliding frames */
    SEARCH_ROOMS = 40,
    LAP_ROOMS = 3, /* each way: more than the ground that is kept, so every slide paints afresh */
    VILLAGE_PIECES = 10000,
    VILLAGE_CROPS = 500,
    HAMLETS_ACROSS = 5,
    LANE_ROW = 11, /* of each hamlet */
};

typedef struct {
    double *milliseconds;
    size_t count, capacity;
} Times;

typedef struct {
    SDL_Surface *window;
    SDL_Renderer *renderer;
    SDL_Texture *layers[2];
} Baseline;

/* The four places that a run goes round. */
typedef struct {
    TilePoint corners[4];
} Lap;

static void times_add(Times *times, int64_t start) {
    double taken = (double)(thread_time() - start) / 1e6;
    times->milliseconds =
        memory_reserve(times->milliseconds, &times->capacity, times->count + 1, sizeof taken);
    times->milliseconds[times->count++] = taken;
}

static int compare_times(const void *first, const void *second) {
    return SIGN(*(const double *)first - *(const double *)second);
}

static double percentile(const Times *times, size_t percent) {
    if (!times->milliseconds) {
        return 0;
    }
    qsort(times->milliseconds, times->count, sizeof(double), compare_times);
    return times->milliseconds[(times->count - 1) * percent / 100];
}

/* The lower layer is opaque and unblended, which is the quickest that it can be. */
static Baseline baseline_create(void) {
    Baseline baseline = {
        .window = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888)};
    baseline.renderer = SDL_CreateSoftwareRenderer(baseline.window);
    baseline.layers[0] = IMG_LoadTexture(baseline.renderer, BUILD_FOLDER "/assets/art/ground.png");
    baseline.layers[1] = IMG_LoadTexture(baseline.renderer, BUILD_FOLDER "/assets/art/nature.png");
    SDL_SetTextureBlendMode(baseline.layers[0], SDL_BLENDMODE_NONE);
    return baseline;
}

static void baseline_draw(const Baseline *baseline) {
    const int side = TILE_PIXELS * SCALE;
    for (int layer = 0; layer < 2; layer++) {
        for (int tile = 0; tile < BASELINE_COLUMNS * BASELINE_ROWS; tile++) {
            SDL_Rect from = {tile % 13 * TILE_PIXELS, tile % 7 * TILE_PIXELS, TILE_PIXELS,
                             TILE_PIXELS};
            SDL_Rect to = {tile % BASELINE_COLUMNS * side, tile / BASELINE_COLUMNS * side, side,
                           side};
            SDL_RenderCopy(baseline->renderer, baseline->layers[layer], &from, &to);
        }
    }
    SDL_RenderFlush(baseline->renderer);
}

/* Trees, less a forfeit for ground where it does not rain or that would stop the run. */
static int forest_score(Sim *sim, RoomPoint corner) {
    int score = 0;
    for (int room = 0; room < LAP_ROOMS * LAP_ROOMS; room++) {
        const Tile *tiles =
            world_room(sim->world, OUTDOORS,
                       (RoomPoint){corner.gx + room % LAP_ROOMS, corner.gy + room / LAP_ROOMS});
        for (int tile = 0; tile < ROOM_TILES; tile++) {
            score += OBJECTS[tiles[tile].object].leaves == OBJECT_STUMP;
            score -= BIOMES[tiles[tile].biome].foul != WEATHER_RAIN ||
                     GROUNDS[tiles[tile].ground].footing != FOOTING_FREE;
        }
    }
    return score;
}

static RoomPoint thickest_forest(Sim *sim) {
    RoomPoint best = {0, 0};
    int most = INT32_MIN;
    for (int64_t gy = -SEARCH_ROOMS; gy <= SEARCH_ROOMS; gy++) {
        for (int64_t gx = -SEARCH_ROOMS; gx <= SEARCH_ROOMS; gx++) {
            int score = forest_score(sim, (RoomPoint){gx, gy});
            if (score > most) {
                most = score;
                best = (RoomPoint){gx, gy};
            }
        }
    }
    printf("forest: the rooms from %d,%d\n", (int)best.gx, (int)best.gy);
    return best;
}

static TilePoint lap_corner(Sim *sim, RoomPoint forest, int leg) {
    int far = LAP_ROOMS - 1;
    TilePoint tile = room_middle(
        (RoomPoint){forest.gx + far * ((leg + 1) / 2 % 2), forest.gy + far * (leg / 2 % 2)});
    while (tile_footing(world_tile(sim->world, OUTDOORS, tile)) != FOOTING_FREE) {
        tile.x++;
    }
    return tile;
}

static Lap forest_lap(Sim *sim, RoomPoint forest) {
    Lap lap;
    for (int leg = 0; leg < 4; leg++) {
        lap.corners[leg] = lap_corner(sim, forest, leg);
    }
    return lap;
}

/* Hamlets side by side, whose middle row lies on the forest, where it is sure to rain. */
static Lap village_lap(Sim *sim, RoomPoint forest) {
    stage_stock(sim);
    TilePoint first = tile_offset(room_origin(forest), -VILLAGE_WIDTH, -2 * VILLAGE_HEIGHT);
    VillageCount all = {0};
    for (int hamlet = 0; all.pieces < VILLAGE_PIECES || all.crops < VILLAGE_CROPS; hamlet++) {
        VillageCount one = village_build(sim,
                                         tile_offset(first, hamlet % HAMLETS_ACROSS * VILLAGE_WIDTH,
                                                     hamlet / HAMLETS_ACROSS * VILLAGE_HEIGHT),
                                         hamlet);
        all = (VillageCount){all.pieces + one.pieces, all.crops + one.crops};
    }
    printf("village: %d pieces and %d crops\n", all.pieces, all.crops);
    TilePoint start = tile_offset(room_origin(forest), 0, LANE_ROW);
    return (Lap){{start, tile_offset(start, 2 * VILLAGE_WIDTH, 0),
                  tile_offset(start, 2 * VILLAGE_WIDTH, VILLAGE_HEIGHT),
                  tile_offset(start, 0, VILLAGE_HEIGHT)}};
}

/* Runs until that many frames have been mid-slide. */
static void measure(Desk *desk, const Baseline *baseline, Lap lap, size_t wanted, double target) {
    App *app = desk->app;
    app->sim->player.position = position_at(lap.corners[0]);
    app->sim->player.walk.active = false;
    looks_set_sky(app->sim, MIDNIGHT, true);
    desk_frames(desk, 4 * TICKS_PER_SECOND);

    Times sliding = {0};
    Times all = {0};
    Times plain = {0};
    for (int leg = 1; sliding.count < wanted && all.count < 100 * wanted;) {
        if (!app->sim->player.walk.active) {
            app_step(app, (Command){COMMAND_GOTO, .run = true, .tile = lap.corners[leg++ % 4]});
        }
        app->sim->slept--; /* the hour and the weather stand still */
        SDL_Rect before = scene_tile_rect(app->scene, lap.corners[0]);
        int64_t start = thread_time();
        desk_frames(desk, 1);
        enlarge_picture(canvas_surface(app->canvas), baseline->window, SCALE * SCALE_ONE);
        times_add(&all, start);
        SDL_Rect after = scene_tile_rect(app->scene, lap.corners[0]);
        if (!SDL_RectEquals(&before, &after)) { /* the view is sliding */
            times_add(&sliding, start);
            if (sliding.count % BASELINE_EVERY == 1) {
                start = thread_time();
                baseline_draw(baseline);
                times_add(&plain, start);
            }
        }
    }
    double unit = percentile(&plain, 50);
    printf("  baseline: median %.2f ms, p99 %.2f ms\n", unit, percentile(&plain, 99));
    printf("  all %zu frames: median %.2f ms, p99 %.2f ms\n", all.count, percentile(&all, 50),
           percentile(&all, 99));
    printf("  %zu frames mid-slide: median %.2f ms, p99 %.2f ms\n", sliding.count,
           percentile(&sliding, 50), percentile(&sliding, 99));
    printf("  p99 / baseline's median: %.3f of all, %.3f mid-slide (target: at most %g)\n",
           percentile(&all, 99) / unit, percentile(&sliding, 99) / unit, target);
    free(sliding.milliseconds);
    free(all.milliseconds);
    free(plain.milliseconds);
}

int main(int argc, char **argv) {
    size_t wanted = argc > 1 ? (size_t)MAX(SDL_atoi(argv[1]), 1) : 1500;
    Desk *desk = desk_open("214");
    App *app = desk->app;
    Baseline baseline = baseline_create();
    RoomPoint forest = thickest_forest(app->sim);
    measure(desk, &baseline, forest_lap(app->sim, forest), wanted, 0.25);
    measure(desk, &baseline, village_lap(app->sim, forest), wanted, 0.125);
    if (argc > 2) {
        IMG_SavePNG(canvas_surface(app->canvas), argv[2]);
    }
    SDL_DestroyRenderer(baseline.renderer);
    SDL_FreeSurface(baseline.window);
    desk_close(desk);
    return 0;
}
