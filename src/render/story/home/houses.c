#include "render/story/home/houses.h"

#include "base/memory.h"

enum {
    LIFT_TICKS = 14,
    FALL_TICKS = 22,
    ADMIRED_TICKS = 80, /* that a new roof stays on, though the hammer is still in hand */
    CHEST_PIXELS = 6,   /* above the feet */
    ROOF_TILES = 2,     /* that a roof may show beyond its plan */
};

/* How far a roof is lifted for someone behind it, and for someone who may be furnishing it. */
static const float LIFT_BEHIND = 0.55F;
static const float LIFT_BUILDING = 0.8F;

void houses_free(Houses *houses) {
    for (size_t index = 0; index < houses->count; index++) {
        roof_free(&houses->list[index].roof);
    }
    free(houses->list);
}

static bool areas_meet(TileArea a, TileArea b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool areas_equal(TileArea a, TileArea b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static bool same_outline(const Enclosure *a, const Enclosure *b) {
    bool same = areas_equal(a->bounds, b->bounds);
    for (int y = 0; same && y < a->bounds.height; y++) {
        same = (a->inside[y] | a->walls[y]) == (b->inside[y] | b->walls[y]);
    }
    return same;
}

static Fittings stoves_of(World *world, const Enclosure *plan) {
    Fittings stoves = {0};
    for (int y = 0; y < plan->bounds.height; y++) {
        for (int x = 0; x < plan->bounds.width && stoves.count < ROOF_FITTINGS_MAX; x++) {
            if (enclosure_is_inside(plan, enclosure_tile(plan, x, y)) &&
                world_tile(world, OUTDOORS, enclosure_tile(plan, x, y)).object == OBJECT_STOVE) {
                PixelPoint middle = tile_middle((TilePoint){x, y});
                stoves.list[stoves.count++] = (SDL_Point){(int)middle.x, (int)middle.y};
            }
        }
    }
    return stoves;
}

static House *house_for(Houses *houses, const Site *site, const Enclosure *plan) {
    for (size_t index = 0; index < houses->count; index++) {
        if (same_outline(&houses->list[index].plan, plan)) {
            return &houses->list[index];
        }
    }
    houses->list =
        memory_reserve(houses->list, &houses->capacity, houses->count + 1, sizeof(House));
    int64_t due = site_walls_due(site, plan->bounds);
    houses->list[houses->count] = (House){
        .lifted = -1, .lands = due < 0 ? -ADMIRED_TICKS : (double)(due + POP_TICKS + FALL_TICKS)};
    return &houses->list[houses->count++];
}

static bool is_housed(const Houses *houses, TilePoint tile) {
    for (size_t index = 0; index < houses->count; index++) {
        if (houses->list[index].current && enclosure_is_inside(&houses->list[index].plan, tile)) {
            return true;
        }
    }
    return false;
}

static void look_for_house(Houses *houses, const Site *site, TilePoint tile) {
    World *world = site->drawing.sim->world;
    Enclosure plan;
    if (is_housed(houses, tile) || !rooms_find_house(world, tile, &plan)) {
        return;
    }
    House *house = house_for(houses, site, &plan);
    Fittings stoves = stoves_of(world, &plan);
    if (plan.style != house->plan.style || memcmp(&stoves, &house->stoves, sizeof stoves) != 0) {
        roof_free(&house->roof);
    }
    house->plan = plan;
    house->stoves = stoves;
    house->current = true;
}

/* Any room that reaches the canvas has a corner in the drawing's area. `tiles` are the world's. */
static void search(Houses *houses, const Site *site, TileArea area, const Tile *tiles) {
    for (int y = 1; y < area.height - 1; y++) {
        for (int x = 1; x < area.width - 1; x++) {
            const Tile *tile = &tiles[y * area.width + x];
            if ((object_has(tile[-1].object, TRAIT_ENCLOSES) ||
                 object_has(tile[1].object, TRAIT_ENCLOSES)) &&
                (object_has(tile[-area.width].object, TRAIT_ENCLOSES) ||
                 object_has(tile[area.width].object, TRAIT_ENCLOSES)) &&
                !object_has(tile->object, TRAIT_ENCLOSES)) {
                look_for_house(houses, site, (TilePoint){area.x + x, area.y + y});
            }
        }
    }
}

/* So that their roofs are painted before the view slides to them. */
static void search_ahead(Houses *houses, const Site *site, TileArea coming) {
    Tile *tiles = memory_zeroed((size_t)area_count(coming), sizeof *tiles);
    world_area(site->drawing.sim->world, OUTDOORS, coming, tiles);
    search(houses, site, coming, tiles);
    free(tiles);
}

static void refresh(Houses *houses, const Site *site, const Tile *tiles) {
    const Drawing *drawing = &site->drawing;
    uint64_t revision = world_revision(drawing->sim->world);
    bool outdoors = sim_outdoors(drawing->sim);
    TileArea area = outdoors ? drawing->area : (TileArea){0};
    TileArea coming = outdoors && site->built ? drawing->coming : area;
    bool same_world = revision == houses->revision;
    bool same_area = same_world && areas_equal(area, houses->area);
    bool same_coming = same_world && areas_equal(coming, houses->coming);
    if (same_area && same_coming) {
        return;
    }
    for (size_t index = 0; index < houses->count; index++) {
        House *house = &houses->list[index];
        house->current &=
            outdoors && same_world &&
            (areas_meet(house->plan.bounds, area) || areas_meet(house->plan.bounds, coming));
    }
    if (outdoors && !same_area) {
        search(houses, site, area, tiles);
    }
    if (!same_coming && !areas_equal(coming, area)) {
        search_ahead(houses, site, coming);
    }
    size_t kept = 0;
    for (size_t index = 0; index < houses->count; index++) {
        if (houses->list[index].current) {
            houses->list[kept++] = houses->list[index];
        } else {
            roof_free(&houses->list[index].roof);
        }
    }
    houses->count = kept;
    houses->revision = revision;
    houses->area = area;
    houses->coming = coming;
}

bool house_fronts(const House *house, TilePoint tile) {
    const Enclosure *plan = &house->plan;
    bool front = !enclosure_covers(plan, tile_toward(tile, SOUTH));
    for (int side = -1; side <= 1; side += 2) {
        front |= enclosure_covers(plan, tile_offset(tile, side, 0)) &&
                 !enclosure_covers(plan, tile_offset(tile, side, 1));
    }
    return front;
}

float house_falling(const House *house, const Drawing *drawing) {
    return CLAMP((float)(house->lands - drawing->time) / FALL_TICKS, 0.0F, 1.0F);
}

float house_openness(const House *house, const Drawing *drawing) {
    return MAX(house->lifted, house_falling(house, drawing));
}

static float lift_wanted(const House *house, const Site *site) {
    const Sim *sim = site->drawing.sim;
    SDL_Point corner = site_corner(site, enclosure_tile(&house->plan, 0, 0));
    SDL_Point feet = drawing_point(&site->drawing, position_pixel(sim->player.position));
    if (house->entered) {
        return 1;
    }
    Held held = sim_held(sim);
    if ((held.item == ITEM_HAMMER || recipe_needs_hammer(held.recipe)) &&
        site->drawing.time > house->lands + ADMIRED_TICKS) {
        return LIFT_BUILDING;
    }
    bool hidden = picture_covers(&house->roof.picture, feet.x - corner.x,
                                 feet.y - CHEST_PIXELS - corner.y + house->roof.rise);
    return hidden ? LIFT_BEHIND : 0;
}

/* A wall between two houses goes with the one that shows more of it. */
static void claim_spots(const House *house, Site *site) {
    const Enclosure *plan = &house->plan;
    for (int y = 0; y < plan->bounds.height; y++) {
        for (uint32_t row = plan->inside[y] | plan->walls[y]; row != 0; row &= row - 1) {
            TilePoint tile = enclosure_tile(plan, __builtin_ctz(row), y);
            Spot *spot = site_spot(site, tile);
            if (spot && (!spot->house || house->lifted > spot->house->lifted ||
                         (house->lifted >= spot->house->lifted && house_fronts(house, tile)))) {
                spot->house = house;
            }
        }
    }
}

static void paint_stage(House *house, const Drawing *drawing) {
    roof_paint_stage(&house->roof, drawing->canvas->sheets, &house->plan, &house->stoves);
}

/* Those that show are finished. So that a street does not fall due at once, the nearest other gets
 * a stage a frame; while the view is on its way, only one that it is about to show. */
static void paint_roofs(Houses *houses, const Site *site) {
    const Drawing *drawing = &site->drawing;
    TileArea area = drawing->area;
    TilePoint middle = {area.x + area.width / 2, area.y + area.height / 2};
    TileArea due =
        areas_equal(area, drawing->coming) ? area : shown_of(drawing->coming, ROOF_TILES);
    House *next = NULL;
    uint64_t nearest = UINT64_MAX;
    for (size_t index = 0; index < houses->count; index++) {
        House *house = &houses->list[index];
        TileArea bounds = house->plan.bounds;
        while (!roof_is_ready(&house->roof) && areas_meet(bounds, site_shown(site, ROOF_TILES))) {
            paint_stage(house, drawing);
        }
        uint64_t distance = tile_distance_squared(
            middle, enclosure_tile(&house->plan, bounds.width / 2, bounds.height / 2));
        if (!roof_is_ready(&house->roof) && areas_meet(bounds, due) && distance < nearest) {
            next = house;
            nearest = distance;
        }
    }
    if (next) {
        paint_stage(next, drawing);
    }
}

void houses_survey(Houses *houses, Site *site, const Tile *tiles) {
    const Drawing *drawing = &site->drawing;
    refresh(houses, site, tiles);
    float step = (float)MAX(drawing->time - houses->time, 0.0) / LIFT_TICKS;
    houses->time = drawing->time;
    paint_roofs(houses, site);
    for (size_t index = 0; index < houses->count; index++) {
        House *house = &houses->list[index];
        house->entered = enclosure_covers(&house->plan, sim_tile(drawing->sim));
        float wanted = lift_wanted(house, site);
        house->lifted = house->lifted < 0 || SDL_fabsf(wanted - house->lifted) <= step
                            ? wanted
                            : house->lifted + SDL_copysignf(step, wanted - house->lifted);
        claim_spots(house, site);
    }
}
