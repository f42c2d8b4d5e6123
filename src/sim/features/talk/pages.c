/* What each page of a talk says, and offers. */
#include "sim/features/talk/talk.h"

#include "sim/core/sky.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/home/home.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"

static Choice *offer(TalkPage *page, ChoiceKind kind, Saying words) {
    page->choices[page->count] = (Choice){kind, words, .possible = true};
    return &page->choices[page->count++];
}

static Saying line_of(SceneId scene, int32_t line) {
    return SAYING_OF(SAY_LINE, fact(FACT_LINE, (int64_t)scene * SCENE_LINES_MAX + line));
}

/* A choice is put with the line before it, and is answered by whoever said that. */
void talk_scene_page(const Sim *sim, SceneId scene, int32_t turn, int32_t answer, TalkPage *page) {
    const char *cast = CASTS[scene];
    int32_t line = 0;
    for (int32_t i = 0; i < turn; i++) {
        line += cast[i] == CAST_CHOICE ? CHOICE_LINES : 1;
    }
    KeeperId keeper = keeper_of_initial(cast[turn]);
    page->voice = keeper != KEEPER_COUNT   ? VOICE_PERSON
                  : cast[turn] == CAST_LOG ? VOICE_LOG
                                           : VOICE_NARRATOR;
    page->speaker = people_get(sim, who_keeper(keeper != KEEPER_COUNT ? keeper : KEEPER_AVIS));
    page->words.count = page->count = 0;
    speech_add(&page->words, line_of(scene, answer > 0 ? line + CHOICE_LINES / 2 + answer : line));
    for (int32_t each = 1; each <= CHOICE_LINES / 2 && cast[turn + 1] == CAST_CHOICE && answer == 0;
         each++) {
        offer(page, CHOICE_ANSWER, line_of(scene, line + each))->number = each;
    }
}

static void say(TalkPage *page, SentenceId sentence, int64_t variety) {
    Person speaker = page->speaker;
    int64_t wording = speaker.who.role == ROLE_KEEPER ? speaker.who.keeper + variety * KEEPER_COUNT
                                                      : speaker.temper + variety * TEMPER_COUNT;
    speech_add(&page->words,
               SAYING_OF(sentence, fact_person(speaker), fact(FACT_WORDING, wording)));
}

static SentenceId greeting(const Sim *sim, Person person) {
    Sky sky = sky_now(sim);
    if (who_equal(person.who, who_keeper(KEEPER_WREN)) && story_of(sim)->lingering &&
        !story_of(sim)->watch_over) {
        return SAY_WREN_GOES_AHEAD;
    }
    if (person.who.role != ROLE_DWELLER) {
        return person.who.role == ROLE_KEEPER ? SAY_KEEPER_GREETING : SAY_GREETING_PEDLAR;
    }
    if (sky.daylight == 0) {
        return SAY_GREETING_NIGHT;
    }
    if (sky.foulness == SKY_FULL &&
        BIOMES[sim_tile_at(sim, sim_tile(sim)).biome].foul == WEATHER_RAIN) {
        return SAY_GREETING_RAIN;
    }
    bool fond = person.favours > 0 && person.talks % 2 == 0;
    return !fond ? SAY_GREETING : person.moved ? SAY_GREETING_NEIGHBOUR : SAY_GREETING_FRIEND;
}

static const Thread *thread_given_by(const Sim *sim, Who who) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->kind != ERRAND_RUMOUR &&
            (who_equal(each->giver, who) ||
             (each->need && who_equal(who, who_keeper(KEEPER_WREN))))) {
            return each;
        }
    }
    return NULL;
}

static void offer_other_ways(const Sim *sim, TalkPage *page) {
    const Threads *threads = threads_of(sim);
    if (threads_overdue(sim)) {
        offer(page, CHOICE_OTHER_WAY, SAYING(SAY_CHOICE_OTHER_WAY))->number =
            threads_overdue(sim)->number;
    }
    for (const Thread *each = threads->list;
         each < threads->list + threads->count && page->count + 1 < CHOICES_MAX; each++) {
        if (thread_can_be_bought(sim, each)) {
            Choice *choice =
                offer(page, CHOICE_SEND_FOR,
                      SAYING_OF(SAY_CHOICE_SEND_FOR, fact(FACT_PHRASE, NEEDS[each->need]),
                                fact(FACT_COUNT, NEED_PRICE)));
            choice->number = each->number;
            choice->takes = (Stack){ITEM_CRYSTAL, NEED_PRICE};
            choice->possible = sim->player.items[ITEM_CRYSTAL] >= NEED_PRICE;
        }
    }
}

