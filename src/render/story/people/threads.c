/* What errands put in the world: a stray, a bridge pegged out and a flame in hand. */
#include "sim/features/threads/threads.h"
#include "render/scene/actors.h"
#include "render/story/layers.h"

enum {
    FLAME_TICKS = FLAME_SECONDS * TICKS_PER_SECOND,
    FLAME_RADIUS = 70,
    GAUGE_WIDTH = 2 * FLAME_SECONDS,
    GAUGE_HEIGHT = 40, /* pixels over the feet */
    GAUGE_HEADROOM = 22,
    GHOST_FADE = 150,
    STRAY_RADIUS = 24,
    BUBBLE_LOST = 1, /* its cell */
};

typedef struct {
    SDL_Point feet; /* the player's, in the frame being drawn */
} Sight;

static bool is_afoot(const Drawing *drawing, const Thread *thread, ErrandKind kind) {
    return thread->kind == kind && thread->stage == STAGE_OPEN && sim_outdoors(drawing->sim) &&
           (area_contains(drawing->area, thread->target) ||
            area_contains(drawing->area, thread->end));
}

static int frame_of(const Drawing *drawing, SpriteId sprite) {
    const SpriteInfo *info = &SPRITES[sprite];
    return drawing->options.reduced_motion
               ? 0
               : (int)((int64_t)drawing->time / info->frame_ticks % info->count);
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)state;
    effects->headroom = threads_of(sim)->flame > 0 ? GAUGE_HEADROOM : 0;
    if (event.kind == EVENT_THREAD && event.subject != THREAD_OPENED) {
        bool gone = event.subject == THREAD_FLAME_OUT ||
                    (event.subject == THREAD_ACHIEVED && event.amount == ERRAND_STRAY);
        SpriteId sprite = gone ? SPRITE_PUFF : SPRITE_SPARKLE;
        particles_add(&effects->particles,
                      (Particle){.kind = PARTICLE_FRAMES,
                                 .ground = tile_middle(event.tile),
                                 .born = effects->now,
                                 .ticks = SPRITES[sprite].count * SPRITES[sprite].frame_ticks,
                                 .height = TILE_PIXELS / 2.0F,
                                 .sprite = sprite});
    }
}

/* The tile of a bridge's plank, from 0; -1 and its count are the banks. */
static TilePoint plank_of(const Thread *bridge, int32_t plank) {
    int32_t south = SIGN(bridge->end.y - bridge->target.y);
    int32_t east = south == 0 ? (bridge->end.x < bridge->target.x ? -1 : 1) : 0;
    return tile_offset(bridge->target, east * plank, south * plank);
}

static void draw_ghost_planks(const Drawing *drawing, const Thread *bridge) {
    for (int32_t plank = 0; plank < bridge->count; plank++) {
        TilePoint tile = plank_of(bridge, plank);
        SDL_Point middle = drawing_point(drawing, tile_middle(tile));
        SDL_Rect square = {middle.x - TILE_PIXELS / 2, middle.y - TILE_PIXELS / 2, TILE_PIXELS,
                           TILE_PIXELS};
        if (!object_has(drawing_tile(drawing, tile).object, TRAIT_DECK)) {
            canvas_sprite_styled(drawing->canvas, SPRITE_BRIDGE_DECK,
                                 bridge->end.y != bridge->target.y, square.x, square.y,
                                 (SpriteStyle){.fade = GHOST_FADE});
            canvas_outline(drawing->canvas, square, COLOUR_SAND_2);
        }
    }
}

static void draw_ground(void *state, const Drawing *drawing) {
    (void)state;
    const Threads *threads = threads_of(drawing->sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (is_afoot(drawing, each, ERRAND_BRIDGE)) {
            draw_ghost_planks(drawing, each);
        }
    }
}

static void add_pegs(const Drawing *drawing, const Thread *bridge, Figures *figures) {
    bool across = bridge->end.y == bridge->target.y;
    for (int peg = 0; peg < 4; peg++) {
        SDL_Point at =
            drawing_point(drawing, tile_middle(plank_of(bridge, peg / 2 ? bridge->count : -1)));
        *(across ? &at.y : &at.x) += (peg % 2 ? 1 : -1) * TILE_PIXELS / 2;
        Figure figure = actors_creature(drawing, SPRITE_PEG, frame_of(drawing, SPRITE_PEG), at);
        figures_add(figures, drawing->canvas, &figure);
    }
}

