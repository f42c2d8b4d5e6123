/* The games by which animals are won: one tick of a round of each. */
#include "sim/features/companions/private.h"

enum {
    CREEP = SUBPIXELS / 2, /* subpixels a tick */
    AMBLE = SUBPIXELS * 5 / 4,
    DART = SUBPIXELS * 2, /* faster than the player walks, and slower than they run */
    NEAR_PIXELS = 3 * TILE_PIXELS,
    FAR_PIXELS = 6 * TILE_PIXELS,
    STARE_TICKS = 150,
    FIDGET_TICKS = 30,
    BEAT_TICKS = ROUND_FULL / 2, /* of stepping, and then of standing */
    LAG_TICKS = 100,             /* out of step, in a whole round */
    TEASE_TICKS = 14,
};

static bool is_open(const Sim *sim, TilePoint tile) {
    Footing footing = tile_footing(sim_tile_at(sim, tile));
    return footing == FOOTING_FREE || (footing == FOOTING_WATER && sim->player.rowing);
}

static bool is_glade(const Sim *sim, TilePoint tile) {
    bool open = is_open(sim, tile);
    for (Direction direction = NORTH; direction < DIRECTION_COUNT && open; direction++) {
        open = is_open(sim, tile_toward(tile, direction));
    }
    return open;
}

static int64_t gap(const Sim *sim, const Guest *guest) {
    return beast_distance(sim, guest->beast.position);
}

static Round doubt(Guest *guest, int32_t patience) {
    return ++guest->doubt >= patience ? ROUND_SPOILT : ROUND_GOES_ON;
}

static Round advance(Guest *guest, int32_t by) {
    guest->progress += by;
    return ABS(guest->progress) >= ROUND_FULL ? ROUND_WON : ROUND_GOES_ON;
}

/* For a round whose progress is how near something has come. */
static void measure(Guest *guest, int64_t pixels) {
    guest->progress = (int32_t)CLAMP(ROUND_FULL - pixels * ROUND_FULL / FAR_PIXELS, 0, ROUND_FULL);
}

static Round come(const Sim *sim, Guest *guest, int32_t speed) {
    guest->doubt -= guest->doubt > 0;
    beast_go(sim, &guest->beast, sim_tile(sim), speed);
    measure(guest, gap(sim, guest) - TOUCH_PIXELS);
    return gap(sim, guest) <= TOUCH_PIXELS ? ROUND_WON : ROUND_GOES_ON;
}

static Round look_away(const Sim *sim, Guest *guest) {
    TilePoint away = beast_offset(sim, guest->beast.position);
    DirectionInfo gaze = DIRECTIONS[sim->player.facing];
    if (away.x * gaze.x + away.y * gaze.y < 0) {
        return come(sim, guest, CREEP);
    }
    beast_face_player(sim, &guest->beast);
    return doubt(guest, STARE_TICKS);
}

static Round keep_still(const Sim *sim, Guest *guest) {
    return sim->player.moving ? doubt(guest, FIDGET_TICKS) : come(sim, guest, CREEP * 2 / 3);
}

static Round stroll(const Sim *sim, Guest *guest) {
    if (sim->player.moving && sim->player.running) {
        return doubt(guest, FIDGET_TICKS / 3);
    }
    if (gap(sim, guest) > TOUCH_PIXELS) {
        beast_go(sim, &guest->beast, sim_tile(sim), gap(sim, guest) > NEAR_PIXELS ? DART : AMBLE);
    }
    return advance(guest, sim->player.moving && gap(sim, guest) <= FAR_PIXELS);
}

static Round follow(const Sim *sim, Guest *guest) {
    Beast *beast = &guest->beast;
    if (beast->ticks == 1 && !beast_choose_mark(sim, beast, sim_tile(sim), 7, 10, is_open)) {
        beast_choose_mark(sim, beast, sim_tile(sim), 4, 6, is_open);
    }
    if (gap(sim, guest) > NEAR_PIXELS) {
        beast_face_player(sim, beast);
        return ROUND_GOES_ON;
    }
    measure(guest, tile_distance(beast_tile(beast), beast->mark) * TILE_PIXELS * 2 / 3);
    Going going = beast_go(sim, beast, beast->mark, AMBLE);
    return going != GOING && gap(sim, guest) <= TOUCH_PIXELS ? ROUND_WON : ROUND_GOES_ON;
}

