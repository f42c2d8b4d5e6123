/* Poles that count down the strings that they want, and the lanterns that hang between them. A
 * pole's head is on its tile, so that strings run along the rows and columns. */
#include "puzzles/bits.h"
#include "render/canvas/shape.h"
#include "render/canvas/text.h"
#include "render/story/games/show.h"

enum {
    FOOT_PIXELS = 13, /* from the middle of a head to the ground */
    HEAD_RADIUS = 7,
    PAIR_PIXELS = 3,     /* from the middle to each of two strings */
    LANTERN_PIXELS = 16, /* apart */
    SAG_PIXELS = 2,
    TWANG_TICKS = 36,
    HAND_PIXELS = 8,
    KINDLING_PACE = 5, /* pixels a tick, that the light runs out from the last knot */
    LIT_RADIUS = 44,
    SITE_TILES = 2,
};

typedef enum { HEAD_SHORT, HEAD_CONTENT, HEAD_OVER, HEAD_ALIGHT } HeadCell;
typedef enum { LANTERN_SINGLE, LANTERN_DOUBLE, LANTERN_ALIGHT } LanternCell;

typedef struct {
    SDL_Point from, to;
    float sag; /* pixels at its middle: down, or for one that runs down, to the east */
    Colour colour;
    int dash; /* pixels on and off, or 0 */
} Cord;

static void tick(Show *show, Effects *effects, const Game *game) {
    (void)effects;
    StringsShow *strings = &show->strings;
    for (int32_t pole = 0; pole < game->count; pole++) {
        for (StrungWay way = STRUNG_EAST; way < STRUNG_WAYS; way++) {
            int32_t *plucked = &strings->plucked[pole][way];
            bool tied = game->strings.from[pole][way] > strings->up.from[pole][way];
            *plucked = tied && show->moved > 0 ? MEMORY_TICKS - 1 : MAX(*plucked - 1, 0);
        }
    }
    strings->up = game->strings;
}

static bool find_hint(Show *show, const Game *game, TilePoint near) {
    return strings_find_fault(game, near, &show->strings.fault, &show->strings.wanted);
}

static void hear(Effects *effects, const Game *game, Event event) {
    (void)game;
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, tile_middle(event.tile), 0, 6, 0);
    }
}

static SDL_Point head_of(const Stage *stage, int32_t pole) {
    return stage_tile_point(stage->drawing, stage->game->pieces[pole].tile);
}

static bool is_alight(const Stage *stage, SDL_Point at) {
    SDL_Point knot = stage_tile_point(stage->drawing, stage->show->moved_at);
    int32_t cheered = stage_cheered(stage->game);
    int reach = ABS(at.x - knot.x) + ABS(at.y - knot.y);
    return cheered >= 0 && (stage->show->moved == 0 || cheered * KINDLING_PACE >= reach);
}

static void add_pole(const Stage *stage, SDL_Point head) {
    stage_add(stage,
              stage_figure(stage, SPRITE_POLE, 0, (SDL_Point){head.x, head.y + FOOT_PIXELS}));
    stage_light(stage, head);
    if (is_alight(stage, head)) {
        lamps_add(stage->lamps, (Lamp){.middle = head, .radius = LIT_RADIUS});
    }
}

/* Where it has yet to begin, two poles and a string stand for it. */
static SDL_Point site_head(const Stage *stage, int side) {
    return stage_tile_point(stage->drawing,
                            tile_offset(stage->game->match.anchor, (int64_t)side * SITE_TILES, 0));
}

static void lay_out(const Stage *stage) {
    const Game *game = stage->game;
    if (game->count == 0) {
        add_pole(stage, site_head(stage, -1));
        add_pole(stage, site_head(stage, 1));
        return;
    }
    stage_thin(stage, game_field(game->match.anchor));
    for (int32_t pole = 0; pole < game->count; pole++) {
        add_pole(stage, head_of(stage, pole));
    }
}

static int length_of(const Cord *cord) {
    return MAX(MAX(ABS(cord->to.x - cord->from.x), ABS(cord->to.y - cord->from.y)), 1);
}

static SDL_Point point_on(const Cord *cord, int along) {
    float part = (float)along / (float)length_of(cord);
    int sag = (int)SDL_lroundf(4 * cord->sag * part * (1 - part));
    bool down = cord->from.x == cord->to.x;
    return (SDL_Point){
        cord->from.x + (int)SDL_lroundf((float)(cord->to.x - cord->from.x) * part) + down * sag,
        cord->from.y + (int)SDL_lroundf((float)(cord->to.y - cord->from.y) * part) + !down * sag};
}

