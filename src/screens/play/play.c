/* The world being played, or a recording being watched, under its HUD. */
#include "screens/journal/summary.h"
#include "screens/map/keepsakes.h"
#include "screens/play/activity.h"
#include "screens/play/bar.h"
#include "screens/play/controls.h"
#include "screens/play/hud.h"
#include "screens/play/notices.h"
#include "screens/play/sights.h"
#include "screens/play/target.h"
#include "screens/play/tips.h"
#include "screens/play/watching.h"
#include "screens/screens.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/building/building.h"
#include "sim/features/games/games.h"
#include "sim/features/gathering/gathering.h"
#include "sim/features/talk/talk.h"
#include "words/words.h"

enum {
    SUMMARY_TICKS = 5 * TICKS_PER_SECOND, /* the third beacon's moment */
    FLASH_TICKS = 14,
    FLASH_GAP_TICKS = TICKS_PER_SECOND, /* from one to the next, however fast the key is pressed */
};

typedef struct {
    Screen screen;
    Controls controls;
    Activities activities;
    unsigned taken; /* by them, in this frame */
    Hud hud;
    Bar bar;
    Notices notices;
    Tips tips;
    bool over_hud; /* the mouse, at the last frame */
    Target target;
    bool writing;
    TilePoint sign;
    int32_t summary_in, flash_in; /* ticks */
    Watching watching;
    int64_t heard; /* the tick of the last events */
} Play;

/* The offer of the story comes first, and is made even with tips turned off. */
static bool gives_tips(const App *app) {
    return (app->settings.tips || app->offers_story) && !games_playing(app->sim);
}

/* One that cannot be seen does not use up its time. */
static bool has_room_for_tips(const Play *play, const App *app) {
    return gives_tips(app) && !notices_busy(&play->notices) &&
           !(play->taken & (TAKES_PROMPT | TAKES_HUD));
}

static void note_offer(const Play *play, App *app) {
    if (!play->tips.offers_story) {
        app_story_offered(app);
    }
}

static void hear(Play *play, App *app, const Events *events) {
    play->heard = app->sim->tick;
    notices_hear(&play->notices, app, events, !(play->taken & TAKES_HUD));
    activities_hear(&play->activities, app, events);
    for (size_t i = 0; i < events->count && !app->playback; i++) {
        Event event = events->list[i];
        if (event.kind == EVENT_WRITE) {
            play->writing = true;
            play->sign = event.tile;
        } else if (event.kind == EVENT_CLUE && app->sim->mode == MODE_WANDER &&
                   beacons_of(app->sim)->leg == EXPEDITION_BEACONS) {
            play->summary_in = SUMMARY_TICKS;
        }
    }
}

static void step(Play *play, App *app, Command command) {
    hear(play, app, app_step(app, command));
}

static bool write_sign(App *app, void *context, const char *text, Error *error) {
    const Play *play = context;
    return app_order(app, (Command){COMMAND_WRITE, .tile = play->sign, .text = text}, error);
}

static Screen *sign_screen(Play *play, const Sim *sim) {
    const char *text = building_sign_text(sim, play->sign);
    return prompt_screen((Prompt){"Your sign", text ? text : "", "What should it say?", "Write",
                                  SIGN_CHARACTERS_MAX, write_sign, play});
}

static void watch(Play *play, App *app) {
    for (int32_t ticks = 0; ticks < play->watching.speed && !play->watching.ended;) {
        Command command;
        const Events *events = app_step_playback(app, &command);
        play->watching.ended = events == NULL;
        if (events) {
            hear(play, app, events);
            ticks += command_takes_tick(command.kind);
        }
    }
}

static void excuse(Play *play, const App *app, TilePoint tile) {
    Saying reason;
    if (gathering_excuse(app->sim, tile, &reason)) {
        notices_refuse(&play->notices, words_for(app->sim, reason).text);
    }
}

/* A tap with nothing to use puts a message away. So does the one that would go on from reading a
 * monument to its vault, and then it is spent. */
static bool keeps_tap(Play *play, const App *app) {
    Prospect prospect = sim_prospect(app->sim);
    if (prospect.verb == VERB_NONE && !notices_dismiss(&play->notices) &&
        !(play->taken & TAKES_PROMPT)) {
        excuse(play, app, tile_toward(sim_tile(app->sim), app->sim->player.facing));
    }
    return prospect.verb != VERB_DELVE || !notices_speak_of(&play->notices, prospect.tile) ||
           !notices_dismiss(&play->notices);
}

