/* Short-lived things: prints, chips, sparks, a tree going over, a count floating up. Each is thrown
 * once and then worked out from its age, so drawing changes nothing. Particles is a plain value
 * that begins as zero; when it is full the oldest go. */
#pragma once

#include "render/scene/figures.h"
#include "render/scene/light.h"

typedef enum {
    /* On the ground. */
    PARTICLE_PRINT,
    PARTICLE_RIPPLE,
    /* Among the figures. */
    PARTICLE_REMAINS, /* `object` as it was until the tool strikes; a tree then topples */
    /* In the air. */
    PARTICLE_CHIP,
    PARTICLE_LEAF,
    PARTICLE_FRAMES, /* `sprite`, played once */
    /* Bright, whatever the light. */
    PARTICLE_SPARK,
    PARTICLE_TWINKLE,
    PARTICLE_PRIZE, /* `count` of the icon `sprite`, `cell` */
    PARTICLE_HEART,
    PARTICLE_FLARE, /* of a beacon just lit */
} ParticleKind;

typedef struct {
    ParticleKind kind;
    PixelPoint ground; /* under where it starts */
    int64_t born;      /* on the scene's clock; it may be yet to come */
    int ticks;         /* 0 in an unused slot */
    float height;
    float east, south, up; /* pixels a tick */
    Colour colour;
    ObjectId object;
    SpriteId sprite;
    int cell, count;
} Particle;

enum { PARTICLES_MAX = 512 };

typedef struct {
    Particle list[PARTICLES_MAX];
    size_t next;
} Particles;

void particles_add(Particles *particles, Particle particle);

/* In the order that they are called in a frame. */
void particles_draw_ground(const Particles *particles, const Drawing *drawing);
void particles_lay_out(const Particles *particles, const Drawing *drawing, Figures *figures,
                       Lamps *lamps);
void particles_draw_air(const Particles *particles, const Drawing *drawing);
void particles_draw_bright(const Particles *particles, const Drawing *drawing);
