#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"
#include "support/truth.h"

#include <string.h>

#include "sim/core/sky.h"
#include "sim/core/travel.h"
#include "sim/features/charts/charts.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"
#include "verify/bot.h"
#include "words/words.h"

static bool is_hut(void *unused, Landmark landmark) {
    (void)unused;
    return landmark.kind == LANDMARK_HUT;
}

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

static Landmark knock(Sim *sim) {
    Landmark hut;
    assert_true(gen_nearest_landmark(sim_generator(sim), sim->home,
                                     tile_surroundings(sim->home, 900, 900), is_hut, NULL, &hut));
    stage_put_player(sim, tile_toward(hut.tile, SOUTH));
    assert_true(stage_click(sim, COMMAND_VISIT, hut.tile));
    assert_true(talk_is_on(sim));
    return hut;
}

/* Turns pages until that is offered, and chooses it. */
static void choose(Sim *sim, ChoiceKind kind) {
    for (int pages = 0; pages < 40; pages++) {
        TalkPage page;
        assert_true(talk_is_on(sim));
        talk_page(sim, &page);
        for (size_t i = 0; i < page.count; i++) {
            if (page.choices[i].kind == kind) {
                sim_step(sim, (Command){COMMAND_SAY, .number = (int32_t)i + 1});
                return;
            }
        }
        sim_step(sim, (Command){COMMAND_SAY, .number = 1});
    }
    fail_msg("choice %d was never offered", kind);
}

static Sim *stocked(uint64_t seed) {
    Sim *sim = stage_world(seed);
    stage_stock(sim);
    return sim;
}

static void do_a_favour(Sim *sim) {
    Bot bot = {sim, step, sim};
    knock(sim);
    choose(sim, CHOICE_ERRAND);
    int32_t number = threads_of(sim)->last_number;
    truth_check(sim, threads_find(sim, number));
    for (int tries = 0; tries < 6 && threads_find(sim, number); tries++) {
        bot_listen(bot, false);
        if (threads_find(sim, number)) {
            bot_work_on(bot, number);
        }
    }
    bot_listen(bot, false);
    assert_null(threads_find(sim, number));
}

static int32_t cheapest(ItemId item, int32_t per) {
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < (size_t)TRADE_COUNT * SALES + PEDLAR_WARES; i++) {
        Deal deal = i < PEDLAR_WARES
                        ? PEDLAR_PACK[i]
                        : TRADES[(i - PEDLAR_WARES) / SALES].sells[(i - PEDLAR_WARES) % SALES];
        int32_t price =
            deal.crystals - (i >= PEDLAR_WARES && deal.crystals > 1); /* from a neighbour */
        least = deal.goods.item == item ? MIN(least, price * per / deal.goods.count) : least;
    }
    return least;
}

TEST(a_dweller_has_the_name_of_their_hut_and_welcomes_once) {
    int named = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Sim *sim = stage_world(seed);
        sim_step(sim, (Command){.kind = COMMAND_STORY});
        Landmark hut = knock(sim);
        char name[LANDMARK_NAME_BYTES];
        gen_landmark_name(sim_generator(sim), hut, name);
        if (strstr(name, "'s")) {
            assert_ptr_equal(strstr(name, person_name(people_get(sim, who_dweller(hut.tile)).name)),
                             name);
            named++;
        }
        assert_int_equal(talk_of(sim)->topic, TOPIC_HELLO);
        int32_t wood = sim->player.items[ITEM_WOOD];
        knock(sim);
        assert_int_equal(talk_of(sim)->topic, TOPIC_MENU);
        assert_true(wood > 0 && sim->player.items[ITEM_WOOD] == wood);
        sim_destroy(sim);
    }
    assert_true(named > 0);
}

