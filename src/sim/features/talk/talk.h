/* A talk is a run of pages, each with its choices. It takes no time, and COMMAND_SAY moves it on.
 * What a page says is worked out from a few stored numbers, so a save may fall anywhere in one. */
#pragma once

#include "content/tale.h"
#include "sim/features/threads/threads.h"

enum { CHOICES_MAX = 8, TALK_REACH = 16 /* tiles: walking further ends it */ };

/* The subjects of EVENT_TALK. */
typedef enum { TALK_PAGE, TALK_ENDED, TALK_TRADED, TALK_MOVED_IN } TalkMoment;

/* Saves hold these. */
typedef enum {
    TOPIC_NONE = 0,
    TOPIC_SCENE = 1,
    TOPIC_HELLO = 2, /* a first meeting, before any business */
    TOPIC_MENU = 3,
    TOPIC_ASKING = 4, /* for the thread */
    TOPIC_TELLING = 5,
    TOPIC_THANKS = 6,
    TOPIC_TRADE = 7,
    TOPIC_FAREWELL = 8,
    TOPIC_BOUGHT = 9, /* the thread's need */
    TOPIC_LIST = 10,  /* all that the tower lacks */
    TOPIC_COUNT
} Topic;

/* What the menu opens with. Saves hold these. */
typedef enum {
    REMARK_GREETING = 0,
    REMARK_ANYTHING_ELSE = 1,
    REMARK_NO_ERRAND = 2,
    REMARK_TOO_BUSY = 3,
    REMARK_NO_NEWS = 4,
    REMARK_FOUND_SPARE = 5,
    REMARK_COUNT
} Remark;

typedef struct {
    Topic topic;
    Who who;      /* nobody, for a scene that began by itself */
    TilePoint at; /* where the player stood */
    SceneId scene;
    int32_t turn;   /* of its cast */
    int32_t answer; /* to a choice there, from 1; 0 until it is made */
    Remark remark;
    bool may_decline;
    Thread thread; /* as it was when it came up */
} Talk;

typedef enum { VOICE_PERSON, VOICE_NARRATOR, VOICE_LOG } Voice;

typedef enum {
    CHOICE_ON,
    CHOICE_ANSWER,
    CHOICE_ERRAND,
    CHOICE_REMIND,
    CHOICE_NEWS,
    CHOICE_TRADE,
    CHOICE_OTHER_WAY,
    CHOICE_SEND_FOR,
    CHOICE_DECLINE,
    CHOICE_DEAL,
    CHOICE_BYE,
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    Saying words;
    int32_t number;     /* of the answer or the thread */
    Stack gives, takes; /* in a deal: to the player, and from them */
    RecipeId teaches;
    bool possible;
} Choice;

typedef struct {
    Voice voice;
    Person speaker;
    Speech words;
    size_t count; /* with none, choice 1 turns the page */
    Choice choices[CHOICES_MAX];
} TalkPage;

extern const Feature TALK_FEATURE;

static inline Talk *talk_of(const Sim *sim) {
    return sim_state(sim, &TALK_FEATURE);
}

static inline bool talk_is_on(const Sim *sim) {
    return sim->mode == MODE_STORY && talk_of(sim)->topic != TOPIC_NONE;
}

/* Only while one is on. */
void talk_page(const Sim *sim, TalkPage *page);
/* A turn of a scene, for reading it again too. `answer` is as in Talk. */
void talk_scene_page(const Sim *sim, SceneId scene, int32_t turn, int32_t answer, TalkPage *page);
/* Whether they have something to say that the player should not miss. */
bool talk_is_wanted(const Sim *sim, Who who);
/* Whether they would set the player an errand, if asked now. */
bool talk_has_errand(const Sim *sim, const Person *person);

void talk_begin(Sim *sim, Who who);
