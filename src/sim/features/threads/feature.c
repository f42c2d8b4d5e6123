/* The threads' row and commands. */
#include "sim/features/threads/private.h"

#include "content/companions.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/story/story.h"

static int32_t subjects_of(ErrandKind kind) {
    static const int32_t COUNTS[ERRAND_KIND_COUNT] = {
        [ERRAND_BRING] = ITEM_COUNT,       [ERRAND_STAIR] = ITEM_COUNT,
        [ERRAND_FISH] = ITEM_COUNT,        [ERRAND_STRAY] = ANIMAL_COUNT,
        [ERRAND_POSTCARD] = ANIMAL_COUNT,  [ERRAND_RIDDLE] = RIDDLE_COUNT,
        [ERRAND_SEEK] = KEEPER_COUNT,      [ERRAND_SOW] = ITEM_COUNT,
        [ERRAND_FRIEND] = COMPANION_COUNT, [ERRAND_HOUSE] = OBJECT_COUNT};
    return ERRANDS[kind].game != GAME_NONE ? ROUNDS_MAX : MAX(COUNTS[kind], 1);
}

void thread_code(Codec *codec, Thread *thread) {
    codec_count(codec, &thread->number, INT32_MAX);
    thread->kind = codec_choice(codec, thread->kind, ERRAND_KIND_COUNT);
    thread->stage = codec_choice(codec, thread->stage, STAGE_COUNT);
    thread->need = codec_choice(codec, thread->need, NEED_COUNT);
    who_code(codec, &thread->giver);
    codec_flag(codec, &thread->untold);
    codec_flag(codec, &thread->makeshift);
    codec_ticks(codec, &thread->opened);
    thread->place.kind = codec_choice(codec, thread->place.kind, LANDMARK_COUNT);
    codec_tile(codec, &thread->place.tile);
    codec_tile(codec, &thread->target);
    codec_tile_from(codec, &thread->end, thread->target);
    codec_count(codec, &thread->subject, subjects_of(thread->kind) - 1);
    codec_count(codec, &thread->count, INT8_MAX);
    codec_count(codec, &thread->hints, RIDDLE_HINTS);
}

bool thread_fits(const Sim *sim, const Thread *thread) {
    GameId game = ERRANDS[thread->kind].game;
    return who_exists(sim, thread->giver) &&
           (game == GAME_NONE ||
            (thread->count < GAME_LEVELS && thread->subject < game_rounds(game, thread->count))) &&
           (thread->kind != ERRAND_LETTER || thread->number == 0 ||
            landmarks_has_kind(sim, thread->place.tile, LANDMARK_HUT));
}

static void code(Codec *codec, Sim *sim) {
    Threads *threads = threads_of(sim);
    codec_count(codec, &threads->last_number, INT32_MAX);
    codec_count(codec, &threads->followed, INT32_MAX);
    codec_count(codec, &threads->errands, INT32_MAX);
    codec_count(codec, &threads->flame, FLAME_SECONDS * TICKS_PER_SECOND);
    codec_count(codec, &threads->count, THREADS_MAX);
    for (int32_t i = 0; i < threads->count; i++) {
        thread_code(codec, &threads->list[i]);
    }
}

static bool fits(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    bool all = true;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        all = all && each->number > 0 && threads_find(sim, each->number) == each &&
              thread_fits(sim, each);
    }
    return all;
}

static Thread *thread_named(Sim *sim, Command command) {
    Thread *thread = threads_find(sim, command.number);
    if (!thread) {
        sim_refuse(sim, SAYING(SAY_NO_SUCH_THREAD));
    }
    return thread;
}

/* A race or a trail keeps the pointer for rooms around, so choosing something else ends it. */
static void follow(Sim *sim, Command command) {
    Threads *threads = threads_of(sim);
    if (command.number != 0 && !thread_named(sim, command)) {
        return;
    }
    threads->followed = command.number;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        bool chosen =
            command.number == 0 ? each->need != NEED_NONE : each->number == command.number;
        if (!chosen && GAMES[ERRANDS[each->kind].game].roams) {
            games_abandon(sim, each->target);
        }
    }
}

static void wonder(Sim *sim, Command command) {
    Thread *thread = command.number > 0 ? thread_named(sim, command) : NULL;
    if (command.number == 0) {
        story_point_to_tree(sim);
    } else if (thread && thread->kind == ERRAND_RIDDLE && thread->stage == STAGE_OPEN) {
        thread->hints = MIN(thread->hints + 1, RIDDLE_HINTS);
    } else if (thread && ERRANDS[thread->kind].game != GAME_NONE) {
        games_hint(sim, thread->target);
    }
}

static void drop(Sim *sim, Command command) {
    const Thread *thread = thread_named(sim, command);
    if (thread && thread->need != NEED_NONE) {
        sim_refuse(sim, SAYING(SAY_CANNOT_DROP));
    } else if (thread) {
        threads_give_up(sim, thread->number, true);
    }
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    tallies_add(tallies, "errands", threads_of(sim)->errands);
}

static const RowType ROWS[] = {{ROW_THREADS, .code = code}, {0}};
static const CommandRule COMMANDS[] = {
    {COMMAND_FOLLOW, follow},
    {COMMAND_WONDER, wonder},
    {COMMAND_DROP, drop},
    {COMMAND_POSTCARD, doing_postcard},
    {0},
};

const Feature THREADS_FEATURE = {
    .name = "threads",
    .state_size = sizeof(Threads),
    .rows = ROWS,
    .verbs = THREAD_VERBS,
    .commands = COMMANDS,
    .fits = fits,
    .tick = doing_tick,
    .hear = doing_hear,
    .list_tallies = list_tallies,
    .find_being = doing_find_being,
};
