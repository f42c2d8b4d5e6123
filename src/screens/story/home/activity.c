/* Building on the play screen: press, stretch and let go, by mouse, keys or pad. */
#include "screens/play/activity.h"

#include <inttypes.h>

#include "screens/story/home/caption.h"
#include "screens/story/home/patter.h"
#include "sim/features/home/home.h"
#include "sim/features/talk/talk.h"

enum { STRETCHES_TO_LEARN = 2 };

typedef struct {
    Stretch stretch;
    Patter patter;
    Fader tip;
    bool admiring;     /* the aim has not left what was last built, which needs no prompt */
    int32_t stretches; /* made so far: the tip shows until there have been a few */
} Builder;

static TilePoint pointed_tile(const App *app) {
    return scene_world_tile(app->scene, input_pointer(app->input).at);
}

static Prospect pointed_target(const App *app) {
    return sim_prospect_at(app->sim, scene_picked_tile(app->scene, input_pointer(app->input).at));
}

/* Whether this frame has a click that begins a drag, and where. */
static bool is_grabbed(const App *app, TilePoint *tile) {
    Pointer pointer = input_pointer(app->input);
    if (app->playback || !pointer.pressed[MOUSE_LEFT] || ui_has_pointer(app->ui)) {
        return false;
    }
    Prospect target = pointed_target(app);
    *tile = target.tile;
    return stretch_begins_on(app->sim, &target, true);
}

static unsigned takes(const void *state, const App *app) {
    const Builder *builder = state;
    TilePoint tile;
    return builder->stretch.phase != STRETCH_NONE || is_grabbed(app, &tile)
               ? TAKES_PROMPT | TAKES_CLICKS | TAKES_BACK
           : builder->admiring ? TAKES_PROMPT
                               : TAKES_NOTHING;
}

static void show(App *app, const Stretch *stretch) {
    scene_show_drag(app->scene, stretch->from, stretch->to);
}

static void tell_move(App *app, const Stretch *stretch, TilePoint before) {
    if (!tile_equal(before, stretch->to)) {
        audio_cue(app->audio, (Cue){SOUND_UI_MOVE, VOLUME_FULL / 2, 0});
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "stretch %" PRId64 ",%" PRId64,
                     stretch->to.x - stretch->from.x, stretch->to.y - stretch->from.y);
    }
}

static bool is_in_sight(const App *app, TilePoint tile) {
    SDL_Rect square = scene_tile_rect(app->scene, tile);
    SDL_Rect bounds = canvas_bounds(app->canvas);
    return SDL_PointInRect(&(SDL_Point){square.x + square.w / 2, square.y + square.h / 2}, &bounds);
}

static void follow_keys(Stretch *stretch, App *app, Hands hands) {
    if (stretch->phase == STRETCH_NONE && hands.use_tapped) {
        Prospect target = sim_prospect(app->sim);
        if (stretch_begins_on(app->sim, &target, false)) {
            *stretch = stretch_by_keys(target.tile, hands);
            SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "stretch 0,0");
        }
    } else if (stretch->phase == STRETCH_ASKING && (hands.across_tapped || hands.down_tapped)) {
        *stretch = (Stretch){0};
    } else if (stretch->phase == STRETCH_ASKING && hands.use_tapped) {
        stretch->phase = STRETCH_RELEASED;
    } else if (stretch->phase == STRETCH_HELD && !stretch->by_mouse && !hands.use_held) {
        stretch_let_go(stretch, app->sim);
    } else if (stretch->phase == STRETCH_HELD && !stretch->by_mouse) {
        TilePoint before = stretch->to;
        stretch_follow_keys(stretch, hands);
        stretch->to = is_in_sight(app, stretch->to) ? stretch->to : before;
        tell_move(app, stretch, before);
    }
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Builder *builder = state;
    Stretch *stretch = &builder->stretch;
    bool changed_hands = stretch->phase == STRETCH_ASKING && sim_held(app->sim).recipe;
    if (changed_hands || !stretch_suits(app->sim, stretch->by_mouse)) {
        *stretch = (Stretch){0};
    }
    follow_keys(stretch, app, hands);
    if (stretch->phase == STRETCH_NONE) {
        return false;
    }
    if (stretch->phase != STRETCH_RELEASED) {
        show(app, stretch);
        commands->list[0] = (Command){.kind = COMMAND_WAIT};
        commands->count = !stretch->by_mouse;
        return !stretch->by_mouse; /* the keys can still walk while the mouse drags */
    }
    Command command = stretch_command(stretch, app->sim);
    commands->list[commands->count++] = command;
    if (!command_takes_tick(command.kind)) {
        commands->list[commands->count++] = (Command){.kind = COMMAND_WAIT};
    }
    builder->stretches += !tile_equal(stretch->from, stretch->to);
    *stretch = (Stretch){0};
    return true;
}

