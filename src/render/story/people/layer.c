/* Everyone who is out of doors, with their lanterns and the marks over their heads. */
#include "render/scene/actors.h"
#include "render/story/layers.h"
#include "render/story/people/looks.h"
#include "render/story/people/speaker.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"

enum {
    ALONG_WHOLE = 256,
    STEP_TICKS = 9,
    BREATH_TICKS = 170,
    ARRIVAL_TICKS = 130,
    ARRIVAL_TILES = 3,
    LANTERN_RADIUS = 40,
    MARK_HEIGHT = 44, /* pixels from the feet to the top of its cell */
};

typedef struct {
    /* The keeper who is walking up to a tower just lit. */
    KeeperId arriving;
    Direction comes_from;
    int arrival_ticks; /* left to go */

    /* The frame being drawn. */
    Bystanders folk;
    Likeness likenesses[BYSTANDERS_MAX];
    SDL_Point feet[BYSTANDERS_MAX];
} Sight;

static int open_tiles(const Sim *sim, TilePoint tile, Direction way) {
    int open = 0;
    for (int i = 0; i < ARRIVAL_TILES; i++) {
        tile = tile_toward(tile, way);
        open += tile_footing(sim_tile_at(sim, tile)) == FOOTING_FREE;
    }
    return open;
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    Sight *sight = state;
    if (event.kind == EVENT_STORY && event.subject == STORY_KEEPER_HOME) {
        sight->arriving = (KeeperId)event.amount;
        sight->arrival_ticks = effects->calm ? 0 : ARRIVAL_TICKS;
        bool south = open_tiles(sim, event.tile, SOUTH) > open_tiles(sim, event.tile, EAST);
        sight->comes_from = south ? SOUTH : EAST;
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Sight *sight = state;
    (void)effects;
    (void)sim;
    sight->arrival_ticks -= sight->arrival_ticks > 0;
}

/* Turns their standing there into the end of a walk. Returns how faint they still are. */
static int walk_up(const Sight *sight, Bystander *one) {
    if (sight->arrival_ticks == 0 || !who_equal(one->person.who, who_keeper(sight->arriving))) {
        return 0;
    }
    DirectionInfo way = DIRECTIONS[sight->comes_from];
    one->from = tile_offset(one->tile, way.x * ARRIVAL_TILES, way.y * ARRIVAL_TILES);
    one->along = ALONG_WHOLE - ALONG_WHOLE * sight->arrival_ticks / ARRIVAL_TICKS;
    one->facing = tile_bearing(one->from, one->tile);
    return MAX(OPAQUE - 4 * one->along, 0);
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
    people_in(drawing->sim, drawing->area, &sight->folk);
    Who speaker = speaker_now(drawing->sim);
    for (size_t i = 0; i < sight->folk.count; i++) {
        Bystander *one = &sight->folk.list[i];
        int fade = walk_up(sight, one);
        sight->feet[i] = feet_of(drawing, one);
        looks_figure(&sight->likenesses[i], drawing->canvas, &one->person, one->facing,
                     stance_of(drawing, one));
        Figure figure = actors_creature(drawing, SPRITE_FIGURE_WREN, 0, sight->feet[i]);
        figure.blit.picture = &sight->likenesses[i].picture;
        figure.blit.style = (SpriteStyle){.flip = DIRECTIONS[one->facing].x > 0, .fade = fade};
        figure.usable = true;
        figure.tile = one->tile;
        if (who_equal(one->person.who, speaker)) {
            figures_reveal(figures, actors_player_rect(sight->feet[i]), figure.depth);
        }
        figures_add(figures, drawing->canvas, &figure);
        if (drawing_darkness(drawing) > 0.5F) {
            add_lantern(drawing, &figure, sight->feet[i], figures, lamps);
        }
    }
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Sight *sight = state;
    int bob = drawing->options.reduced_motion ? 0 : (int)(2 * drawing_wave(drawing, 70, 0));
    for (size_t i = 0; i < sight->folk.count && !talk_is_on(drawing->sim); i++) {
        if (talk_is_wanted(drawing->sim, sight->folk.list[i].person.who)) {
            canvas_sprite(drawing->canvas, SPRITE_BUBBLE, 0, sight->feet[i].x - TILE_PIXELS / 2,
                          sight->feet[i].y - MARK_HEIGHT + bob);
        }
    }
}

enum { TALL_TILES = 4, ARRIVING_TILES = 8 };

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

const Layer PEOPLE_LAYER = {
    .needs_following = needs_following,
    .feature = &PEOPLE_FEATURE,
    .state_size = sizeof(Sight),
    .hear = hear,
    .tick = tick,
    .lay_out = lay_out,
    .draw_bright = draw_bright,
};
