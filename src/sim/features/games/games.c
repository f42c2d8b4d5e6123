/* The game's row, and its going from round to round. */
#include "sim/features/games/private.h"

#include "sim/features/games/bells.h"
#include "sim/features/games/strings.h"
#include "sim/features/talk/talk.h"

enum {
    COMING_TILES = 9,                      /* from the start of a course */
    LEAVING_TILES = 8,                     /* further than that, or than the field */
    STRAYING_TILES = 40,                   /* from every mark, once it has been begun */
    LAYING_TRIES = 16,                     /* since one felled tree can send a course another way */
    PUZZLE_TRIES = 6,                      /* of those, since a puzzle can fail by the dice alone */
    COURSE_REACH = 512,                    /* tiles from the anchor that no piece is beyond */
    BAFFLED_TICKS = 12 * TICKS_PER_SECOND, /* after which the pointer finds the next prints */
    STUMPED_TICKS = 60 * TICKS_PER_SECOND, /* after which a puzzle's hints are spoken of */
    LAST_LOOK_TICKS = 20,                  /* of a cheer, before the pieces fade */
    PRIZE_CRYSTALS = 2,
};

static const GameRules *const RULES[GAME_COUNT] = {
    [GAME_PAGES] = &PAGES_RULES,     [GAME_FLOCK] = &FLOCK_RULES, [GAME_LAMPS] = &LAMPS_RULES,
    [GAME_SURVEY] = &SURVEY_RULES,   [GAME_BELLS] = &BELLS_RULES, [GAME_RACE] = &RACE_RULES,
    [GAME_REGATTA] = &RACE_RULES,    [GAME_TRAIL] = &TRAIL_RULES, [GAME_MEADOW] = &MEADOW_RULES,
    [GAME_STRINGS] = &STRINGS_RULES,
};

int32_t game_score(const Game *game) {
    int32_t done = 0;
    for (int32_t i = 0; i < game->count; i++) {
        done += game->pieces[i].done;
    }
    return done;
}

static bool is_at(const Sim *sim, Match match, int32_t slack) {
    TileArea field = game_field(match.anchor);
    TileArea about = {field.x - slack, field.y - slack, field.width + 2 * slack,
                      field.height + 2 * slack};
    return sim_outdoors(sim) &&
           (GAMES[match.id].roams
                ? tile_distance(sim_tile(sim), match.anchor) <= COMING_TILES + slack
                : area_contains(about, sim_tile(sim)));
}

static bool is_on_course(const Sim *sim, const Game *game) {
    bool begun = GAMES[game->match.id].roams && game_score(game) + game->slips > 0;
    for (int32_t i = 0; begun && sim_outdoors(sim) && i < game->count; i++) {
        if (tile_distance(sim_tile(sim), game->pieces[i].tile) <= STRAYING_TILES) {
            return true;
        }
    }
    return false;
}

const Game *games_playing(const Sim *sim) {
    const Games *games = games_of(sim);
    const Game *game = games && games->game.match.id != GAME_NONE ? &games->game : NULL;
    return game && (is_at(sim, game->match, LEAVING_TILES) || is_on_course(sim, game)) ? game
                                                                                       : NULL;
}

Game *games_in_play(const Sim *sim, GameId id) {
    Game *game = &games_of(sim)->game;
    return game->match.id == id && game_score(game) < game->count && games_playing(sim) ? game
                                                                                        : NULL;
}

/* After the last level, all but the first come round again. */
int32_t games_level(const Sim *sim, GameId id) {
    int32_t won = games_of(sim)->won[id];
    return won < GAME_LEVELS ? won : 1 + (won - 1) % (GAME_LEVELS - 1);
}

