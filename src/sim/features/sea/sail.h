/* The sail. It only ever adds to the speed of the oars: that extra is the boat's way, which builds
 * toward what the point of sail gives, and ebbs slowly enough to carry the boat through a tack. */
#pragma once

#include "base/codec.h"
#include "sim/features/sea/wind.h"

enum {
    WAY_REACHING = SUBPIXELS * 2, /* subpixels a tick, in a full wind */
    WAY_MAX = SUBPIXELS * 4,
    SURGE_TICKS = 150, /* that a gust drives the boat; another caught by then is one in a row */
    GUSTS_IN_A_ROW_MAX = 4,
};

typedef enum { POINT_IN_IRONS, POINT_CLOSE, POINT_REACH, POINT_RUN } PointOfSail;

typedef struct {
    bool furled;   /* by the player's wish; else it is set whenever they are afloat */
    bool tried;    /* it has filled once, and been explained */
    bool drawing;  /* it is full of wind */
    bool to_port;  /* the side that the boom is on */
    bool on_path;  /* the boat last moved along a path, so it stops at the end and does not glide */
    int32_t way;   /* subpixels a tick */
    int32_t surge; /* ticks left */
    int32_t gusts; /* in a row */
    int32_t last_gust; /* its id, so that none is caught twice running */
} Sail;

bool sail_is_set(const Sim *sim);
/* Whether the wind rather than the oars is doing the work. */
bool sail_is_driving(const Sim *sim);
PointOfSail sail_point(Wind wind, int32_t heading);
/* The way that the boat would settle at on that heading, with no gust. */
int32_t sail_drive(Wind wind, int32_t heading);

/* For sea.c. */
void sail_code(Codec *codec, Sail *sail);
int32_t sail_pace(const Sim *sim, int32_t speed);
void sail_tick(Sim *sim);
