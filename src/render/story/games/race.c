/* A course of flags or buoys, and the rival. Of the marks ahead only two are shown, since a course
 * bends back on itself. */
#include "render/canvas/shape.h"
#include "render/story/games/show.h"

enum {
    PASSING_RADIUS = 27,
    CHEVRONS = 3,
    CHEVRON_PIXELS = 12,
    FLAG_PIXELS = 40,
    FLAG_RADIUS = 44,
    RIVAL_ASIDE = 14, /* pixels, so that it does not wait behind the pole */
    RIVAL_RADIUS = 12,
    BADGE_RADIUS = 15,
    BADGE_INSET = 26,
    BADGE_CLEARANCE = 56, /* from the top and the bottom, where the interface is */
    COMPASS_CORNER = 104,
};

static bool is_afloat(const Game *game) {
    return game->match.id == GAME_REGATTA;
}

static TilePoint mark_of(const Game *game, int32_t index) {
    return game->count > 0 ? game->pieces[index].tile : game->match.anchor;
}

static bool has_next(const Game *game) {
    return game->cheer == 0 && game_score(game) < MAX(game->count, 1);
}

static void hear(Effects *effects, const Game *game, Event event) {
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, tile_middle(event.tile), FLAG_PIXELS - 10, 12, 0);
        flourish_ripple(effects, tile_middle(event.tile), COLOUR_WHITE);
    } else if (event.subject == GAME_STIRRED) {
        flourish_play(effects, is_afloat(game) ? SPRITE_SPLASH : SPRITE_PUFF,
                      tile_middle(event.tile), 2, 0);
    }
}

static void draw_chevrons(const Stage *stage, int32_t from, int count) {
    TilePoint here = mark_of(stage->game, from);
    TilePoint there = mark_of(stage->game, from + 1);
    for (int i = 0; i < count; i++) {
        int far = PASSING_RADIUS + (i + 1) * CHEVRON_PIXELS - 4 +
                  stage_bob(stage->drawing, 2, 40, -0.2 * i);
        stage_draw(stage->drawing, SPRITE_CHEVRON, (int)tile_bearing(here, there),
                   stage_along(stage->drawing, here, there, (float)far, 0), 0);
    }
}

static SDL_Point rival_feet(const Stage *stage) {
    SDL_Point feet = stage_point(stage, &stage->game->rival);
    float off = stage->game->rival_passed == 0
                    ? 0
                    : MIN(stage_since(stage, stage->show->pieces[0].stirred) / 30, 1.0F);
    feet.x -= (int)(RIVAL_ASIDE * (1 - off));
    return feet;
}

static void draw_ground(const Stage *stage) {
    const Game *game = stage->game;
    Canvas *canvas = stage->drawing->canvas;
    int32_t next = game_score(game);
    if (has_next(game)) {
        SDL_Point at = stage_tile_point(stage->drawing, mark_of(game, next));
        stage_draw_ring(stage, at, PASSING_RADIUS, COLOUR_FLAME_0);
        if (next > 0) {
            draw_chevrons(stage, next - 1, CHEVRONS);
        }
        if (next + 1 < game->count) {
            draw_chevrons(stage, next, CHEVRONS - 1);
        }
    }
    if (game->count > 0 && !is_afloat(game)) {
        stage_draw_ring(stage, rival_feet(stage), RIVAL_RADIUS, COLOUR_VIOLET);
    }
    for (int wake = 0; wake < 2 && is_afloat(game) && game->count > 0; wake++) {
        shape_ring(canvas, rival_feet(stage),
                   (float)(8 + 4 * wake + stage_bob(stage->drawing, 1, 30, 0)), COLOUR_WATER_5,
                   (OPAQUE - stage_fade(stage)) / (1 + wake));
    }
}

static void add_mark(const Stage *stage, int32_t index, SpriteId flag) {
    bool afloat = is_afloat(stage->game);
    SpriteId foot = afloat ? SPRITE_FLAG_BUOY : SPRITE_FLAG_CAIRN;
    SDL_Point feet = stage_tile_point(stage->drawing, mark_of(stage->game, index));
    Figure parts[] = {stage_figure(stage, flag, stage_frame(stage->drawing, flag, 0), feet),
                      stage_figure(stage, foot, stage_frame(stage->drawing, foot, 0), feet)};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        parts[part].blit.y += afloat ? stage_bob(stage->drawing, 1, 100, 0.3 * index) : 0;
        parts[part].blit.style.fade *= stage->game->cheer > 0 || index > 0;
        parts[part].usable = index == game_score(stage->game);
        parts[part].tile = mark_of(stage->game, index);
        stage_add(stage, parts[part]);
    }
}

