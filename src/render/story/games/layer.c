/* The games on the open land: the one being played, and the sites of those that have been asked
 * for. */
#include "render/scene/actors.h"
#include "render/story/games/show.h"
#include "render/story/layers.h"
#include "sim/features/threads/threads.h"

static const Staging *const STAGINGS[GAME_COUNT] = {
    [GAME_PAGES] = &PAGES_STAGING,   [GAME_FLOCK] = &FLOCK_STAGING,
    [GAME_LAMPS] = &LAMPS_STAGING,   [GAME_SURVEY] = &SURVEY_STAGING,
    [GAME_BELLS] = &BELLS_STAGING,   [GAME_RACE] = &RACE_STAGING,
    [GAME_REGATTA] = &RACE_STAGING,  [GAME_TRAIL] = &TRAIL_STAGING,
    [GAME_MEADOW] = &MEADOW_STAGING, [GAME_STRINGS] = &STRINGS_STAGING,
};

typedef struct {
    Show show;
    Triumph triumph;
} Fair;

typedef void Pass(const Stage *stage, const Staging *staging);

static void begin_round(Show *show, Effects *effects, const Game *game) {
    *show = (Show){.begun = MEMORY_TICKS, .moved = MEMORY_TICKS, .moved_at = game->match.anchor};
    for (int32_t i = 0; i < game->count; i++) {
        show->pieces[i].faces_right = i % 2;
        if (!STAGINGS[game->match.id]->hidden) {
            flourish_play(effects, SPRITE_PUFF, piece_pixel(&game->pieces[i]), 4, 0);
        }
    }
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    Fair *fair = state;
    Show *show = &fair->show;
    const Game *game = games_playing(sim);
    if (event.kind != EVENT_GAME || !game) {
        return;
    }
    switch ((GameMoment)event.subject) {
    case GAME_ROUND_BEGUN:
        begin_round(show, effects, game);
        break;
    case GAME_WON:
    case GAME_ROUND_WON:
        fair->triumph = (Triumph){TRIUMPH_TICKS, game->match.round + 1,
                                  game_rounds(game->match.id, game->match.level),
                                  position_pixel(sim->player.position)};
        flourish_round(effects, sim, game);
        break;
    case GAME_SCORED:
        show->pieces[event.amount].scored = MEMORY_TICKS;
        show->pieces[event.amount].scored_at = piece_pixel(&game->pieces[event.amount]);
        break;
    case GAME_STIRRED:
    case GAME_SLIPPED:
        show->pieces[event.amount].stirred = MEMORY_TICKS;
        break;
    case GAME_PEGGED:
        show->pegged = MEMORY_TICKS;
        break;
    case GAME_MOWN:
    case GAME_TIED:
    case GAME_DOUBLED:
        show->moved = MEMORY_TICKS;
        show->moved_at = event.tile;
        break;
    default:
        break;
    }
    if (STAGINGS[game->match.id]->hear) {
        STAGINGS[game->match.id]->hear(effects, game, event);
    }
}

static void follow(PieceShow *show, const GamePiece *piece) {
    show->scored -= show->scored > 0;
    show->stirred -= show->stirred > 0;
    if (piece->tile.x != piece->from.x) {
        show->faces_right = piece->tile.x > piece->from.x;
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Fair *fair = state;
    Show *show = &fair->show;
    const Game *game = &games_of(sim)->game;
    const Staging *staging = STAGINGS[game->match.id];
    if (game->count > 0 && staging->tick) {
        staging->tick(show, effects, game);
    }
    show->hinted = game->hinting && staging->find_hint &&
                   (show->hinted || staging->find_hint(show, game, sim_tile(sim)));
    show->moved -= show->moved > 0;
    fair->triumph.left -= fair->triumph.left > 0;
    show->begun -= show->begun > 0;
    show->pegged -= show->pegged > 0;
    follow(&show->rival, &game->rival);
    for (int32_t i = 0; i < PIECES_MAX; i++) {
        follow(&show->pieces[i], &game->pieces[i]);
    }
}

static bool is_awaited(const Drawing *drawing, const Thread *thread) {
    const Game *game = games_playing(drawing->sim);
    return thread->stage == STAGE_OPEN && ERRANDS[thread->kind].game != GAME_NONE &&
           !(game && tile_equal(game->match.anchor, thread->target)) &&
           tile_distance(thread->target, sim_tile(drawing->sim)) <=
               drawing->area.width + drawing->area.height;
}

static void for_each_game(Stage stage, Pass *pass) {
    static const Show UNBEGUN;
    const Threads *threads = threads_of(stage.drawing->sim);
    if (!sim_outdoors(stage.drawing->sim)) {
        return;
    }
    stage.game = games_playing(stage.drawing->sim);
    if (stage.game) {
        pass(&stage, STAGINGS[stage.game->match.id]);
    }
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (is_awaited(stage.drawing, each)) {
            Game site = {.match = thread_match(each)};
            pass(&(Stage){stage.drawing, &site, &UNBEGUN, stage.figures, stage.lamps},
                 STAGINGS[site.match.id]);
        }
    }
}

