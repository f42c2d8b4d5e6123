/* Which page comes next. */
#include "sim/features/talk/talk.h"

#include <string.h>

#include "sim/core/sky.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/story/story.h"

static void turn_to(Sim *sim, Topic topic, const Thread *thread) {
    Talk *talk = talk_of(sim);
    *talk = (Talk){topic, talk->who, talk->at, .thread = thread ? *thread : (Thread){0}};
    if (topic == TOPIC_NONE) {
        *talk = (Talk){0};
    }
    sim_emit(sim, EVENT_TALK, sim_tile(sim), topic == TOPIC_NONE ? TALK_ENDED : TALK_PAGE, 0);
}

static void remark(Sim *sim, Remark opening) {
    turn_to(sim, TOPIC_MENU, NULL);
    talk_of(sim)->remark = opening;
}

static Thread *find_thread(const Sim *sim, Who who, bool heard) {
    Threads *threads = threads_of(sim);
    for (Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (heard ? each->stage == STAGE_HEARD && who_equal(each->giver, who) : each->untold) {
            return each;
        }
    }
    return NULL;
}

static bool speaks_for_the_story(Who who) {
    return who.role == ROLE_KEEPER || who.role == ROLE_NOBODY;
}

bool talk_is_wanted(const Sim *sim, Who who) {
    const Threads *threads = threads_of(sim);
    bool wanted = who.role == ROLE_KEEPER && story_has_news(sim, who.keeper);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        Goal goal = thread_goal(sim, each);
        wanted = wanted || (!goal.unpointed && each->kind != ERRAND_RUMOUR &&
                            tile_equal(goal.tile, people_door(sim, who)));
    }
    return wanted;
}

/* One who can think of nothing to ask hands the thing over. */
static void ask(Sim *sim, Thread *heard) {
    Thread asked = *heard;
    const Thread *thread = threads_ask(sim, heard);
    SceneId scene = story_next_scene(sim);
    if (!thread) {
        remark(sim, REMARK_FOUND_SPARE);
    } else if (asked.giver.role == ROLE_KEEPER && scene != SCENE_NONE) {
        turn_to(sim, TOPIC_SCENE, NULL);
        talk_of(sim)->scene = scene;
    } else {
        turn_to(sim, TOPIC_ASKING, thread);
    }
}

/* Whatever business there is comes before the menu: scenes, thanks, and what must be asked. */
static void advance(Sim *sim, Remark opening) {
    Talk *talk = talk_of(sim);
    Who who = talk->who;
    Thread settled;
    SceneId scene = speaks_for_the_story(who) || talk->topic == TOPIC_SCENE ? story_next_scene(sim)
                                                                            : SCENE_NONE;
    if (scene == SCENE_NONE && threads_settle(sim, who, &settled)) {
        scene = settled.giver.role == ROLE_KEEPER || who.role == ROLE_KEEPER ? story_next_scene(sim)
                                                                             : SCENE_NONE;
        if (scene == SCENE_NONE) {
            turn_to(sim, TOPIC_THANKS, &settled);
            return;
        }
    }
    if (scene == SCENE_NONE && who_equal(who, who_keeper(KEEPER_WREN)) && story_brief(sim)) {
        scene = story_next_scene(sim);
    }
    Thread *untold = speaks_for_the_story(who) ? find_thread(sim, who, false) : NULL;
    Thread *heard = scene == SCENE_NONE ? find_thread(sim, who, true) : NULL;
    if (scene != SCENE_NONE) {
        turn_to(sim, TOPIC_SCENE, NULL);
        talk->scene = scene;
    } else if (untold) {
        untold->untold = false;
        turn_to(sim, TOPIC_TELLING, untold);
    } else if (heard) {
        ask(sim, heard);
    } else if (speaks_for_the_story(who) && opening != REMARK_GREETING) {
        turn_to(sim, TOPIC_NONE, NULL);
    } else {
        remark(sim, opening);
    }
}

/* What a stranger used to find in the hut, its dweller now hands over. */
static void welcome(Sim *sim, TilePoint hut) {
    if (landmarks_is_unvisited(sim, (Landmark){LANDMARK_HUT, hut})) {
        ledger_put(sim->ledger, ROW_VISIT, (Place){OUTDOORS, hut}, (Bytes){0});
    }
    inventory_gain_all(sim, sim_tile(sim), LANDMARKS[LANDMARK_HUT].offer.supplies);
}

