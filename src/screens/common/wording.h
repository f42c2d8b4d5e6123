/* Small phrases that the screens share. A Phrase is a plain value. */
#pragma once

#include "sim/sim.h"

typedef struct {
    char text[TEXT_BYTES(PIN_CHARACTERS_MAX)];
} Phrase;

/* For the game's own names, which are ASCII. */
Phrase wording_capitalised(const char *name);
/* "7:05", or "1:07:05". */
Phrase wording_duration(int64_t ticks);
/* "just now", "5 minutes ago", "3 days ago"; both are as os_wall_time. */
Phrase wording_age(int64_t then, int64_t now);
/* "4 Jan 2027, 14:54", in local time. */
Phrase wording_date(int64_t when);
/* "12,000"; "1 room", "12,000 rooms". */
Phrase wording_number(int64_t count);
Phrase wording_count(int64_t count, const char *noun);
/* Of a save: "12 rooms, 7:05". */
Phrase wording_progress(int64_t rooms, int64_t ticks);
/* "north-east, 4 rooms away", or "right here". */
Phrase wording_way(TilePoint from, TilePoint to);
Phrase wording_landmark(const Sim *sim, Landmark landmark);
