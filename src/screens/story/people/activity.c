/* A talk, over the living world: its pace, its voices, and the player's presses. */
#include "screens/play/activity.h"

#include "render/story/people/homecoming.h"
#include "render/story/people/pictures.h"
#include "render/story/people/speaker.h"
#include "screens/common/strip.h"
#include "screens/play/hud.h"
#include "screens/story/people/box.h"
#include "screens/story/people/finale.h"
#include "screens/story/people/gains.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"

enum {
    NAMED_TICKS = FLARE_TICKS - 40, /* the last of those, in which the place is named */
    RISE_TICKS = 6,                 /* in which the press that began it cannot hurry it */
    SETTLE_TICKS = 10,              /* in which a press meant for the words cannot choose */
    PARTING_TICKS = 30, /* after a talk, in which a hand still turning pages uses nothing */
    BEAMS_TURN = 5,     /* of SCENE_ENDING */
    FRAME_PIXELS = 8,   /* by which a panel's frame and vines overhang it */
    BEAM_TICKS = 6,
    FAR_FIRE_TICKS = 45,
};

typedef struct {
    bool open, placed;
    Placing placing;
    bool in_corner;                  /* it lay over the position, in the last frame */
    int flare_ticks;                 /* left before it shows */
    int age, page_age, choosing_age; /* ticks */
    int64_t tick;                    /* the last that was heard */
    Typing typing;
    SoundId voice;
    bool focused; /* the page's first choice has been */
    bool held;    /* the mouse, since it hurried the words */
    bool saying;  /* at the next tick... */
    int32_t say;  /* ...this */
    Gains gains;
    int32_t offered;   /* the errand that is being asked, and may yet be declined */
    int64_t parted_at; /* the tick from which the use key is the world's again */
    bool finale_due;
} Conversation;

static void turn_page(Conversation *self, const App *app) {
    TalkPage page;
    talk_page(app->sim, &page);
    self->open = true;
    self->page_age = self->choosing_age = 0;
    self->focused = false;
    self->typing = (Typing){.words = words_of_speech(sim_generator(app->sim), &page.words)};
    self->voice = page.voice == VOICE_PERSON
                      ? (SoundId)(SOUND_VOICE_WREN + looks_voice(&page.speaker))
                  : page.voice == VOICE_LOG ? SOUND_PEN
                                            : SOUND_NONE;
    if (app->settings.reduced_motion) {
        typing_finish(&self->typing);
        audio_play(app->audio, self->voice);
    }
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "talk with %zu choices: %s", page.count,
                 self->typing.words.text);
}

static void grow_older(Conversation *self, App *app) {
    if (self->flare_ticks > 0) {
        self->flare_ticks--;
    } else if (self->open) {
        self->age++;
        self->page_age++;
        self->choosing_age += typing_is_done(&self->typing);
        if (typing_tick(&self->typing)) {
            audio_play(app->audio, self->voice);
        }
    }
}

/* An errand chimes once the asking is over, if the player still has it. */
static void hear_offer(Conversation *self, App *app) {
    const Talk *talk = talk_of(app->sim);
    int32_t offered = talk->topic == TOPIC_ASKING || talk->may_decline ? talk->thread.number : 0;
    if (offered != self->offered && threads_find(app->sim, self->offered)) {
        audio_play(app->audio, SOUND_ERRAND_OPENED);
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "errand taken");
    }
    self->offered = offered;
}

static void hear(void *state, App *app, const Events *events) {
    Conversation *self = state;
    const Sim *sim = app->sim;
    if (sim->tick != self->tick) {
        grow_older(self, app);
    }
    hear_offer(self, app);
    if (!talk_is_on(sim)) {
        *self = (Conversation){.flare_ticks = self->flare_ticks,
                               .parted_at = self->parted_at,
                               .finale_due = self->finale_due};
    }
    self->tick = sim->tick;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_BEACON) {
            self->flare_ticks = FLARE_TICKS;
        } else if (event->kind == EVENT_STORY && event->subject == STORY_SCENE_TOLD) {
            self->finale_due = event->amount == SCENE_ENDING && !app->playback;
        } else if (event->kind == EVENT_TALK && event->subject == TALK_ENDED) {
            self->parted_at = sim->tick + PARTING_TICKS;
            SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "talk ended");
        } else if (talk_is_on(sim) && event->kind == EVENT_TALK && event->subject == TALK_PAGE) {
            if (!self->open && speaker_shows_tree(sim)) {
                self->flare_ticks = NAMED_TICKS;
            }
            turn_page(self, app);
        } else if (talk_is_on(sim) && !events_find(events, EVENT_BEACON)) {
            gains_hear(&self->gains, sim, *event);
        }
    }
}