static void write_menu(const Sim *sim, const Talk *talk, TalkPage *page) {
    static const SentenceId REMARKS[REMARK_COUNT] = {SAY_NOTHING,   SAY_ANYTHING_ELSE,
                                                     SAY_NO_ERRAND, SAY_TOO_BUSY,
                                                     SAY_NEWS_NONE, SAY_OTHER_WAY_FREE};
    Person person = page->speaker;
    bool greets = talk->remark == REMARK_GREETING ||
                  (person.who.role == ROLE_KEEPER && talk->remark != REMARK_FOUND_SPARE);
    const Thread *need = threads_first_need(sim);
    if (talk->remark == REMARK_GREETING && who_equal(person.who, who_keeper(KEEPER_WREN)) && need &&
        story_of(sim)->briefings > 0 && story_has_untold(sim)) {
        speech_add(&page->words, SAYING_OF(SAY_WREN_AWAITS, fact(FACT_PHRASE, NEEDS[need->need]),
                                           fact(FACT_WORDING, need->number)));
    } else {
        say(page, greets ? greeting(sim, person) : REMARKS[talk->remark],
            person.talks / 2 + sky_now(sim).day + story_of(sim)->told);
    }
    const Thread *given = thread_given_by(sim, person.who);
    if (given) {
        offer(page, CHOICE_REMIND, SAYING(SAY_CHOICE_REMIND))->number = given->number;
    } else if (person.who.role == ROLE_DWELLER) {
        offer(page, CHOICE_ERRAND, SAYING(SAY_CHOICE_ERRAND));
    }
    if (person.who.role != ROLE_KEEPER) {
        offer(page, CHOICE_TRADE, SAYING(SAY_CHOICE_TRADE));
        offer(page, CHOICE_NEWS, SAYING(SAY_CHOICE_NEWS));
    } else if (person.who.keeper == KEEPER_WREN) {
        offer_other_ways(sim, page);
    }
    offer(page, CHOICE_BYE, SAYING(SAY_CHOICE_BYE));
}

static void offer_deal(const Sim *sim, TalkPage *page, Deal deal, bool player_buys) {
    Stack crystals = {ITEM_CRYSTAL, deal.crystals};
    Choice *choice =
        offer(page, CHOICE_DEAL,
              SAYING_OF(player_buys ? SAY_CHOICE_BUY : SAY_CHOICE_SELL,
                        fact(FACT_COUNT, deal.goods.count), fact(FACT_ITEM, deal.goods.item)));
    choice->gives = player_buys ? deal.goods : crystals;
    choice->takes = player_buys ? crystals : deal.goods;
    const int32_t *items = sim->player.items;
    choice->possible =
        items[choice->takes.item] >= choice->takes.count &&
        items[choice->gives.item] + choice->gives.count <= ITEMS[choice->gives.item].most;
}

/* A neighbour lets the dearer things go for a crystal less. */
static void write_trade(const Sim *sim, TalkPage *page) {
    Person person = page->speaker;
    const TradeInfo *trade = &TRADES[person.trade];
    say(page, trade->shop_talk, 0);
    for (int32_t i = 0; i < SALES; i++) {
        Deal deal = person.trade == TRADE_PEDLAR ? PEDLAR_PACK[(person.look + i) % PEDLAR_WARES]
                                                 : trade->sells[i];
        deal.crystals -= person.moved && deal.crystals > 1;
        offer_deal(sim, page, deal, true);
    }
    RecipeId recipe = sim_has(sim, ITEM_HAMMER) ? home_next_recipe(sim) : RECIPE_NONE;
    if (recipe != RECIPE_NONE) {
        Choice *choice =
            offer(page, CHOICE_DEAL, SAYING_OF(SAY_CHOICE_LEARN, fact(FACT_RECIPE, recipe)));
        choice->teaches = recipe;
        choice->takes = (Stack){ITEM_CRYSTAL, RECIPE_PRICE};
        choice->possible = sim->player.items[ITEM_CRYSTAL] >= RECIPE_PRICE;
    }
    for (int32_t i = 0; i < PURCHASES; i++) {
        offer_deal(sim, page, trade->buys[i], false);
    }
    offer(page, CHOICE_ON, SAYING(SAY_CHOICE_DONE));
}

