#include "render/scene/swarm.h"

/* Working out a mote is one long chain of sums. The processor overlaps several such chains, if no
 * drawing comes between them. */
enum { BATCH = 32 };

/* Returns whether there is one. */
static bool find_mote(const Drawing *drawing, const Swarm *swarm, TilePoint square, float amount,
                      Mote *found) {
    uint32_t salt = SWARM_SALTS + swarm->salt;
    double lives = drawing->time / swarm->ticks + hash_fraction(grain_hash(square, salt), 0);
    int64_t life = (int64_t)lives;
    Mote mote = {.age = (float)(lives - (double)life),
                 .hash = grain_hash(square, salt + ((uint32_t)life + 1) * SWARM_SALTS)};
    float presence = (amount - hash_fraction(mote.hash, 0) * 0.9F) * 10;
    if (presence <= 0) {
        return false;
    }
    float side = (float)(swarm->spacing * TILE_PIXELS);
    mote.ground = (PixelPoint){square.x * TILE_PIXELS + (int)(hash_fraction(mote.hash, 1) * side),
                               square.y * TILE_PIXELS + (int)(hash_fraction(mote.hash, 2) * side)};
    mote.landing = drawing_point(drawing, mote.ground);
    float left = 1 - mote.age;
    float flutter = swarm->flutter > 0
                        ? swarm->flutter * SDL_sinf(left * 11 + hash_fraction(mote.hash, 3) * 6)
                        : 0;
    mote.at = (SDL_Point){mote.landing.x - (int)((float)swarm->travel.x * left + flutter),
                          mote.landing.y - (int)((float)swarm->travel.y * left)};
    mote.alpha = (int)(OPAQUE * MIN(MIN(presence, 1), 6 * MIN(mote.age, left)));
    *found = mote;
    return true;
}

void swarm_draw(const Drawing *drawing, const Swarm *swarm, float amount) {
    if (amount <= 0 || drawing->options.reduced_motion) {
        return;
    }
    PixelPoint origin = drawing->origin;
    int margin = TILE_PIXELS + (int)swarm->flutter;
    TilePoint first = pixel_tile((PixelPoint){origin.x - margin + MIN(swarm->travel.x, 0),
                                              origin.y - margin + MIN(swarm->travel.y, 0)});
    TilePoint last = pixel_tile(
        (PixelPoint){origin.x + drawing->canvas->width + margin + MAX(swarm->travel.x, 0),
                     origin.y + drawing->canvas->height + margin + MAX(swarm->travel.y, 0)});
    for (int64_t y = first.y & -swarm->spacing; y <= last.y; y += swarm->spacing) {
        for (int64_t x = first.x & -swarm->spacing; x <= last.x;) {
            Mote motes[BATCH];
            int count = 0;
            for (; x <= last.x && count < BATCH; x += swarm->spacing) {
                count += find_mote(drawing, swarm, (TilePoint){x, y}, amount, &motes[count]);
            }
            for (int index = 0; index < count; index++) {
                swarm->draw(drawing, motes[index]);
            }
        }
    }
}