static Figure rival_figure(const Stage *stage, SDL_Point feet) {
    const Game *game = stage->game;
    SpriteId sprite = ANIMALS[match_round(game->match)->animal].sprite;
    const SpriteInfo *info = &SPRITES[sprite];
    bool running = game->rival_passed > 0 && game->cheer == 0;
    int cell = running ? 1 + (int)((int64_t)stage->drawing->time / 5 % (info->count - 1)) : 0;
    Figure figure = stage_figure(stage, sprite, cell, feet);
    figure.blit.style.flip = running ? stage->show->rival.faces_right
                                     : position_pixel(stage->drawing->sim->player.position).x >
                                           piece_pixel(&game->rival).x;
    return figure;
}

static void lay_out(const Stage *stage) {
    const Game *game = stage->game;
    int32_t next = game_score(game);
    for (int32_t i = 0; i < MIN(next + 2, MAX(game->count, 1)); i++) {
        add_mark(stage, i,
                 i + 1 == game->count ? SPRITE_FLAG_LAST
                 : i < next           ? SPRITE_FLAG_PASSED
                 : i == next          ? SPRITE_FLAG_NEXT
                                      : SPRITE_FLAG_FURLED);
        SDL_Point at = stage_tile_point(stage->drawing, mark_of(game, i));
        if (i == next) {
            stage_reveal(stage, at);
            lamps_add(stage->lamps, (Lamp){{at.x, at.y - 12}, .radius = FLAG_RADIUS});
        } else if (i > next) {
            stage_light(stage, at);
        }
    }
    if (game->count > 0) {
        stage_add(stage, rival_figure(stage, rival_feet(stage)));
        stage_reveal(stage, rival_feet(stage));
        stage_light(stage, rival_feet(stage));
    }
}

static bool is_in_view(const Canvas *canvas, SDL_Point feet) {
    SDL_Rect bounds = canvas_bounds(canvas);
    SDL_Rect clear = {0, BADGE_CLEARANCE / 2, bounds.w, bounds.h - BADGE_CLEARANCE};
    return SDL_PointInRect(&feet, &clear);
}

/* At the edge of the picture, for what is beyond that or behind the interface. Gives its middle. */
static SDL_Point draw_badge(const Drawing *drawing, SDL_Point feet, Colour rim) {
    SDL_Rect bounds = canvas_bounds(drawing->canvas);
    SDL_Point at = {CLAMP(feet.x, BADGE_INSET, bounds.w - BADGE_INSET),
                    CLAMP(feet.y, BADGE_CLEARANCE, bounds.h - BADGE_CLEARANCE)};
    if (at.y < COMPASS_CORNER) {
        at.x = MIN(at.x, bounds.w - COMPASS_CORNER);
    }
    Direction way = direction_of(feet.x - at.x, feet.y - at.y);
    int reach = way % 2 ? BADGE_RADIUS - 1 : BADGE_RADIUS + 3;
    stage_draw(drawing, SPRITE_CHEVRON, (int)way,
               (SDL_Point){at.x + DIRECTIONS[way].x * reach, at.y + DIRECTIONS[way].y * reach}, 0);
    shape_disc(drawing->canvas, at, BADGE_RADIUS + 1, COLOUR_EARTH_0, OPAQUE);
    shape_disc(drawing->canvas, at, BADGE_RADIUS, rim, OPAQUE);
    shape_disc(drawing->canvas, at, BADGE_RADIUS - 3, COLOUR_SAND_2, OPAQUE);
    return at;
}

/* Over its head, to tell it from wild ones. */
static void mark_rival(const Stage *stage) {
    SDL_Point feet = rival_feet(stage);
    if (is_in_view(stage->drawing->canvas, feet)) {
        Blit body = rival_figure(stage, feet).blit;
        stage_draw(stage->drawing, SPRITE_RIVAL_MARK, 0,
                   (SDL_Point){feet.x, body.y + body.picture->body.top - 10}, stage_fade(stage));
        return;
    }
    SDL_Point at = draw_badge(stage->drawing, feet, COLOUR_VIOLET);
    Blit rival = rival_figure(stage, at).blit;
    rival.y = at.y - (rival.picture->body.top + rival.picture->body.bottom) / 2;
    blit_body(stage->drawing->canvas, &rival);
}

static void mark_next(const Stage *stage) {
    int32_t next = game_score(stage->game);
    SDL_Point feet = stage_tile_point(stage->drawing, mark_of(stage->game, next));
    if (is_in_view(stage->drawing->canvas, feet)) {
        stage_draw_pointer(stage->drawing, (SDL_Point){feet.x, feet.y - FLAG_PIXELS});
    } else {
        stage_draw_number(stage->drawing, next + 1,
                          draw_badge(stage->drawing, feet, COLOUR_FLAME_0), COLOUR_FLAME_1,
                          COLOUR_INK);
    }
}

static void draw_bright(const Stage *stage) {
    if (has_next(stage->game) && stage->game->count > 0) {
        mark_rival(stage);
        mark_next(stage);
    }
}

const Staging RACE_STAGING = {.hidden = true,
                              .hear = hear,
                              .draw_ground = draw_ground,
                              .lay_out = lay_out,
                              .draw_bright = draw_bright};
