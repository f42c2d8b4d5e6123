/* Building on the play screen: press, stretch and let go, by mouse, keys or pad. */
#include "screens/play/activity.h"

#include <inttypes.h>

#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "screens/play/hud.h"
#include "screens/story/home/patter.h"
#include "screens/story/home/stretch.h"
#include "sim/features/home/plan.h"
#include "words/words.h"

enum { STRETCHES_TO_LEARN = 2 };

typedef struct {
    Stretch stretch;
    Patter patter;
    int32_t stretches; /* made so far: the tip shows until there have been a few */
} Builder;

static TilePoint pointed_tile(const App *app) {
    return scene_world_tile(app->scene, input_pointer(app->input).at);
}

/* Whether this frame has a click that begins a drag, and where. */
static bool is_grabbed(const App *app, TilePoint *tile) {
    Pointer pointer = input_pointer(app->input);
    if (app->playback || !pointer.pressed[MOUSE_LEFT] || ui_has_pointer(app->ui)) {
        return false;
    }
    Prospect target = sim_prospect_at(app->sim, scene_picked_tile(app->scene, pointer.at));
    *tile = target.tile;
    return stretch_begins_on(app->sim, &target, true);
}

static unsigned takes(const void *state, const App *app) {
    const Builder *builder = state;
    TilePoint tile;
    return builder->stretch.active || is_grabbed(app, &tile)
               ? TAKES_PROMPT | TAKES_CLICKS | TAKES_BACK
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
    if (!stretch->active && hands.use_tapped) {
        Prospect target = sim_prospect(app->sim);
        if (stretch_begins_on(app->sim, &target, false)) {
            *stretch = stretch_by_keys(target.tile, hands);
            SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "stretch 0,0");
        }
    } else if (stretch->active && !stretch->by_mouse) {
        TilePoint before = stretch->to;
        stretch->released = !hands.use_held;
        if (!stretch->released) {
            stretch_follow_keys(stretch, hands);
            stretch->to = is_in_sight(app, stretch->to) ? stretch->to : before;
        }
        tell_move(app, stretch, before);
    }
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Builder *builder = state;
    Stretch *stretch = &builder->stretch;
    if (!stretch_suits(app->sim, stretch->by_mouse)) {
        *stretch = (Stretch){0};
    }
    follow_keys(stretch, app, hands);
    if (!stretch->active) {
        return false;
    }
    if (!stretch->released) {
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
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "%s %d by %s",
                     event->subject == HOME_LAID ? "laid" : "cleared", event->amount,
                     held_name(sim_held(app->sim)));
    }
}

static Phrase title_of(const Sim *sim, const Plan *plan) {
    RecipeId recipe = sim_held(sim).recipe;
    Phrase title = wording_capitalised(RECIPES[recipe].name);
    if (!recipe) {
        Saying saying =
            plan->done == 1 && plan->list[0].fate == FATE_DONE
                ? SAYING_OF(SAY_TAKE_UP_PIECE, fact(FACT_RECIPE, plan->list[0].piece.recipe))
                : SAYING_OF(SAY_TAKE_UP_PIECES, fact(FACT_COUNT, plan->done));
        title = wording_capitalised(words_for(sim, saying).text);
    } else if (plan->area.width * plan->area.height > 1) {
        size_t used = strlen(title.text);
        text_format(title.text + used, sizeof title.text - used, " " KEY_WORDS("%d × %d"),
                    plan->area.width, plan->area.height);
    }
    return title;
}

/* Beneath the area, or where there is no room, above all that will stand on it. */
static void draw_caption(App *app, const Stretch *stretch) {
    Plan plan;
    plan_of_hand(&plan, app->sim, stretch->from, stretch->to);
    Phrase title = title_of(app->sim, &plan);
    Words trouble = words_for(app->sim, plan.trouble);
    Strip strips[] = {{.text = title.text, .cost = plan.cost}, {.text = trouble.text, .dim = true}};
    int first = plan.count == 0;
    int end = plan.trouble.sentence ? 2 : 1;
    SDL_Rect top = scene_tile_rect(app->scene, (TilePoint){plan.area.x, plan.area.y});
    SDL_Rect bottom = scene_tile_rect(app->scene, (TilePoint){plan.area.x + plan.area.width - 1,
                                                              plan.area.y + plan.area.height - 1});
    int height = (end - first) * (STRIP_HEIGHT + 1);
    int y = bottom.y + bottom.h + UI_GAP;
    if (y + height + STRIP_HEIGHT + HUD_BAR_HEIGHT > canvas_bounds(app->canvas).h) {
        y = MAX(top.y - top.h - height, UI_GAP);
    }
    for (int i = first; i < end; i++, y += STRIP_HEIGHT + 1) {
        strip_show(app, &strips[i], (top.x + bottom.x + bottom.w) / 2, y, ALIGN_CENTRE);
    }
}

static void draw_tip(App *app, const Stretch *stretch) {
    RecipeId recipe = sim_held(app->sim).recipe;
    bool lone = recipe && RECIPES[recipe].shape <= SHAPE_INSET;
    Strip tip = {.text = lone ? "Click to build. The right button walks"
                              : "Drag over an area. The right button walks"};
    if (stretch->active) {
        tip = (Strip){.keys = {input_label(app->input, ACTION_BACK)}, .text = "Think again"};
    } else if (input_device(app->input) != DEVICE_MOUSE) {
        tip =
            (Strip){.keys = {input_label(app->input, ACTION_USE)},
                    .text = lone ? "Hold, and steer it into place" : "Hold, and steer to stretch"};
    }
    /* Beneath where the game's first tips go. */
    strip_show(app, &tip, canvas_bounds(app->canvas).w / 2, STRIP_HEIGHT + 2 * UI_GAP,
               ALIGN_CENTRE);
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

static Transition draw(void *state, App *app) {
    Builder *builder = state;
    Stretch *stretch = &builder->stretch;
    TilePoint tile;
    if (stretch->active && !stretch->released && is_given_up(app)) {
        *stretch = (Stretch){0};
        ui_sound(app->ui, SOUND_UI_BACK);
    } else if (!stretch->active && is_grabbed(app, &tile)) {
        *stretch = stretch_by_mouse(tile, pointed_tile(app));
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "stretch 0,0");
    }
    if (stretch->by_mouse && !stretch->released) {
        TilePoint before = stretch->to;
        stretch_follow_mouse(stretch, pointed_tile(app));
        stretch->released = !input_pointer(app->input).held[MOUSE_LEFT];
        tell_move(app, stretch, before);
    }
    if (stretch->active) {
        show(app, stretch); /* for a next frame that has no tick */
        draw_caption(app, stretch);
    }
    if (app->settings.tips && !app->playback && builder->stretches < STRETCHES_TO_LEARN &&
        stretch_suits(app->sim, false)) {
        draw_tip(app, stretch);
    }
    return SCREEN_STAY;
}

const Activity HOME_ACTIVITY = {&HOME_FEATURE, sizeof(Builder), takes, tick, hear, .draw = draw};