TEST(dwellers_go_in_at_night_and_still_answer) {
    Sim *sim = stocked(214);
    Landmark hut = knock(sim);
    Bystanders found;
    people_in(sim, tile_surroundings(hut.tile, 8, 8), &found);
    assert_int_equal(found.count, 1);
    assert_int_equal(sim_prospect_at(sim, found.list[0].tile).verb, VERB_TALK);
    assert_true(stage_click(sim, COMMAND_GOTO, found.list[0].tile));
    stage_set_sky(sim, 0, false);
    people_in(sim, tile_surroundings(hut.tile, 8, 8), &found);
    assert_int_equal(found.count, 0);
    knock(sim);
    sim_destroy(sim);
}

TEST(news_and_errands_are_true_and_are_rewarded_once_a_day) {
    IdSet kinds = {0};
    for (uint64_t seed = 0; seed < 16; seed++) {
        Sim *sim = stocked(seed);
        Landmark hut = knock(sim);
        choose(sim, CHOICE_NEWS);
        truth_check(sim, &threads_of(sim)->list[0]);
        choose(sim, CHOICE_ERRAND);
        Thread declined = talk_of(sim)->thread;
        id_set_add(&kinds, declined.kind);
        choose(sim, CHOICE_DECLINE);
        assert_int_equal(threads_count_favours(sim), 0);
        sim->slept += DAY_TICKS;
        int32_t crystals = sim->player.items[ITEM_CRYSTAL];
        do_a_favour(sim);
        assert_true(sim->player.items[ITEM_CRYSTAL] >= crystals + 3);
        assert_int_equal(people_get(sim, who_dweller(hut.tile)).favours, 1);
        knock(sim);
        choose(sim, CHOICE_ERRAND);
        assert_int_equal(talk_of(sim)->remark, REMARK_NO_ERRAND);
        sim_destroy(sim);
    }
    assert_true(id_set_count(&kinds) >= 6);
}

TEST(a_dweller_takes_what_is_done_though_wren_was_in_the_middle_of_a_reminder) {
    Sim *sim = stocked(214);
    Landmark hut = knock(sim);
    choose(sim, CHOICE_ERRAND);
    sim_step(sim, (Command){COMMAND_SAY, .number = 0});
    Thread *thread = threads_find(sim, threads_of(sim)->last_number);
    *thread =
        (Thread){thread->number, ERRAND_FLOCK, STAGE_DONE, .giver = thread->giver, .untold = true};
    knock(sim);
    assert_int_equal(people_get(sim, who_dweller(hut.tile)).favours, 1);
    sim_destroy(sim);
}

TEST(an_errand_that_is_given_up_is_not_to_be_had_again_that_day) {
    Sim *sim = stocked(214);
    knock(sim);
    choose(sim, CHOICE_ERRAND);
    choose(sim, CHOICE_ON);
    sim_step(sim, (Command){COMMAND_DROP, .number = threads_of(sim)->last_number});
    choose(sim, CHOICE_ERRAND);
    assert_int_equal(talk_of(sim)->remark, REMARK_NO_ERRAND);
    sim_destroy(sim);
}

TEST(trade_takes_what_it_says_and_nothing_can_be_bought_to_sell_dearer) {
    Sim *sim = stocked(214);
    Deal deal = TRADES[people_get(sim, who_dweller(knock(sim).tile)).trade].sells[0];
    choose(sim, CHOICE_TRADE);
    int32_t had = sim->player.items[deal.goods.item];
    sim->player.items[ITEM_CRYSTAL] = deal.crystals;
    choose(sim, CHOICE_DEAL);
    assert_non_null(events_find(sim_step(sim, (Command){COMMAND_SAY, .number = 1}), EVENT_REFUSED));
    assert_int_equal(sim->player.items[deal.goods.item], had + deal.goods.count);
    assert_int_equal(sim->player.items[ITEM_CRYSTAL], 0);
    sim_destroy(sim);
    for (size_t i = 0; i < (size_t)TRADE_COUNT * PURCHASES; i++) {
        Deal bought = TRADES[i / PURCHASES].buys[i % PURCHASES];
        assert_true(cheapest(bought.goods.item, 1000) >=
                    bought.crystals * 1000 / bought.goods.count);
    }
}

