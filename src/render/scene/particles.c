#include "render/scene/particles.h"

#include "render/canvas/shape.h"
#include "render/scene/actors.h"
#include "render/scene/props.h"

enum { FLARE_REACH = 340 };

/* A particle in this frame. */
typedef struct {
    const Particle *particle;
    float ticks, age; /* since it was born, and as a share of its life */
    SDL_Point ground;
    int alpha; /* falls through the last third of its life */
} Moment;

void particles_add(Particles *particles, Particle particle) {
    particles->list[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
}

/* Finds the next that is alive and of a kind from `first` to `last`, counting in `cursor`. */
static bool next_moment(const Particles *particles, const Drawing *drawing, ParticleKind first,
                        ParticleKind last, size_t *cursor, Moment *moment) {
    while (*cursor < PARTICLES_MAX) {
        const Particle *particle =
            &particles->list[(particles->next + (*cursor)++) % PARTICLES_MAX];
        float ticks = (float)(drawing->time - (double)particle->born);
        if (particle->kind >= first && particle->kind <= last && ticks >= 0 &&
            ticks < (float)particle->ticks) {
            float age = ticks / (float)particle->ticks;
            *moment = (Moment){particle, ticks, age, drawing_point(drawing, particle->ground),
                               (int)(OPAQUE * MIN(3 * (1 - age), 1))};
            return true;
        }
    }
    return false;
}

/* Where it is after flying for `ticks`, with `fall` pixels of that lost to gravity. */
static SDL_Point flown(Moment moment, float ticks, float fall) {
    const Particle *particle = moment.particle;
    float height = MAX(particle->height + particle->up * ticks - fall, 0.0F);
    return (SDL_Point){moment.ground.x + (int)SDL_floorf(particle->east * ticks),
                       moment.ground.y + (int)SDL_floorf(particle->south * ticks - height)};
}

/* The time that something slowed by the air has flown, as if at its first speed. */
static float dragged(float ticks, float most) {
    return most * ticks / (most + ticks);
}

void particles_draw_ground(const Particles *particles, const Drawing *drawing) {
    Moment moment;
    for (size_t cursor = 0;
         next_moment(particles, drawing, PARTICLE_PRINT, PARTICLE_RIPPLE, &cursor, &moment);) {
        const Particle *particle = moment.particle;
        if (particle->kind == PARTICLE_RIPPLE) {
            shape_ring(drawing->canvas, moment.ground, 3 + particle->east * moment.ticks,
                       particle->colour, (int)((1 - moment.age) * 190));
        } else {
            bool across = particle->east != 0;
            SDL_Rect print = {moment.ground.x - 1, moment.ground.y, 2 + across, 3 - across};
            canvas_blend(drawing->canvas, print, particle->colour,
                         moment.alpha * particle->count / OPAQUE);
        }
    }
}

static void add_remains(const Drawing *drawing, Moment moment, Figures *figures) {
    const Particle *particle = moment.particle;
    Figure figure = props_figure(drawing, particle->object, pixel_tile(particle->ground));
    float fallen = (moment.ticks - STRIKE_TICKS) / (float)MAX(particle->ticks - STRIKE_TICKS, 1);
    figure.usable = false;
    figure.depth++;
    if (fallen > 0) {
        figure.screens = false;
        figure.blit.lean = (int)(particle->east * fallen * fallen * 30);
        figure.blit.y += (int)(fallen * fallen * 5);
        figure.blit.style.fade = (int)(OPAQUE * fallen * fallen * fallen);
    }
    figures_add(figures, drawing->canvas, &figure);
}

void particles_lay_out(const Particles *particles, const Drawing *drawing, Figures *figures,
                       Lamps *lamps) {
    Moment moment;
    for (size_t cursor = 0;
         next_moment(particles, drawing, PARTICLE_REMAINS, PARTICLE_FLARE, &cursor, &moment);) {
        if (moment.particle->kind == PARTICLE_REMAINS) {
            add_remains(drawing, moment, figures);
        } else if (moment.particle->kind == PARTICLE_FLARE) {
            float swell = MIN(moment.age * 6, 1) * (1 - moment.age);
            lamps_add(lamps,
                      (Lamp){.middle = moment.ground, .radius = 1 + (int)(swell * FLARE_REACH)});
        }
    }
}

static void draw_frames(const Drawing *drawing, Moment moment) {
    SpriteId sprite = moment.particle->sprite;
    SDL_Point at = flown(moment, moment.ticks, 0);
    canvas_sprite(drawing->canvas, sprite, (int)(moment.age * (float)SPRITES[sprite].count),
                  at.x - SPRITES[sprite].width / 2, at.y - SPRITES[sprite].height / 2);
}

void particles_draw_air(const Particles *particles, const Drawing *drawing) {
    Moment moment;
    for (size_t cursor = 0;
         next_moment(particles, drawing, PARTICLE_CHIP, PARTICLE_FRAMES, &cursor, &moment);) {
        const Particle *particle = moment.particle;
        if (particle->kind == PARTICLE_CHIP) {
            float ticks = MIN(moment.ticks, (float)particle->ticks * 0.7F);
            SDL_Point at = flown(moment, ticks, 0.09F * ticks * ticks);
            canvas_blend(drawing->canvas, (SDL_Rect){at.x, at.y, 2, 1 + particle->cell % 2},
                         particle->colour, moment.alpha);
        } else if (particle->kind == PARTICLE_LEAF) {
            SDL_Point at = flown(moment, dragged(moment.ticks, 22), moment.ticks * 0.5F);
            at.x += (int)(2.5F * SDL_sinf(moment.ticks * 0.12F + (float)particle->cell));
            shape_leaf(drawing->canvas, at, particle->cell + (int)moment.ticks / 8,
                       particle->colour, moment.alpha);
        } else {
            draw_frames(drawing, moment);
        }
    }
}

/* Small marks, as rows of bits, drawn with an outline. */
static void draw_emblem(Canvas *canvas, SDL_Point at, const uint8_t rows[5], Colour colour) {
    for (int pass = 0; pass < 2; pass++) {
        for (int bit = 0; bit < 25; bit++) {
            if (rows[bit / 5] >> (bit % 5) & 1) {
                int spread = pass == 0;
                SDL_Rect dot = {at.x + bit % 5 - spread, at.y + bit / 5 - spread, 1 + 2 * spread,
                                1 + 2 * spread};
                canvas_fill(canvas, dot, spread ? COLOUR_INK : colour);
            }
        }
    }
}

static void draw_token(const Drawing *drawing, Moment moment) {
    static const uint8_t PLUS[5] = {0x00, 0x04, 0x0e, 0x04, 0x00};
    static const uint8_t HEART[5] = {0x0a, 0x1f, 0x1f, 0x0e, 0x04};
    const Particle *particle = moment.particle;
    Canvas *canvas = drawing->canvas;
    float ticks = particle->kind == PARTICLE_HEART ? dragged(moment.ticks, 24) : moment.ticks;
    SDL_Point at = flown(moment, drawing->options.reduced_motion ? 12 : ticks, 0);
    canvas_begin_translucent(canvas, (SDL_Rect){at.x - 16, at.y - 10, 48, 20}, moment.alpha);
    if (particle->kind == PARTICLE_HEART) {
        draw_emblem(canvas, (SDL_Point){at.x - 2, at.y}, HEART, COLOUR_RED_2);
    } else {
        canvas_sprite(canvas, particle->sprite, particle->cell, at.x - 14, at.y - 8);
        int digits = 1 + (particle->count > 9) + (particle->count > 99);
        draw_emblem(canvas, (SDL_Point){at.x + 1, at.y - 1}, PLUS, COLOUR_WHITE);
        canvas_digits(canvas, (unsigned)particle->count, at.x + 7 + 4 * digits, at.y + 5);
    }
    canvas_end_translucent(canvas);
}

/* A flash, a shaft of light into the sky, and rings that run out over the land. */
static void draw_flare(const Drawing *drawing, Moment moment) {
    Canvas *canvas = drawing->canvas;
    SDL_Point fire = flown(moment, 0, 0);
    float left = 1 - moment.age;
    canvas_blend(canvas, canvas_bounds(canvas), COLOUR_FLAME_1, (int)(80 - moment.ticks * 5));
    for (int layer = 1; layer <= 4; layer++) {
        int half = (int)((float)(layer * layer) * left * 1.1F);
        Colour colour = layer < 3 ? COLOUR_WHITE : COLOUR_FLAME_1;
        int alpha = (int)(left * 240) / (layer + layer / 2);
        canvas_blend(canvas, (SDL_Rect){fire.x - half, 0, 2 * half, fire.y}, colour, alpha);
        shape_disc(canvas, fire, (int)((float)layer * 9 * left), colour, alpha / 2);
    }
    for (int ring = 0; ring < 3; ring++) {
        float radius = dragged(MAX(moment.ticks - (float)ring * 16, 0.0F), 110) * 7;
        for (int inner = 0; inner < 6 && radius > 12; inner++) {
            shape_ring(canvas, moment.ground, radius - (float)inner * 1.7F,
                       inner < 2 ? COLOUR_WHITE : COLOUR_FLAME_1,
                       (int)(left * left * 300) / (inner + ring + 1));
        }
    }
}

void particles_draw_bright(const Particles *particles, const Drawing *drawing) {
    Moment moment;
    for (size_t cursor = 0;
         next_moment(particles, drawing, PARTICLE_SPARK, PARTICLE_FLARE, &cursor, &moment);) {
        ParticleKind kind = moment.particle->kind;
        if (kind == PARTICLE_SPARK) {
            SDL_Point at =
                flown(moment, dragged(moment.ticks, 50), 0.006F * moment.ticks * moment.ticks);
            Colour colour = moment.age < 0.25F  ? COLOUR_WHITE
                            : moment.age < 0.6F ? COLOUR_FLAME_1
                                                : COLOUR_RED_2;
            shape_disc(drawing->canvas, at, moment.age < 0.7F, colour, moment.alpha);
        } else if (kind == PARTICLE_TWINKLE) {
            draw_frames(drawing, moment);
        } else if (kind == PARTICLE_FLARE) {
            draw_flare(drawing, moment);
        } else {
            draw_token(drawing, moment);
        }
    }
}
