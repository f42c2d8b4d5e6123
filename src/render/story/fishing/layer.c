/* Fishing in the world: the fish that rise, and the splashes of what happens on the line. */
#include "render/canvas/shape.h"
#include "render/story/fishing/tackle.h"
#include "render/story/layers.h"

enum { FADE_TICKS = 60, RING_TICKS = 96, DIP_TICKS = 9, CIRCLING_TICKS = 330, FLOAT_LIGHT = 26 };

typedef struct {
    SDL_Point feet;
    bool posed; /* in this frame: the title's world has no player */
    int dip_left;
} Angling;

static void ripple(Effects *effects, PixelPoint at, float growth) {
    particles_add(&effects->particles, (Particle){PARTICLE_RIPPLE, at, effects->now, 40,
                                                  .east = growth, .colour = COLOUR_WHITE});
}

static void splash(Effects *effects, PixelPoint at, int drops) {
    ripple(effects, at, 0.34F);
    particles_add(&effects->particles,
                  (Particle){PARTICLE_FRAMES, at, effects->now, 20, 3, .sprite = SPRITE_SPLASH});
    for (int drop = 0; drop < drops && !effects->calm; drop++) {
        double turn = (double)drop / drops;
        particles_add(&effects->particles,
                      (Particle){PARTICLE_CHIP, at, effects->now, 30, .east = wave_at(turn) * 0.7F,
                                 .south = wave_at(turn + 0.25) * 0.3F,
                                 .up = 1.5F + 0.25F * (float)(drop % 3), .colour = COLOUR_WATER_5,
                                 .cell = drop});
    }
}

