/* What the files of companions share, grouped by the file that defines it. */
#pragma once

#include "sim/features/companions/companions.h"

enum {
    LEASH_TILES = 14, /* beyond which a guest goes back to the wild, and a companion leaps */
    TOUCH_PIXELS = 24,
};

/* beast.c */
typedef enum { GOING, ARRIVED, BARRED } Going;

Beast beast_at(CompanionId id, Position position);
static inline TilePoint beast_tile(const Beast *beast) {
    return position_tile(beast->position);
}
/* From the player to that position, in pixels. */
TilePoint beast_offset(const Sim *sim, Position position);
int64_t beast_distance(const Sim *sim, Position position);
void beast_face_player(const Sim *sim, Beast *beast);
/* One tick of the way, by land or water, at that many subpixels a tick. */
Going beast_go(const Sim *sim, Beast *beast, TilePoint goal, int32_t speed);
/* Marks a suitable tile that it can reach, about that far from `middle`. False if it finds none. */
typedef bool TileTest(const Sim *sim, TilePoint tile);
bool beast_choose_mark(const Sim *sim, Beast *beast, TilePoint middle, int32_t least, int32_t most,
                       TileTest *suits);
void beast_tell(Sim *sim, const Beast *beast, CompanionMoment moment);

/* courtship.c */
bool courtship_consider(const Sim *sim, Prospect *prospect);
void courtship_begin(Sim *sim, const Prospect *prospect);
void courtship_tick(Sim *sim);
Wish courtship_wild_wish(const Sim *sim);

/* manners.c */
typedef enum { ROUND_GOES_ON, ROUND_WON, ROUND_SPOILT } Round;

/* Marks where the next round starts from. */
void manner_take_place(const Sim *sim, Guest *guest);
Round manner_play(const Sim *sim, Guest *guest);
WishKind manner_wish(const Guest *guest);

/* following.c */
void following_do(Companions *companions, Doing doing);
/* Makes that one, or none, the one who comes along. */
void following_begin(Sim *sim, CompanionId id, Position position);
Position following_heel(const Sim *sim);
void following_tick(Sim *sim);

/* errands.c */
void errand_look_for(Sim *sim);
void errand_tick(Sim *sim);

/* verbs.c */
extern const VerbRule COMPANION_VERBS[];