/* With no `shake`, the dice fall as they did when the site was chosen. */
static bool lay(const Sim *sim, Match match, int32_t restarts, uint64_t shake, Game *game,
                int32_t tries) {
    Random dice = random_at(sim->seed.number, STREAM_GAMES, match.anchor.x, match.anchor.y);
    dice = random_seeded(random_next(&dice) + shake,
                         ((uint64_t)restarts * GAME_LEVELS + (uint64_t)match.level) * ROUNDS_MAX +
                             (uint64_t)match.round);
    bool laid = false;
    while (!laid && tries-- > 0) {
        *game = (Game){.match = match, .restarts = restarts};
        laid = RULES[match.id]->lay(sim, game, &dice);
    }
    return laid;
}

bool games_suit(const Sim *sim, Match match) {
    Game game;
    bool suits = true;
    for (; suits && match.round < game_rounds(match.id, match.level); match.round++) {
        suits = lay(sim, match, 0, 0, &game, game_is_a_puzzle(match.id) ? PUZZLE_TRIES : 1);
    }
    return suits;
}

static void win_round(Sim *sim, Game *game) {
    Match match = game->match;
    bool last = match.round + 1 == game_rounds(match.id, match.level);
    game->cheer = last ? 2 * CHEER_TICKS : CHEER_TICKS;
    games_of(sim)->won[match.id] += last && games_of(sim)->won[match.id] < INT32_MAX;
    sim_emit(sim, EVENT_GAME, match.anchor, last ? GAME_WON : GAME_ROUND_WON, (int32_t)match.id);
}

/* If what has been built leaves the pieces no room, there are none until it is taken up. Each
 * further try has new dice, since on land that has changed at all the first may be unlucky. */
static void begin_round(Sim *sim, Match match, int32_t restarts) {
    Game *game = &games_of(sim)->game;
    const RoundInfo *round = match_round(match);
    bool held_up = game->match.id != GAME_NONE && game->count == 0;
    if (!lay(sim, match, restarts, held_up ? (uint64_t)sim->tick : 0, game, LAYING_TRIES)) {
        *game = (Game){.match = match};
        return;
    }
    sim_say(sim, SAYING_OF(restarts > 0 ? SAY_MEADOW_REGROWN : round->rule,
                           fact(FACT_ANIMAL, round->animal)));
    sim_emit(sim, EVENT_GAME, match.anchor, GAME_ROUND_BEGUN, (int32_t)match.id);
}

void games_offer(Sim *sim, Match match) {
    if ((!games_playing(sim) || game_is_won(games_playing(sim))) && is_at(sim, match, 0)) {
        begin_round(sim, match, 0);
    }
}

bool games_keep_work(const Sim *sim) {
    const Game *game = &games_of(sim)->game;
    return game_is_a_puzzle(game->match.id) && game->cheer == 0 && game->begun;
}

void games_restart(Sim *sim) {
    const Game *game = &games_of(sim)->game;
    begin_round(sim, game->match, MIN(game->restarts + 1, SLIPS_MAX));
}

bool games_can_hint(const Sim *sim, TilePoint anchor) {
    const Game *game = &games_of(sim)->game;
    return game_is_a_puzzle(game->match.id) && tile_equal(game->match.anchor, anchor) &&
           game_score(game) < game->count && !game->hinting &&
           !(game->match.id == GAME_BELLS && bells_marks_are_placed(game));
}

void games_hint(Sim *sim, TilePoint anchor) {
    Game *game = &games_of(sim)->game;
    if (games_can_hint(sim, anchor)) {
        game->hinting = true;
        game->hints = MIN(game->hints + 1, SLIPS_MAX);
        game->ticks = 0;
        sim_emit(sim, EVENT_GAME, anchor, GAME_HINTED, 0);
    }
}

void game_note_progress(Game *game) {
    game->ticks = 0;
    game->hinting = false;
    game->begun = true;
}

void game_give_prize(Sim *sim, const Game *game, SentenceId praise) {
    if (game->hints + game->restarts == 0) {
        sim_say(sim, SAYING(praise));
        inventory_gain(sim, sim_tile(sim), (Stack){ITEM_CRYSTAL, PRIZE_CRYSTALS});
    }
}