TEST(a_friend_moves_into_a_house_with_a_bed_and_out_when_it_is_gone) {
    Sim *sim = stocked(214);
    do_a_favour(sim);
    Who who = who_dweller(knock(sim).tile);
    TilePoint corner = tile_offset(sim->home, 20, 20);
    TilePoint door = tile_offset(corner, 2, 4);
    TilePoint bed = tile_offset(corner, 1, 1);
    stage_clear(sim, tile_surroundings(corner, 8, 8));
    for (int32_t i = 0; i < 25; i++) {
        TilePoint tile = tile_offset(corner, i % 5, i / 5);
        bool ring = i % 5 % 4 == 0 || i / 5 % 4 == 0;
        sim_put_object(sim, sim_place(sim, tile),
                       tile_equal(tile, door) ? OBJECT_HOUSE_DOOR
                       : ring                 ? OBJECT_TIMBER_WALL
                                              : OBJECT_NONE);
    }
    stage_put_player(sim, tile_toward(door, SOUTH));
    assert_non_null(events_find(stage_use(sim, SLOT_AXE, NORTH), EVENT_REFUSED));
    sim_put_object(sim, sim_place(sim, bed), OBJECT_BED);
    stage_use(sim, SLOT_AXE, NORTH);
    Sim *loaded = stage_reload(sim);
    sim_destroy(sim);
    assert_int_equal(people_count_neighbours(loaded), 1);
    assert_int_equal(tile_distance(people_door(loaded, who), door), 1);
    assert_int_equal(sim_prospect_at(loaded, door).verb, VERB_NONE);
    assert_true(stage_click(loaded, COMMAND_VISIT, people_door(loaded, who)));
    choose(loaded, CHOICE_TRADE);
    sim_put_object(loaded, sim_place(loaded, corner), OBJECT_NONE);
    assert_true(stage_click(loaded, COMMAND_VISIT, people_door(loaded, who)));
    assert_int_equal(talk_of(loaded)->topic, TOPIC_FAREWELL);
    assert_true(tile_equal(people_door(loaded, who), who.home));
    sim_destroy(loaded);
}

/* Beside Wren at the fourth tower, having heard the first of what it lacks. */
static Sim *briefed(uint64_t seed) {
    Sim *sim = stage_world(seed);
    Error error;
    assert_true(solve_expedition(sim, step, sim, &error));
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    TilePoint wren = story_goal(sim).tile;
    stage_put_player(sim, tile_toward(wren, SOUTH));
    stage_click(sim, COMMAND_VISIT, wren);
    bot_listen((Bot){sim, step, sim}, false);
    return sim;
}

static TilePoint wren_tile(const Sim *sim) {
    return people_door(sim, who_keeper(KEEPER_WREN));
}

TEST(wren_sends_for_the_oil_at_a_price_but_never_for_a_lens) {
    Sim *sim = briefed(214);
    int32_t needs = story_lacks(sim).count;
    stage_click(sim, COMMAND_VISIT, wren_tile(sim));
    sim->player.items[ITEM_CRYSTAL] = NEED_PRICE - 1;
    choose(sim, CHOICE_SEND_FOR);
    assert_int_equal(story_lacks(sim).count, needs);
    sim->player.items[ITEM_CRYSTAL] = 2 * NEED_PRICE;
    choose(sim, CHOICE_SEND_FOR);
    sim_destroy(stage_reload(sim));
    assert_int_equal(story_lacks(sim).count, needs - 1);
    assert_int_equal(sim->player.items[ITEM_CRYSTAL], NEED_PRICE);
    Thread asked = {.need = NEED_LENS, .giver = who_keeper(KEEPER_WREN)};
    assert_false(thread_can_be_bought(sim, &asked));
    asked = (Thread){.need = NEED_OIL, .giver = who_keeper(KEEPER_OSK)};
    assert_false(thread_can_be_bought(sim, &asked));
    asked = (Thread){.stage = STAGE_DONE, .need = NEED_OIL, .giver = who_keeper(KEEPER_WREN)};
    assert_false(thread_can_be_bought(sim, &asked));
    sim_destroy(sim);
}

