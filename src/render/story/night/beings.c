#include "render/story/night/beings.h"

#include "render/canvas/shape.h"
#include "sim/features/games/games.h"
#include "sim/features/night/night.h"

enum { CELL_SHUT, CELL_AT_EASE, CELL_SHOW };
enum { AMBLE_TICKS = 900, MOTE_TICKS = 130, WATCHED_LIGHT = 22 };

/* How one is to be drawn in this frame. */
typedef struct {
    WonderId wonder;
    SpriteId sprite;
    int cell, fade, light;
    SDL_Point ground;
    bool flip, showing;
    TilePoint tile;
} Look;

static int frame_of(const Drawing *drawing, SpriteId sprite, TilePoint tile) {
    int64_t frame = (int64_t)drawing->time / SPRITES[sprite].frame_ticks + (tile.x & 3);
    return drawing->options.reduced_motion ? 0 : (int)(frame % 12);
}

/* From 0, well before its hour or weather has come, through a half just as it does, to 1. */
static float presence(const Drawing *drawing, Haunt haunt) {
    float sky = haunt.hours == HOURS_NIGHT ? 0.5F + 5 * (drawing_darkness(drawing) - 2.0F / 3) : 1;
    float foul = 0.5F + 4 * ((float)drawing->sky.foulness / SKY_FULL - 0.5F);
    sky = MIN(sky, haunt.skies == SKIES_RAIN ? foul : haunt.skies == SKIES_FAIR ? 1 - foul : 1);
    return CLAMP(sky, 0.0F, 1.0F);
}

static Look plain_look(const Drawing *drawing, WonderId wonder, TilePoint tile) {
    const WonderInfo *info = &WONDERS[wonder];
    return (Look){wonder,
                  info->sprite,
                  CELL_AT_EASE + frame_of(drawing, info->sprite, tile) % 3,
                  .light = info->light,
                  .ground = drawing_point(drawing, tile_middle(tile)),
                  .tile = tile};
}

static void make_shy(const Drawing *drawing, Look *look) {
    const Sim *sim = drawing->sim;
    bool near = night_is_near_shy(sim, look->tile);
    int32_t still = night_of(sim)->still;
    look->showing = near && still >= SHOWING_TICKS;
    look->flip = near ? sim_tile(sim).x > look->tile.x
                      : drawing_wave(drawing, AMBLE_TICKS, (double)(look->tile.x & 7) / 8) > 0;
    look->cell = look->showing                    ? look->cell
                 : near && still < TRUSTING_TICKS ? CELL_SHUT
                                                  : CELL_AT_EASE;
    /* One that gives no light still needs some, to be noticed by. */
    look->light = look->light == 0          ? WATCHED_LIGHT
                  : look->cell == CELL_SHUT ? 0
                                            : look->light * (1 + look->showing);
}

/* Where it would be taken for a part of the puzzle. */
static bool is_in_hay(const Sim *sim, TilePoint tile) {
    const Game *game = games_playing(sim);
    if (!game) {
        return false;
    }
    TileArea field = game_field(game->match.anchor);
    return area_contains(field, tile) && game->hay[area_index(field, tile)] != HAY_NONE;
}

/* False if there is nothing to see. A plant of the night is a bud by day, to be remembered. */
static bool look_in(const Drawing *drawing, PatchPoint patch, Look *look) {
    Sighting seen;
    if (!sighting_in(drawing->sim, patch, drawing->sky, &seen) ||
        is_in_hay(drawing->sim, seen.tile)) {
        return false;
    }
    const WonderInfo *info = &WONDERS[seen.wonder];
    float present = presence(drawing, info->haunt);
    *look = plain_look(drawing, seen.wonder, seen.tile);
    if (info->nature == NATURE_GROWS) {
        look->showing = seen.out;
        look->cell = seen.out ? CELL_SHOW + frame_of(drawing, info->sprite, seen.tile) % 2
                              : info->light > 0 && present > 0;
        look->light = (int)((float)look->light * present);
        return present > 0 || info->light > 0;
    }
    if (info->nature == NATURE_SHY) {
        make_shy(drawing, look);
    } else {
        look->showing = true;
        look->cell = info->height > 0 ? look->cell : CELL_AT_EASE;
    }
    look->fade = (int)(OPAQUE * CLAMP(2 - 2 * present, 0.0F, 1.0F));
    return seen.out;
}

static Look look_of_chase(const Drawing *drawing, const Chase *chase) {
    Look look = plain_look(drawing, chase->wonder, chase->to);
    SDL_Point from = drawing_point(drawing, tile_middle(chase->from));
    float left = MAX((float)chase->left - drawing->fraction, 0.0F) / FLITTING_TICKS;
    left = left * left * (3 - 2 * left);
    look.ground.x += (int)((float)(from.x - look.ground.x) * left);
    look.ground.y += (int)((float)(from.y - look.ground.y) * left);
    look.ground.y -= (int)((float)WONDERS[chase->wonder].height * wave_at(left / 2));
    look.flip = chase->to.x > chase->from.x;
    look.showing = true;
    look.cell = WONDERS[chase->wonder].height > 0 || chase->left > 0 ? look.cell : CELL_AT_EASE;
    look.light = MAX(look.light, WATCHED_LIGHT);
    return look;
}

