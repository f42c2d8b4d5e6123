/* Beds, crops and the patches that can be gathered. */
#include "render/story/garden/plants.h"
#include "render/story/garden/stirring.h"
#include "render/story/layers.h"

/* The tiles whose pictures can reach the canvas. */
static TileArea area_in_sight(const Drawing *drawing) {
    const int32_t unseen = DRAWING_MARGIN - 1;
    TileArea area = drawing->area;
    return (TileArea){area.x + unseen, area.y + unseen, area.width - 2 * unseen,
                      area.height - 2 * unseen};
}

static void draw_bed(const Drawing *drawing, TilePoint tile) {
    int joins = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        joins |= (drawing_tile(drawing, tile_toward(tile, side)).object == OBJECT_GARDEN_BED)
                 << side / 2;
    }
    Planting planting = garden_planting(drawing->sim, tile);
    bool damp = planting.crop != CROP_NONE ? (planting.boons & BOON_WATER) != 0
                                           : garden_is_watered(drawing->sim, tile);
    Blit earth = plants_figure(drawing, damp ? SPRITE_BED_DAMP : SPRITE_BED_DRY, joins, tile).blit;
    blit_shadow(drawing->canvas, &earth);
    blit_body(drawing->canvas, &earth);
}

static void draw_ground(void *state, const Drawing *drawing) {
    (void)state;
    TileArea area = area_in_sight(drawing);
    for (int32_t index = 0; index < area_count(area); index++) {
        TilePoint tile = area_tile(area, index);
        if (drawing_tile(drawing, tile).object == OBJECT_GARDEN_BED) {
            draw_bed(drawing, tile);
        }
    }
}

static void lay_out_tile(const Drawing *drawing, Figures *figures, TilePoint at, Tile tile) {
    if (tile.object == OBJECT_GARDEN_BED) {
        Planting planting = garden_planting(drawing->sim, at);
        if (planting.crop != CROP_NONE) {
            plants_add_crop(drawing, figures, at, planting);
        }
        return;
    }
    Patch patch = materials_patch(drawing->sim, at, tile);
    if (patch.source) {
        plants_add_patch(drawing, figures, at, patch);
    }
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)lamps;
    TileArea area = area_in_sight(drawing);
    for (int32_t index = 0; index < area_count(area); index++) {
        TilePoint tile = area_tile(area, index);
        lay_out_tile(drawing, figures, tile, drawing_tile(drawing, tile));
    }
    stirring_lay_out(state, drawing, figures);
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)sim;
    stirring_hear(state, effects, event);
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    (void)effects;
    (void)sim;
    stirring_tick(state);
}

const Layer GARDEN_LAYER = {&GARDEN_FEATURE, sizeof(Stirring),  hear, tick,
                            draw_ground,     .lay_out = lay_out};