TEST(wren_names_all_that_a_tower_lacks_and_answers_one_who_stands_on_her) {
    Sim *sim = briefed(214);
    Words list = words_for(sim, story_lacks_saying(sim));
    assert_non_null(strstr(list.text, "lens"));
    assert_non_null(strstr(list.text, "rope")); /* of which she has yet to find out */
    suitor_grant(sim, COMPANION_DEER);
    stage_put_player(sim, wren_tile(sim));
    assert_int_equal(sim_prospect_at(sim, wren_tile(sim)).verb, VERB_TALK);
    sim_destroy(sim);
}

TEST(a_towers_door_leads_to_its_cellar_while_something_is_wanted_there) {
    Sim *sim = briefed(214);
    TilePoint tower = tile_offset(wren_tile(sim), 1, -1);
    assert_int_equal(sim_prospect_at(sim, tower).verb, VERB_LIGHT);
    threads_open_in_cellar(sim, NEED_BELL, 1);
    assert_true(stage_click(sim, COMMAND_VISIT, tower));
    assert_int_equal(sim->player.level.kind, LEVEL_VAULT);
    sim_destroy(sim);
}

TEST(a_flame_that_goes_out_is_lit_again_at_its_last_campfire_and_no_other) {
    Sim *sim = briefed(6); /* where the way is dry enough */
    Thread *flame =
        threads_open(sim, (Request){ERRAND_FLAME, NEED_FLAME, .giver = who_keeper(KEEPER_WREN)});
    assert_non_null(flame);
    TilePoint fires[] = {tile_offset(sim->home, 20, 20), tile_offset(sim->home, 40, 20)};
    for (size_t i = 0; i < COUNT_OF(fires); i++) {
        stage_clear(sim, tile_surroundings(fires[i], 2, 2));
        sim_put_object(sim, sim_place(sim, fires[i]), OBJECT_CAMPFIRE);
    }
    threads_of(sim)->flame = TICKS_PER_SECOND;
    stage_put_player(sim, tile_toward(fires[0], SOUTH));
    stage_wait(sim, 1);
    stage_put_player(sim, sim->home);
    stage_wait(sim, FLAME_SECONDS * TICKS_PER_SECOND);
    assert_true(tile_equal(thread_goal(sim, flame).tile, fires[0]));
    for (size_t i = COUNT_OF(fires); i-- > 0;) {
        stage_put_player(sim, tile_toward(fires[i], SOUTH));
        stage_wait(sim, 1);
        assert_int_equal(threads_of(sim)->flame > 0, i == 0);
    }
    sim_destroy(sim);
}

TEST(a_tower_is_a_travel_point_once_wren_has_been_met_there) {
    Sim *sim = briefed(214);
    TilePoint door = tile_offset(wren_tile(sim), 1, 0);
    TilePoint point;
    assert_false(travel_short_cut(sim, wren_tile(sim), &point));
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = sim->home});
    assert_true(travel_short_cut(sim, wren_tile(sim), &point) && tile_equal(point, door));
    story_of(sim)->briefings = 0;
    assert_non_null(
        events_find(sim_step(sim, (Command){COMMAND_TRAVEL, .tile = door}), EVENT_REFUSED));
    sim_destroy(sim);
}

