#include "render/story/garden/stirring.h"

#include "render/story/garden/plants.h"

enum { LEAP_TICKS = 22, LEAP_PIXELS = 13, SPADE_TICKS = 14, CROWN_SPARKLES = 7 };

typedef struct {
    ParticleKind kind;
    Colour dark, light;
} Debris;

static const Debris EARTH = {PARTICLE_CHIP, COLOUR_EARTH_1, COLOUR_EARTH_3};
static const Debris LEAVES = {PARTICLE_LEAF, COLOUR_GREEN_3, COLOUR_GREEN_6};
static const Debris SEEDS = {PARTICLE_CHIP, COLOUR_SAND_0, COLOUR_SAND_2};

/* Whatever has none here is a plant, and sheds leaves. */
static const Debris OF_PATCH[ITEM_COUNT] = {
    [ITEM_STRAW] = {PARTICLE_LEAF, COLOUR_FLAME_0, COLOUR_FLAME_1},
    [ITEM_CLAY] = {PARTICLE_CHIP, COLOUR_EARTH_3, COLOUR_SKIN_0},
    [ITEM_SLATE] = {PARTICLE_CHIP, COLOUR_STONE_1, COLOUR_SNOW_0},
    [ITEM_GLASS] = {PARTICLE_CHIP, COLOUR_WATER_4, COLOUR_WHITE},
    [ITEM_SHELLS] = {PARTICLE_CHIP, COLOUR_PINK, COLOUR_WHITE},
    [ITEM_DRIFTWOOD] = {PARTICLE_CHIP, COLOUR_SAND_0, COLOUR_STONE_5},
    [ITEM_WOOL] = {PARTICLE_LEAF, COLOUR_STONE_4, COLOUR_SAND_2},
};

/* A fountain, turned a little further each time. `force` is in pixels a tick. */
static void scatter(Effects *effects, TilePoint tile, Debris debris, int count, float force) {
    PixelPoint middle = tile_middle(tile);
    bool leaves = debris.kind == PARTICLE_LEAF;
    for (int index = 0; index < count && !effects->calm; index++) {
        double turn = (double)(effects->now % 61) / 61 + (double)index / count;
        float reach = force * (0.25F + 0.12F * (float)(index % 3));
        particles_add(&effects->particles,
                      (Particle){.kind = debris.kind,
                                 .ground = {middle.x, middle.y + 3},
                                 .born = effects->now,
                                 .ticks = (leaves ? 40 : 22) + 3 * (index % 4),
                                 .height = 6,
                                 .east = reach * wave_at(turn),
                                 .south = reach * wave_at(turn + 0.25) / 2,
                                 .up = force * (leaves ? 0.4F : 0.8F) + 0.15F * (float)(index % 4),
                                 .colour = index % 2 ? debris.light : debris.dark,
                                 .cell = index});
    }
}

/* Sparkles, one after another round the tile. */
static void crown(Effects *effects, TilePoint tile) {
    const SpriteInfo *sparkle = &SPRITES[SPRITE_SPARKLE];
    for (int index = 0; index < CROWN_SPARKLES; index++) {
        double turn = (double)index / CROWN_SPARKLES;
        PixelPoint at = tile_middle(tile);
        at.x += (int)(12 * wave_at(turn));
        at.y -= 8 + (int)(9 * wave_at(turn + 0.25));
        particles_add(&effects->particles,
                      (Particle){.kind = PARTICLE_TWINKLE,
                                 .ground = at,
                                 .born = effects->now + 8 + 5 * index,
                                 .ticks = sparkle->count * sparkle->frame_ticks,
                                 .sprite = SPRITE_SPARKLE});
    }
}

static void leap(Stirring *stirring, TilePoint tile, SpriteId sprite, int cell) {
    stirring->leaps[stirring->next++ % LEAPS_MAX] = (Leap){tile, sprite, cell, LEAP_TICKS};
}

static void use_spade(Stirring *stirring, Effects *effects, TilePoint tile) {
    stirring->dug = tile;
    stirring->spade_ticks = SPADE_TICKS;
    scatter(effects, tile, EARTH, 10, 1.5F);
}

