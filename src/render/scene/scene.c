#include "render/scene/scene.h"

#include "base/memory.h"
#include "render/scene/actors.h"
#include "render/scene/climb.h"
#include "render/scene/critters.h"
#include "render/scene/cursor.h"
#include "render/scene/effects.h"
#include "render/scene/ground.h"
#include "render/scene/layer.h"
#include "render/scene/props.h"
#include "render/scene/weather.h"
#include "sim/features/games/games.h"
#include "sim/features/home/home.h"

#define CALL_LAYERS(scene, sim, function, ...)                                                     \
    for (size_t each = 0; each < LAYER_COUNT; each++) {                                            \
        if (LAYERS[each]->function && sim_state(sim, LAYERS[each]->feature)) {                     \
            LAYERS[each]->function((scene)->layers[each], __VA_ARGS__);                            \
        }                                                                                          \
    }

enum {
    ARRIVAL_TICKS = 30, /* of fading in from the dark */
    STOOP_PIXELS = 40,  /* so that the talk which follows fits under a tower and whoever is by it */
    GAZE_TICKS = 70,    /* for the view to go over to what a layer would show, or come back */
    GHOST_FADE = 110,
    CLIMBER_LIGHT = 66,
    DRIFT_PIXELS = 420, /* each side of the player */
    DRIFT_TICKS = 150 * TICKS_PER_SECOND,
};

struct Scene {
    SceneOptions options;
    int64_t ticks;
    int arriving;    /* ticks left */
    bool admiring;   /* a beacon has been lit, and the player has not moved since */
    int stoop;       /* pixels that the view has sunk for that */
    bool drawn_away; /* from the rooms view, to which it returns only as they move on */
    int gaze;        /* ticks of the way to... */
    PixelPoint gazed_at;
    const Bystanders *cast;
    Camera camera;
    Actors actors;
    Climb climb;
    Weather weather;
    Effects effects;
    void *layers[LAYER_COUNT]; /* their states */
    Prospect target;
    Drag drag;
    bool has_destination;
    TilePoint destination;

    Grain grain;
    Ground *ground;

    /* The frame last drawn. */
    int zoom;
    PixelPoint origin;
    SDL_Point feet;
    bool hands_up; /* where the arrow would be */
    SDL_Rect field;
    Figures figures;
    Lamps lamps;
    Tile *tiles;
    size_t tiles_capacity;
};

Scene *scene_create(void) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->options.slide = true;
    scene->zoom = ZOOM_ONE;
    scene->ground = ground_create();
    grain_make(&scene->grain);
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        scene->layers[i] = memory_zeroed(1, MAX(LAYERS[i]->state_size, 1));
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene) {
        for (size_t i = 0; i < LAYER_COUNT; i++) {
            if (LAYERS[i]->close) {
                LAYERS[i]->close(scene->layers[i]);
            }
            free(scene->layers[i]);
        }
        ground_destroy(scene->ground);
        figures_free(&scene->figures);
        free(scene->lamps.list);
        free(scene->tiles);
        free(scene);
    }
}

void scene_set_options(Scene *scene, SceneOptions options) {
    scene->options = options;
}

void scene_set_target(Scene *scene, const Prospect *prospect) {
    scene->target = prospect ? *prospect : (Prospect){0};
}

void scene_set_destination(Scene *scene, const TilePoint *tile) {
    scene->has_destination = tile != NULL;
    scene->destination = tile ? *tile : scene->destination;
}

void scene_set_cast(Scene *scene, const Bystanders *cast) {
    scene->cast = cast;
}

void scene_show_drag(Scene *scene, TilePoint from, TilePoint to) {
    scene->drag = (Drag){true, from, to};
}

void scene_hear(Scene *scene, const Sim *sim, const Events *events) {
    scene->effects.now = scene->ticks;
    scene->effects.calm = scene->options.reduced_motion;
    scene->effects.clinked = false;
    for (size_t index = 0; index < events->count; index++) {
        Event event = events->list[index];
        /* The layers come first, since one may have a prize wait for what it is showing. */
        CALL_LAYERS(scene, sim, hear, &scene->effects, sim, event);
        effects_hear(&scene->effects, sim, event);
        actors_hear(&scene->actors, sim, event);
        climb_hear(&scene->climb, event);
        scene->admiring |= event.kind == EVENT_BEACON;
        if (event.kind == EVENT_ARRIVED) {
            scene->admiring = scene->drawn_away = false;
            scene->gaze = 0;
            camera_cut(&scene->camera);
            scene->weather.settled = false;
            scene->arriving = ARRIVAL_TICKS;
        }
    }
}

