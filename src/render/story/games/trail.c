/* Sets of prints. One that has been found is a line of them, with an arrowhead at its toes. */
#include "render/story/games/show.h"

enum {
    PRINTS = 4,
    PRINT_PIXELS = 10,
    STRADDLE_PIXELS = 4,
    TREAD_TICKS = 5, /* from each print's showing to the next's */
    OLD_FADE = 140,
};

static SpriteId prints_of(const Game *game) {
    AnimalId animal = match_round(game->match)->animal;
    return animal == ANIMAL_GOAT   ? SPRITE_PRINTS_HOOF
           : animal == ANIMAL_DUCK ? SPRITE_PRINTS_WEB
                                   : SPRITE_PRINTS_PAW;
}

static TilePoint set_of(const Game *game, int32_t index) {
    return game->count > 0 ? game->pieces[index].tile : game->match.anchor;
}

/* The first can always be seen. */
static bool shows_next(const Stage *stage) {
    const Game *game = stage->game;
    int32_t next = game_score(game);
    return next == 0 ? game->cheer == 0
                     : next < game->count && (!game_has_twist(game, TWIST_FAINT) ||
                                              tile_distance(sim_tile(stage->drawing->sim),
                                                            set_of(game, next)) <= FAINT_TILES);
}

static void hear(Effects *effects, const Game *game, Event event) {
    (void)game;
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, tile_middle(event.tile), 4, 8, 0);
    }
}

static void draw_found(const Stage *stage, int32_t index, bool newest) {
    const Game *game = stage->game;
    TilePoint here = set_of(game, index);
    TilePoint toes = set_of(game, index + 1);
    if (game_has_twist(game, TWIST_BACKWARD)) {
        toes = tile_offset(here, here.x - toes.x, here.y - toes.y);
    }
    int way = (int)tile_bearing(here, toes);
    int fade = MAX(stage_fade(stage), newest ? 0 : OLD_FADE);
    int trodden = (int)(stage_since(stage, stage->show->pieces[index].scored) / TREAD_TICKS);
    for (int i = 0; i <= MIN(trodden, PRINTS); i++) {
        int far = (2 * i - PRINTS) * PRINT_PIXELS / 2;
        int aside = i % 2 ? STRADDLE_PIXELS : -STRADDLE_PIXELS;
        if (i == PRINTS) {
            far += 3 + stage_bob(stage->drawing, newest ? 2 : 0, 40, 0);
            aside = 0;
        }
        stage_draw(stage->drawing, i < PRINTS ? prints_of(game) : SPRITE_CHEVRON, way,
                   stage_along(stage->drawing, here, toes, (float)far, (float)aside), fade);
    }
}

/* A muddle, which points nowhere until it is looked at closely. */
static void draw_next(const Stage *stage, SDL_Point at) {
    static const struct {
        int x, y;
        Direction way;
    } MUDDLE[] = {{-6, -3, NORTH_WEST}, {6, -4, EAST}, {0, 5, SOUTH}};
    for (size_t i = 0; i < COUNT_OF(MUDDLE); i++) {
        stage_draw(stage->drawing, prints_of(stage->game), (int)MUDDLE[i].way,
                   (SDL_Point){at.x + MUDDLE[i].x, at.y + MUDDLE[i].y}, 0);
    }
}

static void draw_ground(const Stage *stage) {
    const Game *game = stage->game;
    int32_t next = game_score(game);
    for (int32_t i = 0; i < MIN(next, game->count - 1); i++) {
        draw_found(stage, i, i + 1 == next);
    }
    if (shows_next(stage) && next + 1 != game->count) {
        draw_next(stage, stage_tile_point(stage->drawing, set_of(game, next)));
    }
}

static void lay_out(const Stage *stage) {
    const Game *game = stage->game;
    int32_t next = game_score(game);
    if (shows_next(stage)) {
        SDL_Point at = stage_tile_point(stage->drawing, set_of(game, next));
        stage_reveal(stage, at);
        stage_light(stage, at);
    }
    if (next > 0) {
        stage_reveal(stage, stage_tile_point(stage->drawing, set_of(game, next - 1)));
    }
    if (game->count > 0 &&
        (next == game->count || (next + 1 == game->count && shows_next(stage)))) {
        SDL_Point feet = stage_tile_point(stage->drawing, set_of(game, game->count - 1));
        Figure animal =
            stage_figure(stage, ANIMALS[match_round(game->match)->animal].sprite, 0, feet);
        animal.blit.style.flip = stage->show->feet.x > feet.x;
        animal.blit.y -= game->cheer > 0 ? ABS(stage_bob(stage->drawing, 4, 44, 0)) : 0;
        stage_add(stage, animal);
    }
}

/* It must not be taken for a wild one. */
static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    if (game_score(game) + 1 == game->count && shows_next(stage)) {
        SDL_Point feet = stage_tile_point(stage->drawing, set_of(game, game->count - 1));
        stage_draw_pointer(stage->drawing, (SDL_Point){feet.x, feet.y - TILE_PIXELS});
    }
}

const Staging TRAIL_STAGING = {SPRITE_NONE, true, hear, draw_ground, lay_out, draw_bright};