TEST(whatever_a_tower_lacks_can_in_the_end_be_had_from_wren) {
    Sim *sim = briefed(214);
    TilePoint wren = wren_tile(sim);
    Error error;
    int32_t needs = threads_of(sim)->count;
    assert_in_range(needs, 2, 4);
    assert_null(threads_overdue(sim));
    assert_non_null(events_find(
        sim_step(sim, (Command){COMMAND_DROP, .number = threads_first_need(sim)->number}),
        EVENT_REFUSED));
    stage_wait(sim, MERCY_TICKS);
    for (int32_t i = 0; i < needs && threads_overdue(sim); i++) {
        stage_click(sim, COMMAND_VISIT, wren);
        choose(sim, CHOICE_OTHER_WAY);
    }
    for (int32_t i = 0; i < threads_of(sim)->count; i++) {
        assert_int_equal(threads_of(sim)->list[i].kind, ERRAND_CELLAR);
    }
    assert_non_null(threads_first_need(sim));
    assert_true(solve_story(sim, step, sim, &error));
    sim_destroy(sim);
}

static Who meet_a_pedlar(Sim *sim) {
    Bystanders found = {.count = 0};
    for (int32_t room = 0; room < 400 && found.count == 0; room++) {
        stage_put_player(sim, room_origin((RoomPoint){room % 20 + 30, room / 20}));
        PEOPLE_FEATURE.enter_room(sim, &sim->player.position.room);
        people_in(sim, tile_surroundings(sim_tile(sim), ROOM_WIDTH, ROOM_HEIGHT), &found);
        found.count = found.count > 0 && found.list[0].person.who.role == ROLE_PEDLAR;
    }
    assert_int_equal(found.count, 1);
    return found.list[0].person.who;
}

TEST(pedlars_keep_to_the_trails) {
    Sim *sim = stocked(214);
    Who pedlar = meet_a_pedlar(sim);
    bool moved = false;
    for (int i = 0; i < 20; i++) {
        stage_wait(sim, TICKS_PER_SECOND);
        Tile under = sim_tile_at(sim, people_door(sim, pedlar));
        assert_true(under.ground == GROUND_DIRT ||
                    object_has(under.object, TRAIT_DECK | TRAIT_QUICK));
        moved = moved || !tile_equal(people_door(sim, pedlar), pedlar.home);
    }
    assert_true(moved);
    sim_destroy(sim);
}

TEST(a_pedlar_leaves_a_plot_that_is_pegged_out_and_keeps_off_it) {
    Sim *sim = stocked(214);
    Who pedlar = meet_a_pedlar(sim);
    TilePoint middle = tile_offset(people_door(sim, pedlar), -1, 1);
    Threads *threads = threads_of(sim);
    threads->list[threads->count++] = (Thread){++threads->last_number, ERRAND_HOUSE, STAGE_OPEN,
                                               .target = middle, .subject = OBJECT_BED};
    stage_put_player(sim, middle);
    stage_wait(sim, 20 * TICKS_PER_SECOND);
    stage_put_player(sim, tile_offset(middle, 0, ROOM_HEIGHT));
    for (int i = 0; i < 300; i++) {
        assert_false(area_contains(tile_surroundings(middle, PLOT_ACROSS, PLOT_DOWN),
                                   people_door(sim, pedlar)));
        stage_wait(sim, TICKS_PER_SECOND);
    }
    sim_destroy(sim);
}

static Thread *open_need(Sim *sim, ErrandKind kind, NeedId need) {
    Thread *thread = threads_open(sim, (Request){kind, need, .giver = who_keeper(KEEPER_WREN)});
    assert_non_null(thread);
    return thread;
}

TEST(the_pointer_leaves_a_flame_until_last_and_then_keeps_to_it) {
    Sim *sim = briefed(6);
    const Thread *flame = open_need(sim, ERRAND_FLAME, NEED_FLAME);
    Goal fetch = thread_goal(sim, flame);
    threads_of(sim)->followed = 0;
    stage_put_player(sim, tile_toward(fetch.tile, SOUTH));
    assert_int_not_equal(sim_goal(sim).line.sentence, fetch.line.sentence);
    stage_put_player(sim, threads_first_need(sim)->target);
    threads_of(sim)->flame = TICKS_PER_SECOND;
    assert_int_equal(sim_goal(sim).line.sentence, SAY_BRIEF_CARRYING);
    sim_destroy(sim);
}

