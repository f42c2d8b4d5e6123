#include "render/scene/effects.h"

#include "render/scene/actors.h"
#include "render/scene/props.h"

enum { PRINT_TICKS = 600, TOPPLE_TICKS = 26, PRIZE_GAP_TICKS = 22, BEACON_FIRE_HEIGHT = 72 };

/* From -most to most. */
static float spread(Effects *effects, float most) {
    effects->dice.increment |= 1;
    return most * ((float)(random_next(&effects->dice) >> 16) / 32768 - 1);
}

/* `particle.born` is how many ticks from now. */
static void throw_one(Effects *effects, Particle particle) {
    particle.born += effects->now;
    particles_add(&effects->particles, particle);
}

/* Copies of one particle, scattered by up to `reach` pixels and `speed` pixels a tick. */
static void throw_burst(Effects *effects, Particle model, int count, float reach, float speed) {
    for (int index = 0; index < count && !effects->calm; index++) {
        Particle particle = model;
        particle.ground.x += (int)spread(effects, reach);
        particle.height += spread(effects, reach);
        particle.east += spread(effects, speed);
        particle.south += spread(effects, speed * 0.5F);
        particle.up += spread(effects, speed * 0.6F);
        particle.ticks += (int)spread(effects, (float)model.ticks * 0.3F);
        particle.cell = index;
        particle.colour = model.colour ? model.colour : props_debris(model.object, index % 3 != 0);
        throw_one(effects, particle);
    }
}

static void play_frames(Effects *effects, SpriteId sprite, PixelPoint at, int delay) {
    throw_one(effects,
              (Particle){.kind = sprite == SPRITE_SPARKLE ? PARTICLE_TWINKLE : PARTICLE_FRAMES,
                         .ground = at,
                         .born = delay,
                         .ticks = SPRITES[sprite].count * SPRITES[sprite].frame_ticks,
                         .sprite = sprite});
}

void effects_twinkle(Effects *effects, PixelPoint around, int count) {
    for (int index = 0; index < count; index++) {
        PixelPoint at = {around.x + (int)spread(effects, 14), around.y - 10};
        at.y += (int)spread(effects, 12);
        play_frames(effects, SPRITE_SPARKLE, at, STRIKE_TICKS + 6 * index);
    }
}

static void ripple(Effects *effects, PixelPoint at, float growth) {
    throw_one(effects, (Particle){.kind = PARTICLE_RIPPLE,
                                  .ground = at,
                                  .ticks = 44,
                                  .east = growth,
                                  .colour = COLOUR_WATER_5});
}

static void footstep(Effects *effects, const Player *player, GroundId ground, ObjectId object) {
    static const Particle PRINTS[GROUND_COUNT] = {
        [GROUND_SAND] = {.colour = COLOUR_EARTH_4, .count = 170},
        [GROUND_SNOW] = {.colour = COLOUR_SNOW_0, .count = OPAQUE},
        [GROUND_MARSH] = {.colour = COLOUR_GREEN_0, .count = 110},
        [GROUND_DIRT] = {.colour = COLOUR_EARTH_2, .count = 110},
    };
    DirectionInfo ahead = DIRECTIONS[player->facing];
    PixelPoint feet = position_pixel(player->position);
    feet.y += 1;
    if (object == OBJECT_FORD || (ground == GROUND_MARSH && !object_has(object, TRAIT_QUICK))) {
        ripple(effects, feet, 0.16F);
        throw_burst(effects,
                    (Particle){.kind = PARTICLE_CHIP,
                               .ground = feet,
                               .ticks = 16,
                               .up = 1,
                               .colour = COLOUR_WATER_5},
                    3, 2, 0.5F);
    }
    if (PRINTS[ground].colour && !object_has(object, TRAIT_QUICK)) {
        /* The stride is long, so the print of the step between is made as well. */
        for (int back = 0; back < 2; back++) {
            int side = (effects->left_foot = !effects->left_foot) ? 2 : -2;
            Particle print = PRINTS[ground];
            print.ground = (PixelPoint){feet.x + side * ahead.y - back * 10 * ahead.x,
                                        feet.y - side * ahead.x - back * 10 * ahead.y};
            print.ticks = PRINT_TICKS;
            print.east = ahead.x;
            throw_one(effects, print);
        }
    }
    if (player->haste > 0) {
        play_frames(effects, SPRITE_SPARKLE, feet, 0);
    } else if (player->running && ground != GROUND_MARSH && object != OBJECT_FORD) {
        throw_burst(effects,
                    (Particle){.kind = PARTICLE_CHIP,
                               .ground = feet,
                               .ticks = 16,
                               .up = 0.9F,
                               .east = -0.4F * (float)ahead.x,
                               .colour = COLOUR_SAND_2},
                    2, 2, 0.3F);
    }
}