static unsigned takes(const void *state, const App *app) {
    const Conversation *self = state;
    bool shows = self->flare_ticks == 0 && !app->playback;
    unsigned taken = TAKES_PROMPT | TAKES_CLICKS | TAKES_HUD | (shows ? TAKES_BACK : 0) |
                     (self->in_corner ? TAKES_CORNER : 0);
    return talk_is_on(app->sim) ? taken : TAKES_NOTHING;
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Conversation *self = state;
    if (!talk_is_on(app->sim)) {
        if (app->sim->tick >= self->parted_at || !hands.use_tapped) {
            return false;
        }
        self->parted_at = app->sim->tick + PARTING_TICKS;
    }
    if (app->sim->player.walk.active) {
        commands->list[commands->count++] = (Command){.kind = COMMAND_STOP};
    }
    if (self->saying) {
        commands->list[commands->count++] = (Command){COMMAND_SAY, .number = self->say};
        self->saying = false;
    }
    commands->list[commands->count++] = (Command){.kind = COMMAND_WAIT};
    return true;
}

static void say(Conversation *self, App *app, int32_t number, SoundId sound) {
    self->saying = true;
    self->say = number;
    ui_sound(app->ui, sound);
}

static bool is_ending(const Sim *sim) {
    return talk_of(sim)->topic == TOPIC_SCENE && talk_of(sim)->scene == SCENE_ENDING;
}

/* The picture keeps up with the words that describe it. */
static void draw_vigil(const Conversation *self, App *app) {
    int32_t past = talk_of(app->sim)->turn - BEAMS_TURN;
    Vigil vigil = {.beams = past < 0   ? 0
                            : past > 0 ? TOWERS
                                       : self->page_age / BEAM_TICKS,
                   .far_fires = past < 1   ? 1
                                : past > 1 ? FAR_FIRES
                                           : self->page_age / FAR_FIRE_TICKS,
                   .ticks = app->settings.reduced_motion ? 0 : app->sim->tick};
    vigil.beams = MIN(vigil.beams, TOWERS);
    vigil.far_fires = CLAMP(vigil.far_fires, 1, FAR_FIRES);
    pictures_draw_vigil(app->canvas, vigil, box_top(app) + UI_GAP);
}

static void offer_choices(Conversation *self, App *app, const TalkPage *page, SDL_Rect box) {
    if (!self->focused) {
        ui_focus_on(app->ui, ui_next_widget(app->ui));
        self->focused = true;
    }
    bool heeded = self->choosing_age >= SETTLE_TICKS && !self->held && !app->playback;
    int32_t chosen = box_draw_choices(app, page, box, self->placing, heeded);
    if (chosen > 0 && page->choices[chosen - 1].possible) {
        say(self, app, chosen, SOUND_UI_ACCEPT);
    } else if (chosen > 0) {
        ui_sound(app->ui, SOUND_UI_REFUSE);
    }
}

static void take_presses(Conversation *self, App *app, const TalkPage *page) {
    Pointer pointer = input_pointer(app->input);
    bool done = typing_is_done(&self->typing);
    bool clicked = pointer.pressed[MOUSE_LEFT] &&
                   pointer.at.y < canvas_bounds(app->canvas).h - UI_HINTS_HEIGHT;
    bool pressed =
        (clicked || input_pressed(app->input, ACTION_CONFIRM)) && self->age >= RISE_TICKS;
    if (pressed && !done) {
        typing_finish(&self->typing);
    } else if (pressed && page->count == 0) {
        say(self, app, 1, SOUND_UI_MOVE);
    } else if (input_pressed(app->input, ACTION_BACK) || input_pressed(app->input, ACTION_LEAVE)) {
        say(self, app, 0, SOUND_UI_BACK);
    }
    self->held = pointer.held[MOUSE_LEFT] && (self->held || !done);
    const Hint hints[] = {{ACTION_CONFIRM, done && page->count > 0 ? "Choose" : "Go on"},
                          {ACTION_BACK, "Leave"}};
    ui_hints(app->ui, hints, COUNT_OF(hints));
}

