/* Everything that the player has built with the hammer. */
#include "render/story/home/flooring.h"
#include "render/story/home/furnishing.h"
#include "render/story/home/rooftops.h"
#include "render/story/layers.h"

enum { LEG_PIXELS = 4, SEAT_PIXELS = 2 };

typedef struct {
    Site site;
    Houses houses;
    Picture sitter; /* the player, less their legs */
} HomeLayer;

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    HomeLayer *home = state;
    if (event.kind != EVENT_HOME) {
        return;
    }
    if (event.subject == HOME_LAID || event.subject == HOME_CLEARED) {
        site_hear(&home->site, effects, home_last_work(sim), event.subject == HOME_LAID);
    }
    for (int index = 0; event.subject == HOME_ADMIRED && index < 3 && !effects->calm; index++) {
        PixelPoint middle = tile_middle(event.tile);
        const SpriteInfo *sparkle = &SPRITES[SPRITE_SPARKLE];
        particles_add(
            &effects->particles,
            (Particle){.kind = PARTICLE_TWINKLE,
                       .ground = {middle.x + 7 * (index - 1), middle.y - 8 - 7 * (index % 2)},
                       .born = effects->now + 7 * index,
                       .ticks = sparkle->count * sparkle->frame_ticks,
                       .sprite = SPRITE_SPARKLE});
    }
}

static void draw_ground(void *state, const Drawing *drawing) {
    HomeLayer *home = state;
    site_survey(&home->site, drawing);
    houses_survey(&home->houses, &home->site, drawing->tiles);
    if (home->site.built) {
        flooring_draw(&home->site);
        rooftops_draw_shadows(&home->houses, &home->site);
    }
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)drawing;
    HomeLayer *home = state;
    if (home->site.built) {
        furnishing_lay_out(&home->site, figures, lamps);
        rooftops_lay_out(&home->houses, &home->site, figures);
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    (void)feet;
    (void)figures;
    HomeLayer *home = state;
    TilePoint seat;
    if (home_seat(drawing->sim, &seat)) {
        home->sitter = *sheets_cell(drawing->canvas->sheets, SPRITE_WALK_DOWN, 0);
        home->sitter.body.bottom = (int16_t)(home->sitter.body.bottom - LEG_PIXELS);
        home->sitter.shadow = (RowSpan){0};
        SDL_Point middle = drawing_point(drawing, tile_middle(seat));
        player->blit.picture = &home->sitter;
        player->blit.x = middle.x - home->sitter.width / 2;
        player->blit.y = middle.y + SEAT_PIXELS - home->sitter.body.bottom;
        player->depth = middle.y + 1;
    }
}

static void draw_air(void *state, const Drawing *drawing) {
    (void)drawing;
    const HomeLayer *home = state;
    rooftops_draw_air(&home->houses, &home->site);
}

static void close_layer(void *state) {
    HomeLayer *home = state;
    site_free(&home->site);
    houses_free(&home->houses);
}

const Layer HOME_LAYER = {.feature = &HOME_FEATURE,
                          .state_size = sizeof(HomeLayer),
                          .hear = hear,
                          .draw_ground = draw_ground,
                          .lay_out = lay_out,
                          .pose_player = pose_player,
                          .draw_air = draw_air,
                          .close = close_layer};