static Look look_of_find(const Drawing *drawing, Find find) {
    ItemId gift = WONDERS[find.giver].gift;
    Look look = plain_look(drawing, gift == ITEM_RAINCAP ? WONDER_RAINCAP : WONDER_STAR, find.tile);
    if (gift == ITEM_SILK) {
        look.sprite = SPRITE_MOTH_SILK;
        look.light = WATCHED_LIGHT;
    }
    look.showing = true;
    return look;
}

/* Goes through all that may be on the canvas: `index` starts at 0, and false is the end. */
static bool next_look(const Drawing *drawing, int32_t *index, Look *look) {
    const Night *night = night_of(drawing->sim);
    if (!sim_outdoors(drawing->sim)) {
        return false;
    }
    while (*index <= FINDS_MAX) {
        int32_t at = (*index)++;
        if (at < FINDS_MAX && night->finds.list[at].giver &&
            area_contains(drawing->area, night->finds.list[at].tile)) {
            *look = look_of_find(drawing, night->finds.list[at]);
            return true;
        }
        if (at == FINDS_MAX && night->chase.wonder) {
            *look = look_of_chase(drawing, &night->chase);
            return true;
        }
    }
    PatchPoint patch;
    for (int32_t next = *index - FINDS_MAX - 1; patch_next(drawing->area, &next, &patch);) {
        ++*index;
        if (look_in(drawing, patch, look)) {
            return true;
        }
    }
    return false;
}

static int flying_height(const Drawing *drawing, const Look *look) {
    int height = WONDERS[look->wonder].height;
    bool bobs = height > 0 && !drawing->options.reduced_motion;
    return height + (bobs ? (int)(2.9F * drawing_wave(drawing, 100, 0)) : 0);
}

void beings_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps) {
    Look look;
    for (int32_t i = 0; next_look(drawing, &i, &look);) {
        const WonderInfo *info = &WONDERS[look.wonder];
        int height = flying_height(drawing, &look);
        Figure figure = {
            blit_standing(drawing->canvas, look.sprite, look.cell,
                          (SDL_Point){look.ground.x, look.ground.y + TILE_PIXELS / 2 - height}),
            .depth = look.ground.y + TILE_PIXELS / 2 + 3 * info->height,
            .outline = drawing->options.high_contrast ? COLOUR_WHITE : 0};
        figure.blit.style = (SpriteStyle){.flip = look.flip, .fade = look.fade};
        figure.blit.glow =
            look.showing || (info->light > 0 && look.light > 0) ? GLOW_ALL : GLOW_NONE;
        figures_add(figures, drawing->canvas, &figure);
        bool warm = look.sprite == SPRITE_WONDER_STAR || info->light == 0;
        int light = look.light * (OPAQUE - look.fade) / OPAQUE;
        if (light > 0 && drawing_darkness(drawing) > 0) {
            lamps_add(lamps, (Lamp){{look.ground.x, look.ground.y - height},
                                    light,
                                    .kind = warm ? LAMP_WARM : LAMP_COOL});
        }
    }
}

static void draw_note(Canvas *canvas, SDL_Point at, int alpha) {
    static const SDL_Rect PARTS[] = {{0, 3, 2, 2}, {2, 0, 1, 4}, {3, 0, 1, 2}};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        SDL_Rect part = {at.x + PARTS[i].x, at.y + PARTS[i].y, PARTS[i].w, PARTS[i].h};
        canvas_blend(canvas, part, COLOUR_WHITE, alpha);
    }
}

void beings_draw_bright(const Drawing *drawing) {
    Look look;
    for (int32_t i = 0; !drawing->options.reduced_motion && next_look(drawing, &i, &look);) {
        const WonderInfo *info = &WONDERS[look.wonder];
        bool shy = info->nature == NATURE_SHY;
        bool sings = shy && info->light == 0;
        int motes = !look.showing ? 0 : sings ? 2 : info->light == 0 ? 0 : shy ? 12 : 3;
        for (int mote = 0; mote < motes; mote++) {
            double age = drawing->time / MOTE_TICKS + (double)mote / motes;
            uint32_t hash = (uint32_t)hash_point((uint64_t)age, look.tile.x, mote);
            float share = (float)(age - SDL_floor(age));
            float spread = (hash_fraction(hash, 0) - 0.5F) * (shy && !sings ? 44.0F : 16.0F);
            SDL_Point at = {look.ground.x + (int)(spread + 2 * wave_at(share)),
                            look.ground.y - info->height - (sings ? 10 : 0) - (int)(share * 20)};
            int alpha = (int)((float)(OPAQUE - look.fade) * wave_at(share / 2));
            if (sings) {
                draw_note(drawing->canvas, at, alpha);
            } else {
                shape_disc(drawing->canvas, at, 1, shy ? COLOUR_GREEN_7 : COLOUR_WATER_5,
                           alpha / 3);
                canvas_dot(drawing->canvas, at.x, at.y, COLOUR_WHITE, alpha);
            }
        }
    }
}