static Transition tick(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    if (app->playback) {
        watch(play, app);
    } else {
        Hands hands = controls_hands(app->input);
        hands.pointed = scene_world_tile(app->scene, input_pointer(app->input).at);
        if (hands.use_tapped && !talk_is_on(app->sim) && !keeps_tap(play, app)) {
            hands.use_tapped = hands.use_held = false;
        }
        Commands commands = {0};
        if (activities_tick(&play->activities, app, hands, &commands)) {
            play->controls = (Controls){0};
        } else {
            commands = controls_tick(&play->controls, app->sim, hands);
        }
        for (size_t i = 0; i < commands.count; i++) {
            step(play, app, commands.list[i]);
        }
        if (has_room_for_tips(play, app)) {
            tips_tick(&play->tips, app->sim);
            note_offer(play, app);
        }
    }
    notices_tick(&play->notices, app);
    target_tick(&play->target);
    play->flash_in = MAX(play->flash_in - 1, 0);
    if (play->writing) {
        play->writing = false;
        return SCREEN_PUSH(sign_screen(play, app->sim));
    }
    /* The beacon's words, and the next clue, are read first. */
    bool waits =
        play->summary_in == 1 && (notices_reading(&play->notices) || play->notices.clue_due);
    if (play->summary_in > 0 && !waits && --play->summary_in == 0) {
        return SCREEN_PUSH(summary_screen(app));
    }
    return SCREEN_STAY;
}

/* What the player's next click or use would do. */
static Prospect find_target(const Play *play, const App *app) {
    bool by_mouse = input_device(app->input) == DEVICE_MOUSE;
    bool off_world = play->over_hud || !input_pointer(app->input).inside;
    if (app->playback || (play->taken & (TAKES_PROMPT | TAKES_HUD)) || play->controls.clicked ||
        (by_mouse && off_world)) {
        return (Prospect){.verb = VERB_NONE};
    }
    return by_mouse ? sim_prospect_at(app->sim, target_picked_tile(app)) : sim_prospect(app->sim);
}

static void select_slot(Play *play, App *app, int slot) {
    step(play, app, (Command){COMMAND_SELECT, .slot = (SlotId)floor_modulo(slot, SLOT_COUNT)});
    ui_sound(app->ui, SOUND_UI_MOVE);
    play->target.ticks = 0;
}

static void click_world(Play *play, App *app) {
    Pointer pointer = input_pointer(app->input);
    bool left = pointer.pressed[MOUSE_LEFT];
    /* The HUD has no use for the right button, which therefore walks to whatever is beneath it. */
    if ((play->taken & TAKES_CLICKS) || (left ? play->over_hud : !pointer.pressed[MOUSE_RIGHT])) {
        return;
    }
    TilePoint tile = left ? target_picked_tile(app) : scene_world_tile(app->scene, pointer.at);
    bool run = !left || pointer.clicks > 1 || input_running(app->input);
    Command command = controls_click(&play->controls, app->sim, tile, !left, run);
    step(play, app, command);
    /* Getting as near as possible is answer enough for a walk, but not for an errand. */
    if (command.kind == COMMAND_VISIT && !app->playback && !app->sim->player.walk.use) {
        notices_refuse(&play->notices, "No way there yet");
    } else if (left && sim_held(app->sim).item == ITEM_PICK && !app->playback) {
        excuse(play, app, tile);
    }
}

/* Those that an action opens with the sound of a page. */
static Screen *(*const PAGES[ACTION_COUNT])(App *app) = {[ACTION_MAP] = map_screen,
                                                         [ACTION_JOURNAL] = journal_screen,
                                                         [ACTION_INVENTORY] = inventory_screen,
                                                         [ACTION_SAVES] = saves_screen,
                                                         [ACTION_HELP] = help_screen};

static Transition act(Play *play, App *app, Action action) {
    if (gives_tips(app) && !app->playback) {
        tips_hear_action(&play->tips, action);
        note_offer(play, app);
    }
    if (PAGES[action]) {
        ui_sound(app->ui, SOUND_UI_PAGE);
        return SCREEN_PUSH(PAGES[action](app));
    }
    int slot = (int)app->sim->player.slot;
    switch (action) {
    case ACTION_PAUSE:
        return SCREEN_PUSH(pause_screen(app));
    case ACTION_VIEW:
        app->settings.follow_view = !app->settings.follow_view;
        break;
    case ACTION_POSTCARD:
        keepsake_take_postcard(app);
        if (app->sim->mode == MODE_STORY) {
            step(play, app, (Command){.kind = COMMAND_POSTCARD});
        }
        if (play->flash_in == 0 && !app->settings.reduced_motion) {
            play->flash_in = FLASH_GAP_TICKS;
        }
        break;
    case ACTION_LEAVE:
        if (!talk_is_on(app->sim)) {
            notices_dismiss(&play->notices);
        }
        break;
    case ACTION_PREVIOUS_SLOT:
    case ACTION_NEXT_SLOT:
        select_slot(play, app, slot + (action == ACTION_NEXT_SLOT ? 1 : -1));
        break;
    default:
        if (action >= ACTION_SLOT_1 && action <= ACTION_SLOT_8) {
            select_slot(play, app, (int)(action - ACTION_SLOT_1));
        }
    }
    return SCREEN_STAY;
}

