/* Everyone who is out of doors, with their lanterns and the marks over their heads. */
#include "render/scene/actors.h"
#include "render/story/layers.h"
#include "render/story/people/bubbles.h"
#include "render/story/people/homecoming.h"
#include "render/story/people/looks.h"
#include "render/story/people/speaker.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"

enum {
    STEP_TICKS = 9,
    BREATH_TICKS = 170,
    LANTERN_RADIUS = 40,
};

typedef struct {
    Homecoming homecoming;

    /* The frame being drawn. */
    Bystanders folk;
    Likeness likenesses[BYSTANDERS_MAX];
    SDL_Point feet[BYSTANDERS_MAX];
} Sight;

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    homecoming_hear(&((Sight *)state)->homecoming, effects, sim, event);
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    homecoming_tick(&((Sight *)state)->homecoming, effects, sim);
}

static SDL_Point feet_of(const Drawing *drawing, const Bystander *one) {
    SDL_Point from = drawing_point(drawing, tile_middle(one->from));
    SDL_Point to = drawing_point(drawing, tile_middle(one->tile));
    return (SDL_Point){from.x + (to.x - from.x) * one->along / ALONG_WHOLE,
                       from.y + (to.y - from.y) * one->along / ALONG_WHOLE};
}

static Stance stance_of(const Drawing *drawing, const Bystander *one) {
    static const Stance WALK[] = {STANCE_STEP, STANCE_STANDING, STANCE_OTHER_STEP, STANCE_STANDING};
    int64_t time = (int64_t)drawing->time + 61 * (int64_t)one->person.name;
    if (one->along < ALONG_WHOLE && !tile_equal(one->from, one->tile)) {
        return WALK[time / STEP_TICKS % (int64_t)COUNT_OF(WALK)];
    }
    bool breathes = !drawing->options.reduced_motion && time % BREATH_TICKS < BREATH_TICKS / 3;
    return breathes ? STANCE_BREATHING : STANCE_STANDING;
}

static void add_lantern(const Drawing *drawing, const Figure *bearer, SDL_Point feet,
                        Figures *figures, Lamps *lamps) {
    SDL_Point hand = {feet.x + (bearer->blit.style.flip ? 8 : -8), feet.y + 3};
    Figure lantern = {.blit = blit_standing(drawing->canvas, SPRITE_HELD_LANTERN, 0, hand),
                      .depth = bearer->depth};
    lantern.blit.glow = GLOW_ALL;
    lantern.blit.style.fade = bearer->blit.style.fade;
    figures_add(figures, drawing->canvas, &lantern);
    lamps_add(lamps, (Lamp){.middle = {feet.x, feet.y - 6}, .radius = LANTERN_RADIUS});
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    Sight *sight = state;
    if (drawing->cast) {
        sight->folk = *drawing->cast;
    } else {
        people_in(drawing->sim, drawing->area, &sight->folk);
    }
    homecoming_add_banners(&sight->homecoming, drawing, figures);
    Who speaker = speaker_now(drawing->sim);
    for (size_t i = 0; i < sight->folk.count; i++) {
        Bystander *one = &sight->folk.list[i];
        int fade = homecoming_walk(&sight->homecoming, one);
        sight->feet[i] = feet_of(drawing, one);
        looks_figure(&sight->likenesses[i], drawing->canvas, &one->person, one->facing,
                     stance_of(drawing, one));
        Figure figure = actors_creature(drawing, SPRITE_FIGURE_WREN, 0, sight->feet[i]);
        figure.blit.picture = &sight->likenesses[i].picture;
        figure.blit.style = (SpriteStyle){.flip = DIRECTIONS[one->facing].x > 0, .fade = fade};
        figure.blit.y -= homecoming_hop(&sight->homecoming, one->person.who);
        figure.usable = true;
        figure.tile = one->tile;
        if (drawing->cast || who_equal(one->person.who, speaker)) {
            figures_reveal(figures, actors_player_rect(sight->feet[i]), figure.depth);
        }
        figures_add(figures, drawing->canvas, &figure);
        if (drawing_darkness(drawing) > 0.5F && fade < OPAQUE) {
            add_lantern(drawing, &figure, sight->feet[i], figures, lamps);
        }
    }
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Sight *sight = state;
    if (drawing->cast || talk_is_on(drawing->sim) || !sim_outdoors(drawing->sim)) {
        return;
    }
    for (size_t i = 0; i < sight->folk.count; i++) {
        bubbles_draw(drawing, &sight->folk.list[i].person, sight->feet[i]);
    }
    bubbles_draw_huts(drawing, &sight->folk);
}

enum {
    TALL_TILES = 4,
    ARRIVING_TILES = 8,
    UNDER_TREE_PIXELS = 34, /* to the middle of a view that has all of it above a low talk */
};

static bool is_cut_off(const Sim *sim, TilePoint sight) {
    return sight.y - room_origin(sim->player.position.room).y < TALL_TILES &&
           tile_distance(sim_tile(sim), sight) <= ARRIVING_TILES;
}

/* What the player has come all this way for should not stand half out of the picture. */
static bool needs_following(const Sim *sim) {
    const Story *story = story_of(sim);
    bool cut_off = is_cut_off(sim, beacons_of(sim)->sought) ||
                   (story->told == TOWERS && is_cut_off(sim, story->tree));
    for (int32_t i = 0; i < story->told; i++) {
        cut_off = cut_off || is_cut_off(sim, story->towers[i]);
    }
    return cut_off && sim_outdoors(sim);
}

static bool draws_gaze(const Sim *sim, PixelPoint *middle) {
    if (!speaker_shows_tree(sim)) {
        return false;
    }
    *middle = tile_middle(story_of(sim)->tree);
    middle->y += UNDER_TREE_PIXELS;
    return true;
}

const Layer PEOPLE_LAYER = {
    .draws_gaze = draws_gaze,
    .needs_following = needs_following,
    .feature = &PEOPLE_FEATURE,
    .state_size = sizeof(Sight),
    .hear = hear,
    .tick = tick,
    .lay_out = lay_out,
    .draw_bright = draw_bright,
};
