/* The world as a picture. A Scene owns what is only for the eye (the camera, particles, footprints,
 * eased weather) and borrows the Sim or World for each call; nothing here changes the simulation.
 *
 *     after every sim_step:        scene_hear(scene, sim, events)
 *     then, if it took a tick:     scene_tick(scene, sim)
 *     for every frame:             scene_draw(scene, canvas, sim, fraction)
 */
#pragma once

#include "render/canvas/canvas.h"
#include "sim/core/prospect.h"
#include "sim/features/people/people.h"

typedef enum { VIEW_ROOMS, VIEW_FOLLOW } View;

typedef struct {
    View view;
    bool slide;          /* between rooms; else a cut */
    bool reduced_motion; /* no slide, sway, flicker, flash or falling weather */
    bool high_contrast;  /* brighter nights, no haze, and outlines on the player and what blocks */
} SceneOptions;

typedef struct Scene Scene;

/* Starts in the rooms view, with the slide on. A Scene serves one world: make another for the
 * next. */
Scene *scene_create(void);
void scene_destroy(Scene *scene);
/* May be called every frame. */
void scene_set_options(Scene *scene, SceneOptions options);

void scene_hear(Scene *scene, const Sim *sim, const Events *events);
void scene_tick(Scene *scene, const Sim *sim);
/* Whether that tick showed something being fitted to a tower, which no event marks. */
bool scene_clinked(const Scene *scene);

/* Fills the whole canvas. `fraction`, from 0 to 1, is how far the display is from the tick before
 * the last to the last; pass 1 while paused. Drawing advances nothing, so it may be repeated. */
void scene_draw(Scene *scene, Canvas *canvas, const Sim *sim, float fraction);
/* The same for a picture to keep: no facing arrow, marks or floating counts. */
void scene_draw_portrait(Scene *scene, Canvas *canvas, const Sim *sim);

/* Marks that every draw shows until they are set again; NULL takes one away. The target is
 * bracketed, with a ghost of what would be built; the destination is where a click leads. */
void scene_set_target(Scene *scene, const Prospect *prospect);
void scene_set_destination(Scene *scene, const TilePoint *tile);
/* Shows these, which it borrows, in place of whoever is really there. NULL ends that. */
void scene_set_cast(Scene *scene, const Bystanders *cast);
/* The ghost of a drag of what is in hand between two corners. Only the next draw shows it. */
void scene_show_drag(Scene *scene, TilePoint from, TilePoint to);

/* These answer for the frame last drawn, in the interface's pixels (see canvas_zoom). Places far
 * off the canvas come back merely off it. */
PixelPoint scene_world_pixel(const Scene *scene, SDL_Point point);
TilePoint scene_world_tile(const Scene *scene, SDL_Point point);
/* What a click there means: the tile of a usable object whose picture covers the point, such as a
 * tree's crown; else scene_world_tile. */
TilePoint scene_picked_tile(const Scene *scene, SDL_Point point);
SDL_Point scene_canvas_point(const Scene *scene, PixelPoint pixel);
SDL_Rect scene_tile_rect(const Scene *scene, TilePoint tile);
SDL_Rect scene_player_rect(const Scene *scene);
/* The field of the game that is being played on the land; empty if there is none. */
SDL_Rect scene_field_rect(const Scene *scene);

/* For the title screen: the living world around the Sim's player, who is not shown, under a camera
 * that drifts further with each scene_tick. Step the Sim with COMMAND_WAIT to move its animals. */
void scene_draw_drifting(Scene *scene, Canvas *canvas, const Sim *sim, float fraction);
