#include "render/scene/props.h"

#include "render/canvas/shape.h"
#include "render/scene/bridge.h"

enum {
    SALT_PROP = 10,
    SALT_CLUMP,
    FUME_TICKS = 150,
    FUMES = 5,
    VENTS_SHOWN = 32, /* about this many smoke at once, however many fires there are */
};

/* Zero suits anything built: it stands still, squarely on its tile. */
typedef struct {
    uint8_t scatter; /* pixels that it may lie off the middle of its tile, to hide the grid */
    Tone ramp;       /* if not 0, it takes the colours that its biome gives that ramp */
    bool sways;
    bool clumps;       /* neighbours tend to share a variant, as flowers do */
    uint8_t lamp_rise; /* pixels from the ground to its light */
    LampKind lamp;
    SDL_Point fumes; /* where smoke leaves it, from the bottom centre; y is 0 for none */
    Colour debris[2];
} PropLook;

/* clang-format off */
#define TREE(dark, light) {.scatter = 3, .sways = true, .debris = {COLOUR_##dark, COLOUR_##light}}
#define BUSH {.scatter = 2, .debris = {COLOUR_GREEN_3, COLOUR_GREEN_5}}
#define STONE(pixels) {.scatter = (pixels), .ramp = TONE_STONE}
#define TIMBER .debris = {COLOUR_EARTH_2, COLOUR_SAND_0}
#define REDDISH .debris = {COLOUR_RED_0, COLOUR_RED_2}

