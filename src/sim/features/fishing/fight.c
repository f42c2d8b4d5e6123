#include "sim/features/fishing/fight.h"

enum {
    BEATS = 4,
    FIRST_GAINED = 3500,
    HURRY_TICKS = 9 * TICKS_PER_SECOND, /* after each, all counts for more, so that none drags on */
    GRACE_TICKS = 45,                   /* at first the fish lies still and nothing is lost */
    PULL = 7,                           /* of the button on the ring's speed, a tick */
    DRAG = 9,                           /* the ring loses one part in this of its speed a tick */
    SPEED_MAX = 2 * PULL * DRAG,
    LOOK_AHEAD_TICKS = 8,
};

/* At each beat the fish makes for a depth in the next of these ranges, and then stays there. */
typedef struct {
    int32_t beat_ticks, move_ticks;
    struct {
        int32_t least, most; /* hundredths of the depth */
    } ranges[BEATS];
    int32_t weight;      /* added to the ring's sinking */
    int32_t extra_ticks; /* to land it */
} Habit;

static const Habit HABITS[CATCH_MANNER_COUNT] = {
    [MANNER_DRIFTING] = {125, 105, {{12, 26}, {72, 84}, {16, 30}, {68, 86}}, 0, 0},
    [MANNER_DARTING] = {74, 28, {{16, 24}, {44, 52}, {74, 82}, {46, 54}}, 0, 0},
    [MANNER_DIVING] = {68, 56, {{64, 72}, {36, 44}, {16, 24}, {76, 84}}, 0, 0},
    [MANNER_LEAPING] = {64, 48, {{68, 76}, {40, 50}, {2, 6}, {34, 44}}, 0, 0},
    [MANNER_WEAVING] = {78, 78, {{16, 22}, {68, 74}, {80, 86}, {28, 34}}, 0, 0},
    [MANNER_HEAVY] = {125, 100, {{66, 78}, {28, 40}, {68, 78}, {20, 32}}, 2, 60},
};

static const struct {
    int32_t reach; /* of the ring, for the weakest fish */
    int32_t slip;  /* hundredths of a tick's gain, for a tick out of the ring */
    int32_t bolt;  /* less for each tick that it has been out */
} EASES[EASE_MAX + 1] = {{820, 0, 10}, {1100, -45, 0}, {1220, 40, 0}};

static const Habit *habit_of(const Fight *fight) {
    return &HABITS[CATCHES[fight->catch].manner];
}

static int32_t waypoint(const Fight *fight, int32_t beat) {
    if (beat < 0) {
        return FIGHT_DEPTH / 2;
    }
    const Habit *habit = habit_of(fight);
    /* Each starts somewhere in the round, so that the first move cannot be learned. */
    int32_t turn = (beat + fight->luck % BEATS) % BEATS;
    Random random = random_seeded((uint64_t)fight->luck, (uint64_t)beat);
    return random_between(&random, habit->ranges[turn].least, habit->ranges[turn].most) *
           FIGHT_DEPTH / 100;
}

int32_t fight_depth(const Fight *fight, int32_t ahead) {
    const Habit *habit = habit_of(fight);
    int32_t age = MAX(fight->age + ahead - GRACE_TICKS, 0);
    int32_t from = waypoint(fight, age / habit->beat_ticks - 1);
    int32_t to = waypoint(fight, age / habit->beat_ticks);
    int64_t whole = habit->move_ticks;
    int64_t part = MIN(age % habit->beat_ticks, whole);
    /* Smoothstep. */
    return from +
           (int32_t)((to - from) * part * part * (3 * whole - 2 * part) / (whole * whole * whole));
}

int32_t fight_reach(const Fight *fight, int32_t ease) {
    return EASES[ease].reach - 70 * (CATCHES[fight->catch].strength - 1);
}

bool fight_in_ring(const Fight *fight, int32_t ease) {
    int32_t off = fight_depth(fight, 0) - fight->ring;
    return ABS(off) <= fight_reach(fight, ease);
}

bool fight_should_hold(const Fight *fight) {
    return fight->ring + fight->ring_speed * LOOK_AHEAD_TICKS >
           fight_depth(fight, LOOK_AHEAD_TICKS);
}

Fight fight_begin(CatchId catch, int32_t luck) {
    return (Fight){catch, luck, .ring = FIGHT_DEPTH / 2, .gained = FIRST_GAINED};
}

static void move_ring(Fight *fight, bool held) {
    int32_t pull = (held ? -PULL : PULL) + habit_of(fight)->weight;
    /* It comes to life gently, so that the press which struck does not fling it off the fish. */
    pull = pull * MIN(fight->age, GRACE_TICKS) / GRACE_TICKS;
    fight->ring_speed += pull - fight->ring_speed / DRAG;
    fight->ring_speed = CLAMP(fight->ring_speed, -SPEED_MAX, SPEED_MAX);
    int32_t wanted = fight->ring + fight->ring_speed;
    fight->ring = CLAMP(wanted, 0, FIGHT_DEPTH);
    fight->ring_speed = fight->ring == wanted ? fight->ring_speed : 0;
}

FightResult fight_tick(Fight *fight, bool held, int32_t ease) {
    int32_t ticks_to_land =
        (4 + CATCHES[fight->catch].strength) * TICKS_PER_SECOND + habit_of(fight)->extra_ticks;
    int32_t gain = (FIGHT_LANDED - FIRST_GAINED) / ticks_to_land * (1 + fight->age / HURRY_TICKS);
    fight->age++;
    move_ring(fight, held);
    if (fight_in_ring(fight, ease)) {
        fight->gained += gain;
        fight->loose = 0;
    } else if (fight->age > GRACE_TICKS) {
        fight->loose++;
        fight->gained += gain * (EASES[ease].slip - EASES[ease].bolt * fight->loose) / 100;
        fight->slipped = true;
    }
    fight->gained = CLAMP(fight->gained, 0, FIGHT_LANDED);
    if (fight->gained == FIGHT_LANDED) {
        return FIGHT_WON;
    }
    return fight->gained == 0 || fight->age >= FIGHT_TICKS_MAX ? FIGHT_LOST : FIGHT_GOES_ON;
}

void fight_code(Codec *codec, Fight *fight) {
    fight->catch = (CatchId)codec_number(codec, fight->catch, CATCH_NONE + 1, CATCH_COUNT - 1);
    codec_count(codec, &fight->luck, INT32_MAX);
    codec_count(codec, &fight->age, FIGHT_TICKS_MAX - 1);
    codec_count(codec, &fight->ring, FIGHT_DEPTH);
    fight->ring_speed = (int32_t)codec_number(codec, fight->ring_speed, -SPEED_MAX, SPEED_MAX);
    codec_count(codec, &fight->gained, FIGHT_LANDED);
    codec_count(codec, &fight->loose, fight->age);
    codec_flag(codec, &fight->slipped);
}