static bool find_field(const Sim *sim, TileArea *field) {
    const Game *game = games_playing(sim);
    *field = game && !GAMES[game->match.id].roams ? game_field(game->match.anchor) : (TileArea){0};
    return field->width > 0;
}

static View choose_view(Scene *scene, const Sim *sim) {
    /* A field is held in the middle, where nothing that is said lies over it. */
    TileArea field;
    if (find_field(sim, &field) &&
        room_equal(tile_room(area_tile(field, 0)), sim->player.position.room)) {
        return VIEW_ROOMS;
    }
    /* A tower near the top of its room would have its fire out of sight. */
    bool follows =
        scene->admiring || climb_is_on(&scene->climb) || (scene->drawn_away && !sim->player.moving);
    for (size_t i = 0; i < LAYER_COUNT && !follows; i++) {
        follows = LAYERS[i]->needs_following && sim_state(sim, LAYERS[i]->feature) &&
                  LAYERS[i]->needs_following(sim);
    }
    scene->drawn_away = follows && scene->options.view == VIEW_ROOMS;
    return follows ? VIEW_FOLLOW : scene->options.view;
}

static void turn_gaze(Scene *scene, const Sim *sim) {
    bool drawn = false;
    for (size_t i = 0; i < LAYER_COUNT && !drawn; i++) {
        drawn = LAYERS[i]->draws_gaze && sim_state(sim, LAYERS[i]->feature) &&
                LAYERS[i]->draws_gaze(sim, &scene->gazed_at);
    }
    int left = (drawn ? GAZE_TICKS : 0) - scene->gaze;
    scene->gaze += scene->options.reduced_motion ? left : SIGN(left);
}

static PixelPoint follow_gaze(const Scene *scene, PixelPoint middle) {
    if (scene->gaze == 0) {
        return middle;
    }
    int64_t eased = (int64_t)scene->gaze * scene->gaze * (3 * GAZE_TICKS - 2 * scene->gaze);
    int64_t whole = (int64_t)GAZE_TICKS * GAZE_TICKS * GAZE_TICKS;
    return (PixelPoint){middle.x + (scene->gazed_at.x - middle.x) * eased / whole,
                        middle.y + (scene->gazed_at.y - middle.y) * eased / whole};
}

void scene_tick(Scene *scene, const Sim *sim) {
    scene->ticks++;
    scene->arriving -= scene->arriving > 0;
    /* A walk that ends in lighting it is still moving on that tick. */
    scene->admiring &= !sim->player.moving || events_find(&sim->events, EVENT_BEACON) != NULL;
    int stoop = scene->admiring ? STOOP_PIXELS : 0;
    scene->stoop +=
        scene->options.reduced_motion ? stoop - scene->stoop : SIGN(stoop - scene->stoop);
    turn_gaze(scene, sim);
    SceneOptions options = scene->options;
    options.view = choose_view(scene, sim);
    camera_tick(&scene->camera, sim->player.position, options);
    actors_tick(&scene->actors, sim);
    scene->effects.now = scene->ticks;
    climb_tick(&scene->climb, &scene->effects, sim);
    CALL_LAYERS(scene, sim, tick, &scene->effects, sim);
    weather_tick(&scene->weather, sim);
}

bool scene_clinked(const Scene *scene) {
    return scene->effects.clinked;
}

static PixelPoint origin_for(const Canvas *canvas, PixelPoint middle) {
    return (PixelPoint){middle.x - canvas->width / 2, middle.y - canvas->height / 2};
}

static TileArea area_from(const Canvas *canvas, PixelPoint origin) {
    TilePoint corner = pixel_tile(origin);
    return (TileArea){corner.x - DRAWING_MARGIN, corner.y - DRAWING_MARGIN,
                      canvas->width / TILE_PIXELS + 2 + 2 * DRAWING_MARGIN,
                      canvas->height / TILE_PIXELS + 2 + 2 * DRAWING_MARGIN};
}

