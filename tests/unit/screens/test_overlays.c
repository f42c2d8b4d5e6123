/* What lies over the play screen is proofread at the largest text size in the smallest window.
 * Each overlay is drawn by itself, since a whole frame for every page would take too long. */
#include "support/delving.h"
#include "support/desk.h"
#include "support/neighbour.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/test.h"

#include "render/story/vaults/view.h"
#include "screens/play/activity.h"
#include "screens/story/people/box.h"
#include "screens/story/vaults/sitting.h"
#include "sim/features/fishing/fishing.h"
#include "ui/ui_private.h"

static Proof proof;

static Desk *open_stocked(const char *place) {
    Desk *desk = desk_open("214");
    stage_stock(desk->app->sim);
    desk->app->settings.reduced_motion = true;
    desk->app->settings.text_size = TEXT_LARGEST;
    desk_frames(desk, 1);
    proof = (Proof){.place = place};
    proof_watch(&proof, desk->app->canvas);
    return desk;
}

static void begin_overlay(App *app) {
    canvas_fill(app->canvas, canvas_bounds(app->canvas), COLOUR_STONE_0);
    proof_turn_page(&proof);
    ui_begin_screen(app->ui, &stack_top(app)->focus, false);
}

static void read_page(App *app, Talk talk, Placing placing) {
    *talk_of(app->sim) = talk;
    TalkPage page;
    talk_page(app->sim, &page);
    Typing typing = {.words = words_of_speech(sim_generator(app->sim), &page.words)};
    typing_finish(&typing);
    begin_overlay(app);
    SDL_Rect box = box_draw(app, &page, &typing, placing, 0);
    if (page.count > 0) {
        box_draw_choices(app, &page, box, placing, false);
    }
    ui_end_screen(app->ui);
    assert_true(proof_has_seen(&proof, typing.words.text));
}

TEST(every_page_of_the_tale) {
    Desk *desk = open_stocked("the tale");
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        for (int32_t turn = 0; CASTS[scene][turn]; turn++) {
            if (CASTS[scene][turn] != CAST_CHOICE) {
                read_page(desk->app, (Talk){TOPIC_SCENE, .scene = scene, .turn = turn},
                          (Placing){.high = turn % 2});
            }
        }
    }
    *talk_of(desk->app->sim) = (Talk){0};
    proof_close_desk(&proof, desk);
}

TEST(a_dwellers_menu_trade_and_errands) {
    Desk *desk = open_stocked("a dweller");
    Sim *sim = desk->app->sim;
    Who who = neighbour_nearest(sim);
    for (int high = 0; high < 2; high++) {
        read_page(desk->app, (Talk){TOPIC_MENU, .who = who}, (Placing){.high = high});
        read_page(desk->app, (Talk){TOPIC_TRADE, .who = who}, (Placing){.high = high});
    }
    int asked = 0;
    for (int kind = 0; kind < ERRANDS_OF_DWELLERS; kind++) {
        const Thread *thread = threads_open(sim, (Request){(ErrandKind)kind, .giver = who});
        for (Topic topic = TOPIC_ASKING; thread && topic <= TOPIC_THANKS; topic++) {
            read_page(desk->app,
                      (Talk){topic, who, .may_decline = topic == TOPIC_TELLING, .thread = *thread},
                      (Placing){0});
        }
        asked += thread != NULL;
    }
    assert_true(asked > ERRANDS_OF_DWELLERS / 2);
    *talk_of(sim) = (Talk){0};
    proof_close_desk(&proof, desk);
}

TEST(the_card_of_every_catch) {
    Desk *desk = open_stocked("fishing");
    App *app = desk->app;
    void *angler = test_calloc(1, FISHING_ACTIVITY.state_size);
    FishingLine *line = &fishing_of(app->sim)->line;
    for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
        *line = (FishingLine){LINE_LANDED, .size = 999, .fight.catch = id};
        Event caught = {EVENT_FISHING, .subject = FISHING_CAUGHT, .amount = 1 << id % 3};
        FISHING_ACTIVITY.hear(angler, app, &(Events){{caught}, .count = 1});
        begin_overlay(app);
        FISHING_ACTIVITY.draw(angler, app);
        ui_end_screen(app->ui);
        assert_true(proof_has_seen(&proof, CATCHES[id].name + 1));
    }
    *line = (FishingLine){0};
    test_free(angler);
    proof_close_desk(&proof, desk);
}

static void read_sitting(App *app, const Sitting *sitting, const VaultRoom *room) {
    begin_overlay(app);
    sitting_draw(sitting, app, room);
    ui_end_screen(app->ui);
}

TEST(the_keys_and_rules_of_each_vault_and_every_prize) {
    Desk *desk = open_stocked("a vault");
    App *app = desk->app;
    static Sitting sitting;
    static VaultRoom room;
    delving_enter(app->sim, delving_find(app->sim, PUZZLE_MIRRORS));
    sim_step(app->sim, (Command){.kind = COMMAND_GRADE});
    room = *vaults_room(app->sim);
    sitting = (Sitting){.puzzled_ticks = RULE_TICKS};
    for (room.lesson = 0; room.lesson < LESSON_COUNT; room.lesson++) {
        read_sitting(app, &sitting, &room);
    }
    room.teaching = false;
    room.grade = 3; /* which has every key */
    read_sitting(app, &sitting, &room);
    assert_true(proof_has_seen(&proof, "Easier") && proof_has_seen(&proof, "Harder"));

    delving_solve_room(app->sim);
    sitting = (Sitting){
        .won_ticks = 10 * WON_TICKS,
        .prize_count = PRIZES_MAX,
        .prize_counts = {10, 10, 10},
        .prizes = {{.item = ITEM_CRYSTAL}, {.item = ITEM_MADDER_SEEDS}, {.item = ITEM_CHERRY}}};
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        sitting.prizes[PRIZES_MAX - 1].recipe = recipe;
        read_sitting(app, &sitting, vaults_room(app->sim));
        assert_true(proof_has_seen(&proof, RECIPES[recipe].name));
    }
    /* All of it lies beneath the floor of a room of any height, but for its very edge. */
    for (int height = 3; height <= BOARD_HEIGHT_MAX; height++) {
        Board board = {.width = (uint8_t)height, .height = (uint8_t)height};
        SDL_Rect wall = board_view_square(board_view(canvas_bounds(app->land), &board),
                                          square_at(0, height - 1));
        for (size_t box = 0; box < proof.box_count; box++) {
            assert_true(proof.boxes[box].y >= wall.y - UI_GAP || proof.boxes[box].y < UI_ROW * 2);
        }
    }
    proof_close_desk(&proof, desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_of_the_tale),
        cmocka_unit_test(a_dwellers_menu_trade_and_errands),
        cmocka_unit_test(the_card_of_every_catch),
        cmocka_unit_test(the_keys_and_rules_of_each_vault_and_every_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