static void celebrate(Effects *effects, const Sim *sim, int32_t feats) {
    PixelPoint feet = position_pixel(sim->player.position);
    for (int i = 0; i < (feats & (FEAT_FIRST | FEAT_RECORD) ? 9 : 2); i++) {
        PixelPoint at = {feet.x + (int)(17 * wave_at(i * 0.38)),
                         feet.y - 28 + (int)(11 * wave_at(i * 0.38 + 0.25))};
        particles_add(&effects->particles,
                      (Particle){PARTICLE_TWINKLE, at, effects->now + 20 + 9 * i, 25,
                                 .sprite = SPRITE_SPARKLE});
    }
    /* The count floats up from where the catch is held, so it waits. */
    effects->next_prize = effects->now + LANDED_TICKS;
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    if (event.kind != EVENT_FISHING) {
        return;
    }
    PixelPoint at =
        event.subject == FISHING_LOST ? tile_middle(event.tile) : tackle_float_pixel(sim);
    switch ((FishingMoment)event.subject) {
    case FISHING_NIBBLE:
        ((Angling *)state)->dip_left = DIP_TICKS;
        ripple(effects, at, 0.14F);
        break;
    case FISHING_CLICK:
        ripple(effects, at, 0.16F);
        break;
    case FISHING_SPLASH:
    case FISHING_SLIP:
        splash(effects, at, 0);
        break;
    case FISHING_CAUGHT:
        celebrate(effects, sim, event.amount);
        splash(effects, at, 12);
        break;
    default:
        splash(effects, at, 7);
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    (void)effects;
    (void)sim;
    Angling *angling = state;
    angling->dip_left -= angling->dip_left > 0;
}

/* `turn` is how far round its circle it has swum. */
static void draw_shadow(const Drawing *drawing, SDL_Point at, int32_t heft, double turn,
                        float radius, int alpha) {
    SpriteId sprite = (SpriteId)(SPRITE_SHADOW_SMALL + heft);
    int cell = drawing->options.reduced_motion ? 0 : (int)((int64_t)drawing->time / 12 % 2);
    canvas_sprite_styled(
        drawing->canvas, sprite, cell, at.x - 16 + (int)(radius * wave_at(turn)),
        at.y - 7 + (int)(radius * 0.5F * wave_at(turn + 0.25)),
        (SpriteStyle){.flip = wave_at(turn + 0.25) > 0, .fade = OPAQUE - alpha * 3 / 4});
}

static double circling(const Drawing *drawing, int32_t key) {
    return (drawing->options.reduced_motion ? 0 : drawing->time / CIRCLING_TICKS) +
           hash_fraction((uint32_t)key, 1);
}

/* The rings are drawn whatever the light, so that fish can be found by night. */
static void draw_rises(const Drawing *drawing, bool rings) {
    const FishingLine *line = &fishing_of(drawing->sim)->line;
    TileArea area = drawing->area;
    area = (TileArea){area.x + DRAWING_MARGIN - 1, area.y + DRAWING_MARGIN - 1,
                      area.width - 2 * DRAWING_MARGIN + 2, area.height - 2 * DRAWING_MARGIN + 2};
    PatchPoint patch;
    Rise rise;
    for (int32_t i = 0; sim_has(drawing->sim, ITEM_ROD) && patch_next(area, &i, &patch);) {
        if (!waters_rise(drawing->sim, patch, &rise) ||
            (rise.key == line->rise && line->phase != LINE_FLYING)) {
            continue;
        }
        SDL_Point at = drawing_point(drawing, tile_middle(rise.tile));
        int alpha = OPAQUE * MIN(MIN(rise.age, RISE_TICKS - rise.age), FADE_TICKS) / FADE_TICKS;
        if (!rings) {
            draw_shadow(drawing, at, rise.heft, circling(drawing, rise.key), 3, alpha);
        }
        for (int ring = 0; rings && ring < 2; ring++) {
            int age = (drawing->options.reduced_motion ? 12 : rise.age) + ring * RING_TICKS / 2;
            float share = (float)(age % RING_TICKS) / RING_TICKS;
            shape_ring(drawing->canvas, at, 4 + share * (float)(8 + 2 * rise.heft), COLOUR_WHITE,
                       (int)((float)alpha * (1 - share) * (1 - 0.4F * drawing_darkness(drawing))));
        }
    }
}

static void draw_ground(void *state, const Drawing *drawing) {
    ((Angling *)state)->posed = false;
    draw_rises(drawing, false);
    const FishingLine *line = &fishing_of(drawing->sim)->line;
    if (line_is_out(line) && line->phase != LINE_FLYING) {
        SDL_Point at = drawing_point(drawing, tackle_float_pixel(drawing->sim));
        bool waiting = line->phase == LINE_WAITING;
        int nearness =
            waiting && !line->rise ? CLAMP(2 * OPAQUE - 2 * line->left, 0, OPAQUE) : OPAQUE;
        double turn = circling(drawing, line->rise) * (waiting ? 1 : 5);
        draw_shadow(drawing, (SDL_Point){at.x, at.y + 1}, line->heft, turn, 3, nearness);
    }
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)state;
    (void)figures;
    if (line_is_out(&fishing_of(drawing->sim)->line)) {
        lamps_add(lamps, (Lamp){drawing_point(drawing, tackle_float_pixel(drawing->sim)),
                                FLOAT_LIGHT, .kind = LAMP_COOL});
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)figures;
    Angling *angling = state;
    angling->feet = feet;
    angling->posed = true;
    tackle_pose(drawing, feet, player);
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Angling *angling = state;
    draw_rises(drawing, true);
    if (angling->posed) {
        tackle_draw(drawing, angling->feet, angling->dip_left > 0);
    }
}

/* A cast can reach past the edge of the picture, or under the hotbar. */
static bool needs_following(const Sim *sim) {
    const FishingLine *line = &fishing_of(sim)->line;
    return line->phase != LINE_IN && !room_equal(tile_room(line->tile), sim->player.position.room);
}

const Layer FISHING_LAYER = {
    .needs_following = needs_following,
    .feature = &FISHING_FEATURE,
    .state_size = sizeof(Angling),
    .hear = hear,
    .tick = tick,
    .draw_ground = draw_ground,
    .lay_out = lay_out,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