static void break_up(Effects *effects, const Sim *sim, Event event) {
    ObjectId object = (ObjectId)event.amount;
    PixelPoint at = tile_middle(event.tile);
    bool tree = OBJECTS[object].leaves == OBJECT_STUMP;
    float away = position_pixel(sim->player.position).x > at.x ? -1 : 1;
    if (object != OBJECT_NONE && object != OBJECT_BRIDGE) {
        throw_one(effects,
                  (Particle){.kind = PARTICLE_REMAINS,
                             .ground = at,
                             .object = object,
                             .ticks = STRIKE_TICKS + (tree && !effects->calm ? TOPPLE_TICKS : 0),
                             .east = away});
    }
    int delay = object == OBJECT_NONE ? 0 : STRIKE_TICKS;
    Particle debris = {.kind = PARTICLE_CHIP,
                       .ground = {at.x, at.y + 4},
                       .born = delay,
                       .ticks = 34,
                       .height = 7,
                       .up = 1.4F,
                       .object = tree ? OBJECT_LOG : object};
    if (!tree && !object_has(OBJECTS[object].leaves, TRAIT_SOLID)) {
        play_frames(effects, SPRITE_PUFF, at, delay);
    }
    throw_burst(effects, debris, event.subject == VERB_PICK ? 5 : 10, 4, 0.8F);
    if (tree) {
        Particle leaf = {.kind = PARTICLE_LEAF,
                         .ground = debris.ground,
                         .born = delay,
                         .ticks = 70,
                         .height = 26,
                         .up = 0.5F,
                         .east = away * 0.4F,
                         .object = object};
        throw_burst(effects, leaf, 10, 10, 1);
        leaf.ground.x += (int)away * 14;
        leaf.born += TOPPLE_TICKS - 6;
        throw_burst(effects, leaf, 22, 11, 1.3F);
    }
}

static void used(Effects *effects, const Sim *sim, Event event) {
    PixelPoint at = tile_middle(event.tile);
    switch ((Verb)event.subject) {
    case VERB_CHOP:
    case VERB_MINE:
    case VERB_PICK:
    case VERB_TAKE_UP:
        break_up(effects, sim, event);
        break;
    case VERB_BUILD:
    case VERB_UNLOCK:
        play_frames(effects, event.amount == OBJECT_BRIDGE ? SPRITE_SPLASH : SPRITE_PUFF, at, 0);
        break;
    case VERB_OPEN:
    case VERB_VISIT:
    case VERB_KINDLE:
        effects_twinkle(effects, at, 5);
        break;
    case VERB_EAT:
        effects_twinkle(effects, position_pixel(sim->player.position), 3);
        break;
    default:
        break;
    }
}