/* Edged with dark, so that it shows on any ground. */
static void draw_cord(const Stage *stage, const Cord *cord) {
    int alpha = OPAQUE - stage_fade(stage);
    for (int edge = 1; edge >= 0; edge--) {
        for (int along = 0; along <= length_of(cord); along++) {
            SDL_Point at = point_on(cord, along);
            if (cord->dash == 0 || along / cord->dash % 2 == 0) {
                canvas_blend(stage->drawing->canvas,
                             (SDL_Rect){at.x - edge, at.y - edge, 1 + 2 * edge, 1 + 2 * edge},
                             edge ? COLOUR_EARTH_0 : cord->colour, edge ? alpha / 3 : alpha);
            }
        }
    }
}

static void hang_lanterns(const Stage *stage, const Cord *cord, LanternCell cell) {
    for (int along = LANTERN_PIXELS; along < length_of(cord); along += LANTERN_PIXELS) {
        SDL_Point at = point_on(cord, along);
        bool alight = is_alight(stage, at);
        if (alight) {
            shape_disc(stage->drawing->canvas, at,
                       6 + stage_bob(stage->drawing, 1, 40, along / 50.0), COLOUR_FLAME_1,
                       (OPAQUE - stage_fade(stage)) / 4);
        }
        stage_draw(stage->drawing, SPRITE_STRING_LANTERN, (int)(alight ? LANTERN_ALIGHT : cell), at,
                   stage_fade(stage));
    }
}

/* One of that many that run side by side. */
static Cord cord_of(const Stage *stage, Span span, int32_t which, int32_t count) {
    int aside = (2 * which + 1 - count) * PAIR_PIXELS;
    SDL_Point shift = span.way == STRUNG_EAST ? (SDL_Point){0, aside} : (SDL_Point){aside, 0};
    SDL_Point from = head_of(stage, span.pole);
    SDL_Point to = head_of(stage, strings_far_pole(stage->game, span));
    return (Cord){{from.x + shift.x, from.y + shift.y},
                  {to.x + shift.x, to.y + shift.y},
                  .sag = span.way == STRUNG_EAST ? SAG_PIXELS : 0,
                  .colour = COLOUR_SAND_2};
}

static float twang_of(const Stage *stage, Span span) {
    float since = stage_since(stage, stage->show->strings.plucked[span.pole][span.way]);
    return stage->drawing->options.reduced_motion
               ? 0
               : 5 * MAX(1 - since / TWANG_TICKS, 0.0F) * wave_at(since / 9);
}

/* A hint adds what is lacking in dashes, or crosses out what is too many. */
static void draw_span(const Stage *stage, Span span, bool astray) {
    const StringsShow *show = &stage->show->strings;
    int32_t count = stage->game->strings.from[span.pole][span.way];
    bool hinted =
        stage->show->hinted && show->fault.pole == span.pole && show->fault.way == span.way;
    int32_t shown = hinted ? MAX(count, show->wanted) : count;
    for (int32_t which = 0; which < shown; which++) {
        Cord cord = cord_of(stage, span, which, shown);
        cord.sag += twang_of(stage, span);
        cord.colour = which >= count ? COLOUR_WATER_5 : astray ? COLOUR_RED_2 : cord.colour;
        cord.dash = which >= count ? 3 : 0;
        draw_cord(stage, &cord);
        if (which < count) {
            hang_lanterns(stage, &cord, count == 1 ? LANTERN_SINGLE : LANTERN_DOUBLE);
        }
    }
    if (hinted) {
        Cord cord = cord_of(stage, span, 0, 1);
        SDL_Point middle = point_on(&cord, length_of(&cord) / 2);
        if (show->wanted < count) {
            stage_draw(stage->drawing, SPRITE_WRONG_MARK, 0, middle, 0);
        } else {
            stage_draw_butterfly(stage->drawing, middle);
        }
    }
}

/* A bit for each pole of a group that wants no more strings, and yet is not the whole. */
static uint32_t find_astray(const Game *game, const int32_t lacking[POLES_MAX]) {
    uint32_t content = 0;
    uint32_t astray = 0;
    for (int32_t pole = 0; pole < game->count; pole++) {
        content |= (uint32_t)(lacking[pole] == 0 && game->pieces[pole].kind != POLE_UNNUMBERED)
                   << pole;
    }
    for (uint32_t left = content; left != 0 && game_score(game) < game->count;) {
        uint32_t group = strings_group(game, bits_first(left));
        astray |= (group & ~content) == 0 ? group : 0;
        left &= ~group;
    }
    return astray;
}

