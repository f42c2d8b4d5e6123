/* Down the left of the play screen: the wind's dial while sailing, and a sketch to hold against the
 * land. */
#include "screens/play/activity.h"
#include "render/canvas/shape.h"
#include "render/story/sea/inkwork.h"
#include "render/story/sea/water.h"
#include "screens/common/strip.h"
#include "screens/play/hud.h"
#include "screens/story/sea/held_sketch.h"
#include "sim/features/talk/talk.h"
#include "words/words.h"

enum {
    DIAL_RADIUS = 20,
    DIAL_AFTER_TICKS = 45, /* under sail, so that crossing a river shows none */
    UNROLLED_TICKS = 5 * TICKS_PER_SECOND,
    UNROLLING_TICKS = 24,
    SMALL_SCALE = 6,
    SEEN_THROUGH = 90, /* the alpha of what lies over the player */
};

typedef struct {
    int64_t set_since; /* the last tick that the sail was not set */
    TilePoint given;   /* the newest sketch is shown large... */
    int64_t rolled_at; /* ...until this tick */
    Holding holding;
    Inkwork inkwork;
} Helm;

static void hear(void *state, App *app, const Events *events) {
    Helm *helm = state;
    if (!sail_is_set(app->sim)) {
        helm->set_since = app->sim->tick;
    }
    const Event *event = events_find(events, EVENT_SKETCH);
    if (event && event->subject == SKETCH_GIVEN) {
        helm->given = event->tile;
        helm->rolled_at = app->sim->tick + UNROLLED_TICKS;
    }
    /* One that is handed over in a talk is unrolled when that ends. */
    if (talk_is_on(app->sim) && helm->rolled_at > app->sim->tick) {
        helm->rolled_at = app->sim->tick + UNROLLED_TICKS;
    }
}

static void begin_over_play(App *app, SDL_Rect area) {
    SDL_Rect player = ui_inset(scene_player_rect(app->scene), -TILE_PIXELS);
    canvas_begin_translucent(app->canvas, area,
                             SDL_HasIntersection(&player, &area) ? SEEN_THROUGH : OPAQUE);
}

static void draw_ray(Canvas *canvas, SDL_Point from, SDL_FPoint way, int length, Colour colour) {
    for (int step = 0; step <= 2 * length; step++) {
        SDL_Point at = stepped(from, way, (float)step / 2, 0);
        canvas_fill(canvas, (SDL_Rect){at.x, at.y, 1, 1}, colour);
    }
}

/* How quick each heading is, as a shape; the wind as an arrow across it; and the boat on its rim.
 */
static void draw_dial(Canvas *canvas, const Sim *sim, SDL_Point middle) {
    const int rays = 128;
    Wind wind = wind_now(sim);
    Wind full = {wind.toward, WIND_FULL};
    shape_disc(canvas, middle, DIAL_RADIUS + 1, COLOUR_EARTH_0, OPAQUE);
    shape_disc(canvas, middle, DIAL_RADIUS, COLOUR_SAND_0, OPAQUE);
    shape_disc(canvas, middle, DIAL_RADIUS - 2, COLOUR_WATER_0, OPAQUE);
    for (int32_t angle = 0; angle < TURN; angle += TURN / rays) {
        draw_ray(canvas, middle, along(turns_of(angle)),
                 (DIAL_RADIUS - 3) * sail_drive(full, angle) / WAY_REACHING, COLOUR_WATER_2);
    }
    SDL_FPoint way = along(turns_of(wind.toward));
    SDL_Point tip = stepped(middle, way, 11, 0);
    draw_ray(canvas, tip, along(turns_of(wind.toward) + 0.5F), 24, COLOUR_WHITE);
    for (int barb = -3; barb <= 3; barb++) {
        draw_ray(canvas, tip, along(turns_of(wind.toward) + 0.5F + 0.025F * (float)barb), 7,
                 COLOUR_WHITE);
    }
    SDL_Point boat =
        stepped(middle, along(turns_of(angle_of(sim->player.facing))), DIAL_RADIUS - 2, 0);
    shape_disc(canvas, boat, 3, COLOUR_WHITE, OPAQUE);
    shape_disc(canvas, boat, 2, COLOUR_RED_1, OPAQUE);
}

