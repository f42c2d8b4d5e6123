/* What is won, as it is seen: handed over, held up, and fitted to its tower. */
#include "render/story/games/show.h"
#include "render/story/layers.h"
#include "render/story/people/speaker.h"
#include "render/story/rewards/fitting.h"
#include "render/story/rewards/showing.h"
#include "sim/features/story/story.h"

typedef struct {
    Showing showing;
    Fitting fitting;
    Who partner;    /* the last to speak, in this talk or the one just ended */
    SDL_Point feet; /* the player's, in the frame being drawn */
} Rewards;

/* A game or a riddle that is won may begin a talk, but its prize is from nobody's hand. */
static bool is_dealing(const Sim *sim) {
    const Events *events = &sim->events;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_THREAD && event->subject == THREAD_ACHIEVED) {
            return false;
        }
    }
    return events_find(events, EVENT_TALK) != NULL;
}

static void note_partner(Rewards *rewards, const Sim *sim) {
    Who speaker = speaker_now(sim);
    speaker = speaker.role == ROLE_NOBODY ? talk_of(sim)->who : speaker;
    rewards->partner = speaker.role == ROLE_NOBODY ? rewards->partner : speaker;
}

/* The count that floats up waits for it. */
static void show(Rewards *rewards, Effects *effects, const Sim *sim, Token token) {
    note_partner(rewards, sim);
    if (!is_dealing(sim) || !speaker_find(sim, rewards->partner, &token.other)) {
        token.handing = HANDING_NONE;
    }
    if (token.handing != HANDING_NONE || token.raised) {
        int ticks = showing_add(&rewards->showing, token);
        effects->next_prize = MAX(effects->next_prize, effects->now + ticks);
    }
}

/* The others are not things to lift; an ember is, but comes as an item too. */
static bool is_held_up(NeedId need) {
    return need != NEED_KEEPER && need != NEED_STAIR && need != NEED_FLAME && need != NEED_EMBER;
}

static bool is_brought_back(ErrandKind kind) {
    return kind == ERRAND_LETTER || kind == ERRAND_BRING || kind == ERRAND_POSTCARD ||
           kind == ERRAND_FISH;
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    Rewards *rewards = state;
    Token token = {.handing = HANDING_RECEIVED};
    if (event.kind == EVENT_GAINED) {
        token.emblem.sprite = ITEMS[event.subject].icon;
        token.raised = ITEMS[event.subject].most == 1;
    } else if (event.kind == EVENT_RECIPE) {
        token.emblem.sprite = RECIPES[event.subject].icon;
    } else if (event.kind == EVENT_THREAD && event.subject == THREAD_CLOSED &&
               is_brought_back((ErrandKind)event.amount)) {
        token = (Token){{ERRANDS[event.amount].icon, 0}, .handing = HANDING_GIVEN};
    } else if (event.kind == EVENT_STORY && event.subject == STORY_NEED_MET) {
        NeedId need = (NeedId)event.amount;
        fitting_bring(&rewards->fitting, need);
        token.emblem = is_held_up(need) ? charting_need_emblem(need) : (Emblem){0};
        token.raised = true;
    } else if (event.kind == EVENT_GAME && event.subject == GAME_WON) {
        rewards->showing.wait = TRIUMPH_TICKS;
    } else if (event.kind == EVENT_BEACON) {
        rewards->fitting = (Fitting){0};
    } else if (event.kind == EVENT_TALK) {
        note_partner(rewards, sim);
    }
    if (token.emblem.sprite != SPRITE_NONE) {
        show(rewards, effects, sim, token);
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Rewards *rewards = state;
    showing_tick(&rewards->showing, effects, sim);
    fitting_tick(&rewards->fitting, effects, sim, rewards->showing.count == 0);
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)figures;
    Rewards *rewards = state;
    rewards->feet = feet;
    showing_pose(&rewards->showing, drawing, feet, player);
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Rewards *rewards = state;
    fitting_draw(&rewards->fitting, drawing, rewards->feet);
    showing_draw(&rewards->showing, drawing, rewards->feet);
}

const Layer REWARDS_LAYER = {
    .feature = &STORY_FEATURE,
    .state_size = sizeof(Rewards),
    .hear = hear,
    .tick = tick,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
