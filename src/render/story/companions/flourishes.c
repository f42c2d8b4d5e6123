#include "render/story/companions/flourishes.h"

void flourish_hearts(Effects *effects, TilePoint tile, int count) {
    for (int heart = 0; heart < count; heart++) {
        particles_add(&effects->particles, (Particle){.kind = PARTICLE_HEART,
                                                      .ground = tile_middle(tile),
                                                      .born = effects->now + 9 * (int64_t)heart,
                                                      .ticks = 60,
                                                      .height = 14,
                                                      .up = 1.1F,
                                                      .east = 0.6F * (float)((heart + 1) % 3 - 1)});
    }
}

void flourish_frames(Effects *effects, SpriteId sprite, TilePoint tile) {
    particles_add(&effects->particles,
                  (Particle){.kind = PARTICLE_FRAMES,
                             .ground = tile_middle(tile),
                             .born = effects->now,
                             .ticks = SPRITES[sprite].count * SPRITES[sprite].frame_ticks,
                             .sprite = sprite});
}

void flourish_earth(Effects *effects, const Beast *beast) {
    float back = beast->faces_right ? -1 : 1;
    float turn = (float)(beast->ticks % 5) / 5;
    particles_add(&effects->particles,
                  (Particle){.kind = PARTICLE_CHIP,
                             .ground = position_pixel(beast->position),
                             .born = effects->now,
                             .ticks = 28,
                             .east = back * (0.7F + turn * 0.6F),
                             .south = turn * 0.3F,
                             .up = 1.7F - turn * 0.5F,
                             .cell = beast->ticks / 3,
                             .colour = beast->ticks % 2 ? COLOUR_EARTH_1 : COLOUR_EARTH_3});
}
