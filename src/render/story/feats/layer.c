/* The last relic: all sixteen come out and dance round the player, and ever after there are flowers
 * in their footsteps. */
#include "render/canvas/shape.h"
#include "render/story/country/dressing.h"
#include "render/story/layers.h"
#include "sim/features/feats/feats.h"

enum {
    /* Ticks from the start of the dance. The tune has a note for each relic, and then a chord. */
    ENTRY_TICKS = 12,
    CHORD_TICKS = RELIC_COUNT * ENTRY_TICKS + 24,
    DANCE_TICKS = CHORD_TICKS + 240,
    OPENING_TICKS = 24,
    DIMMING_TICKS = 60,
    DIMNESS = 110, /* out of OPAQUE */
    RING_PIXELS = 62,
    BLOOMS = 32,
    BLOOM_TICKS = 7 * TICKS_PER_SECOND,
    WILTING_TICKS = 90,
};

typedef struct {
    PixelPoint at;
    int32_t left; /* ticks */
} Bloom;

typedef struct {
    int32_t dance_left; /* ticks */
    SDL_Point feet;
    Bloom blooms[BLOOMS];
    size_t next;
} Honours;

static void add_bloom(Honours *honours, const Sim *sim, PixelPoint at) {
    Tile tile = sim_tile_at(sim, pixel_tile(at));
    if (GROUNDS[tile.ground].footing == FOOTING_FREE) {
        honours->blooms[honours->next++ % BLOOMS] = (Bloom){at, BLOOM_TICKS};
    }
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)effects;
    Honours *honours = state;
    if (event.kind == EVENT_RELIC && event.amount) {
        honours->dance_left = DANCE_TICKS;
    } else if (event.kind == EVENT_FOOTSTEP && feats_all_done(sim)) {
        add_bloom(honours, sim, position_pixel(sim->player.position));
    } else if (event.kind == EVENT_ARRIVED) {
        *honours = (Honours){0};
    }
}

static void burst(Honours *honours, Effects *effects, const Sim *sim) {
    PixelPoint feet = position_pixel(sim->player.position);
    for (int i = 0; i < BLOOMS; i++) {
        float east = wave_at(i * 0.382);
        float south = wave_at(i * 0.382 + 0.25) * 0.65F;
        float far = 20 + 1.8F * (float)i;
        add_bloom(honours, sim,
                  (PixelPoint){feet.x + (int)(far * east), feet.y + (int)(far * south)});
        for (int speed = 1; speed <= 3 && !effects->calm; speed++) {
            particles_add(&effects->particles,
                          (Particle){PARTICLE_SPARK, feet, effects->now, 60 + i, 14,
                                     .east = 0.7F * (float)speed * east,
                                     .south = 0.7F * (float)speed * south, .up = 1.4F});
        }
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Honours *honours = state;
    for (size_t i = 0; i < BLOOMS; i++) {
        honours->blooms[i].left -= honours->blooms[i].left > 0;
    }
    if (honours->dance_left > 0 && --honours->dance_left == DANCE_TICKS - CHORD_TICKS) {
        burst(honours, effects, sim);
    }
}

static void draw_ground(void *state, const Drawing *drawing) {
    const Honours *honours = state;
    for (int i = 0; i < BLOOMS; i++) {
        Bloom bloom = honours->blooms[i];
        SDL_Point at = drawing_point(drawing, bloom.at);
        if (bloom.left > 0) {
            dressing_draw_clump(drawing, i * 5 % SPRITES[SPRITE_WATCHFLOWERS].count,
                                (SDL_Point){at.x - TILE_PIXELS / 2, at.y - TILE_PIXELS / 2},
                                OPAQUE - OPAQUE * MIN(bloom.left, WILTING_TICKS) / WILTING_TICKS);
        }
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)drawing;
    (void)player;
    (void)figures;
    ((Honours *)state)->feet = feet;
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Honours *honours = state;
    bool calm = drawing->options.reduced_motion;
    float age = (float)(DANCE_TICKS - honours->dance_left) + drawing->fraction;
    if (honours->dance_left == 0) {
        return;
    }
    /* The land dims, so that they stand out from it. */
    float dim = MIN(MIN(age, (float)honours->dance_left) / DIMMING_TICKS, 1.0F);
    canvas_blend(drawing->canvas, canvas_bounds(drawing->canvas), COLOUR_WATER_0,
                 (int)(DIMNESS * dim));
    for (int relic = 0; relic < RELIC_COUNT; relic++) {
        float out = MIN(age - (float)(relic * ENTRY_TICKS), (float)honours->dance_left);
        out = CLAMP(out / OPENING_TICKS, 0.0F, 1.0F);
        float radius = RING_PIXELS * (calm ? 1 : out * (2 - out));
        double turn = (double)relic / RELIC_COUNT + (calm ? 0 : age / 520);
        SDL_Point at = {honours->feet.x + (int)(radius * wave_at(turn)),
                        honours->feet.y - 10 - (int)(radius * 0.75F * wave_at(turn + 0.25))};
        shape_disc(drawing->canvas, at, 11, COLOUR_FLAME_1, (int)(120 * out));
        canvas_sprite_styled(drawing->canvas, SPRITE_ICON_RELICS, relic, at.x - 8, at.y - 8,
                             (SpriteStyle){.fade = (int)(OPAQUE * (1 - out))});
    }
}

const Layer FEATS_LAYER = {
    .feature = &FEATS_FEATURE,
    .state_size = sizeof(Honours),
    .hear = hear,
    .tick = tick,
    .draw_ground = draw_ground,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
