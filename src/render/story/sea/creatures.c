#include "render/story/sea/creatures.h"

#include "render/canvas/shape.h"
#include "render/story/sea/whale.h"

enum {
    LEAP_TICKS = 36,
    LEAP_ROUND_TICKS = 60, /* with the swim to the next */
    DOLPHIN_BELOW = 10,
    FISH_FLIGHT_TICKS = 70,
    FISH_FLIGHT_PIXELS = 96,
    JELLY_LIGHT = 30,
};

/* A sight in this frame. */
typedef struct {
    const Drawing *drawing;
    Figures *figures;
    Sight sight;
    SDL_Point middle;
    float time; /* ticks into its round */
    int fade;
} Showing;

void creatures_hear(Creatures *creatures, Effects *effects, Event event) {
    if (event.subject == SEA_BIRDS_RISE) {
        size_t slot = creatures->next_raft++ % RAFTS_KEPT;
        creatures->rafts[slot].tile = event.tile;
        creatures->rafts[slot].settles = effects->now + FLIGHT_TICKS;
    }
}

void creatures_tick(Creatures *creatures, const Sim *sim) {
    static const SDL_Point STATIONS[POD] = {
        {26, -27}, {12, 30}, {-8, -44}}; /* ahead, to the right */
    creatures->escort += sea_of(sim)->company.escorted ? 0.03F : -0.03F;
    creatures->escort = CLAMP(creatures->escort, 0.0F, 1.0F);
    SDL_FPoint way = along(turns_of(angle_of(sim->player.facing)));
    for (size_t i = 0; i < POD; i++) {
        float lead = (float)STATIONS[i].x - 130 * (1 - creatures->escort) +
                     12 * wave_at((double)sim->tick / 190 + 0.37 * (double)i);
        SDL_Point station = stepped((SDL_Point){0, 0}, way, lead, (float)STATIONS[i].y);
        creatures->pod[i].x += ((float)station.x - creatures->pod[i].x) * 0.07F;
        creatures->pod[i].y += ((float)station.y - creatures->pod[i].y) * 0.07F;
    }
}

static void add(Showing showing, SpriteId sprite, int cell, SDL_Point at, int below, bool right) {
    Figure figure = figure_afloat(showing.drawing, sprite, cell, at, below);
    figure.blit.style = (SpriteStyle){.flip = right, .fade = showing.fade};
    figure.blit.glow = sprite == SPRITE_SEA_JELLY ? GLOW_ALL : GLOW_NONE;
    figures_add(showing.figures, showing.drawing->canvas, &figure);
}

static void draw_shadow(Showing showing, SDL_Point at, int half_width, int half_height) {
    for (int y = -half_height; y <= half_height; y++) {
        int half = half_width - half_width * y * y / ((half_height + 1) * (half_height + 1));
        canvas_blend(showing.drawing->canvas, (SDL_Rect){at.x - half, at.y + y, 2 * half, 1},
                     COLOUR_WATER_0, (OPAQUE - showing.fade) / 3);
    }
}

/* `age` runs from 0 to 1. */
static void draw_splash(Showing showing, SDL_Point at, float age, float reach) {
    if (age >= 0 && age < 1) {
        shape_ring(showing.drawing->canvas, at, 2 + age * reach, COLOUR_WATER_5,
                   (int)((1 - age) * (float)(OPAQUE - showing.fade)));
    }
}

static void add_dolphin(Showing showing, SDL_Point at, SDL_FPoint way, int tick) {
    if (!is_water_at(showing.drawing, at)) {
        return;
    }
    bool level = SDL_fabsf(way.x) > 0.45F;
    tick %= LEAP_ROUND_TICKS;
    if (tick < LEAP_TICKS) {
        SpriteId sprite = level       ? SPRITE_SEA_DOLPHIN
                          : way.y < 0 ? SPRITE_SEA_DOLPHIN_AWAY
                                      : SPRITE_SEA_DOLPHIN_TOWARD;
        add(showing, sprite, tick * SPRITES[sprite].count / LEAP_TICKS, at, DOLPHIN_BELOW,
            way.x > 0);
    } else {
        draw_shadow(showing, at, level ? 11 : 4, level ? 2 : 7);
        draw_splash(showing, at, (float)(tick - LEAP_TICKS) / 16, 10);
    }
}

void creatures_add_escort(const Creatures *creatures, const Drawing *drawing, SDL_Point feet,
                          Figures *figures) {
    Showing showing = {drawing, figures,
                       .fade = (int)(OPAQUE * (1 - MIN(2 * creatures->escort, 1)))};
    SDL_FPoint way = along(turns_of(angle_of(drawing->sim->player.facing)));
    for (int i = 0; i < POD && creatures->escort > 0; i++) {
        add_dolphin(showing, stepped(feet, creatures->pod[i], 1, 0), way,
                    (int)((int64_t)drawing->time % LEAP_ROUND_TICKS) + 17 * i);
    }
}

/* With no boat to race, they chase each other round. */
static void add_pod(Showing showing) {
    for (int i = 0; i < POD; i++) {
        float turn = showing.time / (float)SIGHTS[SIGHT_DOLPHINS].round_ticks - 0.11F * (float)i;
        SDL_FPoint out = along(turn);
        SDL_Point at = {showing.middle.x + nearest(out.x * 70),
                        showing.middle.y + nearest(out.y * (float)(20 + 6 * i))};
        add_dolphin(showing, at, along(turn + 0.25F), showing.sight.tick + 45 * i);
    }
}

static uint32_t looks_of(Showing showing, int member) {
    return (uint32_t)hash_mix(showing.sight.looks, (uint64_t)member);
}

