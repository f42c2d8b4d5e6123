#include "render/scene/climb.h"

#include "render/scene/actors.h"

enum {
    STEP_TICKS = 10, /* to the foot of the ladder */
    TOP_TICKS = 90,
    GAZE_TICKS = 300,
    GAZE_PIXELS = 150, /* that the view sweeps each way */
    RUNG_TICKS = 6,
    RUSTLE_TICKS = 12,
    SINKING = 2, /* ticks of the way, in each one coming down... */
    JUMPING = 9, /* ...and when the player is already walking off */
};

/* In pixels over the ground. */
typedef struct Perch {
    ObjectId object;
    int top;
    int leaves; /* from which the climber is among them; 0 for none */
} Perch;

static const Perch PERCHES[] = {{OBJECT_GREAT_TREE, 105, 50}, {OBJECT_LOOKOUT, 54, 0}};

void climb_hear(Climb *climb, Event event) {
    if (event.kind == EVENT_ARRIVED) {
        *climb = (Climb){0};
    }
    for (size_t i = 0; i < COUNT_OF(PERCHES) && event.kind == EVENT_USED; i++) {
        if (event.subject == VERB_VISIT && event.amount == (int32_t)PERCHES[i].object &&
            !climb_is_on(climb)) {
            *climb = (Climb){&PERCHES[i], .tile = event.tile};
        }
    }
}

static PixelPoint foot_of(const Climb *climb) {
    Footprint footprint = object_footprint(climb->perch->object);
    return (PixelPoint){climb->tile.x * TILE_PIXELS +
                            (footprint.left + footprint.right + 1) * TILE_PIXELS / 2,
                        (climb->tile.y + 1) * TILE_PIXELS};
}

static int height_of(const Climb *climb) {
    return climb->perch->top * MAX(climb->up - STEP_TICKS, 0) / (TOP_TICKS - STEP_TICKS);
}

static bool is_among_leaves(const Climb *climb) {
    return climb->perch->leaves > 0 && height_of(climb) > climb->perch->leaves;
}

void climb_tick(Climb *climb, Effects *effects, const Sim *sim) {
    if (!climb_is_on(climb)) {
        return;
    }
    /* A walk that ends in climbing it is still moving on that tick. */
    bool walks_off = sim->player.moving && climb->up > 0;
    climb->sinks |= walks_off || climb->gazed == GAZE_TICKS;
    if (climb->sinks) {
        climb->up -= climb->gazed < GAZE_TICKS || walks_off ? JUMPING : SINKING;
    } else if (climb->up < TOP_TICKS) {
        climb->up = effects->calm ? TOP_TICKS : climb->up + 1;
    } else {
        climb->gazed++;
    }
    if (climb->sinks && (climb->up <= 0 || effects->calm)) {
        *climb = (Climb){0};
    } else if (climb->up < TOP_TICKS && climb->up % RUSTLE_TICKS == 0 && is_among_leaves(climb)) {
        effects_shake_leaves(effects, foot_of(climb), (float)height_of(climb));
    }
}

static float eased(float share) {
    return share * share * (3 - 2 * share);
}

/* From -1, looking west, to 1. */
static float sweep_of(const Climb *climb, float fraction) {
    float gazed = (float)climb->gazed + (climb->gazed > 0 && !climb->sinks ? fraction : 0);
    return -wave_at(eased(MIN(gazed / GAZE_TICKS, 1.0F)));
}

PixelPoint climb_gaze(const Climb *climb, PixelPoint middle, float fraction) {
    float risen = eased((float)climb->up / TOP_TICKS);
    return (PixelPoint){middle.x + SDL_lroundf(risen * GAZE_PIXELS * sweep_of(climb, fraction)),
                        middle.y - SDL_lroundf(risen * (float)climb->perch->top)};
}

Figure climb_figure(const Climb *climb, const Drawing *drawing, SDL_Point *feet) {
    SDL_Point foot = drawing_point(drawing, foot_of(climb));
    int along = MIN(climb->up, STEP_TICKS);
    feet->x += (foot.x - feet->x) * along / STEP_TICKS;
    feet->y += (foot.y - feet->y) * along / STEP_TICKS - height_of(climb);
    bool at_top = climb->up == TOP_TICKS;
    float sweep = sweep_of(climb, 0);
    Direction facing = !at_top ? NORTH : sweep < -0.3F ? WEST : sweep > 0.3F ? EAST : SOUTH;
    Figure figure = actors_creature(drawing, actors_facing(SPRITE_WALK_DOWN, facing),
                                    at_top ? 0 : climb->up / RUNG_TICKS, *feet);
    figure.blit.glow = GLOW_ALL;
    figure.depth = foot.y - (is_among_leaves(climb) ? TILE_PIXELS : 0);
    return figure;
}