static void pass_ground(const Stage *stage, const Staging *staging) {
    if (staging->draw_ground) {
        staging->draw_ground(stage);
    }
}

static void pass_figures(const Stage *stage, const Staging *staging) {
    Match match = stage->game->match;
    if (!GAMES[match.id].roams) {
        plot_add_stakes(stage->drawing, game_field(match.anchor), stage->figures, stage->lamps);
    }
    if (staging->post != SPRITE_NONE) {
        SDL_Point feet = stage_tile_point(stage->drawing, match.anchor);
        Figure post = actors_creature(stage->drawing, staging->post, 0, feet);
        post.usable = match.id == GAME_BELLS && stage->game->count > 0;
        post.tile = match.anchor;
        post.screens = true;
        post.blit.style.fade = game_is_won(stage->game) ? stage_fade(stage) : 0;
        stage_add(stage, post);
        stage_light(stage, feet);
    }
    staging->lay_out(stage);
}

static void pass_bright(const Stage *stage, const Staging *staging) {
    if (staging->draw_bright) {
        staging->draw_bright(stage);
    }
}

/* Nothing else grows where hay does, and no flower among lamps. */
static void trim_tiles(void *state, const Sim *sim, TileArea area, Tile *tiles) {
    (void)state;
    const Game *game = games_playing(sim);
    for (int32_t i = 0; game && i < FIELD_TILES; i++) {
        TilePoint tile = area_tile(game_field(game->match.anchor), i);
        Tile *shown = area_contains(area, tile) ? &tiles[area_index(area, tile)] : NULL;
        if (shown && ((game->hay[i] != HAY_NONE && object_has(shown->object, TRAIT_SCENERY)) ||
                      (game->match.id == GAME_LAMPS && shown->object == OBJECT_FLOWERS))) {
            shown->object = OBJECT_NONE;
        }
    }
}

static void draw_ground(void *state, const Drawing *drawing) {
    plots_draw_ground(drawing);
    for_each_game((Stage){drawing, .show = &((Fair *)state)->show}, pass_ground);
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    plots_lay_out(drawing, figures, lamps);
    for_each_game((Stage){drawing, NULL, &((Fair *)state)->show, figures, lamps}, pass_figures);
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)drawing;
    (void)player;
    (void)figures;
    ((Fair *)state)->show.feet = feet;
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Fair *fair = state;
    for_each_game((Stage){drawing, .show = &fair->show}, pass_bright);
    if (fair->triumph.left > 0) {
        flourish_draw(drawing, &fair->triumph, fair->show.feet);
    }
}

/* A course takes no notice of the edges of rooms. */
static bool needs_following(const Sim *sim) {
    const Game *game = games_playing(sim);
    return game && GAMES[game->match.id].roams;
}

const Layer GAMES_LAYER = {
    .trim_tiles = trim_tiles,
    .needs_following = needs_following,
    .feature = &GAMES_FEATURE,
    .state_size = sizeof(Fair),
    .hear = hear,
    .tick = tick,
    .draw_ground = draw_ground,
    .lay_out = lay_out,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
