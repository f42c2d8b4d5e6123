#include "render/story/sea/water.h"

#include "sim/features/sea/tide.h"

Rooms rooms_in_view(const Drawing *drawing) {
    const int margin = 2 * TILE_PIXELS;
    PixelPoint origin = drawing->origin;
    RoomPoint first = tile_room(pixel_tile((PixelPoint){origin.x - margin, origin.y - margin}));
    RoomPoint last = tile_room(pixel_tile((PixelPoint){
        origin.x + drawing->canvas->width + margin, origin.y + drawing->canvas->height + margin}));
    int across = (int)(last.gx - first.gx) + 1;
    int down = sim_outdoors(drawing->sim) ? (int)(last.gy - first.gy) + 1 : 0;
    return (Rooms){first, across, across * down};
}

int tide_fade(const Sim *sim, RoomPoint room) {
    int32_t age = tide_of(sim, room).age;
    return OPAQUE - OPAQUE * MIN(MIN(age, TIDE_TICKS - age), TIDE_FADE_TICKS) / TIDE_FADE_TICKS;
}

void throw_spray(Effects *effects, Particle model, int count, float speed) {
    effects->dice.increment |= 1;
    for (int index = 0; index < count && !effects->calm; index++) {
        uint32_t bits = random_next(&effects->dice);
        Particle drop = model;
        drop.kind = PARTICLE_CHIP;
        drop.born += effects->now;
        drop.east += speed * (2 * hash_fraction(bits, 0) - 1);
        drop.south += speed * (hash_fraction(bits, 1) - 0.5F);
        drop.up *= 0.6F + 0.6F * hash_fraction(bits, 2);
        drop.cell = (int)(bits >> 24);
        drop.colour = model.colour ? model.colour : bits >> 31 ? COLOUR_WHITE : COLOUR_WATER_5;
        particles_add(&effects->particles, drop);
    }
}

Figure figure_afloat(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point at, int below) {
    return (Figure){
        .blit = blit_standing(drawing->canvas, sprite, cell, (SDL_Point){at.x, at.y + below}),
        .depth = at.y};
}