TEST(the_pointer_keeps_to_a_chart_once_a_note_is_read) {
    Sim *sim = briefed(214);
    int32_t hunt = open_need(sim, ERRAND_CHART, NEED_KEY)->number;
    threads_of(sim)->followed = 0;
    stage_put_player(sim, charts_goal(sim).tile);
    stage_wait(sim, 1);
    assert_int_equal(threads_of(sim)->followed, hunt);
    sim_destroy(sim);
}

TEST(the_goal_tells_the_manner_of_an_animal_that_has_been_fed) {
    Sim *sim = briefed(214);
    const Thread *errand = open_need(sim, ERRAND_FRIEND, NEED_BELL);
    assert_int_equal(thread_goal(sim, errand).line.sentence, SAY_BRIEF_FRIEND);
    companions_of(sim)->guest.beast.id = (CompanionId)errand->subject;
    assert_int_equal(thread_goal(sim, errand).line.sentence, COMPANIONS[errand->subject].hint);
    assert_true(thread_goal(sim, errand).unpointed);
    sim_destroy(sim);
}

TEST(nobody_says_that_a_list_is_whole_until_it_is) {
    Sim *sim = briefed(214);
    stage_click(sim, COMMAND_VISIT, wren_tile(sim));
    TalkPage page;
    talk_page(sim, &page);
    assert_int_equal(page.words.sayings[0].sentence, SAY_WREN_AWAITS);
    assert_int_equal(story_lacks_saying(sim).sentence, SAY_LACKS);
    story_of(sim)->briefings = 0;
    assert_int_equal(story_lacks_saying(sim).sentence, SAY_LACKS_FIRST);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dweller_has_the_name_of_their_hut_and_welcomes_once),
        cmocka_unit_test(dwellers_go_in_at_night_and_still_answer),
        cmocka_unit_test(news_and_errands_are_true_and_are_rewarded_once_a_day),
        cmocka_unit_test(a_dweller_takes_what_is_done_though_wren_was_in_the_middle_of_a_reminder),
        cmocka_unit_test(an_errand_that_is_given_up_is_not_to_be_had_again_that_day),
        cmocka_unit_test(trade_takes_what_it_says_and_nothing_can_be_bought_to_sell_dearer),
        cmocka_unit_test(a_friend_moves_into_a_house_with_a_bed_and_out_when_it_is_gone),
        cmocka_unit_test(wren_sends_for_the_oil_at_a_price_but_never_for_a_lens),
        cmocka_unit_test(wren_names_all_that_a_tower_lacks_and_answers_one_who_stands_on_her),
        cmocka_unit_test(a_towers_door_leads_to_its_cellar_while_something_is_wanted_there),
        cmocka_unit_test(a_flame_that_goes_out_is_lit_again_at_its_last_campfire_and_no_other),
        cmocka_unit_test(a_tower_is_a_travel_point_once_wren_has_been_met_there),
        cmocka_unit_test(whatever_a_tower_lacks_can_in_the_end_be_had_from_wren),
        cmocka_unit_test(pedlars_keep_to_the_trails),
        cmocka_unit_test(a_pedlar_leaves_a_plot_that_is_pegged_out_and_keeps_off_it),
        cmocka_unit_test(the_pointer_leaves_a_flame_until_last_and_then_keeps_to_it),
        cmocka_unit_test(the_pointer_keeps_to_a_chart_once_a_note_is_read),
        cmocka_unit_test(the_goal_tells_the_manner_of_an_animal_that_has_been_fed),
        cmocka_unit_test(nobody_says_that_a_list_is_whole_until_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
