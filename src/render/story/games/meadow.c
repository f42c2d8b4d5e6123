/* Hay that falls in a ripple from the scythe, the numbers that it leaves, and the larks. */
#include "sim/features/games/meadow.h"

#include "render/story/games/show.h"

enum {
    HAY_LOOKS = 4,
    RIPPLE_TICKS = 3,   /* from one tile to the next */
    OPENING_TICKS = 24, /* for which a new meadow stands whole */
    STRAWS = 3,
    GUST_TICKS = 260,
    LAMP_TILES = 3, /* apart */
    LAMP_RADIUS = 44,
    HOP_TICKS = 14,
    SINGING_TICKS = 40,
    SPENT_FADE = 130,
};

typedef enum { NEST_SITTING, NEST_DOZING, NEST_SINGING, NEST_FLOWN } NestCell;

static void throw_straw(Effects *effects, TilePoint tile) {
    for (int i = 0; i < STRAWS && !effects->calm; i++) {
        float east = 1.2F * hash_fraction((uint32_t)hash_point(0, tile.x, tile.y), i) - 0.6F;
        particles_add(&effects->particles,
                      (Particle){PARTICLE_CHIP, tile_middle(tile), effects->now, 26, 4,
                                 .east = east, .up = 1.2F + (float)i / 4,
                                 .colour = i % 2 ? COLOUR_FLAME_1 : COLOUR_SAND_2, .cell = i});
    }
}

/* Once every nest is found, the rest of the hay falls too. What was mown before the show began, as
 * in a save, is down at once. */
static void tick(Show *show, Effects *effects, const Game *game) {
    MeadowShow *meadow = &show->meadow;
    TileArea field = game_field(game->match.anchor);
    bool ripples = show->moved > 0 && !effects->calm;
    Swathe swathes[FIELD_TILES];
    meadow_look(game, swathes);
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        TilePoint tile = area_tile(field, i);
        bool down = game->hay[i] == HAY_MOWN || swathes[i].found ||
                    (game->hay[i] == HAY_STANDING && game->cheer > 0);
        if (down && !meadow->down[i] && ripples && !swathes[i].flushed) {
            meadow->falls_in[i] = (show->begun == MEMORY_TICKS ? OPENING_TICKS : 1) +
                                  RIPPLE_TICKS * game_paces(tile, show->moved_at);
        }
        meadow->down[i] = down;
        if (meadow->falls_in[i] > 0 && --meadow->falls_in[i] == 0) {
            throw_straw(effects, tile);
        }
    }
}

static bool find_hint(Show *show, const Game *game, TilePoint near) {
    return meadow_prove_safe(game, near, &show->meadow.safe);
}

static void hear(Effects *effects, const Game *game, Event event) {
    (void)game;
    if (event.subject == GAME_SCORED) {
        flourish_play(effects, SPRITE_SPARKLE, tile_middle(event.tile), 6, 0);
    } else if (event.subject == GAME_SLIPPED) {
        flourish_play(effects, SPRITE_PUFF, tile_middle(event.tile), 2, 0);
        flourish_ripple(effects, tile_middle(event.tile), COLOUR_RED_2);
    }
}

static bool has_fallen(const Stage *stage, int32_t place) {
    return stage->show->meadow.falls_in[place] == 0 &&
           (stage->game->hay[place] == HAY_MOWN || stage->show->meadow.down[place]);
}

/* Gusts cross it from the west. */
static int hay_cell(const Drawing *drawing, TilePoint tile, int32_t place) {
    int along = place % FIELD_WIDTH * 2 + place / FIELD_WIDTH;
    bool leans =
        !drawing->options.reduced_motion && drawing_wave(drawing, GUST_TICKS, -along / 40.0) > 0.7F;
    return 2 * (int)(hash_point(0, tile.x, tile.y) % HAY_LOOKS) + leans;
}

static void draw_ground(const Stage *stage) {
    Canvas *canvas = stage->drawing->canvas;
    TileArea field = game_field(stage->game->match.anchor);
    SpriteStyle style = {.fade = stage_fade(stage)};
    Swathe swathes[FIELD_TILES];
    meadow_look(stage->game, swathes);
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        TilePoint tile = area_tile(field, i);
        SDL_Rect square = stage_rect(stage->drawing, tile_surroundings(tile, 0, 0));
        if (swathes[i].hay == HAY_NONE) {
            continue;
        }
        if (swathes[i].found && stage->show->meadow.falls_in[i] == 0) {
            canvas_sprite_styled(canvas, SPRITE_NEST_TUFT, 0, square.x, square.y, style);
        } else if (has_fallen(stage, i)) {
            int cell = (i % FIELD_WIDTH + i / FIELD_WIDTH) % 2 + 2 * (i % 3 == 0);
            canvas_sprite_styled(canvas, SPRITE_STUBBLE, cell, square.x, square.y, style);
        } else {
            canvas_sprite_styled(canvas, SPRITE_HAY, hay_cell(stage->drawing, tile, i), square.x,
                                 square.y - TILE_PIXELS, style);
        }
    }
}