static void hear(void *state, App *app, const Events *events) {
    Builder *builder = state;
    SoundId knock = patter_hear(&builder->patter, app->sim->tick, events);
    if (knock != SOUND_NONE) {
        audio_play(app->audio, knock);
    }
    const Event *event = events_find(events, EVENT_HOME);
    if (event && (event->subject == HOME_LAID || event->subject == HOME_CLEARED)) {
        builder->admiring = event->subject == HOME_LAID;
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "%s %d by %s",
                     event->subject == HOME_LAID ? "laid" : "cleared", event->amount,
                     held_name(sim_held(app->sim)));
    }
}

/* A screen that opens would have the button come up unseen, so that too gives up the drag. */
static bool is_given_up(const App *app) {
    bool pressed = input_pressed(app->input, ACTION_BACK) || ui_covered(app->ui) ||
                   input_pointer(app->input).pressed[MOUSE_RIGHT];
    for (Action action = ACTION_INVENTORY; action <= ACTION_PAUSE; action++) {
        pressed = pressed || input_pressed(app->input, action);
    }
    return pressed;
}

static bool covers(const Stretch *stretch, TilePoint tile) {
    TilePoint from = stretch->from;
    TilePoint to = stretch->to;
    /* The row above too, since walls stand taller than their tiles. */
    return tile.x >= MIN(from.x, to.x) && tile.x <= MAX(from.x, to.x) &&
           tile.y >= MIN(from.y, to.y) - 1 && tile.y <= MAX(from.y, to.y);
}

static void follow_mouse(Stretch *stretch, App *app) {
    Pointer pointer = input_pointer(app->input);
    TilePoint tile;
    if (stretch->phase == STRETCH_NONE && is_grabbed(app, &tile)) {
        *stretch = stretch_by_mouse(tile, pointed_tile(app));
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "stretch 0,0");
    } else if (stretch->phase == STRETCH_ASKING && pointer.pressed[MOUSE_LEFT]) {
        bool sure = covers(stretch, pointed_tile(app)) && !ui_has_pointer(app->ui);
        stretch->phase = sure ? STRETCH_RELEASED : STRETCH_NONE;
    }
    if (stretch->phase == STRETCH_HELD && stretch->by_mouse) {
        TilePoint before = stretch->to;
        stretch_follow_mouse(stretch, pointed_tile(app));
        tell_move(app, stretch, before);
        if (!pointer.held[MOUSE_LEFT]) {
            stretch_let_go(stretch, app->sim);
        }
    }
}

static Prospect aim_of(const App *app) {
    return input_device(app->input) == DEVICE_MOUSE ? pointed_target(app) : sim_prospect(app->sim);
}

static Transition draw(void *state, App *app) {
    Builder *builder = state;
    Stretch *stretch = &builder->stretch;
    if ((stretch->phase == STRETCH_HELD || stretch->phase == STRETCH_ASKING) && is_given_up(app)) {
        *stretch = (Stretch){0};
        ui_sound(app->ui, SOUND_UI_BACK);
    }
    follow_mouse(stretch, app);
    builder->admiring = builder->admiring && aim_of(app).label.sentence == SAY_BUILT_ALREADY;
    if (stretch->phase != STRETCH_NONE) {
        show(app, stretch); /* for a next frame that has no tick */
        caption_draw(app, stretch);
    }
    if (app->settings.tips && !app->playback && builder->stretches < STRETCHES_TO_LEARN &&
        stretch_suits(app->sim, false) && !talk_is_on(app->sim)) {
        caption_draw_tip(app, stretch, &builder->tip);
    }
    return SCREEN_STAY;
}

const Activity HOME_ACTIVITY = {&HOME_FEATURE, sizeof(Builder), takes, tick, hear, .draw = draw};