static Drawing begin_frame(Scene *scene, Canvas *canvas, const Sim *sim, float fraction,
                           PixelPoint middle) {
    if (!scene->weather.settled) {
        weather_tick(&scene->weather, sim);
    }
    scene->origin = origin_for(canvas, middle);
    scene->zoom = canvas_zoom(canvas);
    scene->figures.count = 0;
    scene->lamps.count = 0;
    TileArea field;
    find_field(sim, &field);
    SDL_Point corner =
        point_from(scene->origin, (PixelPoint){field.x * TILE_PIXELS, field.y * TILE_PIXELS});
    scene->field =
        (SDL_Rect){corner.x, corner.y, field.width * TILE_PIXELS, field.height * TILE_PIXELS};

    TileArea area = area_from(canvas, scene->origin);
    scene->tiles = memory_reserve(scene->tiles, &scene->tiles_capacity, (size_t)area_count(area),
                                  sizeof(Tile));
    world_area(sim->world, sim->player.level, area, scene->tiles);
    CALL_LAYERS(scene, sim, trim_tiles, sim, area, scene->tiles);
    return (Drawing){.canvas = canvas,
                     .sim = sim,
                     .grain = &scene->grain,
                     .options = scene->options,
                     .sky = sky_now(sim),
                     .origin = scene->origin,
                     .fraction = fraction,
                     .time = MAX((double)scene->ticks - 1 + fraction, 0.0),
                     .area = area,
                     .tiles = scene->tiles,
                     .cast = scene->cast,
                     .coming = area};
}

static bool sits(const Sim *sim, TilePoint *seat) {
    return sim->mode == MODE_STORY && home_seat(sim, seat);
}

static void add_player(Scene *scene, const Drawing *drawing) {
    if (!scene->admiring && !climb_is_on(&scene->climb)) {
        figures_reveal(&scene->figures, actors_player_rect(scene->feet), scene->feet.y);
    }
    Figure player = actors_player(&scene->actors, drawing, scene->feet);
    CALL_LAYERS(scene, drawing->sim, pose_player, drawing, scene->feet, &player, &scene->figures);
    scene->hands_up =
        player.blit.picture == sheets_cell(drawing->canvas->sheets, SPRITE_HOLD_UP, 0);
    if (climb_is_on(&scene->climb)) {
        player = climb_figure(&scene->climb, drawing, &scene->feet);
        figures_add(&scene->figures, drawing->canvas, &player);
        lamps_add(&scene->lamps, (Lamp){.middle = scene->feet, .radius = CLIMBER_LIGHT});
        return;
    }
    figures_add(&scene->figures, drawing->canvas, &player);
    /* A tower that has just been lit stays solid, and the player shows through it. */
    if (scene->admiring) {
        player.depth += 2 * TILE_PIXELS;
        player.blit.style.fade = GHOST_FADE;
        figures_add(&scene->figures, drawing->canvas, &player);
    }
    TilePoint seat;
    SDL_Point hand =
        sits(drawing->sim, &seat) ? drawing_point(drawing, tile_middle(seat)) : scene->feet;
    actors_add_lantern(&scene->actors, drawing, hand, &scene->figures, &scene->lamps);
}

static void draw_world(Scene *scene, const Drawing *drawing, bool with_player) {
    const Particles *particles = &scene->effects.particles;
    ground_draw(scene->ground, drawing);
    critters_draw_in_water(drawing);
    CALL_LAYERS(scene, drawing->sim, draw_ground, drawing);
    particles_draw_ground(particles, drawing);

    props_lay_out(drawing, &scene->figures, &scene->lamps);
    particles_lay_out(particles, drawing, &scene->figures, &scene->lamps);
    actors_add_animals(&scene->actors, drawing, &scene->figures);
    CALL_LAYERS(scene, drawing->sim, lay_out, drawing, &scene->figures, &scene->lamps);
    if (with_player) {
        figures_reveal_ground(&scene->figures, scene->field);
        add_player(scene, drawing);
    }
    figures_draw(&scene->figures, drawing->canvas);

    props_draw_fumes(drawing, &scene->lamps);
    particles_draw_air(particles, drawing);
    CALL_LAYERS(scene, drawing->sim, draw_air, drawing);
    critters_draw_in_air(drawing);
    weather_draw_lit(&scene->weather, drawing);
    light_apply(drawing, &scene->lamps, weather_overcast(&scene->weather));
    weather_draw_bright(&scene->weather, drawing);
    critters_draw_bright(drawing);
    CALL_LAYERS(scene, drawing->sim, draw_bright, drawing);
}

static View current_view(const Scene *scene) {
    return scene->camera.placed ? scene->camera.view : scene->options.view;
}

static PixelPoint next_origin(const Scene *scene, const Canvas *canvas, const Sim *sim) {
    return origin_for(
        canvas, camera_next_middle(&scene->camera, sim->player.position, current_view(scene)));
}

