#include "render/story/layers.h"
#include "render/story/sea/breeze.h"
#include "render/story/sea/creatures.h"
#include "render/story/sea/finds.h"
#include "render/story/sea/rig.h"
#include "render/story/sea/wake.h"
#include "render/story/sea/whale.h"

typedef struct {
    Rig rig;
    Wake wake;
    Creatures creatures;
    Digging digging;
    float breeze; /* how much of the wind shows, from 0 to 1 */
} Seascape;

static void catch_gust(Effects *effects, const Sim *sim, int32_t in_a_row) {
    PixelPoint feet = position_pixel(sim->player.position);
    SDL_FPoint way = along(turns_of(angle_of(sim->player.facing)));
    throw_spray(
        effects,
        (Particle){.ground = feet, .ticks = 30, .east = way.x * 3, .south = way.y * 3, .up = 1.9F},
        10 + 6 * in_a_row, 1.5F);
    particles_add(&effects->particles, (Particle){PARTICLE_RIPPLE, feet, effects->now, 26,
                                                  .east = 1.5F, .colour = COLOUR_WHITE});
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    Seascape *sea = state;
    finds_hear(&sea->digging, effects, sim, event);
    if (event.kind == EVENT_ARRIVED) {
        *sea = (Seascape){0};
    } else if (event.kind == EVENT_SEA && event.subject == SEA_GUST) {
        catch_gust(effects, sim, event.amount);
    } else if (event.kind == EVENT_SEA) {
        creatures_hear(&sea->creatures, effects, event);
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Seascape *sea = state;
    rig_tick(&sea->rig, sim);
    wake_tick(&sea->wake, effects, sim);
    creatures_tick(&sea->creatures, sim);
    sea->breeze = CLAMP(sea->breeze + (sea->rig.hoist > 0 ? 0.04F : -0.01F), 0.0F, 1.0F);
}

static void draw_ground(void *state, const Drawing *drawing) {
    const Seascape *sea = state;
    breeze_draw(drawing, sea->breeze);
    wake_draw(&sea->wake, drawing);
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    const Seascape *sea = state;
    wake_add_lamps(&sea->wake, drawing, lamps);
    finds_lay_out(&sea->digging, drawing, figures);
    creatures_lay_out(&sea->creatures, drawing, figures, lamps);
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    Seascape *sea = state;
    creatures_add_escort(&sea->creatures, drawing, feet, figures);
    rig_pose(&sea->rig, drawing, feet, player, figures);
}

static void draw_air(void *state, const Drawing *drawing) {
    (void)state;
    whales_draw_air(drawing);
}

const Layer SEA_LAYER = {&SEA_FEATURE, sizeof(Seascape), hear,        tick,
                         draw_ground,  lay_out,          pose_player, .draw_air = draw_air};