void games_abandon(Sim *sim, TilePoint anchor) {
    Game *game = &games_of(sim)->game;
    if (!game_is_won(game) && tile_equal(game->match.anchor, anchor)) {
        *game = (Game){0};
    }
}

static TilePoint middle_of_play(const Game *game) {
    return GAMES[game->match.id].roams && game->count > 0
               ? game->pieces[MIN(game_score(game), game->count - 1)].tile
               : game->match.anchor;
}

static void cheer(Sim *sim, Game *game) {
    Match next = game->match;
    for (GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
        piece_advance(each);
        each->ticks -= next.id == GAME_BELLS && each->ticks > 0;
    }
    /* What has been won stays to be seen while it is spoken of. */
    bool held = game_is_won(game) && game->cheer == LAST_LOOK_TICKS && talk_is_on(sim);
    if (held || --game->cheer > 0) {
        return;
    }
    *game = (Game){0};
    if (++next.round < game_rounds(next.id, next.level)) {
        begin_round(sim, next, 0);
    }
}

static void tick(Sim *sim) {
    Game *game = &games_of(sim)->game;
    if (!games_playing(sim)) {
        if (game_is_won(game)) {
            *game = (Game){0};
        }
        return;
    }
    if (game->cheer > 0) {
        cheer(sim, game);
        return;
    }
    if (game->count == 0) {
        if (sim->tick % TICKS_PER_SECOND == 0) {
            begin_round(sim, game->match, 0);
        }
        return;
    }
    game->ticks = MIN(game->ticks + 1, GAME_TICKS_MAX);
    if (game_score(game) < game->count && RULES[game->match.id]->tick) {
        RULES[game->match.id]->tick(sim, game);
    }
    if (game_score(game) == game->count) {
        win_round(sim, game);
    }
}

static SentenceId score_line(const Sim *sim, const Game *game) {
    if (game->ticks >= STUMPED_TICKS && games_can_hint(sim, game->match.anchor)) {
        return SAY_SCORE_STUMPED;
    }
    if (match_round(game->match)->rule == SAY_RULE_MEADOW) {
        return SAY_SCORE_FIRST_MEADOW;
    }
    return game_has_twist(game, TWIST_BACKWARD) ? SAY_SCORE_TRAIL_BACKWARD
                                                : GAMES[game->match.id].score;
}

static void list_goals(const Sim *sim, Goals *goals) {
    const Game *game = games_playing(sim);
    if (!game || game_is_won(game)) {
        return;
    }
    if (game->count == 0) {
        goals_add(goals, (Goal){game->match.anchor, .line = SAYING(SAY_GAME_HINDERED)});
        return;
    }
    const GameInfo *info = &GAMES[game->match.id];
    const RoundInfo *round = match_round(game->match);
    bool bells = game->match.id == GAME_BELLS;
    bool tracking =
        game->match.id == GAME_TRAIL && game_score(game) > 0 && game->ticks < BAFFLED_TICKS;
    bool on_field = !info->roams && is_at(sim, game->match, FIELD_EDGE);
    Saying line =
        SAYING_OF(score_line(sim, game), fact(FACT_COUNT, bells ? game->rung : game_score(game)),
                  fact(FACT_COUNT, bells ? round->measure : game->count),
                  fact(FACT_COUNT, game->rival_passed), fact(FACT_COUNT, game->match.round + 1),
                  fact(FACT_COUNT, game_rounds(game->match.id, game->match.level)),
                  fact(FACT_ANIMAL, round->animal));
    goals_add(goals, (Goal){middle_of_play(game), .line = line, .unpointed = on_field || tracking});
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    int64_t won = 0;
    for (GameId id = GAME_NONE + 1; id < GAME_COUNT; id++) {
        won += games_of(sim)->won[id];
    }
    tallies_add(tallies, "games", won);
}