/* Each member has a lane of its own, so that none hides another. */
static SDL_Point place_in(Showing showing, int member, int count, int width, int height) {
    return (SDL_Point){showing.middle.x +
                           (member * 3 % count * 2 + 1 - count) * width / (2 * count),
                       showing.middle.y + (member * 2 + 1 - count) * height / (2 * count) +
                           (int)(looks_of(showing, member) % 5) - 2};
}

static void add_flying_fish(Showing showing) {
    const int count = 7;
    int way = showing.sight.looks & 1 ? 1 : -1;
    for (int fish = 0; fish < count; fish++) {
        SDL_Point home = place_in(showing, fish, count, 30, 40);
        float age =
            (showing.time - hash_fraction(looks_of(showing, fish), 1) * 110) / FISH_FLIGHT_TICKS;
        SDL_Point at = {home.x + way * nearest((CLAMP(age, 0, 1) - 0.5F) * FISH_FLIGHT_PIXELS),
                        home.y};
        draw_splash(showing, (SDL_Point){home.x - way * FISH_FLIGHT_PIXELS / 2, home.y}, age * 2,
                    8);
        draw_splash(showing, at, (age - 1) * 2, 8);
        if (age > 0 && age < 1) {
            draw_shadow(showing, at, 4, 0);
            add(showing, SPRITE_SEA_FLYING_FISH, showing.sight.tick / 3 + fish, at,
                6 - nearest(13 * SDL_sqrtf(wave_at(age / 2))), way > 0);
        }
    }
}

/* `flown` runs from 0 to 1 as they wheel round and settle. */
static void add_birds(Showing showing, float flown) {
    const int count = 7;
    bool still = showing.drawing->options.reduced_motion;
    for (int bird = 0; bird < count; bird++) {
        uint32_t bits = looks_of(showing, bird);
        SDL_Point at = place_in(showing, bird, count, 70, 34);
        float age = flown * 1.1F - 0.1F * hash_fraction(bits, 1);
        if (age > 0 && age < 1) {
            float way = bits & 1 ? 1.0F : -1.0F;
            float reach = 26 + 30 * hash_fraction(bits, 2);
            draw_splash(showing, at, age * 8, 10);
            at.x += nearest(way * reach * wave_at(age));
            at.y += nearest(reach * 0.4F * (wave_at(age + 0.25) - 1));
            draw_shadow(showing, at, 4, 1);
            add(showing, SPRITE_SEA_BIRD_FLYING, showing.sight.tick / 5 + bird, at,
                5 - nearest(34 * SDL_sqrtf(wave_at(age / 2))), way * wave_at(age + 0.25) > 0);
        } else {
            int mood = (showing.sight.tick / 30 + (int)(bits >> 8 & 0xff)) % 10;
            int bob = !still && drawing_wave(showing.drawing, 100, at.x * 0.01) > 0;
            add(showing, SPRITE_SEA_BIRD, mood == 0 ? 2 : mood == 4 || mood == 5, at, 5 + bob,
                bits & 1);
        }
    }
}

static float flight_of(const Creatures *creatures, Showing showing) {
    for (size_t i = 0; i < RAFTS_KEPT; i++) {
        double left = (double)creatures->rafts[i].settles - showing.drawing->time;
        if (left > 0 && tile_equal(creatures->rafts[i].tile, showing.sight.tile)) {
            return 1 - (float)left / FLIGHT_TICKS;
        }
    }
    return 0;
}

/* Faint under the surface by day, and lamps by night. */
static void add_jellies(Showing showing, Lamps *lamps) {
    const int count = 8;
    float darkness = drawing_darkness(showing.drawing);
    showing.fade = MAX(showing.fade, (int)(120 - 100 * darkness));
    for (int jelly = 0; jelly < count; jelly++) {
        uint32_t bits = looks_of(showing, jelly);
        float turn =
            showing.time / (float)SIGHTS[SIGHT_JELLIES].round_ticks + hash_fraction(bits, 1);
        SDL_Point at = stepped(place_in(showing, jelly, count, 96, 58), along(turn), 6, 0);
        add(showing, SPRITE_SEA_JELLY,
            showing.sight.tick / SPRITES[SPRITE_SEA_JELLY].frame_ticks + jelly, at, 8, bits & 1);
        if (jelly % 2 == 0) {
            lamps_add(lamps, (Lamp){at, JELLY_LIGHT * (OPAQUE - showing.fade) / OPAQUE + 1,
                                    LAMP_COOL, .hash = bits});
        }
    }
}

void creatures_lay_out(const Creatures *creatures, const Drawing *drawing, Figures *figures,
                       Lamps *lamps) {
    Rooms rooms = rooms_in_view(drawing);
    for (int index = 0; index < rooms.count; index++) {
        Sight sight = sight_in(drawing->sim, rooms_at(rooms, index));
        Showing showing = {drawing,
                           figures,
                           sight,
                           drawing_point(drawing, tile_middle(sight.tile)),
                           (float)sight.tick + drawing->fraction,
                           tide_fade(drawing->sim, rooms_at(rooms, index))};
        switch (sight.kind) {
        case SIGHT_WHALE:
            whale_lay_out(drawing, sight, showing.fade, figures);
            break;
        case SIGHT_DOLPHINS:
            add_pod(showing);
            break;
        case SIGHT_FLYING_FISH:
            add_flying_fish(showing);
            break;
        case SIGHT_BIRDS:
            add_birds(showing, flight_of(creatures, showing));
            break;
        case SIGHT_JELLIES:
            add_jellies(showing, lamps);
            break;
        default:
            break;
        }
    }
}