/* A pip for each gust in a row, and a bar of the time left to catch the next. */
static void draw_gusts(Canvas *canvas, const Sail *sail, SDL_Point at) {
    const int step = 10;
    for (int gust = 0; gust < GUSTS_IN_A_ROW_MAX && sail->gusts > 0; gust++) {
        SDL_Point pip = {at.x + step * gust + step / 2, at.y + 4};
        bool caught = gust < sail->gusts;
        shape_disc(canvas, pip, caught ? 4 : 2, COLOUR_INK, OPAQUE);
        shape_disc(canvas, pip, caught ? 3 : 1, caught ? COLOUR_FLAME_1 : COLOUR_STONE_3, OPAQUE);
    }
    canvas_fill(
        canvas,
        (SDL_Rect){at.x, at.y + 11, step * GUSTS_IN_A_ROW_MAX * sail->surge / SURGE_TICKS, 2},
        COLOUR_WHITE);
}

static void draw_helm(App *app, SDL_Rect area) {
    static const SentenceId NAMES[] = {[POINT_IN_IRONS] = SAY_SAIL_IN_IRONS,
                                       [POINT_CLOSE] = SAY_SAIL_CLOSE,
                                       [POINT_REACH] = SAY_SAIL_REACH,
                                       [POINT_RUN] = SAY_SAIL_RUN};
    const Sim *sim = app->sim;
    Words name =
        words_for(sim, SAYING(NAMES[sail_point(wind_now(sim), angle_of(sim->player.facing))]));
    area.w = area.h + 2 * UI_GAP + text_width(app->canvas, FACE_TEXT, name.text);
    begin_over_play(app, area);
    draw_dial(app->canvas, sim, (SDL_Point){area.x + area.h / 2, area.y + area.h / 2});
    int x = area.x + area.h + UI_GAP;
    text_draw_styled(app->canvas, name.text, x, area.y + area.h / 2 - TEXT_HEIGHT,
                     (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_INK});
    draw_gusts(app->canvas, &sea_of(sim)->sail, (SDL_Point){x, area.y + area.h / 2 + 2});
    canvas_end_translucent(app->canvas);
}

static void draw_sketch(Helm *helm, App *app, SDL_Rect space) {
    Sketch sketch;
    int64_t left = helm->rolled_at - app->sim->tick;
    bool fresh = left > 0 && sketches_find(app->sim, helm->given, &sketch);
    if (fresh) {
        holding_glimpse(&helm->holding, app->sim, &sketch);
    } else if (!holding_update(&helm->holding, app->sim, &sketch)) {
        return;
    }
    int scale = fresh ? INK_SCALE_DETAILED : SMALL_SCALE;
    SDL_Point size = inkwork_size(scale);
    SDL_Rect area = {space.x, space.y + space.h - size.y, size.x, size.y};
    if (fresh && !app->settings.reduced_motion) {
        area.w = size.x * (int)MIN(UNROLLED_TICKS - left, UNROLLING_TICKS) / UNROLLING_TICKS;
    }
    begin_over_play(app, area);
    SDL_Rect before = canvas_clip(app->canvas, area);
    inkwork_draw(&helm->inkwork, app->canvas, &sketch, (SDL_Point){area.x, area.y}, scale);
    canvas_unclip(app->canvas, before);
    canvas_end_translucent(app->canvas);
}

static Transition draw(void *state, App *app) {
    Helm *helm = state;
    if (ui_covered(app->ui) || talk_is_on(app->sim) || !sim_outdoors(app->sim)) {
        return SCREEN_STAY;
    }
    SDL_Rect space = ui_inset(canvas_bounds(app->canvas), HUD_EDGE);
    ui_cut_bottom(&space, HUD_BAR_HEIGHT + STRIP_HEIGHT, 0);
    if (sail_is_set(app->sim) && app->sim->tick - helm->set_since >= DIAL_AFTER_TICKS) {
        draw_helm(app, ui_cut_bottom(&space, 2 * DIAL_RADIUS + 5, UI_GAP));
    }
    draw_sketch(helm, app, space);
    return SCREEN_STAY;
}

static void let_go(void *state) {
    Helm *helm = state;
    inkwork_free(&helm->inkwork);
}

const Activity SEA_ACTIVITY = {&SEA_FEATURE, sizeof(Helm), .hear = hear, .draw = draw,
                               .close = let_go};