static void place(Conversation *self, const App *app, const TalkPage *page) {
    if (!self->placed) {
        self->placed = true;
        self->placing.left = scene_player_rect(app->scene).x > canvas_bounds(app->canvas).w / 2;
    }
    /* These two pictures are laid out for a low box, with its choices on the right. */
    bool staged = is_ending(app->sim) || speaker_shows_tree(app->sim);
    self->placing =
        staged ? (Placing){.wide = true} : box_place(app, page, &self->typing, self->placing);
    int left = app->settings.reduced_motion ? 0 : MAX(RISE_TICKS - self->age, 0);
    self->placing.rise = left * left / 2;
}

/* Low down, clear of the fire or the tree. */
static void draw_place_name(const Conversation *self, App *app) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect area = ui_cut_bottom(&bounds, bounds.h / 4, 0);
    bool at_tree = speaker_shows_tree(app->sim);
    Landmark place = at_tree ? (Landmark){LANDMARK_GREAT_TREE, story_of(app->sim)->tree}
                             : (Landmark){LANDMARK_BEACON, beacons_of(app->sim)->origin};
    TextStyle style = {COLOUR_FLAME_1, .outline = COLOUR_INK, .face = FACE_HEADING,
                       .align = ALIGN_CENTRE, .scale = 2};
    char count[64];
    text_format(count, sizeof count, KEY_WORDS("%d of %d towers") " lit. Your map has grown.",
                story_of(app->sim)->told, TOWERS);
    canvas_begin_translucent(
        app->canvas, area, OPAQUE - fader_fade(NAMED_TICKS - self->flare_ticks, self->flare_ticks));
    text_draw_styled(app->canvas, wording_landmark(app->sim, place).text, area.w / 2,
                     area.y + UI_GAP, style);
    strip_show(app, &(Strip){.text = at_tree ? "Where the three bearings cross" : count},
               area.w / 2, area.y + style.scale * text_line_height(style.face) + 2 * UI_GAP,
               ALIGN_CENTRE);
    canvas_end_translucent(app->canvas);
}

static Transition draw(void *state, App *app) {
    Conversation *self = state;
    if (self->finale_due && !ui_covered(app->ui)) {
        self->finale_due = false;
        return SCREEN_PUSH(finale_screen(app));
    }
    if (!talk_is_on(app->sim)) {
        return SCREEN_STAY;
    }
    if (self->flare_ticks > 0) {
        draw_place_name(self, app);
        return SCREEN_STAY;
    }
    if (!self->open) {
        turn_page(self, app);
    }
    TalkPage page;
    talk_page(app->sim, &page);
    place(self, app, &page);
    if (is_ending(app->sim)) {
        draw_vigil(self, app);
    }
    SDL_Rect box = box_draw(app, &page, &self->typing, self->placing, app->sim->tick);
    SDL_Rect choices = box_choices_area(app, &page, box, self->placing);
    SDL_Rect corner = ui_inset(hud_position_area(app), -FRAME_PIXELS);
    self->in_corner = is_ending(app->sim) || SDL_HasIntersection(&box, &corner) ||
                      SDL_HasIntersection(&choices, &corner);
    gains_draw(&self->gains, app, box, self->placing);
    if (page.count > 0 && typing_is_done(&self->typing)) {
        offer_choices(self, app, &page, box);
    }
    if (!app->playback) {
        take_presses(self, app, &page);
    }
    return SCREEN_STAY;
}

const Activity TALK_ACTIVITY = {&TALK_FEATURE, sizeof(Conversation), takes, tick,
                                hear,          .draw = draw};
