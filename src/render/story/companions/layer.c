/* The guest, the one who comes along, those at home, and the player as a rider. */
#include "render/scene/actors.h"
#include "render/story/companions/flourishes.h"
#include "render/story/companions/thoughts.h"
#include "render/story/layers.h"

enum {
    ALARM_TICKS = 40,
    HOP_TICKS = 16,
    TOOL_TICKS = 17,
    SIT_TICKS = 90, /* of rest, before it sits */
    WORK_FRAME_TICKS = 7,
    GALLOP_FRAME_TICKS = 5,
    GLIMMER_RADIUS = 24,
};

typedef struct {
    Motion guest, along;
    int alarm_ticks, tool_ticks; /* left to go */
    CompanionId petted;          /* at home, and so awake for `petted_ticks` */
    int petted_ticks;
} Sight;

static bool is_afloat(const Sim *sim, TilePoint tile) {
    return tile_footing(sim_tile_at(sim, tile)) == FOOTING_WATER;
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    Sight *sight = state;
    if (event.kind == EVENT_USED && event.subject != VERB_RIDE) {
        sight->tool_ticks = TOOL_TICKS;
    }
    if (event.kind != EVENT_COMPANION) {
        return;
    }
    bool wet = is_afloat(sim, event.tile);
    switch ((CompanionMoment)event.subject) {
    case COMPANION_STARTLED:
        sight->alarm_ticks = ALARM_TICKS;
        break;
    case COMPANION_PETTED:
        sight->petted = (CompanionId)event.amount;
        sight->petted_ticks = 3 * HOP_TICKS;
        flourish_hearts(effects, event.tile, 2);
        break;
    case COMPANION_TRUSTS:
        flourish_hearts(effects, event.tile, companions_of(sim)->guest.trust);
        break;
    case COMPANION_WON:
        flourish_hearts(effects, event.tile, 7);
        flourish_frames(effects, SPRITE_SPARKLE, event.tile);
        break;
    case COMPANION_CALLED:
    case COMPANION_CAUGHT_UP:
    case COMPANION_FINDS:
        flourish_frames(effects, wet ? SPRITE_SPLASH : SPRITE_PUFF, event.tile);
        break;
    default:
        break;
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Sight *sight = state;
    const Companions *companions = companions_of(sim);
    const Beast *along = &companions->along;
    motion_track(&sight->guest, companions->guest.beast.position);
    motion_track(&sight->along, along->position);
    sight->alarm_ticks -= sight->alarm_ticks > 0;
    sight->tool_ticks -= sight->tool_ticks > 0;
    sight->petted_ticks -= sight->petted_ticks > 0;
    if (companions->doing == DOING_WORKING && COMPANIONS[along->id].help == HELP_DIGS &&
        along->ticks % 3 == 0 && !effects->calm) {
        flourish_earth(effects, along);
    }
}

static bool is_moving(const Motion *motion) {
    return motion->step_x != 0 || motion->step_y != 0;
}

static int beat(const Drawing *drawing, int ticks, int frames) {
    return (int)((int64_t)drawing->time / ticks % frames);
}

static int hop(const Drawing *drawing, int ticks) {
    int part = ticks % HOP_TICKS;
    return drawing->options.reduced_motion ? 0 : part * (HOP_TICKS - part) / HOP_TICKS;
}

static SDL_Point feet_of(const Drawing *drawing, const Beast *beast, const Motion *motion) {
    return drawing_point(drawing, motion_pixel(motion, beast->position, drawing->fraction));
}

static int swimming_cell(const Drawing *drawing) {
    return COMPANION_CELL_SWIM + (drawing->options.reduced_motion ? 0 : beat(drawing, 24, 2));
}

static void add_guest(const Sight *sight, const Drawing *drawing, Figures *figures) {
    const Guest *guest = &companions_of(drawing->sim)->guest;
    const CompanionInfo *info = &COMPANIONS[guest->beast.id];
    SpriteId sprite = ANIMALS[info->animal].sprite;
    const SpriteInfo *frames = &SPRITES[sprite];
    int cell =
        is_moving(&sight->guest) ? 1 + beat(drawing, frames->frame_ticks, frames->count - 1) : 0;
    if (ANIMALS[info->animal].gait == GAIT_WALKS &&
        is_afloat(drawing->sim, position_tile(guest->beast.position))) {
        sprite = info->sprite;
        cell = swimming_cell(drawing);
    }
    Figure figure =
        actors_creature(drawing, sprite, cell, feet_of(drawing, &guest->beast, &sight->guest));
    figure.blit.style.flip = guest->beast.faces_right;
    figure.blit.y -= guest->phase == GUEST_PLEASED ? hop(drawing, guest->beast.ticks) : 0;
    figures_add(figures, drawing->canvas, &figure);
}

static int along_cell(const Sight *sight, const Drawing *drawing) {
    const Companions *companions = companions_of(drawing->sim);
    const Beast *beast = &companions->along;
    const CompanionInfo *info = &COMPANIONS[beast->id];
    if (companions->doing == DOING_WORKING) {
        /* A dive and a strike are made once; all other work goes to and fro. */
        return COMPANION_CELL_WORK + (info->help == HELP_DIVES ? beast->ticks > 16
                                      : info->help == HELP_FISHES
                                          ? beast->ticks > 80
                                          : beat(drawing, WORK_FRAME_TICKS, 2));
    }
    if (is_afloat(drawing->sim, position_tile(beast->position))) {
        return swimming_cell(drawing);
    }
    if (is_moving(&sight->along)) {
        return COMPANION_CELL_WALK + beat(drawing, SPRITES[info->sprite].frame_ticks, 2);
    }
    if (companions->doing != DOING_RESTING || beast->ticks < SIT_TICKS) {
        return COMPANION_CELL_STAND;
    }
    if (companion_is_mount(beast->id) && beast->ticks < 4 * SIT_TICKS) {
        return COMPANION_CELL_WORK + beat(drawing, 2 * WORK_FRAME_TICKS, 2); /* it grazes */
    }
    return companions_asleep(companions) ? COMPANION_CELL_SLEEP : COMPANION_CELL_SIT;
}

static void add_along(const Sight *sight, const Drawing *drawing, Figures *figures) {
    const Companions *companions = companions_of(drawing->sim);
    const Beast *beast = &companions->along;
    Figure figure =
        actors_creature(drawing, COMPANIONS[beast->id].sprite, along_cell(sight, drawing),
                        feet_of(drawing, beast, &sight->along));
    figure.blit.style.flip = beast->faces_right;
    figure.tile = position_tile(beast->position);
    figure.usable = !is_moving(&sight->along);
    if (companions->doing == DOING_DELIGHTED && !is_afloat(drawing->sim, figure.tile)) {
        figure.blit.y -= hop(drawing, beast->ticks);
    }
    figures_add(figures, drawing->canvas, &figure);
}

/* The hedgehog keeps the other hours. */
static bool sleeps_at_home(const Sight *sight, const Drawing *drawing, CompanionId id) {
    return (drawing_darkness(drawing) > 0.5F) != (COMPANIONS[id].manner == WOOING_DUSK) &&
           !(sight->petted == id && sight->petted_ticks > 0);
}

static void add_at_home(const Sight *sight, const Drawing *drawing, CompanionId id, TilePoint seat,
                        Figures *figures) {
    int turn = (beat(drawing, 100, 64) + 3 * (int)id) % 7;
    int cell = sleeps_at_home(sight, drawing, id) ? COMPANION_CELL_SLEEP
               : turn < 2                         ? COMPANION_CELL_STAND
                                                  : COMPANION_CELL_SIT;
    Figure figure = actors_creature(drawing, COMPANIONS[id].sprite, cell,
                                    drawing_point(drawing, tile_middle(seat)));
    figure.blit.style.flip =
        cell == COMPANION_CELL_SLEEP ? id % 2 : sim_tile(drawing->sim).x > seat.x;
    figure.blit.y -= sight->petted == id ? hop(drawing, sight->petted_ticks) : 0;
    figure.usable = true;
    figure.tile = seat;
    figures_add(figures, drawing->canvas, &figure);
}

/* One that the player must keep an eye on is not lost in the dark. */
static void add_glimmer(Lamps *lamps, SDL_Point feet) {
    lamps_add(lamps, (Lamp){.middle = {feet.x, feet.y - 3}, .radius = GLIMMER_RADIUS});
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    const Sight *sight = state;
    const Companions *companions = companions_of(drawing->sim);
    if (companions->guest.beast.id && sim_outdoors(drawing->sim)) {
        add_guest(sight, drawing, figures);
        add_glimmer(lamps, feet_of(drawing, &companions->guest.beast, &sight->guest));
    }
    if (companions_afoot(drawing->sim)) {
        add_along(sight, drawing, figures);
        if (companions->doing >= DOING_SEEKING) {
            add_glimmer(lamps, feet_of(drawing, &companions->along, &sight->along));
        }
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        TilePoint seat;
        if (companion_home_tile(drawing->sim, id, &seat)) {
            add_at_home(sight, drawing, id, seat, figures);
        }
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    const Sight *sight = state;
    const Player *rider = &drawing->sim->player;
    CompanionId mount = companions_mount(drawing->sim);
    if (mount == COMPANION_NONE) {
        return;
    }
    if (sight->tool_ticks > 0) {
        /* A tool is swung standing in the stirrups. */
        Figure under =
            actors_creature(drawing, COMPANIONS[mount].sprite, COMPANION_CELL_STAND, feet);
        under.blit.style.flip = DIRECTIONS[rider->facing].x > 0;
        under.blit.glow = GLOW_ALL;
        under.depth += 1;
        figures_add(figures, drawing->canvas, &under);
        player->blit.y -= SADDLE_HEIGHT;
        return;
    }
    SpriteId action = mount == COMPANION_DEER ? SPRITE_RIDE_DEER_DOWN : SPRITE_RIDE_GOAT_DOWN;
    int cell = rider->moving ? 1 + beat(drawing, GALLOP_FRAME_TICKS + !rider->running, 4) : 0;
    player->blit = actors_creature(drawing, actors_facing(action, rider->facing), cell, feet).blit;
    player->blit.glow = GLOW_ALL;
}

static void draw_guest_thoughts(const Sight *sight, const Drawing *drawing, Wish wish) {
    const Guest *guest = &companions_of(drawing->sim)->guest;
    SDL_Point feet = feet_of(drawing, &guest->beast, &sight->guest);
    thoughts_draw_trust(drawing, guest, feet);
    if (sight->alarm_ticks > 0) {
        thoughts_draw_mark(drawing, SPRITE_ALARM, thoughts_place(wish.id, feet));
    } else if (wish.kind != WISH_NOTHING) {
        thoughts_draw_wish(drawing, wish, thoughts_place(wish.id, feet));
    }
}

/* A wild animal keeps its thoughts to itself until the player has something to offer it. */
static bool is_worth_showing(const Sim *sim, Wish wish) {
    bool wild = wish.kind == WISH_FOOD || wish.kind == WISH_DUSK;
    return wild ? companions_would_take_food(sim, COMPANIONS[wish.id].animal)
                : wish.kind != WISH_NOTHING;
}

static void draw_bright(void *state, const Drawing *drawing) {
    const Sight *sight = state;
    const Companions *companions = companions_of(drawing->sim);
    Wish wish = companions_wish(drawing->sim);
    if (companions->guest.beast.id && sim_outdoors(drawing->sim)) {
        draw_guest_thoughts(sight, drawing, wish);
    } else if (is_worth_showing(drawing->sim, wish) && !companions->guest.beast.id) {
        SDL_Point feet = wish.kind == WISH_WITNESS
                             ? feet_of(drawing, &companions->along, &sight->along)
                             : drawing_point(drawing, position_pixel(wish.position));
        thoughts_draw_wish(drawing, wish, thoughts_place(wish.id, feet));
    }
    if (companions_afoot(drawing->sim) && along_cell(sight, drawing) == COMPANION_CELL_SLEEP) {
        SDL_Point feet = feet_of(drawing, &companions->along, &sight->along);
        SDL_Point over = thoughts_place(companions->along.id, feet);
        thoughts_draw_mark(drawing, SPRITE_SNORE, (SDL_Point){over.x + 4, over.y + 3});
    }
}

const Layer COMPANIONS_LAYER = {
    .feature = &COMPANIONS_FEATURE,
    .state_size = sizeof(Sight),
    .hear = hear,
    .tick = tick,
    .lay_out = lay_out,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
};