static void gathered(Stirring *stirring, Effects *effects, TilePoint tile, ItemId item) {
    SpriteId patch = source_of_item(item)->patch;
    leap(stirring, tile, patch, plants_full_cell(patch, tile));
    scatter(effects, tile, OF_PATCH[item].dark ? OF_PATCH[item] : LEAVES, 12, 1.4F);
}

static void harvested(Stirring *stirring, Effects *effects, Event event) {
    bool prize = event.subject == GARDEN_PRIZE;
    leap(stirring, event.tile, CROPS[event.amount].sprite, prize ? GROWTH_PRIZE : GROWTH_RIPE);
    scatter(effects, event.tile, EARTH, prize ? 16 : 6, 1.2F);
    scatter(effects, event.tile, LEAVES, prize ? 16 : 4, 1.4F);
    if (prize) {
        crown(effects, event.tile);
    }
}

void stirring_hear(Stirring *stirring, Effects *effects, Event event) {
    if (event.kind == EVENT_ARRIVED) {
        *stirring = (Stirring){0};
    }
    if (event.kind != EVENT_GARDEN) {
        return;
    }
    switch ((GardenMoment)event.subject) {
    case GARDEN_GATHERED:
        gathered(stirring, effects, event.tile, (ItemId)event.amount);
        break;
    case GARDEN_LUCKY:
        crown(effects, event.tile);
        break;
    case GARDEN_DUG:
    case GARDEN_FILLED:
    case GARDEN_UPROOTED:
        use_spade(stirring, effects, event.tile);
        break;
    case GARDEN_SOWN:
        scatter(effects, event.tile, SEEDS, 6, 0.7F);
        break;
    case GARDEN_HARVESTED:
    case GARDEN_PRIZE:
        harvested(stirring, effects, event);
        break;
    }
}

void stirring_tick(Stirring *stirring) {
    stirring->spade_ticks -= stirring->spade_ticks > 0;
    for (size_t i = 0; i < LEAPS_MAX; i++) {
        stirring->leaps[i].ticks -= stirring->leaps[i].ticks > 0;
    }
}

static void add_leap(const Drawing *drawing, Figures *figures, Leap leap) {
    float left = (float)leap.ticks / LEAP_TICKS;
    Figure figure = plants_figure(drawing, leap.sprite, leap.cell, leap.tile);
    figure.blit.y -=
        drawing->options.reduced_motion ? 0 : (int)(LEAP_PIXELS * (1 - left * left * left));
    figure.blit.style.fade = (int)(OPAQUE * MAX(1 - 2 * left, 0.0F));
    figures_add(figures, drawing->canvas, &figure);
}

/* It goes in, and is levered back toward whoever holds it. */
static void add_spade(const Stirring *stirring, const Drawing *drawing, Figures *figures) {
    static const struct {
        int lift, lean;
    } STROKE[] = {{5, 3}, {3, 5}, {2, 3}, {2, 0}, {7, 0}}; /* the last first */
    size_t frame = drawing->options.reduced_motion
                       ? 3
                       : (size_t)stirring->spade_ticks * COUNT_OF(STROKE) / (SPADE_TICKS + 1);
    int toward = -DIRECTIONS[drawing->sim->player.facing].x;
    Figure spade = plants_figure(drawing, SPRITE_HELD_SPADE, 0, stirring->dug);
    spade.blit.x += 3 * toward;
    spade.blit.y -= 2 + STROKE[frame].lift;
    spade.blit.lean = STROKE[frame].lean * toward;
    figures_add(figures, drawing->canvas, &spade);
}

void stirring_lay_out(const Stirring *stirring, const Drawing *drawing, Figures *figures) {
    for (size_t i = 0; i < LEAPS_MAX; i++) {
        if (stirring->leaps[i].ticks > 0) {
            add_leap(drawing, figures, stirring->leaps[i]);
        }
    }
    if (stirring->spade_ticks > 0) {
        add_spade(stirring, drawing, figures);
    }
}
