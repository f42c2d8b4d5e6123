#include "render/story/sea/finds.h"

#include "render/canvas/shape.h"
#include "sim/features/sketches/sketches.h"

enum {
    /* Ticks from the first stroke of the spade. */
    CHEST_RISES = 14,
    CHEST_OPENS = 34,
    DIGGING_TICKS = 200,
    FADING_TICKS = 40,
    GLINT_TICKS = 110,
    BEFORE_FEET = 11, /* pixels */
};

void finds_hear(Digging *digging, Effects *effects, const Sim *sim, Event event) {
    Particle spray = {.ground = tile_middle(event.tile), .ticks = 26, .height = 2, .up = 1.5F};
    if ((event.kind == EVENT_USED && event.subject == VERB_UNEARTH) ||
        event.kind == EVENT_CHART_FOUND) {
        /* A chest right underfoot would be hidden. */
        if (tile_equal(event.tile, sim_tile(sim))) {
            spray.ground.y = position_pixel(sim->player.position).y + BEFORE_FEET;
        }
        *digging = (Digging){spray.ground, effects->now + DIGGING_TICKS};
        spray.colour = COLOUR_EARTH_2;
        throw_spray(effects, spray, 10, 0.9F);
        spray.born = CHEST_RISES;
        spray.colour = COLOUR_EARTH_4;
        throw_spray(effects, spray, 10, 0.9F);
        spray.born = CHEST_OPENS;
        spray.colour = COLOUR_FLAME_1;
        spray.height = 12;
        throw_spray(effects, spray, 16, 0.8F);
        effects->next_prize = MAX(effects->next_prize, effects->now + CHEST_OPENS);
    } else if (event.kind == EVENT_SEA && event.subject == SEA_FOUND) {
        throw_spray(effects, spray, 8, 0.7F);
    } else if (event.kind == EVENT_SEA && event.subject == SEA_WHALE_SLAPS) {
        spray.ticks = 40;
        spray.up = 2.2F;
        throw_spray(effects, spray, 26, 1);
    }
}

static void add_flotsam(const Drawing *drawing, Flotsam piece, int fade, Figures *figures) {
    uint32_t bits = grain_hash(piece.tile, ROW_SEA_FIND);
    SDL_Point at = drawing_point(drawing, tile_middle(piece.tile));
    bool still = drawing->options.reduced_motion;
    SpriteId sprite = FLOTSAM[piece.kind].sprite;
    int bob = 0;
    if (!piece.ashore) {
        float swell = still ? 0 : drawing_wave(drawing, 120, hash_fraction(bits, 0));
        bob = swell > 0;
        shape_ring(drawing->canvas, (SDL_Point){at.x, at.y + 2},
                   (piece.kind == FLOTSAM_DRIFTWOOD ? 11.0F : 9.0F) + 1.5F * swell, COLOUR_WATER_4,
                   (OPAQUE - fade) / 2);
    }
    Figure figure = figure_afloat(drawing, sprite, (int)(bits >> 8 & 0xff), at, 7 + bob);
    figure.blit.style = (SpriteStyle){.flip = bits >> 31, .fade = fade};
    figure.outline = drawing->options.high_contrast ? COLOUR_WHITE : 0;
    figures_add(figures, drawing->canvas, &figure);

    const SpriteInfo *glint = &SPRITES[SPRITE_SPARKLE];
    int frame = (int)(((int64_t)drawing->time + bits) % GLINT_TICKS) / glint->frame_ticks;
    if (piece.kind == FLOTSAM_BOTTLE && frame < glint->count && !still) {
        figure = figure_afloat(drawing, SPRITE_SPARKLE, frame, at, 2);
        figure.blit.glow = GLOW_ALL;
        figures_add(figures, drawing->canvas, &figure);
    }
}

static void add_chest(const Digging *digging, const Drawing *drawing, Figures *figures) {
    double left = (double)digging->ends - drawing->time;
    if (left <= 0) {
        return;
    }
    float age = MAX(DIGGING_TICKS - (float)left, 0.0F);
    SDL_Point at = drawing_point(drawing, digging->at);
    SpriteStyle style = {.fade = OPAQUE - (int)(OPAQUE * MIN(left / FADING_TICKS, 1))};
    canvas_sprite_styled(drawing->canvas, SPRITE_SEA_HOLE, 0, at.x - TILE_PIXELS, at.y - 6, style);
    if (age >= CHEST_RISES) {
        float risen = MIN((age - CHEST_RISES) / (CHEST_OPENS - CHEST_RISES), 1.0F);
        int hop = drawing->options.reduced_motion ? 0 : nearest(12 * wave_at(risen / 2));
        Figure chest =
            figure_afloat(drawing, risen < 1 ? SPRITE_CHEST : SPRITE_OPEN_CHEST, 0, at, 6 - hop);
        chest.blit.style = style;
        figures_add(figures, drawing->canvas, &chest);
    }
}

static void draw_crosses(const Drawing *drawing) {
    const Sim *sim = drawing->sim;
    Sketches sketches;
    sketches_list(sim, &sketches);
    for (size_t i = 0; i < sketches.count && sim_outdoors(sim); i++) {
        if (sketches.list[i].hint == HINT_PLACE) {
            SDL_Point at = drawing_point(drawing, tile_middle(sketches.list[i].tile));
            canvas_sprite(drawing->canvas, SPRITE_INK_CROSS, 0, at.x - TILE_PIXELS / 2,
                          at.y - TILE_PIXELS / 2);
        }
    }
}

void finds_lay_out(const Digging *digging, const Drawing *drawing, Figures *figures) {
    Rooms rooms = rooms_in_view(drawing);
    for (int index = 0; index < rooms.count; index++) {
        RoomPoint room = rooms_at(rooms, index);
        Drift drift = flotsam_in(drawing->sim, room);
        for (size_t i = 0; i < drift.count; i++) {
            add_flotsam(drawing, drift.list[i], tide_fade(drawing->sim, room), figures);
        }
    }
    draw_crosses(drawing);
    add_chest(digging, drawing, figures);
}
