#include "render/scene/actors.h"

#include "sim/features/companions/companions.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    SWING_TICKS = 16,
    SWING_FRAMES = 4,
    BELOW_FEET = 5, /* pixels from the feet to the bottom of a creature's cell */
    BODY_WIDTH = 12,
    BODY_HEIGHT = 22,
    LANTERN_RADIUS = 66,
    INDOOR_LANTERN_RADIUS = 92,
};

/* The order in which every action's sprites face. */
typedef enum { SIDE_DOWN, SIDE_UP, SIDE_LEFT, SIDE_RIGHT } Side;

static Side side_of(Direction direction) {
    DirectionInfo ahead = DIRECTIONS[direction];
    if (ahead.x != 0) {
        return ahead.x < 0 ? SIDE_LEFT : SIDE_RIGHT;
    }
    return ahead.y < 0 ? SIDE_UP : SIDE_DOWN;
}

SpriteId actors_facing(SpriteId action, Direction direction) {
    return (SpriteId)((int)action + (int)side_of(direction));
}

void actors_hear(Actors *actors, const Sim *sim, Event event) {
    if (event.kind == EVENT_ARRIVED) {
        *actors = (Actors){0};
    } else if (event.kind == EVENT_USED && event.subject != VERB_READ &&
               event.subject != VERB_WRITE && event.subject != VERB_RIDE) {
        actors->swing = event.subject == VERB_CHOP   ? SPRITE_CHOP_DOWN
                        : event.subject == VERB_MINE ? SPRITE_MINE_DOWN
                                                     : SPRITE_REACH_DOWN;
        actors->swing_toward = sim->player.facing;
        actors->swing_ticks = SWING_TICKS + 1;
    }
}

void actors_tick(Actors *actors, const Sim *sim) {
    actors->swing_ticks -= actors->swing_ticks > 0;
    for (size_t slot = 0; slot < ANIMALS_MAX; slot++) {
        motion_track(&actors->animals[slot], wildlife_of(sim)->animals[slot].position);
    }
}

static int animal_cell(const Drawing *drawing, const AnimalInfo *info, const Motion *motion,
                       int slot) {
    const SpriteInfo *sprite = &SPRITES[info->sprite];
    int frame = (int)((int64_t)drawing->time / MAX(sprite->frame_ticks, 1) % 240) + slot;
    if (info->gait == GAIT_FLIES) {
        return frame;
    }
    bool moving = motion->step_x != 0 || motion->step_y != 0;
    return moving ? 1 + frame % MAX(sprite->count - 1, 1) : 0;
}

Figure actors_creature(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point feet) {
    return (Figure){.blit = blit_standing(drawing->canvas, sprite, cell,
                                          (SDL_Point){feet.x, feet.y + BELOW_FEET}),
                    .depth = feet.y,
                    .outline = drawing->options.high_contrast ? COLOUR_INK : 0};
}

void actors_add_animals(const Actors *actors, const Drawing *drawing, Figures *figures) {
    for (int slot = 0; slot < ANIMALS_MAX; slot++) {
        const Animal *animal = &wildlife_of(drawing->sim)->animals[slot];
        if (animal->kind == ANIMAL_NONE) {
            continue;
        }
        const AnimalInfo *info = &ANIMALS[animal->kind];
        const Motion *motion = &actors->animals[slot];
        SDL_Point feet =
            drawing_point(drawing, motion_pixel(motion, animal->position, drawing->fraction));
        int bob = info->gait == GAIT_SWIMS && !drawing->options.reduced_motion &&
                  drawing_wave(drawing, 90, slot * 0.37) > 0;
        Figure figure =
            actors_creature(drawing, info->sprite, animal_cell(drawing, info, motion, slot), feet);
        figure.blit.y += bob;
        figure.depth += info->gait == GAIT_FLIES ? TILE_PIXELS : 0;
        figure.blit.style.flip = animal->faces_right;
        figure.tile = position_tile(animal->position);
        figure.usable = companions_would_take_food(drawing->sim, animal->kind);
        figures_add(figures, drawing->canvas, &figure);
    }
}