static void add_stray(const Drawing *drawing, const Thread *stray, Figures *figures, Lamps *lamps) {
    const AnimalInfo *info = &ANIMALS[stray->subject];
    SDL_Point feet = drawing_point(drawing, tile_middle(stray->target));
    Figure figure =
        actors_creature(drawing, info->sprite,
                        info->gait == GAIT_FLIES ? frame_of(drawing, info->sprite) : 0, feet);
    figure.blit.style.flip = drawing_wave(drawing, 260, 0) > 0; /* it looks about for home */
    figure.usable = true;
    figure.tile = stray->target;
    figures_add(figures, drawing->canvas, &figure);
    lamps_add(lamps, (Lamp){.middle = feet, .radius = STRAY_RADIUS});
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)state;
    const Threads *threads = threads_of(drawing->sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (is_afoot(drawing, each, ERRAND_BRIDGE)) {
            add_pegs(drawing, each, figures);
        } else if (is_afoot(drawing, each, ERRAND_STRAY)) {
            add_stray(drawing, each, figures, lamps);
        }
    }
    if (threads->flame > 0) {
        lamps_add(lamps,
                  (Lamp){drawing_point(drawing, position_pixel(drawing->sim->player.position)),
                         FLAME_RADIUS * (FLAME_TICKS + threads->flame) / (2 * FLAME_TICKS),
                         .kind = LAMP_FIRE});
    }
}

static void pose_player(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures) {
    ((Sight *)state)->feet = feet;
    if (threads_of(drawing->sim)->flame > 0) {
        SDL_Point hand = {feet.x + (DIRECTIONS[drawing->sim->player.facing].x > 0 ? 8 : -8),
                          feet.y - 3};
        Figure flame = {.blit = blit_standing(drawing->canvas, SPRITE_CARRIED_FLAME,
                                              frame_of(drawing, SPRITE_CARRIED_FLAME), hand),
                        .depth = player->depth + 1};
        flame.blit.glow = GLOW_ALL;
        figures_add(figures, drawing->canvas, &flame);
    }
}

static void draw_gauge(Canvas *canvas, SDL_Point feet, int32_t ticks) {
    SDL_Rect bar = {feet.x - GAUGE_WIDTH / 2 - 6, feet.y - GAUGE_HEIGHT, GAUGE_WIDTH, 5};
    canvas_pill(canvas, (SDL_Rect){bar.x - 3, bar.y - 3, bar.w + 18, bar.h + 6}, COLOUR_INK,
                OPAQUE);
    canvas_fill(canvas, bar, COLOUR_EARTH_1);
    canvas_digits(canvas, (unsigned)(ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
                  bar.x + bar.w + 13, bar.y + bar.h + 1);
    bar.w = (bar.w * ticks + FLAME_TICKS - 1) / FLAME_TICKS;
    canvas_fill(canvas, bar, ticks < FLAME_TICKS / 3 ? COLOUR_RED_1 : COLOUR_FLAME_0);
    bar.h = 2;
    canvas_fill(canvas, bar, ticks < FLAME_TICKS / 3 ? COLOUR_RED_2 : COLOUR_FLAME_1);
}

static void draw_bright(void *state, const Drawing *drawing) {
    (void)state;
    const Threads *threads = threads_of(drawing->sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (is_afoot(drawing, each, ERRAND_STRAY)) {
            SDL_Point feet = drawing_point(drawing, tile_middle(each->target));
            Blit body = actors_creature(drawing, ANIMALS[each->subject].sprite, 0, feet).blit;
            canvas_sprite(drawing->canvas, SPRITE_BUBBLE, BUBBLE_LOST, feet.x - TILE_PIXELS / 2,
                          body.y + body.picture->body.top - TILE_PIXELS - 1);
        }
    }
}

static void draw_marks(void *state, const Drawing *drawing) {
    const Threads *threads = threads_of(drawing->sim);
    if (threads->flame > 0) {
        draw_gauge(drawing->canvas, ((const Sight *)state)->feet, threads->flame);
    }
}

const Layer THREADS_LAYER = {
    .feature = &THREADS_FEATURE,
    .state_size = sizeof(Sight),
    .hear = hear,
    .draw_ground = draw_ground,
    .lay_out = lay_out,
    .pose_player = pose_player,
    .draw_bright = draw_bright,
    .draw_marks = draw_marks,
};
