/* The game on the line. The fish swims up and down by its manner; a ring rises while the button is
 * held and sinks while it is not; and the fish comes nearer for as long as it is in the ring. Out
 * of it, it gathers speed: so a short lapse costs little, and a ring that follows nothing loses. A
 * Fight is a plain value that knows nothing of the world. */
#pragma once

#include "base/codec.h"
#include "content/catches.h"

enum {
    FIGHT_DEPTH = 4096,   /* of the bed; the surface is 0 */
    FIGHT_LANDED = 10000, /* of `gained`; at 0 it has got away */
    FIGHT_TICKS_MAX = 60 * TICKS_PER_SECOND,
    EASE_MAX = 2, /* at which no fish gets away */
};

typedef struct {
    CatchId catch;
    int32_t luck; /* picks the depths that it makes for */
    int32_t age;  /* ticks */
    int32_t ring, ring_speed;
    int32_t gained;
    int32_t loose; /* ticks since it left the ring, while it is out */
    bool slipped;  /* it has been out at all */
} Fight;

typedef enum { FIGHT_GOES_ON, FIGHT_WON, FIGHT_LOST } FightResult;

Fight fight_begin(CatchId catch, int32_t luck);
FightResult fight_tick(Fight *fight, bool held, int32_t ease);
void fight_code(Codec *codec, Fight *fight);

/* Of the fish, that many ticks from now. */
int32_t fight_depth(const Fight *fight, int32_t ahead);
/* How far above and below its middle the ring reaches. */
int32_t fight_reach(const Fight *fight, int32_t ease);
bool fight_in_ring(const Fight *fight, int32_t ease);
/* Whether a good player would hold the button for the next tick. */
bool fight_should_hold(const Fight *fight);