static void write_telling(const Sim *sim, const Talk *talk, TalkPage *page) {
    const Thread *thread = &talk->thread;
    Vault vault;
    if (thread->kind == ERRAND_RUMOUR && thread->giver.role != ROLE_KEEPER) {
        SentenceId news = vault_beneath(thread->place, &vault) ? SAY_NEWS_VAULT
                          : thread->place.kind == LANDMARK_HUT ? SAY_NEWS_HUT
                                                               : SAY_NEWS_PLACE;
        speech_add(&page->words, thread_saying(sim, thread, news));
        return;
    }
    /* The plain facts are the journal's voice, and not the speaker's. */
    page->voice = VOICE_NARRATOR;
    page->words = thread_note(sim, thread);
    if (talk->may_decline) {
        offer(page, CHOICE_ON, SAYING(SAY_CHOICE_YES));
        offer(page, CHOICE_DECLINE, SAYING(SAY_CHOICE_NO))->number = thread->number;
    }
}

static void write_thanks(const Sim *sim, const Talk *talk, TalkPage *page) {
    const Thread *thread = &talk->thread;
    if (page->speaker.who.role == ROLE_KEEPER) {
        say(page, SAY_KEEPER_THANKS, 0);
    } else if (thread->kind == ERRAND_LETTER) {
        speech_add(&page->words,
                   SAYING_OF(SAY_LETTER_READ, fact_person(people_get(sim, thread->giver)),
                             fact(FACT_WORDING, page->speaker.temper)));
    } else {
        say(page, SAY_THANKS, page->speaker.favours);
    }
    if (thread->need != NEED_NONE && page->speaker.who.role == ROLE_DWELLER) {
        speech_add(&page->words, thread_saying(sim, thread, SAY_HANDS_OVER));
    }
}

void talk_page(const Sim *sim, TalkPage *page) {
    const Talk *talk = talk_of(sim);
    const Thread *thread = &talk->thread;
    page->voice = VOICE_PERSON;
    page->speaker = people_get(sim, talk->who);
    page->words.count = page->count = 0;
    switch (talk->topic) {
    case TOPIC_SCENE:
        talk_scene_page(sim, talk->scene, talk->turn, talk->answer, page);
        break;
    case TOPIC_HELLO:
        say(page, page->speaker.who.role == ROLE_KEEPER ? SAY_AT_ANY_TOWER : SAY_FIRST_MEETING,
            page->speaker.look);
        page->words.sayings[0].facts[1].value +=
            page->speaker.who.role == ROLE_KEEPER ? beacons_of(sim)->leg : 0;
        break;
    case TOPIC_ASKING:
        if (thread->need != NEED_NONE && thread->kind < ERRAND_SEEK) {
            speech_add(&page->words, thread_saying(sim, thread, SAY_HAS_NEED));
        }
        speech_add(&page->words,
                   thread_saying(sim, thread,
                                 thread->kind == ERRAND_CELLAR ? SAY_OTHER_WAY
                                                               : ERRANDS[thread->kind].asked));
        break;
    case TOPIC_TELLING:
        write_telling(sim, talk, page);
        break;
    case TOPIC_THANKS:
        write_thanks(sim, talk, page);
        break;
    case TOPIC_TRADE:
        write_trade(sim, page);
        break;
    case TOPIC_BOUGHT:
        speech_add(&page->words, SAYING_OF(SAY_SENT_FOR, fact(FACT_PHRASE, NEEDS[thread->need]),
                                           fact(FACT_WORDING, thread->number)));
        break;
    case TOPIC_LIST:
        page->speaker = people_get(sim, who_keeper(KEEPER_WREN));
        speech_add(&page->words, story_lacks_saying(sim));
        speech_add(&page->words,
                   SAYING_OF(SAY_WHOLE_LIST, fact(FACT_WORDING, story_of(sim)->told)));
        break;
    case TOPIC_FAREWELL:
        say(page, SAY_HOUSE_GONE, 0);
        break;
    default:
        write_menu(sim, talk, page);
    }
}