static Drawing draw_unmarked(Scene *scene, Canvas *canvas, const Sim *sim, float fraction) {
    const Camera *camera = &scene->camera;
    Position player = sim->player.position;
    View view = current_view(scene);
    PixelPoint middle = camera_middle(camera, player, view, fraction);
    middle.y += scene->stoop;
    middle = follow_gaze(scene, middle);
    if (climb_is_on(&scene->climb) && !scene->options.reduced_motion) {
        middle = climb_gaze(&scene->climb, middle, fraction);
    }
    Drawing drawing = begin_frame(scene, canvas, sim, fraction, middle);
    drawing.coming = area_from(canvas, next_origin(scene, canvas, sim));
    scene->feet = drawing_point(&drawing, motion_pixel(&camera->player, player, fraction));
    if (level_is_mapped(sim->player.level)) {
        draw_world(scene, &drawing, true);
    } else {
        CALL_LAYERS(scene, sim, draw_level, &drawing);
    }
    return drawing;
}

void scene_draw_portrait(Scene *scene, Canvas *canvas, const Sim *sim) {
    draw_unmarked(scene, canvas, sim, 1);
}

static void draw_marks(Scene *scene, const Drawing *drawing) {
    if (scene->has_destination) {
        cursor_draw_destination(drawing, scene->destination);
    }
    cursor_draw_drag(drawing, scene->drag);
    scene->drag.active = false;
    const Game *game = games_playing(drawing->sim);
    bool among_numbers = game && game_has_numbers(game->match.id);
    TilePoint seat;
    if (!sits(drawing->sim, &seat) && !among_numbers && !scene->hands_up &&
        !climb_is_on(&scene->climb)) {
        actors_draw_arrow(&scene->actors, drawing, scene->feet);
    }
    if (!climb_is_on(&scene->climb)) {
        cursor_draw_target(drawing, &scene->target);
    }
    particles_draw_bright(&scene->effects.particles, drawing);
    CALL_LAYERS(scene, drawing->sim, draw_marks, drawing);
}

void scene_draw(Scene *scene, Canvas *canvas, const Sim *sim, float fraction) {
    Drawing drawing = draw_unmarked(scene, canvas, sim, CLAMP(fraction, 0.0F, 1.0F));
    if (level_is_mapped(sim->player.level)) {
        draw_marks(scene, &drawing);
        ground_prepare(scene->ground, &drawing, next_origin(scene, canvas, sim));
    }
    canvas_blend(canvas, canvas_bounds(canvas), COLOUR_INK,
                 OPAQUE * scene->arriving * scene->arriving / (ARRIVAL_TICKS * ARRIVAL_TICKS));
}

void scene_draw_drifting(Scene *scene, Canvas *canvas, const Sim *sim, float fraction) {
    PixelPoint middle = position_pixel(sim->player.position);
    if (!scene->options.reduced_motion) {
        /* Level, since a slow slant would climb the pixels in visible stairs. */
        middle.x +=
            (int64_t)(DRIFT_PIXELS * wave_at(((double)scene->ticks + fraction) / DRIFT_TICKS));
    }
    Drawing drawing = begin_frame(scene, canvas, sim, fraction, middle);
    draw_world(scene, &drawing, false);
}

PixelPoint scene_world_pixel(const Scene *scene, SDL_Point point) {
    point = unzoom_point(scene->zoom, point);
    return (PixelPoint){scene->origin.x + point.x, scene->origin.y + point.y};
}

TilePoint scene_world_tile(const Scene *scene, SDL_Point point) {
    return pixel_tile(scene_world_pixel(scene, point));
}

TilePoint scene_picked_tile(const Scene *scene, SDL_Point point) {
    const Figure *figure = figures_pick(&scene->figures, unzoom_point(scene->zoom, point));
    return figure ? figure->tile : scene_world_tile(scene, point);
}

static SDL_Rect square_at(const Scene *scene, PixelPoint pixel, int side) {
    SDL_Point corner = point_from(scene->origin, pixel);
    return zoom_rect(scene->zoom, (SDL_Rect){corner.x, corner.y, side, side});
}

SDL_Point scene_canvas_point(const Scene *scene, PixelPoint pixel) {
    SDL_Rect dot = square_at(scene, pixel, 1);
    return (SDL_Point){dot.x, dot.y};
}

SDL_Rect scene_tile_rect(const Scene *scene, TilePoint tile) {
    return square_at(scene, (PixelPoint){tile.x * TILE_PIXELS, tile.y * TILE_PIXELS}, TILE_PIXELS);
}

SDL_Rect scene_player_rect(const Scene *scene) {
    return zoom_rect(scene->zoom, actors_player_rect(scene->feet));
}

SDL_Rect scene_field_rect(const Scene *scene) {
    return zoom_rect(scene->zoom, scene->field);
}
