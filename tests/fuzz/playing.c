#include "fuzz/playing.h"

#include "fuzz/require.h"
#include "puzzles/hint.h"
#include "sim/core/prospect.h"
#include "sim/core/travel.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/companions/companions.h"
#include "sim/features/feats/feats.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/games/bells.h"
#include "sim/features/games/meadow.h"
#include "sim/features/games/strings.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "words/words.h"

enum { ROUNDS = 2, COMMANDS_A_ROUND = 16, WALK_TICKS = 24, NEAR = 3 /* tiles */ };

static void import_row(void *ledger, Bytes key, Bytes value) {
    Error error;
    REQUIRE(ledger_import(ledger, key, value, &error));
}

void require_loads_again(Sim *sim) {
    Error error;
    Ledger *ledger = ledger_create();
    ledger_export(sim_commit(sim), import_row, ledger);
    Sim *copy = sim_restore(ledger, &error);
    if (!copy) {
        fprintf(stderr, "%s\n", error.message);
    }
    REQUIRE(copy && sim_digest(copy) == sim_digest(sim));
    sim_destroy(copy);
}

static void read_speech(const Sim *sim, Speech speech) {
    words_of_speech(sim_generator(sim), &speech);
}

static void read_talk(const Sim *sim) {
    TalkPage page;
    talk_page(sim, &page);
    read_speech(sim, page.words);
    for (size_t i = 0; i < page.count; i++) {
        words_for(sim, page.choices[i].words);
    }
}

static void read_journal(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        words_for(sim, thread_goal(sim, each).line);
        read_speech(sim, thread_note(sim, each));
    }
    Sketches sketches;
    sketches_list(sim, &sketches);
    for (size_t i = 0; i < sketches.count; i++) {
        REQUIRE(area_contains(sketch_bounds(&sketches.list[i]), sketches.list[i].tile));
        read_speech(sim, sketch_note(sim, &sketches.list[i]));
    }
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        REQUIRE(feat_progress(sim, relic) >= 0);
    }
    Bearing bearings[BEARINGS];
    story_bearings(sim, bearings);
    words_for(sim, story_goal(sim).line);
}

static void watch_game(const Sim *sim, const Game *game) {
    for (const GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
        piece_pixel(each);
    }
    Swathe swathes[FIELD_TILES];
    TilePoint safe;
    Span span;
    int32_t wanted;
    switch (game->count > 0 ? game->match.id : GAME_NONE) {
    case GAME_BELLS:
        for (int32_t i = 0; i < bells_tries(game); i++) {
            bells_marks(game, &game->peal, &game->slate[i]);
        }
        break;
    case GAME_MEADOW:
        meadow_look(game, swathes);
        meadow_prove_safe(game, sim_tile(sim), &safe);
        break;
    case GAME_STRINGS:
        REQUIRE(!strings_find_fault(game, sim_tile(sim), &span, &wanted) ||
                strings_far_pole(game, span) != NO_POLE);
        break;
    default:
        break;
    }
    game_is_in_reach(sim, game, sim_tile(sim));
}

static void look_round(const Sim *sim) {
    Bystanders people;
    people_in(sim, rooms_area(sim->player.position.room, 0), &people);
    for (size_t i = 0; i < people.count; i++) {
        talk_is_wanted(sim, people.list[i].person.who);
    }
    for (size_t i = 0; i < people_count_met(sim); i++) {
        people_door(sim, people_met(sim, i).who);
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        TilePoint seat;
        companion_home_tile(sim, id, &seat);
    }
    companions_wish(sim);
    if (games_playing(sim)) {
        watch_game(sim, games_playing(sim));
    }
    if (vaults_inside(sim) && vaults_room(sim)) {
        puzzle_hint(&vaults_room(sim)->attempt);
    }
}

static void ask_everything(const Sim *sim) {
    read_speech(sim, beacons_clue(sim));
    words_for(sim, sim_goal(sim).line);
    words_for(sim, sim_prospect(sim).label);
    sim_tallies(sim);
    for (size_t i = 0; i < travel_count(sim); i++) {
        words_for(sim, travel_point(sim, i).name);
    }
    if (sim->mode == MODE_STORY) {
        read_journal(sim);
        look_round(sim);
    }
    if (talk_is_on(sim)) {
        read_talk(sim);
    }
}

static void give(Sim *sim, Command command) {
    const Events *events = sim_step(sim, command);
    read_speech(sim, events->message);
    if (events_find(events, EVENT_REFUSED)) {
        words_for(sim, events->refusal);
    }
    if (talk_is_on(sim)) {
        read_talk(sim);
    }
}

static TilePoint tile_near(Random *dice, TilePoint middle) {
    TileArea near = tile_surroundings(middle, NEAR, NEAR);
    return area_tile(near, random_between(dice, 0, area_count(near) - 1));
}

static Command any_command(const Sim *sim, Random *dice) {
    static const CommandKind OFTEN[] = {COMMAND_WAIT, COMMAND_MOVE, COMMAND_USE, COMMAND_VISIT};
    Command command = {.kind = random_below(dice, COMMAND_COUNT), .run = true, .text = "Pip"};
    command.kind =
        random_below(dice, 2) ? OFTEN[random_below(dice, COUNT_OF(OFTEN))] : command.kind;
    command.direction = random_below(dice, DIRECTION_COUNT);
    command.slot = random_below(dice, SLOT_COUNT);
    command.number = random_between(dice, 0, 4);
    command.tile = tile_near(dice, sim_tile(sim));
    command.to = tile_near(dice, command.tile);
    if (random_below(dice, 2)) {
        command.held.item = random_below(dice, ITEM_COUNT);
    } else {
        command.held.recipe = random_below(dice, RECIPE_COUNT);
    }
    if (command.kind == COMMAND_TRAVEL) {
        command.tile = travel_point(sim, random_below(dice, (uint32_t)travel_count(sim))).tile;
    } else if (command.kind == COMMAND_VISIT && random_below(dice, 2) &&
               tile_distance(sim_goal(sim).tile, sim_tile(sim)) <= 2 * NEAR) {
        command.tile = sim_goal(sim).tile;
    }
    return command;
}

/* Mostly it goes on with whatever the player was in the middle of. */
static Command next_command(const Sim *sim, Random *dice) {
    Command command = any_command(sim, dice);
    if (sim->mode != MODE_STORY || random_below(dice, 5) == 0) {
        return command;
    }
    const Threads *threads = threads_of(sim);
    if (talk_is_on(sim)) {
        command.kind = COMMAND_SAY;
        command.number = random_below(dice, 2) ? 1 : random_between(dice, 1, CHOICES_MAX);
    } else if (vaults_inside(sim)) {
        command.kind = random_below(dice, 4) ? COMMAND_STEP : COMMAND_ACT;
        command.direction = move_direction(random_below(dice, MOVE_ACT));
    } else if (line_is_out(&fishing_of(sim)->line)) {
        command.kind = fishing_should_reel(sim) ? COMMAND_REEL : COMMAND_WAIT;
    } else if (command.kind >= COMMAND_FOLLOW && command.number < threads->count) {
        command.number = threads->list[command.number].number;
    }
    return command;
}

void play_on(Sim *sim) {
    Random dice = random_seeded(sim_digest(sim), 0);
    ask_everything(sim);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COMMANDS_A_ROUND; i++) {
            give(sim, next_command(sim, &dice));
            for (int tick = 0; tick < WALK_TICKS && sim->player.walk.active; tick++) {
                give(sim, (Command){.kind = COMMAND_WAIT});
            }
        }
        ask_everything(sim);
        require_loads_again(sim);
    }
}
