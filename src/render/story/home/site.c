#include "render/story/home/site.h"

#include "base/memory.h"
#include "render/scene/props.h"
#include "sim/features/home/floors.h"

enum {
    KEPT_TICKS = 30, /* after it is due, until a change is forgotten */
    DUSTY_MAX = 48,  /* pieces of one stroke that raise dust, so that particles do not run out */
};

void site_free(Site *site) {
    free(site->tiles);
    free(site->spots);
}

static void raise_dust(Effects *effects, Change change) {
    PixelPoint middle = tile_middle(change.piece.tile);
    ObjectId object = RECIPES[change.piece.recipe].builds;
    for (int chip = 0; chip < 4; chip++) {
        float side = (float)chip - 1.5F;
        particles_add(
            &effects->particles,
            (Particle){.kind = PARTICLE_CHIP,
                       .ground = {middle.x + (int)(side * 4), middle.y + 7},
                       .born = change.due + (change.laid ? POP_TICKS / 2 : 0),
                       .ticks = 18 + 3 * (chip % 2),
                       .height = change.laid ? 0 : 8,
                       .east = side * 0.35F,
                       .up = 1.2F - 0.3F * (float)(chip % 2),
                       .cell = chip,
                       .colour = change.laid ? COLOUR_SAND_2 : props_debris(object, chip % 2)});
    }
}

void site_hear(Site *site, Effects *effects, const Work *work, bool laid) {
    size_t kept = 0;
    for (size_t index = 0; index < site->change_count; index++) {
        if (site->changes[index].due + KEPT_TICKS > effects->now) {
            site->changes[kept++] = site->changes[index];
        }
    }
    site->change_count = kept;
    for (int32_t index = 0; index < work->count && site->change_count < CHANGES_MAX; index++) {
        Change change = {work->pieces[index], laid, effects->now + work_delay(index, work->count)};
        site->changes[site->change_count++] = change;
        if (!effects->calm && index % (1 + work->count / DUSTY_MAX) == 0) {
            raise_dust(effects, change);
        }
    }
}

int64_t site_walls_due(const Site *site, TileArea area) {
    int64_t last = -1;
    for (size_t index = 0; index < site->change_count; index++) {
        Change change = site->changes[index];
        if (change.laid && object_has(RECIPES[change.piece.recipe].builds, TRAIT_ENCLOSES) &&
            area_contains(area, change.piece.tile) &&
            (double)(change.due + KEPT_TICKS) > site->drawing.time) {
            last = MAX(last, change.due);
        }
    }
    return last;
}

static void read_floors(Site *site) {
    TileArea area = site->drawing.area;
    RoomPoint first = tile_room((TilePoint){area.x, area.y});
    RoomPoint last = tile_room((TilePoint){area.x + area.width - 1, area.y + area.height - 1});
    for (RoomPoint room = first; room.gy <= last.gy; room.gy++) {
        for (room.gx = first.gx; room.gx <= last.gx; room.gx++) {
            const uint8_t *floors = floors_of_room(site->drawing.sim, room);
            for (int index = 0; floors && index < ROOM_TILES; index++) {
                if (floors[index] == FLOOR_NONE) {
                    continue;
                }
                Spot *spot = site_spot(site, area_tile(rooms_area(room, 0), index));
                if (spot) {
                    spot->floor = floors[index];
                    site->built = true;
                }
            }
        }
    }
}

/* Undoes what is not yet due. The latest is undone first, since one tile may change twice. */
static void hold_back(Site *site) {
    for (size_t index = site->change_count; index-- > 0;) {
        Change change = site->changes[index];
        const RecipeInfo *recipe = &RECIPES[change.piece.recipe];
        Spot *spot = site_spot(site, change.piece.tile);
        double age = site->drawing.time - (double)change.due;
        if (!spot || age >= POP_TICKS) {
            continue;
        }
        site->built = true;
        Tile *tile = &site->tiles[spot - site->spots];
        if (recipe->lays != FLOOR_NONE) {
            spot->floor = age >= 0 ? spot->floor : change.laid ? FLOOR_NONE : (uint8_t)recipe->lays;
        } else if (age < 0 && object_is_piece(recipe->builds)) {
            tile->object = change.laid ? OBJECT_NONE : (uint8_t)recipe->builds;
        } else if (age >= 0 && change.laid && !site->drawing.options.reduced_motion) {
            spot->popping = (uint8_t)(POP_TICKS - (int)age);
        }
    }
}

void site_survey(Site *site, const Drawing *drawing) {
    size_t count = (size_t)area_count(drawing->area);
    site->tiles = memory_reserve(site->tiles, &site->tiles_capacity, count, sizeof(Tile));
    site->spots = memory_reserve(site->spots, &site->spots_capacity, count, sizeof(Spot));
    memcpy(site->tiles, drawing->tiles, count * sizeof(Tile));
    memset(site->spots, 0, count * sizeof(Spot));
    site->drawing = *drawing;
    site->drawing.tiles = site->tiles;
    site->built = false;
    for (size_t index = 0; index < count && !site->built; index++) {
        site->built = object_is_piece((ObjectId)site->tiles[index].object);
    }
    if (sim_outdoors(drawing->sim)) {
        read_floors(site);
        hold_back(site);
    }
}