static const PropLook LOOKS[OBJECT_COUNT] = {
    [OBJECT_OAK] = TREE(GREEN_3, GREEN_6),
    [OBJECT_APPLE_TREE] = TREE(GREEN_3, GREEN_6),
    [OBJECT_MAPLE] = TREE(RED_2, FLAME_0),
    [OBJECT_BLOSSOM_TREE] = TREE(PINK, WHITE),
    [OBJECT_BIRCH] = TREE(GREEN_4, GREEN_7),
    [OBJECT_PINE] = TREE(PINE_0, PINE_1),
    [OBJECT_SNOWY_PINE] = TREE(PINE_0, WHITE),
    [OBJECT_PALM] = TREE(GREEN_3, GREEN_6),
    [OBJECT_WILLOW] = TREE(GREEN_3, GREEN_6),
    [OBJECT_DEAD_TREE] = {.scatter = 3, TIMBER},
    [OBJECT_STUMP] = {.scatter = 3},
    [OBJECT_CACTUS] = BUSH, [OBJECT_COPPICE] = BUSH, [OBJECT_COPPICE_CUT] = BUSH,
    [OBJECT_BUSH] = BUSH, [OBJECT_BERRY_BUSH] = BUSH, [OBJECT_PICKED_BUSH] = BUSH,
    [OBJECT_LOG] = {.scatter = 2, TIMBER},
    [OBJECT_DRY_SHRUB] = {.scatter = 5},
    [OBJECT_FLOWERS] = {.scatter = 6, .sways = true, .clumps = true},
    [OBJECT_TUFT] = {.scatter = 6, .ramp = TONE_GREEN, .sways = true},
    [OBJECT_FERN] = {.scatter = 5, .ramp = TONE_GREEN, .sways = true},
    [OBJECT_HEATHER] = {.scatter = 6, .clumps = true},
    [OBJECT_REEDS] = {.scatter = 4, .sways = true},
    [OBJECT_LILIES] = {.scatter = 2}, [OBJECT_MUSHROOMS] = {.scatter = 5},
    [OBJECT_SHELLS] = {.scatter = 4}, [OBJECT_LEAVES] = {.scatter = 6},
    [OBJECT_BONES] = {.scatter = 4}, [OBJECT_SNOWDRIFT] = {.scatter = 5},
    [OBJECT_PEBBLES] = STONE(5), [OBJECT_ROCK] = STONE(2), [OBJECT_BOULDER] = STONE(2),
    [OBJECT_CAVE_MOUTH] = STONE(0), [OBJECT_STANDING_STONE] = STONE(0), [OBJECT_WALL] = STONE(0),
    [OBJECT_PILLAR] = STONE(0), [OBJECT_BROKEN_PILLAR] = STONE(0),
    [OBJECT_SEA_ROCK] = {.scatter = 2}, [OBJECT_STALAGMITE] = {.scatter = 2},
    [OBJECT_CRYSTAL] = {.scatter = 2, .lamp = LAMP_COOL, .lamp_rise = 6,
                        .debris = {COLOUR_WATER_4, COLOUR_WATER_5}},
    [OBJECT_GLOWCAP] = {.scatter = 4, .lamp = LAMP_COOL},
    [OBJECT_BRIDGE] = {TIMBER}, [OBJECT_SIGN] = {TIMBER}, [OBJECT_FENCE] = {TIMBER},
    [OBJECT_BARREL] = {TIMBER},
    [OBJECT_CAMPFIRE] = {.lamp = LAMP_FIRE, .fumes = {0, -18}, TIMBER},
    [OBJECT_TORCH] = {.lamp = LAMP_FIRE, .lamp_rise = 4, TIMBER},
    [OBJECT_LIT_BEACON] = {.lamp = LAMP_FIRE, .lamp_rise = 22, .fumes = {0, -88}},
    [OBJECT_HEARTH] = {.lamp = LAMP_FIRE, .lamp_rise = 6, .fumes = {0, -30}},
    [OBJECT_HUT] = {.lamp_rise = 4, .fumes = {12, -61}},
    [OBJECT_RUNESTONE] = {.lamp = LAMP_COOL, .lamp_rise = 10},
    [OBJECT_SHRINE] = {.lamp_rise = 8},
    [OBJECT_LADDER] = {.lamp = LAMP_COOL, .lamp_rise = 4},
    [OBJECT_STAIRS] = {.lamp = LAMP_COOL},

    [OBJECT_TIMBER_WALL] = {TIMBER}, [OBJECT_PINE_WALL] = {TIMBER}, [OBJECT_HOUSE_DOOR] = {TIMBER},
    [OBJECT_RAIL_FENCE] = {TIMBER}, [OBJECT_GATE] = {TIMBER}, [OBJECT_JETTY] = {TIMBER},
    [OBJECT_MAPLE_WALL] = {REDDISH}, [OBJECT_CHERRY_WALL] = {REDDISH},
    [OBJECT_BRICK_WALL] = {REDDISH},
    [OBJECT_HEDGE] = {.debris = {COLOUR_GREEN_3, COLOUR_GREEN_5}},
    [OBJECT_LAMP_POST] = {.lamp_rise = 2},
    [OBJECT_PAPER_LANTERN] = {.lamp = LAMP_FIRE, .lamp_rise = 4},
    [OBJECT_PUMPKIN_LANTERN] = {.lamp = LAMP_FIRE},
    [OBJECT_STAR_LAMP] = {.lamp_rise = 4},
    [OBJECT_MOON_LAMP] = {.lamp = LAMP_COOL, .lamp_rise = 4},
    [OBJECT_STOVE] = {.lamp = LAMP_FIRE, .fumes = {-1, -28}},
    [OBJECT_FISH_TANK] = {.lamp = LAMP_COOL, .lamp_rise = 6},
};
/* clang-format on */

Colour props_debris(ObjectId object, bool light) {
    Colour colour = LOOKS[object].debris[light];
    return colour ? colour : light ? COLOUR_STONE_5 : COLOUR_STONE_2;
}

SDL_Rect props_footprint(const Drawing *drawing, ObjectId object, TilePoint tile) {
    Footprint footprint = object_footprint(object);
    SDL_Point corner = drawing_point(drawing, (PixelPoint){(tile.x + footprint.left) * TILE_PIXELS,
                                                           (tile.y + footprint.top) * TILE_PIXELS});
    return (SDL_Rect){corner.x, corner.y, (footprint.right - footprint.left + 1) * TILE_PIXELS,
                      (1 - footprint.top) * TILE_PIXELS};
}

