#include "render/story/garden/plants.h"

enum { SALT_PLANT = 71, WILD_GLINT_TICKS = 150, PRIZE_GLINT_TICKS = 90 };

/* What does not bend in the wind. */
static const bool STIFF[SPRITE_COUNT] = {
    [SPRITE_PATCH_CLAY] = true,   [SPRITE_PATCH_SLATE] = true,     [SPRITE_PATCH_GLASS] = true,
    [SPRITE_PATCH_SHELLS] = true, [SPRITE_PATCH_DRIFTWOOD] = true, [SPRITE_CROP_PUMPKIN] = true,
    [SPRITE_CROP_MELON] = true,   [SPRITE_WILD_PUMPKIN] = true,    [SPRITE_WILD_MELON] = true,
};

int plants_full_cell(SpriteId patch, TilePoint tile) {
    uint32_t ways = SPRITES[patch].count - (uint32_t)PATCH_CELL_FULL;
    return PATCH_CELL_FULL + (int)(grain_hash(tile, SALT_PLANT) % ways);
}

Figure plants_figure(const Drawing *drawing, SpriteId sprite, int cell, TilePoint tile) {
    SDL_Point middle = drawing_point(drawing, tile_middle(tile));
    SDL_Point base = {middle.x, middle.y + TILE_PIXELS / 2};
    return (Figure){.blit = blit_standing(drawing->canvas, sprite, cell, base),
                    .depth = middle.y - 1, /* behind whoever stands in the middle of the tile */
                    .tile = tile};
}

/* A wave that runs along the furrows, from the west like the land's own gusts. */
static int lean_of(const Drawing *drawing, SpriteId sprite, TilePoint tile) {
    double along = (double)((tile.x + (tile.y >> 1)) & 63) / 32;
    return !STIFF[sprite] && !drawing->options.reduced_motion &&
           drawing_wave(drawing, 330, -along) > 0.45F;
}

/* A sparkle once in `period` ticks; with reduced motion, its smallest cell all the time. */
static void add_glint(const Drawing *drawing, Figures *figures, const Figure *plant, int period) {
    const SpriteInfo *sparkle = &SPRITES[SPRITE_SPARKLE];
    int64_t time = (int64_t)drawing->time + grain_hash(plant->tile, SALT_PLANT) % 4096;
    int cell = drawing->options.reduced_motion ? 0 : (int)(time % period) / sparkle->frame_ticks;
    if (cell < sparkle->count) {
        const Blit *body = &plant->blit;
        SDL_Point base = {body->x + body->picture->width / 2 + 5,
                          body->y + body->picture->body.top + sparkle->height / 2 + 2};
        Figure glint = {.blit = blit_standing(drawing->canvas, SPRITE_SPARKLE, cell, base),
                        .depth = plant->depth};
        glint.blit.glow = GLOW_ALL;
        figures_add(figures, drawing->canvas, &glint);
    }
}

void plants_add_crop(const Drawing *drawing, Figures *figures, TilePoint tile, Planting planting) {
    SpriteId sprite = CROPS[planting.crop].sprite;
    Growth growth = garden_growth(drawing->sim, planting);
    Figure figure = plants_figure(drawing, sprite, (int)growth, tile);
    /* Sown by hand, and so not quite in line. */
    figure.blit.x += (int)(grain_hash(tile, SALT_PLANT) % 3) - 1;
    figure.blit.y -= (int)(grain_hash(tile, SALT_PLANT) / 3 % 2);
    figure.usable = growth >= GROWTH_RIPE;
    figure.depth -= growth < GROWTH_YOUNG ? TILE_PIXELS / 2 : 0;
    figure.blit.lean = growth > GROWTH_SPROUT ? lean_of(drawing, sprite, tile) : 0;
    figure.outline = drawing->options.high_contrast && figure.usable ? COLOUR_WHITE : 0;
    figures_add(figures, drawing->canvas, &figure);
    if (growth == GROWTH_PRIZE) {
        add_glint(drawing, figures, &figure, PRIZE_GLINT_TICKS);
    }
}

void plants_add_patch(const Drawing *drawing, Figures *figures, TilePoint tile, Patch patch) {
    SpriteId sprite = patch.source->patch;
    if (!patch.full) {
        Figure bare = plants_figure(drawing, sprite, PATCH_CELL_BARE, tile);
        bare.depth -= TILE_PIXELS / 2;
        figures_add(figures, drawing->canvas, &bare);
        return;
    }
    Figure figure = plants_figure(drawing, sprite, plants_full_cell(sprite, tile), tile);
    /* In front of the reeds or the shrub that it stands for, wherever that was scattered. */
    figure.depth += object_has(drawing_tile(drawing, tile).object, TRAIT_FLAT) ? 0 : 4;
    figure.usable = sim_held(drawing->sim).recipe == RECIPE_NONE;
    figure.blit.lean = lean_of(drawing, sprite, tile);
    figure.outline = drawing->options.high_contrast ? COLOUR_WHITE : 0;
    figures_add(figures, drawing->canvas, &figure);
    if (crop_of_item(patch.source->yield.item) != CROP_NONE) {
        add_glint(drawing, figures, &figure, WILD_GLINT_TICKS);
    }
}
