/* Sets of prints. One that has been found is a line of them; the newest has arrowheads too. */
#include "render/story/games/show.h"

enum {
    PRINTS = 4,
    ARROWHEADS = 2,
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

/* What a set's toes point at. */
static TilePoint aim_of(const Game *game, int32_t index) {
    TilePoint here = set_of(game, index);
    TilePoint next = set_of(game, index + 1);
    return game_has_twist(game, TWIST_BACKWARD)
               ? tile_offset(here, here.x - next.x, here.y - next.y)
               : next;
}

static int trodden(const Stage *stage, int32_t index) {
    return 1 + (int)(stage_since(stage, stage->show->pieces[index].scored) / TREAD_TICKS);
}

static void draw_found(const Stage *stage, int32_t index, int fade) {
    TilePoint here = set_of(stage->game, index);
    TilePoint aim = aim_of(stage->game, index);
    for (int i = 0; i < MIN(trodden(stage, index), PRINTS); i++) {
        int far = (2 * i - PRINTS) * PRINT_PIXELS / 2;
        int aside = i % 2 ? STRADDLE_PIXELS : -STRADDLE_PIXELS;
        stage_draw(stage->drawing, prints_of(stage->game), (int)tile_bearing(here, aim),
                   stage_along(stage->drawing, here, aim, (float)far, (float)aside), fade);
    }
}

static void draw_arrowheads(const Stage *stage, int32_t index) {
    TilePoint here = set_of(stage->game, index);
    TilePoint aim = aim_of(stage->game, index);
    for (int i = 0; i < MIN(trodden(stage, index) - PRINTS, ARROWHEADS); i++) {
        int far =
            (PRINTS + 2 * i) * PRINT_PIXELS / 2 + 3 + stage_bob(stage->drawing, 2, 40, -0.2 * i);
        stage_draw(stage->drawing, SPRITE_CHEVRON, (int)tile_bearing(here, aim),
                   stage_along(stage->drawing, here, aim, (float)far, 0), 0);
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
        draw_found(stage, i, MAX(stage_fade(stage), i + 1 == next ? 0 : OLD_FADE));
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

static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    if (game_score(game) > 0 && game_score(game) < game->count) {
        draw_arrowheads(stage, game_score(game) - 1);
    }
    /* The animal must not be taken for a wild one. */
    if (game_score(game) + 1 == game->count && shows_next(stage)) {
        SDL_Point feet = stage_tile_point(stage->drawing, set_of(game, game->count - 1));
        stage_draw_pointer(stage->drawing, (SDL_Point){feet.x, feet.y - TILE_PIXELS});
    }
}

const Staging TRAIL_STAGING = {.hidden = true,
                               .hear = hear,
                               .draw_ground = draw_ground,
                               .lay_out = lay_out,
                               .draw_bright = draw_bright};