static void code_piece(Codec *codec, GamePiece *piece, TilePoint anchor, int32_t kinds) {
    TilePoint *const tiles[] = {&piece->tile, &piece->from};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i]->x =
            anchor.x + codec_number(codec, tiles[i]->x - anchor.x, -COURSE_REACH, COURSE_REACH);
        tiles[i]->y =
            anchor.y + codec_number(codec, tiles[i]->y - anchor.y, -COURSE_REACH, COURSE_REACH);
    }
    codec_count(codec, &piece->left, STEP_FULL);
    codec_count(codec, &piece->pace, STEP_FULL);
    codec_count(codec, &piece->kind, kinds - 1);
    codec_count(codec, &piece->ticks, GAME_TICKS_MAX);
    codec_count(codec, &piece->full, GAME_TICKS_MAX);
    codec_flag(codec, &piece->done);
}

static void code_game(Codec *codec, Game *game) {
    Match *match = &game->match;
    codec_tile(codec, &match->anchor);
    codec_count(codec, &match->level, GAME_LEVELS - 1);
    codec_count(codec, &match->round, game_rounds(match->id, match->level) - 1);
    codec_count(codec, &game->ticks, GAME_TICKS_MAX);
    codec_count(codec, &game->cheer, 2 * CHEER_TICKS);
    codec_count(codec, &game->slips, SLIPS_MAX);
    codec_count(codec, &game->restarts, SLIPS_MAX);
    codec_count(codec, &game->hints, SLIPS_MAX);
    codec_flag(codec, &game->hinting);
    codec_flag(codec, &game->begun);
    codec_count(codec, &game->count, match_round(*match)->pieces);
    for (int32_t i = 0; i < game->count; i++) {
        code_piece(codec, &game->pieces[i], match->anchor,
                   match->id == GAME_LAMPS     ? LAMP_SIZES
                   : match->id == GAME_STRINGS ? POLE_STRINGS_MAX + 1
                                               : (int32_t)BEAST_KINDS);
    }
    codec_count(codec, &game->peg_count, PEGS_MAX);
    for (int32_t i = 0; i < game->peg_count; i++) {
        code_piece(codec, &game->pegs[i], match->anchor, 2 * COURSE_REACH);
    }
    if (RULES[match->id]->code && game->count > 0) {
        RULES[match->id]->code(codec, game);
    }
    codec_count(codec, &game->rival_passed, MAX(game->count - 1, 0));
    if (RULES[match->id] == &RACE_RULES && game->count > 0) {
        code_piece(codec, &game->rival, match->anchor, 1);
    }
}

static void code(Codec *codec, Sim *sim) {
    Games *games = games_of(sim);
    games->game.match.id = codec_choice(codec, games->game.match.id, GAME_COUNT);
    if (games->game.match.id != GAME_NONE) {
        code_game(codec, &games->game);
    }
    for (GameId id = GAME_NONE + 1; id < GAME_COUNT; id++) {
        codec_count(codec, &games->won[id], INT32_MAX);
    }
}

static bool fits(const Sim *sim) {
    return games_of(sim)->game.count != 1;
}

static bool find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    return bells_find_being(sim, tile, index) || strings_find_being(sim, tile, index);
}

static const RowType ROWS[] = {{ROW_GAME, .code = code}, {0}};
static const VerbRule VERB_RULES[] = {{VERB_RING, ON_BEING, bells_consider, bells_ring},
                                      {VERB_TIE, ON_BEING, strings_consider, strings_use},
                                      {VERB_MOW, ON_BEING, meadow_consider, meadow_mow},
                                      {VERB_MOW, ON_ANYTHING, meadow_consider, meadow_mow},
                                      {VERB_PEG, ON_ANYTHING, survey_consider, survey_peg},
                                      {VERB_PEG, ON_ONESELF, survey_consider, survey_peg},
                                      {0}};

const Feature GAMES_FEATURE = {
    .name = "games",
    .state_size = sizeof(Games),
    .rows = ROWS,
    .verbs = VERB_RULES,
    .fits = fits,
    .tick = tick,
    .list_goals = list_goals,
    .list_tallies = list_tallies,
    .find_being = find_being,
};
