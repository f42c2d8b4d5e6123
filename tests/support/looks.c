#include "support/looks.h"

#include "sim/core/sky.h"
#include "support/test.h"

Canvas *looks_canvas(void) {
    Error error;
    Canvas *canvas = canvas_create(BUILD_FOLDER "/assets", &error);
    if (!canvas) {
        fail_msg("%s", error.message);
    }
    return canvas;
}

void looks_set_sky(Sim *sim, int hour, bool foul) {
    while (sky_now(sim).minute != hour * 60) {
        sim->slept++;
    }
    while (sky_now(sim).foulness != (foul ? SKY_FULL : 0)) {
        sim->slept += DAY_TICKS;
    }
}

void looks_step(Scene *scene, Sim *sim, Command command) {
    scene_hear(scene, sim, sim_step(sim, command));
    if (command_takes_tick(command.kind)) {
        scene_tick(scene, sim);
    }
}

Colour looks_pixel(const Canvas *canvas, int x, int y) {
    const SDL_Surface *surface = canvas_surface(canvas);
    return ((const Colour *)surface->pixels)[y * surface->pitch / (int)sizeof(Colour) + x];
}

int looks_grey(Colour colour) {
    return (int)(299 * (colour >> 16 & 0xff) + 587 * (colour >> 8 & 0xff) + 114 * (colour & 0xff)) /
           1000;
}

int looks_mean_grey(const Canvas *canvas, SDL_Rect area) {
    int sum = 0;
    for (int index = 0; index < area.w * area.h; index++) {
        sum += looks_grey(looks_pixel(canvas, area.x + index % area.w, area.y + index / area.w));
    }
    return sum / (area.w * area.h);
}

uint64_t looks_hash(const Canvas *canvas, SDL_Rect area) {
    uint64_t hash = 0;
    for (int index = 0; index < area.w * area.h; index++) {
        hash =
            hash_mix(hash, looks_pixel(canvas, area.x + index % area.w, area.y + index / area.w));
    }
    return hash;
}

int looks_count(const Canvas *canvas, Colour colour) {
    SDL_Rect all = canvas_bounds(canvas);
    int count = 0;
    for (int index = 0; index < all.w * all.h; index++) {
        count += looks_pixel(canvas, index % all.w, index / all.w) == colour;
    }
    return count;
}
