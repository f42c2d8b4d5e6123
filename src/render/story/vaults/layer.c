/* Outdoors, the stairs down to each vault; inside, the room. */
#include "render/story/layers.h"
#include "render/story/vaults/chamber.h"

static void hear(void *chamber, Effects *effects, const Sim *sim, Event event) {
    (void)effects;
    chamber_hear(chamber, sim, event);
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    (void)effects;
    (void)sim;
    ((Chamber *)state)->ticks++;
}

static void draw_stairs(const Drawing *drawing, Vault vault, Figures *figures, Lamps *lamps) {
    bool done = vaults_finished(drawing->sim, vault.above.tile);
    SDL_Point middle = drawing_point(drawing, tile_middle(tile_toward(vault.above.tile, SOUTH)));
    Figure stairs = {.blit = blit_standing(drawing->canvas, SPRITE_VAULT_STAIRS, done,
                                           (SDL_Point){middle.x, middle.y + TILE_PIXELS / 2}),
                     .depth = middle.y - TILE_PIXELS + 1};
    stairs.blit.glow = GLOW_FLAMES;
    figures_add(figures, drawing->canvas, &stairs);
    if (!done) {
        lamps_add(lamps, (Lamp){.middle = middle, .radius = 24});
    }
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)state;
    TileArea area = drawing->area;
    for (int index = 0; index < area_count(area) && sim_outdoors(drawing->sim); index++) {
        Vault vault;
        if (vault_may_be_under(drawing->tiles[index].object) &&
            vault_at(drawing->sim, area_tile(area, index), &vault)) {
            draw_stairs(drawing, vault, figures, lamps);
        }
    }
}

static void draw_level(void *chamber, const Drawing *drawing) {
    chamber_draw(chamber, drawing);
}

const Layer VAULTS_LAYER = {&VAULTS_FEATURE,    sizeof(Chamber),         hear, tick,
                            .lay_out = lay_out, .draw_level = draw_level};
