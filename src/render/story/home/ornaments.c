#include "render/story/home/ornaments.h"

#include "sim/features/fishing/fishing.h"

enum {
    SALT_ORNAMENT = 12,
    SHELVES = 2,
    SHELF_PIXELS = 12,
    SHOWING_TICKS = 8 * TICKS_PER_SECOND, /* before what does not fit takes its turn */
    TANK_FISH = 2,
    BEES = 3,
    BATHING_TICKS = 7 * TICKS_PER_SECOND,
    SHY_TILES = 2,
};

/* `at` is from the top left of the piece's cell. */
static Figure upon(const Site *site, const Figure *piece, SpriteId sprite, int cell, SDL_Point at) {
    return (Figure){.blit = {.picture = sheets_cell(site->drawing.canvas->sheets, sprite, cell),
                             .x = piece->blit.x + at.x,
                             .y = piece->blit.y + at.y,
                             .style.fade = piece->blit.style.fade},
                    .depth = piece->depth};
}

static double clock_of(const Site *site) {
    return site->drawing.options.reduced_motion ? 0 : site->drawing.time;
}

static int frame_of(const Site *site, SpriteId sprite) {
    return (int)((int64_t)clock_of(site) / SPRITES[sprite].frame_ticks % SPRITES[sprite].count);
}

/* A row of shelves or tanks shares out `count` things, `each` to a piece, and shows them by turns
 * if it is too short. Returns the first that this one shows. */
static int first_shown(const Site *site, ObjectId object, TilePoint tile, int each, int count) {
    int before = 0;
    while (site_object(site, tile_offset(tile, -before - 1, 0)) == object) {
        before++;
    }
    int length = before + 1;
    while (site_object(site, tile_offset(tile, length - before, 0)) == object) {
        length++;
    }
    int turns = MAX((count + length * each - 1) / (length * each), 1);
    return ((int)((int64_t)site->drawing.time / SHOWING_TICKS % turns) * length + before) * each;
}

static void add_relics(const Site *site, const Figure *shelf, Figures *figures) {
    int found[RELIC_COUNT];
    int count = 0;
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        if (id_set_has(&site->drawing.sim->journal.relics, relic)) {
            found[count++] = (int)relic;
        }
    }
    int first = first_shown(site, OBJECT_RELIC_SHELF, shelf->tile, SHELVES, count);
    for (int level = 0; level < SHELVES && first + level < count; level++) {
        Figure relic = upon(site, shelf, SPRITE_SHELF_RELICS, found[first + level],
                            (SDL_Point){2, level * SHELF_PIXELS});
        figures_add(figures, site->drawing.canvas, &relic);
    }
}

/* The mean along its sprite's flank. */
static Colour colour_of(const Site *site, CatchId catch) {
    const Picture *picture = sheets_cell(site->drawing.canvas->sheets, CATCHES[catch].sprite, 0);
    Colour colour = 0;
    int count = 0;
    for (int x = 0; x < picture->width; x++) {
        int y = picture->height / 2;
        if (picture_covers(picture, x, y - 1) && picture_covers(picture, x, y + 1) &&
            picture_covers(picture, x, y)) {
            colour = colour_mix(colour, picture->pixels[y * picture->stride + x], OPAQUE / ++count);
        }
    }
    return colour;
}

/* The player's own catches. Until there are any, it comes with a goldfish. */
static void add_fish(const Site *site, const Figure *tank, Figures *figures) {
    CatchId caught[CATCH_COUNT] = {CATCH_NONE};
    int count = 0;
    for (CatchId catch = CATCH_NONE + 1; catch < CATCH_COUNT; catch ++) {
        if (catch != CATCH_BOOT && fishing_has_caught(site->drawing.sim, catch)) {
            caught[count++] = catch;
        }
    }
    int first = first_shown(site, OBJECT_FISH_TANK, tank->tile, TANK_FISH, count);
    double phase = hash_fraction(grain_hash(tank->tile, SALT_ORNAMENT), 0);
    for (int index = 0; index < CLAMP(count, 1, TANK_FISH); index++) {
        double turns = clock_of(site) / (310 + 90 * index) + phase + 0.4 * index;
        Figure fish = upon(site, tank, SPRITE_TANK_FISH, frame_of(site, SPRITE_TANK_FISH) + index,
                           (SDL_Point){(int)(5.5F + 4.4F * wave_at(turns)),
                                       13 + 4 * index + (wave_at(turns * 3) > 0.3F)});
        fish.blit.style.flip = wave_at(turns + 0.25) > 0;
        fish.blit.style.tint =
            count > 0 ? colour_of(site, caught[(first + index) % count]) : COLOUR_FLAME_0;
        fish.blit.style.tint_alpha = 190;
        figures_add(figures, site->drawing.canvas, &fish);
    }
}

static void add_bees(const Site *site, const Figure *hive, Figures *figures) {
    double phase = hash_fraction(grain_hash(hive->tile, SALT_ORNAMENT), 0);
    for (int index = 0; index < BEES; index++) {
        double turns = clock_of(site) / (170 + 47 * index) + phase + 0.31 * index;
        float near = wave_at(turns + 0.25);
        Figure bee = upon(site, hive, SPRITE_BEE, frame_of(site, SPRITE_BEE),
                          (SDL_Point){6 + (int)((float)(9 + 4 * index) * wave_at(turns)),
                                      14 + (int)(5 * near + 3 * wave_at(turns * 3))});
        bee.depth += near > 0 ? 1 : -1;
        bee.blit.style.flip = near > 0;
        figures_add(figures, site->drawing.canvas, &bee);
    }
}

/* It comes every other spell, and will not stay for company. */
static void add_bird(const Site *site, const Figure *bath, Figures *figures) {
    int64_t ticks = (int64_t)clock_of(site) + grain_hash(bath->tile, SALT_ORNAMENT) % 1024;
    if (ticks / BATHING_TICKS % 2 == 0 &&
        tile_distance(bath->tile, sim_tile(site->drawing.sim)) > SHY_TILES) {
        Figure bird =
            upon(site, bath, SPRITE_BIRD_BATH, ticks / 12 % 5 == 0 ? 2 : 1, (SDL_Point){0, 0});
        figures_add(figures, site->drawing.canvas, &bird);
    }
}

void ornaments_add(const Site *site, ObjectId object, const Figure *piece, Figures *figures) {
    Sky sky = site->drawing.sky;
    bool fine = sky.daylight > SKY_FULL / 3 && sky.foulness < SKY_FULL / 2;
    if (object == OBJECT_RELIC_SHELF) {
        add_relics(site, piece, figures);
    } else if (object == OBJECT_FISH_TANK) {
        add_fish(site, piece, figures);
    } else if (object == OBJECT_CLOCK) {
        Figure hand =
            upon(site, piece, SPRITE_CLOCK_HAND, (sky.minute + 30) / 60, (SDL_Point){4, 7});
        figures_add(figures, site->drawing.canvas, &hand);
    } else if (object == OBJECT_BEEHIVE && fine) {
        add_bees(site, piece, figures);
    } else if (object == OBJECT_BIRD_BATH && fine) {
        add_bird(site, piece, figures);
    }
}
