#include "sim/features/sea/sail.h"

#include "sim/features/sea/sea.h"

enum {
    POLAR_STEPS = 8,
    /* With a berry's haste on top, this is still well short of the core's tile a tick. */
    SPEED_MAX = SUBPIXELS * 7,
    SURGE_WAY = SUBPIXELS * 3 / 4,
    SURGE_WAY_EACH = SUBPIXELS * 5 / 16, /* more for each gust in a row */
    SHELL_WAY = WAY_REACHING * 7 / 8,
    /* A tick closes one part in this many of the gap between the way and the drive. */
    BUILDING = 36,
    SURGING = 8,
    EBBING = 70,
    GLIDING = 14,
    GLIDE_LEAST = SUBPIXELS / 8,
    SWING_SLACK = TURN / 24, /* so that a shifting wind does not slam the boom to and fro */
};

/* Out of 100, from dead before the wind to dead into it. */
static const int32_t POLAR[POLAR_STEPS + 2] = {68, 74, 86, 97, 100, 88, 58, 0, 0, 0};

static int32_t angle_off(Wind wind, int32_t heading) {
    return ABS(angle_between(heading, wind.toward));
}

int32_t sail_drive(Wind wind, int32_t heading) {
    const int32_t step = TURN / 2 / POLAR_STEPS;
    int32_t off = angle_off(wind, heading);
    int32_t share = POLAR[off / step] * (step - off % step) + POLAR[off / step + 1] * (off % step);
    return share * WAY_REACHING / (100 * step) * wind.strength / WIND_FULL;
}

PointOfSail sail_point(Wind wind, int32_t heading) {
    int32_t off = angle_off(wind, heading);
    if (off >= TURN * 5 / 16) {
        return off >= TURN * 7 / 16 ? POINT_IN_IRONS : POINT_CLOSE;
    }
    return off >= TURN / 8 ? POINT_REACH : POINT_RUN;
}

bool sail_is_set(const Sim *sim) {
    return sim->player.rowing && sim_outdoors(sim) && sim_has(sim, ITEM_SAIL) &&
           !sea_of(sim)->sail.furled;
}

bool sail_is_driving(const Sim *sim) {
    const Sail *sail = &sea_of(sim)->sail;
    return sail->drawing || sail->way > WAY_REACHING / 4;
}

int32_t sail_pace(const Sim *sim, int32_t speed) {
    return sail_is_set(sim) ? MAX(speed, MIN(speed + sea_of(sim)->sail.way, SPEED_MAX)) : speed;
}

static void ease_way(Sail *sail, int32_t drive, int32_t parts) {
    sail->way += (drive - sail->way) / parts + SIGN(drive - sail->way);
}

static void catch_gust(Sim *sim, Sail *sail) {
    int32_t gust = wind_gust_at(sim, position_pixel(sim->player.position));
    if (gust != 0 && gust != sail->last_gust) {
        sail->last_gust = gust;
        sail->gusts = MIN(sail->gusts + 1, GUSTS_IN_A_ROW_MAX);
        sail->surge = SURGE_TICKS;
        sea_emit(sim, SEA_GUST, sim_tile(sim), sail->gusts);
    }
}

static void trim(Sim *sim, Sail *sail, Wind wind, int32_t heading) {
    int32_t leeward = angle_between(heading, wind.toward);
    bool drawing = sail_point(wind, heading) != POINT_IN_IRONS;
    bool swings = drawing && ABS(leeward) > SWING_SLACK && (leeward < 0) != sail->to_port;
    if (drawing != sail->drawing) {
        sea_emit(sim, drawing ? SEA_FILLED : SEA_LUFFED, sim_tile(sim), 0);
    } else if (swings) {
        sea_emit(sim, SEA_SWUNG, sim_tile(sim), 0);
    }
    sail->to_port = sail->to_port != swings;
    sail->drawing = drawing;
}

static void steer(Sim *sim, Sail *sail) {
    Wind wind = wind_now(sim);
    int32_t heading = angle_of(sim->player.facing);
    trim(sim, sail, wind, heading);
    int32_t drive = sail_drive(wind, heading);
    if (sail->drawing) {
        catch_gust(sim, sail);
        drive = sim_has_relic(sim, RELIC_SHELL) ? MAX(drive, SHELL_WAY) : drive;
        drive += sail->surge > 0 ? SURGE_WAY + SURGE_WAY_EACH * sail->gusts : 0;
    }
    ease_way(sail, drive, drive < sail->way ? EBBING : sail->surge > 0 ? SURGING : BUILDING);
    if (!sail->tried && sail->way > WAY_REACHING / 2) {
        sail->tried = true;
        sim_say(sim, SAYING(SAY_FIRST_SAIL));
    }
}

/* With the sheet let go the boat runs on a little, but never ashore. */
static void glide(Sim *sim, Sail *sail) {
    DirectionInfo ahead = DIRECTIONS[sim->player.facing];
    int32_t speed = ahead.x != 0 && ahead.y != 0 ? sail->way * 7 / 10 : sail->way;
    Position next = position_moved(sim->player.position, ahead.x * speed, ahead.y * speed);
    sail->drawing = false;
    if (sail->on_path || sail->way < GLIDE_LEAST ||
        tile_footing(sim_tile_at(sim, position_tile(next))) != FOOTING_WATER) {
        sail->way = 0;
        return;
    }
    move_drift(sim, ahead.x * speed, ahead.y * speed);
    ease_way(sail, 0, GLIDING);
}

void sail_tick(Sim *sim) {
    Sail *sail = &sea_of(sim)->sail;
    if (!sail_is_set(sim)) {
        *sail = (Sail){.furled = sail->furled, .tried = sail->tried};
        return;
    }
    sail->surge -= sail->surge > 0;
    sail->gusts = sail->surge > 0 ? sail->gusts : 0;
    if (!sim->player.moving) {
        glide(sim, sail);
        return;
    }
    /* A path has ended by the time of its last tick, which leaves the feet mid-tile. */
    PixelPoint feet = position_pixel(sim->player.position);
    PixelPoint end = tile_middle(sim->player.walk.next);
    sail->on_path =
        sim->player.walk.active || (sail->on_path && feet.x == end.x && feet.y == end.y);
    steer(sim, sail);
}

void sail_code(Codec *codec, Sail *sail) {
    codec_flag(codec, &sail->furled);
    codec_flag(codec, &sail->tried);
    codec_flag(codec, &sail->drawing);
    codec_flag(codec, &sail->to_port);
    codec_flag(codec, &sail->on_path);
    codec_count(codec, &sail->way, WAY_MAX);
    codec_count(codec, &sail->surge, SURGE_TICKS);
    codec_count(codec, &sail->gusts, GUSTS_IN_A_ROW_MAX);
    codec_count(codec, &sail->last_gust, INT32_MAX);
}
