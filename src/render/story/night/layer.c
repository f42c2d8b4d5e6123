/* Night in the air: moths round every lamp and the lantern, and a star coming down. */
#include "render/canvas/shape.h"
#include "render/story/layers.h"
#include "render/story/night/beings.h"
#include "sim/features/night/night.h"

enum {
    LAMP_MOTHS = 2,
    MOTH_APPROACH = 70, /* pixels from which one flutters in */
    STAR_EAST = 300,    /* pixels from where it lands to where it is first seen */
    STAR_UP = 230,
    TAIL_DOTS = 90,
};

typedef struct {
    SDL_Point feet;
    bool posed; /* in this frame: the title's world has no player */
} Lantern;

static void scatter_sparks(Effects *effects, PixelPoint at, int count, float speed) {
    for (int spark = 0; spark < count && !effects->calm; spark++) {
        double turn = spark * 0.382;
        particles_add(&effects->particles,
                      (Particle){PARTICLE_SPARK, at, effects->now, 40 + spark % 5 * 7, 2,
                                 .east = speed * wave_at(turn),
                                 .south = speed * 0.5F * wave_at(turn + 0.25),
                                 .up = 0.5F + 0.25F * (float)(spark % 4)});
    }
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)state;
    (void)sim;
    PixelPoint at = tile_middle(event.tile);
    bool ours = event.kind == EVENT_NIGHT;
    if (ours && event.subject == NIGHT_STAR_LANDS) {
        scatter_sparks(effects, at, 26, 0.9F);
        particles_add(&effects->particles, (Particle){PARTICLE_RIPPLE, at, effects->now, 50,
                                                      .east = 0.7F, .colour = COLOUR_WHITE});
    } else if ((ours && (event.subject == NIGHT_GIVES || event.subject == NIGHT_NOTED)) ||
               (event.kind == EVENT_USED && event.subject == VERB_COLLECT)) {
        for (int i = 0; i < 5; i++) {
            PixelPoint near = {at.x + (int)(9 * wave_at(i * 0.4)), at.y - 4 * i};
            particles_add(&effects->particles,
                          (Particle){PARTICLE_TWINKLE, near, effects->now + (int64_t)i * 5, 25,
                                     .sprite = SPRITE_SPARKLE});
        }
    }
}

/* `share` of its way is still to go. It comes from the side that has more sky on the canvas. */
static SDL_Point star_point(const Drawing *drawing, float share) {
    SDL_Point ground = drawing_point(drawing, tile_middle(night_of(drawing->sim)->landing));
    TilePoint landing = night_of(drawing->sim)->landing;
    float side = landing.x < room_middle(tile_room(landing)).x ? 1 : -1;
    return (SDL_Point){ground.x + (int)(side * STAR_EAST * share),
                       ground.y - (int)(STAR_UP * share * (1 - 0.45F * share))};
}

static float star_share(const Drawing *drawing) {
    return MAX((float)night_of(drawing->sim)->falling - drawing->fraction, 0.0F) / FALLING_TICKS;
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    ((Lantern *)state)->posed = false;
    beings_lay_out(drawing, figures, lamps);
    if (night_of(drawing->sim)->falling > 0) {
        lamps_add(lamps, (Lamp){star_point(drawing, 0), 1 + (int)(50 * (1 - star_share(drawing))),
                                .kind = LAMP_WARM});
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)drawing;
    (void)player;
    (void)figures;
    *(Lantern *)state = (Lantern){feet, true};
}