static SDL_Point base_of(const Drawing *drawing, ObjectId object, TilePoint tile, uint32_t hash) {
    SDL_Rect footprint = props_footprint(drawing, object, tile);
    float scatter = LOOKS[object].scatter;
    return (SDL_Point){footprint.x + footprint.w / 2 +
                           (int)SDL_lroundf((hash_fraction(hash, 1) * 2 - 1) * scatter),
                       footprint.y + footprint.h +
                           (int)SDL_lroundf((hash_fraction(hash, 2) * 2 - 1.3F) * scatter * 0.75F)};
}

/* Gusts cross the land from the west, and bend each plant a pixel as they pass. */
static int lean_of(const Drawing *drawing, TilePoint tile, uint32_t hash) {
    if (drawing->options.reduced_motion) {
        return 0;
    }
    double along = (double)((tile.x + (tile.y >> 1)) & 63) / 32;
    float gust = drawing_wave(drawing, 330, hash_fraction(hash, 3) * 0.2 - along);
    return gust > 0.55F - 0.5F * (float)drawing->sky.foulness / SKY_FULL;
}

static int cell_of(const Drawing *drawing, ObjectId object, TilePoint tile, uint32_t hash) {
    int frame_ticks = SPRITES[OBJECTS[object].sprite].frame_ticks;
    if (frame_ticks > 0 && !(drawing->options.reduced_motion && object_is_piece(object))) {
        return (int)((int64_t)drawing->time / frame_ticks % 240 + (hash & 0xff));
    }
    if (object == OBJECT_FENCE) {
        int joins = 0;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
            joins |= (drawing_tile(drawing, tile_toward(tile, side)).object == OBJECT_FENCE)
                     << side / 2;
        }
        return joins;
    }
    if (LOOKS[object].clumps && (hash & 0xff) > 40) {
        hash = grain_hash((TilePoint){(tile.x + (tile.y & 2)) & ~7, tile.y & ~3}, SALT_CLUMP) >> 8;
    }
    return (int)(hash % 240);
}

SpriteId props_floor_sprite(FloorId floor) {
    _Static_assert(SPRITE_BLUE_RUG - SPRITE_BOARDS == FLOOR_COUNT - 2, "a sprite for each floor");
    return floor == FLOOR_NONE ? SPRITE_NONE : (SpriteId)(SPRITE_BOARDS + (floor - FLOOR_BOARDS));
}

Figure props_figure(const Drawing *drawing, ObjectId object, TilePoint tile) {
    return props_posed(drawing, object, tile, (Stance){0});
}

Figure props_posed(const Drawing *drawing, ObjectId object, TilePoint tile, Stance stance) {
    const ObjectInfo *info = &OBJECTS[object];
    uint32_t hash = grain_hash(tile, SALT_PROP);
    SDL_Point base = base_of(drawing, object, tile, hash);
    Look look = {info->sprite, cell_of(drawing, object, tile, hash)};
    if (object_is_piece(object)) {
        look = pieces_look(drawing, object, tile, look.cell, stance);
    }
    Figure figure = {
        .blit = blit_standing(drawing->canvas, look.sprite, look.cell, base),
        .depth = base.y - TILE_PIXELS / 2,
        .usable = info->verb != VERB_NONE,
        .tile = tile,
    };
    RowSpan body = figure.blit.picture->body;
    /* A hearth that faded would seem to have gone out. */
    figure.screens = body.bottom - body.top > 20 && object != OBJECT_HEARTH;
    figure.blit.lean = LOOKS[object].sways ? lean_of(drawing, tile, hash) : 0;
    if (LOOKS[object].ramp != 0) {
        figure.blit.cast = tone_cast(LOOKS[object].ramp, drawing_tile(drawing, tile).biome);
    }
    figure.blit.glow = info->light > 0 ? GLOW_FLAMES : GLOW_NONE;
    if (drawing->options.high_contrast && object_has(object, TRAIT_SOLID)) {
        figure.outline = COLOUR_INK;
    }
    return figure;
}