void talk_begin(Sim *sim, Who who) {
    *talk_of(sim) = (Talk){.who = who, .at = sim_tile(sim)};
    Person person = people_get(sim, who);
    bool first = who.role == ROLE_DWELLER && person.talks++ == 0;
    people_keep(sim, &person);
    bool briefed = who_equal(who, who_keeper(KEEPER_WREN)) && story_brief(sim);
    if (first) {
        welcome(sim, who.home);
    }
    if (first || (briefed && story_next_scene(sim) == SCENE_NONE)) {
        turn_to(sim, TOPIC_HELLO, NULL);
    } else if (people_leave_if_homeless(sim, who)) {
        turn_to(sim, TOPIC_FAREWELL, NULL);
    } else {
        advance(sim, who.role == ROLE_NOBODY ? REMARK_ANYTHING_ELSE : REMARK_GREETING);
    }
}

/* The turn after this one, which is the cast's length at the end. */
static int32_t next_turn(const Talk *talk) {
    return talk->turn + 1 + (talk->answer > 0);
}

static bool is_on_last_page(const Talk *talk) {
    return talk->topic == TOPIC_SCENE && CASTS[talk->scene][next_turn(talk)] == '\0';
}

static void go_on(Sim *sim) {
    Talk *talk = talk_of(sim);
    Thread thread = talk->thread;
    if (talk->topic == TOPIC_SCENE && !is_on_last_page(talk)) {
        talk->turn = next_turn(talk);
        talk->answer = 0;
        sim_emit(sim, EVENT_TALK, sim_tile(sim), TALK_PAGE, 0);
    } else if (talk->topic == TOPIC_ASKING) {
        turn_to(sim, TOPIC_TELLING, &thread);
        talk->may_decline = thread.need == NEED_NONE;
    } else if (talk->topic == TOPIC_FAREWELL) {
        turn_to(sim, TOPIC_NONE, NULL);
    } else if (talk->topic == TOPIC_SCENE && story_lists_after(sim, talk->scene)) {
        story_finish_scene(sim, talk->scene);
        turn_to(sim, TOPIC_LIST, NULL);
    } else {
        if (talk->topic == TOPIC_SCENE) {
            story_finish_scene(sim, talk->scene);
        } else if (talk->may_decline && threads_find(sim, thread.number)) {
            threads_of(sim)->followed = thread.number;
        }
        advance(sim, REMARK_ANYTHING_ELSE);
    }
}

bool talk_has_errand(const Sim *sim, const Person *person) {
    return person->who.role == ROLE_DWELLER && person->rests_day != sky_now(sim).day &&
           threads_count_favours(sim) < FAVOURS_MAX && !threads_involve(sim, person->who);
}

static void ask_for_errand(Sim *sim, Person person) {
    if (!talk_has_errand(sim, &person)) {
        remark(sim, threads_count_favours(sim) < FAVOURS_MAX ? REMARK_NO_ERRAND : REMARK_TOO_BUSY);
        return;
    }
    /* Each works through the kinds in an order of their own. */
    static const int32_t STRIDES[TEMPER_COUNT] = {17, 19, 11,
                                                  13}; /* prime to the number of kinds */
    int32_t kind = (person.look + person.favours % ERRANDS_OF_DWELLERS * STRIDES[person.temper]) %
                   ERRANDS_OF_DWELLERS;
    const Thread *thread =
        threads_open(sim, (Request){(ErrandKind)kind, .giver = person.who, .or_another = true});
    turn_to(sim, thread ? TOPIC_ASKING : TOPIC_MENU, thread);
    talk_of(sim)->remark = thread ? REMARK_GREETING : REMARK_NO_ERRAND;
}

/* Each need in turn, for Wren knows of them all. */
static void remind(Sim *sim, int32_t number) {
    Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count && who_equal(talk_of(sim)->who, who_keeper(KEEPER_WREN));
         i++) {
        threads->list[i].untold =
            threads->list[i].need != NEED_NONE && threads->list[i].number != number;
    }
    turn_to(sim, TOPIC_TELLING, threads_find(sim, number));
}

static void deal(Sim *sim, const Choice *choice) {
    inventory_pay(sim, (Cost){{choice->takes}});
    inventory_gain(sim, sim_tile(sim), choice->gives);
    if (choice->teaches != RECIPE_NONE) {
        inventory_learn(sim, sim_tile(sim), choice->teaches);
    }
    sim_emit(sim, EVENT_TALK, sim_tile(sim), TALK_TRADED, 0);
}

static void send_for(Sim *sim, const Choice *choice) {
    Thread bought = *threads_find(sim, choice->number);
    deal(sim, choice);
    threads_drop(sim, bought.number);
    story_hear_closed(sim, &bought);
    turn_to(sim, TOPIC_BOUGHT, &bought);
}

static void turn_or_remark(Sim *sim, Topic topic, const Thread *thread, Remark failing) {
    if (thread) {
        turn_to(sim, topic, thread);
    } else {
        remark(sim, failing);
    }
}

