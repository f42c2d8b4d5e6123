#include "render/story/home/rooftops.h"

#include "render/canvas/shape.h"
#include "render/scene/props.h"

enum { FALL_PIXELS = 30, BOUNCE_TICKS = 12, DUST_TICKS = 30, SHADOW_PIXELS = 11 };

static SDL_Point corner_of(const House *house, const Site *site) {
    return site_corner(site, enclosure_tile(&house->plan, 0, 0));
}

void rooftops_draw_shadows(const Houses *houses, const Site *site) {
    for (size_t index = 0; index < houses->count; index++) {
        const House *house = &houses->list[index];
        const Enclosure *plan = &house->plan;
        int alpha = (int)(SHADOW_ALPHA * (1 - house_openness(house, &site->drawing)));
        for (int y = 0; y < plan->bounds.height; y++) {
            uint32_t row = plan->inside[y] | plan->walls[y];
            for (uint32_t ends = row & ~(row >> 1); ends != 0; ends &= ends - 1) {
                TilePoint tile = enclosure_tile(plan, __builtin_ctz(ends), y);
                SDL_Point corner = site_corner(site, tile);
                canvas_blend(
                    site->drawing.canvas,
                    (SDL_Rect){corner.x + TILE_PIXELS - 5, corner.y, SHADOW_PIXELS, TILE_PIXELS},
                    COLOUR_WATER_0, alpha);
            }
        }
    }
}

/* Pixels above its place: it drops, hops once, and rises a little as it is lifted. */
static int hover_of(const House *house, const Drawing *drawing) {
    if (drawing->options.reduced_motion) {
        return 0;
    }
    float fall = house_falling(house, drawing);
    float hop = CLAMP((float)(drawing->time - house->lands) / BOUNCE_TICKS, 0.0F, 1.0F);
    return (int)(FALL_PIXELS * fall * (2 - fall) + 12 * hop * (1 - hop) +
                 (house->entered ? 6 * house->lifted : 0));
}

/* The row just south of a column of the plan. */
static int front_of(const Enclosure *plan, int x) {
    int y = plan->bounds.height;
    while (y > 0 && !enclosure_covers(plan, enclosure_tile(plan, x, y - 1))) {
        y--;
    }
    return y;
}

/* In slices, each as deep as its own front, so that what stands in a wing's angle is before it. */
static void add_roof(House *house, const Site *site, Figures *figures) {
    const Drawing *drawing = &site->drawing;
    const Enclosure *plan = &house->plan;
    SDL_Point corner = corner_of(house, site);
    int top = corner.y - hover_of(house, drawing);
    float unseen = MAX(house->lifted, 2 * house_falling(house, drawing) - 1);
    SpriteStyle style = {.fade = (int)(OPAQUE * unseen)};
    for (int x = 0, end = 0; x < plan->bounds.width && unseen < 1; x = end) {
        while (end < plan->bounds.width && front_of(plan, end) == front_of(plan, x)) {
            end++;
        }
        Picture *slice = &house->slices[x];
        *slice = house->roof.picture;
        slice->pixels += x * TILE_PIXELS;
        slice->width = (end - x) * TILE_PIXELS;
        figures_add(figures, drawing->canvas,
                    &(Figure){.blit = {slice, corner.x + x * TILE_PIXELS, top - house->roof.rise,
                                       .style = style},
                              .depth = corner.y + front_of(plan, x) * TILE_PIXELS - 2});
    }
    bool lit = unseen <= 0 && drawing_darkness(drawing) > LAMPLIGHTING;
    for (int index = 0; lit && index < house->roof.dormers.count; index++) {
        SDL_Point at = house->roof.dormers.list[index];
        Figure light = {.blit = blit_standing(drawing->canvas, SPRITE_DORMER_LIGHT, 0,
                                              (SDL_Point){corner.x + at.x, top + at.y}),
                        .depth = corner.y + front_of(plan, at.x / TILE_PIXELS) * TILE_PIXELS - 1};
        light.blit.glow = GLOW_ALL;
        figures_add(figures, drawing->canvas, &light);
    }
}

void rooftops_lay_out(Houses *houses, const Site *site, Figures *figures) {
    for (size_t index = 0; index < houses->count; index++) {
        if (roof_is_ready(&houses->list[index].roof)) {
            add_roof(&houses->list[index], site, figures);
        }
    }
}

static void draw_dust(const House *house, const Site *site, float age) {
    const Enclosure *plan = &house->plan;
    SDL_Point corner = corner_of(house, site);
    for (int x = 0; x < 2 * plan->bounds.width; x++) {
        float outward = ((float)x + 0.5F) / (float)plan->bounds.width - 1;
        SDL_Point at = {corner.x + x * TILE_PIXELS / 2 + 4 + (int)(outward * age * 18),
                        corner.y + front_of(plan, x / 2) * TILE_PIXELS - WALL_PIXELS + 4 +
                            (int)(age * (float)(5 + x * 5 % 7))};
        shape_disc(site->drawing.canvas, at, 1 + (int)(age * 3) + x % 2, COLOUR_SAND_2,
                   (int)(200 * (1 - age)));
    }
}

void rooftops_draw_air(const Houses *houses, const Site *site) {
    const Drawing *drawing = &site->drawing;
    for (size_t index = 0; index < houses->count; index++) {
        const House *house = &houses->list[index];
        SDL_Point corner = corner_of(house, site);
        for (int vent = 0; vent < house->roof.vents.count && house_openness(house, drawing) < 0.6F;
             vent++) {
            SDL_Point at = house->roof.vents.list[vent];
            props_draw_smoke(drawing, (SDL_Point){corner.x + at.x, corner.y + at.y},
                             grain_hash(enclosure_tile(&house->plan, vent, 0), 0), false);
        }
        float age = (float)(drawing->time - house->lands) / DUST_TICKS;
        if (age >= 0 && age < 1 && !house->entered && !drawing->options.reduced_motion) {
            draw_dust(house, site, age);
        }
    }
}