/* `away` runs from 0, circling the light, to 1, out in the dark. */
static void draw_moth(const Drawing *drawing, SDL_Point light, uint32_t hash, float away) {
    bool calm = drawing->options.reduced_motion;
    double time = calm ? 0 : drawing->time;
    double turn = time / (130 + 110 * hash_fraction(hash, 0)) * (hash >> 31 ? 1 : -1) +
                  hash_fraction(hash, 1);
    float radius = 13 + 8 * hash_fraction(hash, 2) + 3 * wave_at(turn * 3.3) + away * MOTH_APPROACH;
    int cell = calm ? 1 : 1 + (int)((int64_t)(time / 4 + hash % 3) % 3);
    canvas_sprite_styled(
        drawing->canvas, SPRITE_WONDER_MOTHS, cell, light.x - 8 + (int)(radius * wave_at(turn)),
        light.y - 8 + (int)(radius * 0.6F * wave_at(turn + 0.25) + 2 * wave_at(turn * 5.1)),
        (SpriteStyle){.fade = 30 + (int)(away * (OPAQUE - 30))});
}

static void draw_lamp_moths(const Drawing *drawing) {
    TileArea area = drawing->area;
    float away = 1 - 3 * (drawing_darkness(drawing) - 2.0F / 3) *
                         (1 - 2.0F * (float)drawing->sky.foulness / SKY_FULL);
    for (int32_t i = 0; i < area_count(area); i++) {
        const ObjectInfo *lamp = &OBJECTS[drawing->tiles[i].object];
        if (lamp->light == 0) {
            continue;
        }
        TilePoint tile = area_tile(area, i);
        SDL_Point light = drawing_point(drawing, tile_middle(tile));
        light.y -= SPRITES[lamp->sprite].height / 2;
        for (int moth = 0; moth < MIN(lamp->light / 40, LAMP_MOTHS); moth++) {
            draw_moth(drawing, light, (uint32_t)hash_point((uint64_t)moth, tile.x, tile.y),
                      CLAMP(away, 0.0F, 1.0F));
        }
    }
}

static void draw_star(const Drawing *drawing) {
    Canvas *canvas = drawing->canvas;
    float share = drawing->options.reduced_motion ? 0 : star_share(drawing);
    for (int dot = TAIL_DOTS; dot > 0; dot--) {
        SDL_Point at = star_point(drawing, share + 0.0036F * (float)dot);
        Colour colour = dot < TAIL_DOTS / 5   ? COLOUR_WHITE
                        : dot < TAIL_DOTS / 2 ? COLOUR_FLAME_1
                                              : COLOUR_WATER_4;
        shape_disc(canvas, at, (dot < TAIL_DOTS / 2) + (dot < TAIL_DOTS / 6), colour,
                   190 * (TAIL_DOTS - dot) / TAIL_DOTS);
    }
    SDL_Point head = star_point(drawing, share);
    shape_disc(canvas, head, 11, COLOUR_FLAME_1, 36);
    shape_disc(canvas, head, 6, COLOUR_SAND_2, 90);
    canvas_fill(canvas, (SDL_Rect){head.x - 7, head.y, 15, 1}, COLOUR_WHITE);
    canvas_fill(canvas, (SDL_Rect){head.x, head.y - 7, 1, 15}, COLOUR_WHITE);
    shape_disc(canvas, head, 3, COLOUR_WHITE, OPAQUE);
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Lantern *lantern = state;
    const Night *night = night_of(drawing->sim);
    beings_draw_bright(drawing);
    if (sim_outdoors(drawing->sim) &&
        haunt_holds(WONDERS[WONDER_MOTHS].haunt, BIOME_MEADOW, drawing->sky)) {
        draw_lamp_moths(drawing);
    }
    for (int moth = 0; lantern->posed && moth * MOTH_LURE < night->lure; moth++) {
        float away = (float)MAX((moth + 1) * MOTH_LURE - night->lure, 0) / MOTH_LURE;
        draw_moth(drawing, (SDL_Point){lantern->feet.x, lantern->feet.y - 9},
                  (uint32_t)hash_mix(0, (uint64_t)moth), away);
    }
    if (night->falling > 0) {
        draw_star(drawing);
    }
}

const Layer NIGHT_LAYER = {
    .feature = &NIGHT_FEATURE,
    .state_size = sizeof(Lantern),
    .hear = hear,
    .lay_out = lay_out,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