static void lay_out(const Stage *stage) {
    const Game *game = stage->game;
    if (game->count == 0) {
        SDL_Point feet = stage_tile_point(stage->drawing, game->match.anchor);
        stage_add(stage, stage_figure(stage, SPRITE_STOOK, 0, feet));
        stage_light(stage, feet);
        return;
    }
    TileArea area = meadow_area(game->match);
    stage_thin(stage, area);
    for (int32_t y = 1; y <= area.height; y += LAMP_TILES) {
        for (int32_t x = 1; x <= area.width; x += LAMP_TILES) {
            TilePoint tile = {area.x + MIN(x, area.width - 2), area.y + MIN(y, area.height - 2)};
            lamps_add(stage->lamps, (Lamp){.middle = stage_tile_point(stage->drawing, tile),
                                           .radius = LAMP_RADIUS});
        }
    }
}

/* Up and away, faster as it goes. */
static void draw_flight(const Stage *stage, int32_t index, SDL_Point nest, float ticks) {
    const Drawing *drawing = stage->drawing;
    bool right = index % 2;
    float east = ticks * (0.3F + (float)(index % 5) / 8) + 4 * wave_at(ticks / 45);
    SDL_Point at = {nest.x + (int)(right ? east : -east),
                    nest.y + TILE_PIXELS / 2 - (int)(ticks * (0.6F + ticks / 70))};
    Blit lark = blit_standing(drawing->canvas, SPRITE_LARK_FLYING,
                              stage_frame(drawing, SPRITE_LARK_FLYING, 3 * index), at);
    lark.style = (SpriteStyle){.flip = right, .fade = (int)(8 * MAX(ticks + 32 - MEMORY_TICKS, 0))};
    if (ticks < MEMORY_TICKS && !drawing->options.reduced_motion) {
        blit_body(drawing->canvas, &lark);
    }
}

/* Ticks since its lark went up, or less than 0. At a win they go one after another; and all at once
 * when they have been flushed too often. */
static float flown_for(const Stage *stage, int32_t index) {
    const Game *game = stage->game;
    if (game->pieces[index].kind == NEST_FLUSHED) {
        return stage_since(stage, stage->show->pieces[index].stirred);
    }
    int32_t ticks = meadow_flushes(game) >= FLUSHES_MAX ? game->ticks
                    : game->cheer > 0 ? stage_cheered(game) - SINGING_TICKS / 2 - 2 * index
                                      : -1;
    return (float)ticks + (ticks < 0 ? 0 : stage->drawing->fraction);
}

static void draw_nest(const Stage *stage, int32_t index) {
    const GamePiece *nest = &stage->game->pieces[index];
    SDL_Point at = stage_point(stage, nest);
    float found = stage_since(stage, stage->show->pieces[index].scored);
    bool dozes = stage_bob(stage->drawing, 1, 330, index * 0.37) > 0;
    NestCell cell = flown_for(stage, index) >= 0                      ? NEST_FLOWN
                    : found < SINGING_TICKS || stage->game->cheer > 0 ? NEST_SINGING
                    : dozes                                           ? NEST_DOZING
                                                                      : NEST_SITTING;
    if (found < HOP_TICKS && !stage->drawing->options.reduced_motion) {
        at.y -= (int)(5 * wave_at(found / HOP_TICKS / 2));
    }
    if (nest->kind == NEST_FLUSHED && stage->game->cheer == 0) {
        canvas_outline(stage->drawing->canvas,
                       stage_rect(stage->drawing, tile_surroundings(nest->tile, 0, 0)),
                       COLOUR_RED_1);
    }
    TileArea field = game_field(stage->game->match.anchor);
    bool reached = !area_contains(field, nest->tile) ||
                   stage->show->meadow.falls_in[area_index(field, nest->tile)] == 0;
    if ((nest->done && reached) || cell == NEST_FLOWN) {
        stage_draw(stage->drawing, SPRITE_LARK_NEST, (int)cell, at, stage_fade(stage));
    }
}

/* One with no more to tell steps back, unless it would then be lost against the player. */
static void draw_number(const Stage *stage, TilePoint tile, Swathe swathe) {
    SDL_Point at = stage_tile_point(stage->drawing, tile);
    bool faint = swathe.spent && !stage_hides_player(stage, at);
    stage_draw(stage->drawing, SPRITE_MEADOW_NUMBER, swathe.touches - 1, at,
               MAX(stage_fade(stage), faint ? SPENT_FADE : 0));
}

/* Over everything, the player too. */
static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    TileArea field = game_field(game->match.anchor);
    Swathe swathes[FIELD_TILES];
    meadow_look(game, swathes);
    for (int32_t i = 0; i < game->count; i++) {
        draw_nest(stage, i);
    }
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        if (swathes[i].touches > 0 && has_fallen(stage, i)) {
            draw_number(stage, area_tile(field, i), swathes[i]);
        }
    }
    for (int32_t i = 0; i < game->count; i++) {
        if (flown_for(stage, i) >= 0) {
            draw_flight(stage, i, stage_point(stage, &game->pieces[i]), flown_for(stage, i));
        }
    }
    if (stage->show->hinted) {
        SDL_Point safe = stage_tile_point(stage->drawing, stage->show->meadow.safe);
        stage_draw_butterfly(stage->drawing, safe);
    }
}

const Staging MEADOW_STAGING = {.hidden = true,
                                .hear = hear,
                                .draw_ground = draw_ground,
                                .lay_out = lay_out,
                                .draw_bright = draw_bright,
                                .tick = tick,
                                .find_hint = find_hint};