static Blit player_blit(const Actors *actors, const Drawing *drawing, SDL_Point base) {
    const Player *player = &drawing->sim->player;
    SpriteId sprite =
        actors_facing(player->rowing ? SPRITE_ROW_DOWN : SPRITE_WALK_DOWN, player->facing);
    int cell = 0;
    if (actors->swing_ticks > 0 && !player->rowing) {
        sprite = actors_facing(actors->swing, actors->swing_toward);
        cell = MAX(SWING_TICKS - actors->swing_ticks, 0) * SWING_FRAMES / SWING_TICKS;
    } else if (player->moving) {
        cell = 1 + player->stride * SPRITES[sprite].count / STRIDE_SUBPIXELS;
    }
    return blit_standing(drawing->canvas, sprite, cell, base);
}

void actors_add_lantern(const Actors *actors, const Drawing *drawing, SDL_Point feet,
                        Figures *figures, Lamps *lamps) {
    static const SDL_Point HANDS[] = {
        [SIDE_DOWN] = {8, 1}, [SIDE_UP] = {-8, -1}, [SIDE_LEFT] = {-7, 1}, [SIDE_RIGHT] = {7, 1}};
    const Player *player = &drawing->sim->player;
    lamps_add(lamps, (Lamp){.middle = {feet.x, feet.y - 4},
                            .radius = sim_outdoors(drawing->sim) ? LANTERN_RADIUS
                                                                 : INDOOR_LANTERN_RADIUS});
    if (drawing_darkness(drawing) > 0.5F && actors->swing_ticks == 0 && !player->rowing) {
        SDL_Point hand = HANDS[side_of(player->facing)];
        int lift = companions_mount(drawing->sim) ? SADDLE_HEIGHT : 0;
        int swing = player->moving && player->stride * 4 / STRIDE_SUBPIXELS % 2 == 0;
        Figure lantern = {
            .blit = blit_standing(drawing->canvas, SPRITE_HELD_LANTERN, 0,
                                  (SDL_Point){feet.x + hand.x, feet.y + 3 - swing - lift}),
            .depth = feet.y + hand.y};
        lantern.blit.glow = GLOW_ALL;
        figures_add(figures, drawing->canvas, &lantern);
    }
}

SDL_Rect actors_player_rect(SDL_Point feet) {
    return (SDL_Rect){feet.x - BODY_WIDTH / 2, feet.y + BELOW_FEET - 2 - BODY_HEIGHT, BODY_WIDTH,
                      BODY_HEIGHT};
}

Figure actors_player(const Actors *actors, const Drawing *drawing, SDL_Point feet) {
    Figure figure = {.blit = player_blit(actors, drawing, (SDL_Point){feet.x, feet.y + BELOW_FEET}),
                     .depth = feet.y,
                     .outline = drawing->options.high_contrast ? COLOUR_WHITE : 0};
    figure.blit.glow = GLOW_ALL;
    return figure;
}

void actors_draw_arrow(const Actors *actors, const Drawing *drawing, SDL_Point feet) {
    static const SDL_Point PLACES[] = {[SIDE_DOWN] = {0, 10},
                                       [SIDE_UP] = {0, -27},
                                       [SIDE_LEFT] = {-15, -4},
                                       [SIDE_RIGHT] = {15, -4}};
    if (actors->swing_ticks > 0) {
        return;
    }
    const Player *player = &drawing->sim->player;
    DirectionInfo ahead = DIRECTIONS[player->facing];
    SDL_Point place = PLACES[side_of(player->facing)];
    int slant = ahead.x * ahead.y == 0 ? 0 : ahead.y < 0 ? 1 : 2;
    if (slant > 0) {
        place = (SDL_Point){place.x - 2 * ahead.x, ahead.y < 0 ? -18 : 6};
    }
    if (player->rowing) {
        place = (SDL_Point){place.x + 6 * ahead.x, place.y + 6 * MAX(ahead.y, 0)};
    } else if (companions_mount(drawing->sim)) {
        place = (SDL_Point){place.x + 7 * ahead.x, place.y + SADDLE_HEIGHT * MIN(ahead.y, 0)};
    }
    canvas_sprite(drawing->canvas, actors_facing(SPRITE_ARROW_DOWN, player->facing), slant,
                  feet.x + place.x - TILE_PIXELS / 2, feet.y + place.y - TILE_PIXELS / 2);
}