static void award(Effects *effects, PixelPoint feet, SpriteId icon, int cell, int count) {
    /* A row of harvests is one prize, or they would queue for seconds. */
    Particles *all = &effects->particles;
    for (Particle *waiting = all->list; waiting < all->list + PARTICLES_MAX; waiting++) {
        if (waiting->kind == PARTICLE_PRIZE && waiting->ticks > 0 && waiting->born > effects->now &&
            waiting->sprite == icon && waiting->cell == cell) {
            waiting->count += count;
            return;
        }
    }
    int64_t delay = MAX(effects->next_prize - effects->now, STRIKE_TICKS);
    /* Each has risen by its own height before the next; with reduced motion, it has gone. */
    int gap = effects->calm ? 2 * PRIZE_GAP_TICKS : PRIZE_GAP_TICKS;
    effects->next_prize = effects->now + delay + gap;
    throw_one(effects, (Particle){.kind = PARTICLE_PRIZE,
                                  .ground = feet,
                                  .born = delay,
                                  .ticks = effects->calm ? gap : 60,
                                  .height = 30 + (float)effects->headroom,
                                  .up = (float)TILE_PIXELS / PRIZE_GAP_TICKS,
                                  .sprite = icon,
                                  .cell = cell,
                                  .count = count});
}

void effects_shake_leaves(Effects *effects, PixelPoint ground, float height) {
    Particle leaf = {PARTICLE_LEAF,    ground,     .ticks = 90,
                     .height = height, .up = 0.3F, .object = OBJECT_OAK};
    throw_burst(effects, leaf, 7, 14, 1.6F);
}

void effects_hearts(Effects *effects, PixelPoint ground, float height) {
    for (int heart = 0; heart < 3; heart++) {
        throw_one(effects, (Particle){.kind = PARTICLE_HEART,
                                      .ground = ground,
                                      .born = 14 * heart,
                                      .ticks = 70,
                                      .height = height,
                                      .up = 1.1F,
                                      .east = 0.5F * (float)((heart + 1) % 3 - 1)});
    }
}

static void kindle_beacon(Effects *effects, TilePoint tile) {
    PixelPoint foot = {(tile.x + 1) * TILE_PIXELS, tile.y * TILE_PIXELS + TILE_PIXELS / 2};
    effects_twinkle(effects, (PixelPoint){foot.x, foot.y - BEACON_FIRE_HEIGHT}, 8);
    if (effects->calm) {
        return;
    }
    throw_one(effects, (Particle){.kind = PARTICLE_FLARE,
                                  .ground = foot,
                                  .ticks = 170,
                                  .height = BEACON_FIRE_HEIGHT});
    for (int wave = 0; wave < 4; wave++) {
        Particle spark = {.kind = PARTICLE_SPARK,
                          .ground = foot,
                          .born = 16 * wave,
                          .ticks = 95,
                          .height = BEACON_FIRE_HEIGHT,
                          .up = 1.5F};
        throw_burst(effects, spark, 48 - 10 * wave, 3, 3.2F - 0.5F * (float)wave);
    }
}

void effects_hear(Effects *effects, const Sim *sim, Event event) {
    PixelPoint feet = position_pixel(sim->player.position);
    switch (event.kind) {
    case EVENT_FOOTSTEP:
        footstep(effects, &sim->player, (GroundId)event.subject, (ObjectId)event.amount);
        break;
    case EVENT_OAR:
        ripple(effects, feet, 0.36F);
        break;
    case EVENT_BOARDED:
    case EVENT_LANDED:
        ripple(effects, feet, 0.3F);
        play_frames(effects, SPRITE_SPLASH, feet, 0);
        break;
    case EVENT_ARRIVED:
        memset(&effects->particles, 0, sizeof effects->particles);
        break;
    case EVENT_USED:
        used(effects, sim, event);
        break;
    case EVENT_GAINED:
        award(effects, feet, ITEMS[event.subject].icon, 0, event.amount);
        break;
    case EVENT_RELIC:
        award(effects, feet, SPRITE_ICON_RELICS, event.subject, 1);
        break;
    case EVENT_ANIMAL:
        if (event.amount > 0) {
            effects_hearts(effects, tile_middle(event.tile), 12);
        }
        break;
    case EVENT_BEACON:
        kindle_beacon(effects, event.tile);
        break;
    default:
        break;
    }
}