static bool is_taken(const Play *play, const App *app, Action action) {
    if (action == ACTION_PAUSE) {
        return (play->taken & TAKES_BACK) && input_pressed(app->input, ACTION_BACK);
    }
    return (play->taken & TAKES_HUD) &&
           (action == ACTION_INVENTORY || action >= ACTION_PREVIOUS_SLOT);
}

static Transition take_presses(Play *play, App *app, Action clicked) {
    bool entered =
        input_pressed(app->input, ACTION_CONFIRM) && !input_pressed(app->input, ACTION_USE);
    /* Enter puts a message away, and so does Esc before it pauses. */
    if (!app->playback && !talk_is_on(app->sim) &&
        (input_pressed(app->input, ACTION_BACK) || entered) &&
        (ui_dismiss_trouble(app->ui) || notices_dismiss(&play->notices))) {
        return SCREEN_STAY;
    }
    if (clicked == ACTION_SLOT_1 + app->sim->player.slot &&
        sim_prospect_at(app->sim, sim_tile(app->sim)).on_oneself) {
        step(play, app, (Command){COMMAND_VISIT, .tile = sim_tile(app->sim)});
    }
    for (Action action = ACTION_INVENTORY; action < ACTION_BINDABLE_COUNT; action++) {
        if ((action == clicked || input_pressed(app->input, action)) &&
            !is_taken(play, app, action)) {
            return act(play, app, action);
        }
    }
    if (input_pressed(app->input, ACTION_HELP)) {
        return act(play, app, ACTION_HELP);
    }
    int wheel = input_pointer(app->input).wheel;
    if (wheel != 0 && !(play->taken & TAKES_HUD)) {
        select_slot(play, app, (int)app->sim->player.slot - wheel);
    }
    click_world(play, app);
    return SCREEN_STAY;
}

static Transition draw(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    const Walk *walk = &app->sim->player.walk;
    play->taken = activities_take(&play->activities, app);
    Prospect prospect = find_target(play, app);
    bool aimed = prospect.verb != VERB_NONE && !prospect.on_oneself;
    scene_set_target(app->scene, aimed ? &prospect : NULL);
    scene_set_destination(app->scene, walk->active ? &walk->target : NULL);
    scene_draw(app->scene, app_begin_land(app), app->sim,
               play->watching.ended || ui_covered(app->ui) ? 1 : app->fraction);
    scene_set_target(app->scene, NULL);
    scene_set_destination(app->scene, NULL);

    ui_toasts_spare(app->ui, sights_of(app).player);
    SDL_Rect position = hud_position_area(app);
    hud_draw_position(&play->hud, app, play->taken & TAKES_CORNER);
    BarResult bar = {.action = ACTION_COUNT};
    if (!(play->taken & TAKES_HUD)) {
        bar = bar_draw(&play->bar, app);
        hud_draw_bearings(&play->hud, app, position, notices_need_top(&play->notices),
                          bar.captioned);
    }
    Transition next = activities_draw(&play->activities, app);
    if (app->playback) {
        bar.action = watching_draw(&play->watching, app) ? ACTION_PAUSE : bar.action;
    } else if (has_room_for_tips(play, app) && !bar.captioned) {
        tips_draw(&play->tips, app);
    }
    target_draw_prompt(&play->target, app, &prospect, &play->notices);
    notices_draw(&play->notices, app, position);
    int32_t flash = play->flash_in - (FLASH_GAP_TICKS - FLASH_TICKS);
    if (flash > 0) {
        canvas_blend(app->canvas, canvas_bounds(app->canvas), COLOUR_WHITE, flash * 12);
    }
    play->over_hud = ui_has_pointer(app->ui);
    return next.kind == TRANSITION_STAY ? take_presses(play, app, bar.action) : next;
}

static void resume(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    play->controls = (Controls){0};
    /* Travel from the map may have come upon something new. */
    if (app->sim->tick != play->heard) {
        hear(play, app, &app->sim->events);
    }
}

static void close_play(Screen *screen, App *app) {
    (void)app;
    hud_free(&((Play *)screen)->hud);
    activities_free(&((Play *)screen)->activities);
}

Screen *play_screen(App *app) {
    static const ScreenType TYPE = {"play", BEHIND_NOTHING, tick, draw, resume, close_play};
    Play *play = screen_create(&TYPE, sizeof *play);
    play->watching.speed = 1;
    play->tips.seen = &app->settings.tips_seen;
    play->tips.offers_story = app->offers_story;
    play->heard = app->sim->tick;
    hud_init(&play->hud, app);
    cards_init(&play->notices.cards, app->sim);
    activities_init(&play->activities);
    if (app->resumed) {
        notices_recap(&play->notices, app);
    }
    /* An arrival by place code may have been given tools. */
    if (app->arrival.message.count > 0) {
        hear(play, app, &app->arrival);
    }
    return &play->screen;
}