static void choose(Sim *sim, const TalkPage *page, const Choice *choice) {
    switch (choice->kind) {
    case CHOICE_ANSWER:
        talk_of(sim)->answer = choice->number;
        sim_emit(sim, EVENT_TALK, sim_tile(sim), TALK_PAGE, 0);
        break;
    case CHOICE_ERRAND:
        ask_for_errand(sim, page->speaker);
        break;
    case CHOICE_REMIND:
        remind(sim, choice->number);
        break;
    case CHOICE_NEWS:
        turn_or_remark(sim, TOPIC_TELLING,
                       threads_open(sim, (Request){ERRAND_RUMOUR, .giver = page->speaker.who}),
                       REMARK_NO_NEWS);
        break;
    case CHOICE_TRADE:
        turn_to(sim, TOPIC_TRADE, NULL);
        break;
    case CHOICE_OTHER_WAY: {
        Thread *spare = threads_relent(sim, choice->number);
        if (spare) {
            spare->untold = false;
        }
        turn_or_remark(sim, TOPIC_ASKING, spare, REMARK_FOUND_SPARE);
        break;
    }
    case CHOICE_SEND_FOR:
        send_for(sim, choice);
        break;
    case CHOICE_DECLINE:
        if (threads_find(sim, choice->number)) {
            threads_give_up(sim, choice->number, false);
        }
        remark(sim, REMARK_ANYTHING_ELSE);
        break;
    case CHOICE_DEAL:
        deal(sim, choice);
        break;
    case CHOICE_BYE:
        turn_to(sim, TOPIC_NONE, NULL);
        break;
    default:
        go_on(sim);
    }
}

static void obey_say(Sim *sim, Command command) {
    TalkPage page;
    if (!talk_is_on(sim)) {
        sim_refuse(sim, SAYING(SAY_NOT_TALKING));
        return;
    }
    talk_page(sim, &page);
    size_t number = (size_t)command.number;
    if (number == 0) {
        if (talk_of(sim)->topic == TOPIC_SCENE) {
            /* Only Wren is always at hand to tell it again. */
            Who who = talk_of(sim)->who;
            story_leave_scene(sim, talk_of(sim)->scene,
                              is_on_last_page(talk_of(sim)) ||
                                  (who.role == ROLE_KEEPER && who.keeper != KEEPER_WREN));
        }
        turn_to(sim, TOPIC_NONE, NULL);
    } else if (number == 1 && page.count == 0) {
        go_on(sim);
    } else if (number > page.count || !page.choices[number - 1].possible) {
        sim_refuse(sim, SAYING(number > page.count ? SAY_NOT_TALKING : SAY_CANNOT_AFFORD));
    } else {
        choose(sim, &page, &page.choices[number - 1]);
    }
}

static void tick(Sim *sim) {
    if (talk_is_on(sim) &&
        (!sim_outdoors(sim) || tile_distance(sim_tile(sim), talk_of(sim)->at) > TALK_REACH)) {
        turn_to(sim, TOPIC_NONE, NULL);
    }
}

static void code(Codec *codec, Sim *sim) {
    Talk *talk = talk_of(sim);
    talk->topic = codec_choice(codec, talk->topic, TOPIC_COUNT);
    if (talk->topic == TOPIC_NONE) {
        return;
    }
    who_code(codec, &talk->who);
    codec_tile(codec, &talk->at);
    talk->remark = codec_choice(codec, talk->remark, REMARK_COUNT);
    codec_flag(codec, &talk->may_decline);
    thread_code(codec, &talk->thread);
    if (talk->topic == TOPIC_SCENE) {
        talk->scene = (SceneId)codec_number(codec, talk->scene, SCENE_NONE + 1, SCENE_COUNT - 1);
        codec_count(codec, &talk->turn, SCENE_LINES_MAX);
        codec_count(codec, &talk->answer, CHOICE_LINES / 2);
    }
}

static bool fits(const Sim *sim) {
    const Talk *talk = talk_of(sim);
    const char *cast = CASTS[talk->scene];
    bool in_scene = talk->topic != TOPIC_SCENE ||
                    ((size_t)talk->turn < strlen(cast) && cast[talk->turn] != CAST_CHOICE &&
                     (talk->answer == 0 || cast[talk->turn + 1] == CAST_CHOICE));
    return in_scene && who_exists(sim, talk->who) && thread_fits(sim, &talk->thread);
}

static const RowType ROWS[] = {{ROW_TALK, .code = code}, {0}};
static const CommandRule COMMANDS[] = {{COMMAND_SAY, obey_say}, {0}};

const Feature TALK_FEATURE = {"talk",       sizeof(Talk), ROWS, .commands = COMMANDS,
                              .fits = fits, .tick = tick};