static Round chase(const Sim *sim, Guest *guest) {
    Beast *beast = &guest->beast;
    if (gap(sim, guest) <= TILE_PIXELS && sim->player.moving && sim->player.running) {
        return ROUND_WON;
    }
    measure(guest, gap(sim, guest));
    if (beast_go(sim, beast, beast->mark, DART) == GOING) {
        beast->ticks = 0;
        return ROUND_GOES_ON;
    }
    beast_face_player(sim, beast);
    if (beast->ticks >= TEASE_TICKS && gap(sim, guest) <= NEAR_PIXELS) {
        beast->ticks = 0;
        beast_choose_mark(sim, beast, sim_tile(sim), 5, 7, is_open);
    }
    return ROUND_GOES_ON;
}

static Round circle(const Sim *sim, Guest *guest) {
    Direction now = tile_bearing(beast_offset(sim, guest->beast.position), (TilePoint){0, 0});
    int32_t turn = (int32_t)floor_modulo((int64_t)now - guest->bearing + 4, DIRECTION_COUNT) - 4;
    beast_face_player(sim, &guest->beast);
    if (gap(sim, guest) < TILE_PIXELS / 3) {
        return ROUND_SPOILT;
    }
    return advance(guest, gap(sim, guest) <= FAR_PIXELS ? turn * ROUND_FULL / DIRECTION_COUNT : 0);
}

static bool is_stepping(const Guest *guest) {
    return guest->progress < BEAT_TICKS;
}

/* It goes about near the player, without leading anywhere. */
static void potter(const Sim *sim, Beast *beast, TilePoint middle, int32_t speed) {
    if (beast_go(sim, beast, beast->mark, speed) != GOING) {
        beast_choose_mark(sim, beast, middle, 2, 4, is_open);
    }
}

static Round copy(const Sim *sim, Guest *guest) {
    bool stepping = is_stepping(guest);
    if (stepping) {
        potter(sim, &guest->beast, sim_tile(sim), CREEP);
    } else {
        beast_face_player(sim, &guest->beast);
    }
    if (sim->player.moving == stepping) {
        return advance(guest, 1);
    }
    /* It goes on stepping for as long as it takes the player to join in. */
    return guest->progress == 0 ? ROUND_GOES_ON : doubt(guest, LAG_TICKS);
}

static Round keep_company(const Sim *sim, Guest *guest) {
    bool near = gap(sim, guest) <= 2 * TILE_PIXELS;
    if (near) {
        potter(sim, &guest->beast, beast_tile(&guest->beast), CREEP * 2 / 3);
    }
    return advance(guest, near);
}

static const struct {
    Round (*play)(const Sim *sim, Guest *guest);
    WishKind wish;
    int32_t tiles; /* from the player, at the start of a round */
} MANNERS[WOOING_COUNT] = {
    [WOOING_LOOK_AWAY] = {look_away, WISH_BACK_TURNED, 4},
    [WOOING_STROLL] = {stroll, WISH_STEPS, 2},
    [WOOING_FOLLOW] = {follow, WISH_FOLLOWING, 2},
    [WOOING_STILL] = {keep_still, WISH_STILLNESS, 4},
    [WOOING_CHASE] = {chase, WISH_CHASE, 5},
    [WOOING_CIRCLE] = {circle, WISH_RING, 2},
    [WOOING_COPY] = {copy, WISH_STEPS, 3},
    [WOOING_DUSK] = {keep_company, WISH_COMPANY, 3},
};

void manner_take_place(const Sim *sim, Guest *guest) {
    Beast *beast = &guest->beast;
    int32_t tiles = MANNERS[COMPANIONS[beast->id].manner].tiles;
    /* One that hates a stare sits full in it, or the game would play itself. */
    DirectionInfo gaze = DIRECTIONS[sim->player.facing];
    TilePoint ahead = tile_offset(sim_tile(sim), gaze.x * tiles, gaze.y * tiles);
    if (COMPANIONS[beast->id].manner == WOOING_LOOK_AWAY &&
        beast_choose_mark(sim, beast, ahead, 0, 2, is_open)) {
        return;
    }
    if (!beast_choose_mark(sim, beast, sim_tile(sim), tiles, tiles + 1, is_glade) &&
        !beast_choose_mark(sim, beast, sim_tile(sim), 2, tiles + 2, is_open)) {
        beast->mark = beast_tile(beast);
    }
}

Round manner_play(const Sim *sim, Guest *guest) {
    return MANNERS[COMPANIONS[guest->beast.id].manner].play(sim, guest);
}

WishKind manner_wish(const Guest *guest) {
    Wooing manner = COMPANIONS[guest->beast.id].manner;
    if (guest->phase != GUEST_PLAYING) {
        return WISH_NOTHING;
    }
    return manner == WOOING_COPY && !is_stepping(guest) ? WISH_STILLNESS : MANNERS[manner].wish;
}