Lamp props_lamp(const Drawing *drawing, ObjectId object, TilePoint tile) {
    uint32_t hash = grain_hash(tile, SALT_PROP);
    SDL_Point base = base_of(drawing, object, tile, hash);
    return (Lamp){.middle = {base.x, base.y - TILE_PIXELS / 2 - LOOKS[object].lamp_rise},
                  .radius = OBJECTS[object].light,
                  .kind = LOOKS[object].lamp,
                  .object = object,
                  .hash = hash};
}

void props_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps) {
    TileArea area = drawing->area;
    for (int index = 0; index < area_count(area); index++) {
        ObjectId object = (ObjectId)drawing->tiles[index].object;
        if (OBJECTS[object].sprite == SPRITE_NONE || object == OBJECT_GARDEN_BED ||
            object_is_piece(object)) {
            continue;
        }
        TilePoint tile = area_tile(area, index);
        if (OBJECTS[object].light > 0) {
            lamps_add(lamps, props_lamp(drawing, object, tile));
        }
        const SpriteInfo *sprite = &SPRITES[OBJECTS[object].sprite];
        SDL_Point middle = drawing_point(drawing, tile_middle(tile));
        SDL_Rect reach = {middle.x - sprite->width / 2 - TILE_PIXELS, middle.y - sprite->height,
                          sprite->width + 2 * TILE_PIXELS, sprite->height + TILE_PIXELS};
        if (canvas_visible(drawing->canvas, reach).w == 0) {
            continue;
        }
        if (object == OBJECT_BRIDGE) {
            bridge_draw(drawing, tile, figures);
            continue;
        }
        Figure figure = props_figure(drawing, object, tile);
        if (object_has(object, TRAIT_FLAT)) {
            blit_shadow(drawing->canvas, &figure.blit);
            blit_body(drawing->canvas, &figure.blit);
        } else {
            figures_add(figures, drawing->canvas, &figure);
        }
    }
}

void props_draw_smoke(const Drawing *drawing, SDL_Point vent, uint32_t hash, bool sparks) {
    for (int puff = 0; puff < FUMES && !drawing->options.reduced_motion; puff++) {
        double turns = drawing->time / FUME_TICKS + (double)puff / FUMES + hash_fraction(hash, 0);
        float age = (float)(turns - SDL_floor(turns));
        float weave = SDL_sinf(age * 7 + (float)puff * 2.4F);
        SDL_Point at = {vent.x + (int)(age * age * 14 + weave * 2), vent.y - (int)(age * 32)};
        shape_disc(drawing->canvas, at, 1 + (int)(age * 4), COLOUR_STONE_5,
                   (int)(MIN(age * 6, 1 - age) * 150));
        float spark = SDL_fmodf(age * 3, 1);
        if (sparks && spark < 0.8F) {
            shape_spark(drawing->canvas, vent.x + (int)(weave * spark * 8),
                        vent.y + 6 - (int)(spark * 26),
                        spark < 0.4F ? COLOUR_FLAME_1 : COLOUR_RED_2);
        }
    }
}

void props_draw_fumes(const Drawing *drawing, const Lamps *lamps) {
    size_t vents = 0;
    for (size_t index = 0; index < lamps->count; index++) {
        vents += LOOKS[lamps->list[index].object].fumes.y != 0;
    }
    for (size_t index = 0; index < lamps->count; index++) {
        const Lamp *lamp = &lamps->list[index];
        const PropLook *look = &LOOKS[lamp->object];
        if (look->fumes.y != 0 && hash_fraction(lamp->hash, 3) * (float)vents < VENTS_SHOWN) {
            int ground = lamp->middle.y + look->lamp_rise + TILE_PIXELS / 2;
            props_draw_smoke(drawing,
                             (SDL_Point){lamp->middle.x + look->fumes.x, ground + look->fumes.y},
                             lamp->hash, look->lamp == LAMP_FIRE);
        }
    }
}