/* The string in hand, and a ring round each pole that it could be tied to. */
static void draw_held(const Stage *stage, int32_t pole) {
    const Game *game = stage->game;
    Canvas *canvas = stage->drawing->canvas;
    SDL_Point hand = {stage->show->feet.x, stage->show->feet.y - HAND_PIXELS};
    Span span;
    for (int32_t other = 0; other < game->count; other++) {
        if (strings_span_between(game, pole, other, &span) && !strings_is_barred(game, span)) {
            int radius = HEAD_RADIUS + 4 + stage_bob(stage->drawing, 1, 40, 0);
            shape_disc(canvas, head_of(stage, other), radius + 1, COLOUR_EARTH_0, OPAQUE / 2);
            shape_disc(canvas, head_of(stage, other), radius, COLOUR_WATER_4, OPAQUE);
        }
    }
    draw_cord(stage, &(Cord){head_of(stage, pole), hand, 2 * SAG_PIXELS, COLOUR_FLAME_1, 0});
    stage_draw(stage->drawing, SPRITE_STRING_LANTERN, LANTERN_SINGLE, hand, 0);
    shape_disc(canvas, head_of(stage, pole), HEAD_RADIUS + 5, COLOUR_EARTH_0, OPAQUE);
    shape_disc(canvas, head_of(stage, pole), HEAD_RADIUS + 4, COLOUR_FLAME_1, OPAQUE);
}

/* A number goes over the player, who shows through a head that has none. */
static void draw_head(const Stage *stage, int32_t pole, int32_t lacking) {
    SDL_Point at = head_of(stage, pole);
    bool worn = stage->game->pieces[pole].kind == POLE_UNNUMBERED;
    HeadCell cell = is_alight(stage, at)  ? HEAD_ALIGHT
                    : lacking > 0 || worn ? HEAD_SHORT
                    : lacking < 0         ? HEAD_OVER
                                          : HEAD_CONTENT;
    bool thin = (cell == HEAD_CONTENT || cell == HEAD_ALIGHT) && stage_hides_player(stage, at);
    stage_draw(stage->drawing, SPRITE_POLE_HEAD, (int)cell, at,
               MAX(stage_fade(stage), thin ? THIN_FADE : 0));
    if (worn && cell != HEAD_ALIGHT) {
        text_draw_styled(
            stage->drawing->canvas, "?", at.x, at.y - TEXT_HEIGHT / 2,
            (TextStyle){COLOUR_WATER_1, .align = ALIGN_CENTRE, .fade = stage_fade(stage)});
    } else if (lacking > 0) {
        stage_draw(stage->drawing, SPRITE_POLE_NUMBER, lacking - 1, at, stage_fade(stage));
    } else if (lacking < 0) {
        stage_draw_number(stage->drawing, lacking, at, COLOUR_WHITE, COLOUR_RED_0);
    }
}

static void draw_site(const Stage *stage) {
    Cord cord = {site_head(stage, -1), site_head(stage, 1), SAG_PIXELS, COLOUR_SAND_2, 0};
    draw_cord(stage, &cord);
    hang_lanterns(stage, &cord, LANTERN_SINGLE);
    stage_draw(stage->drawing, SPRITE_POLE_HEAD, HEAD_ALIGHT, cord.from, 0);
    stage_draw(stage->drawing, SPRITE_POLE_HEAD, HEAD_ALIGHT, cord.to, 0);
}

static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    int32_t lacking[POLES_MAX] = {0};
    if (game->count == 0) {
        draw_site(stage);
        return;
    }
    for (int32_t pole = 0; pole < game->count; pole++) {
        lacking[pole] = strings_lacking(game, pole);
    }
    uint32_t astray = find_astray(game, lacking);
    for (Span span = {0, STRUNG_EAST}; span.pole < game->count; span.pole++) {
        for (span.way = STRUNG_EAST; span.way < STRUNG_WAYS; span.way++) {
            draw_span(stage, span, astray >> span.pole & 1);
        }
    }
    if (game->held > 0) {
        draw_held(stage, game->held - 1);
    }
    for (int32_t pole = 0; pole < game->count; pole++) {
        draw_head(stage, pole, lacking[pole]);
    }
}

const Staging STRINGS_STAGING = {.hear = hear,
                                 .lay_out = lay_out,
                                 .draw_bright = draw_bright,
                                 .tick = tick,
                                 .find_hint = find_hint};
