/* Fields as the bytes of a stored row. One description of each field, with its range, both writes
 * and reads it, so the two cannot drift apart. Every number is a varint. A value that is out of
 * range marks the codec bad, and comes out as the lowest allowed, so reading on is safe. */
#pragma once

#include "base/bytes.h"
#include "base/coords.h"
#include "base/id_set.h"
#include "base/random.h"

typedef struct {
    Buffer *out; /* NULL when reading */
    Bytes in;
    bool zeros_follow; /* reading past the end gives 0, and is no fault */
    bool bad;
} Codec;

/* Writes `value` and returns it, or returns the value read. */
int64_t codec_number(Codec *codec, int64_t value, int64_t low, int64_t high);
/* The same for one of `choices` values of an enum. */
uint32_t codec_choice(Codec *codec, uint32_t value, uint32_t choices);

void codec_flag(Codec *codec, bool *value);
void codec_count(Codec *codec, int32_t *value, int32_t most);
void codec_ticks(Codec *codec, int64_t *value);
void codec_word(Codec *codec, uint64_t *value);
void codec_random(Codec *codec, Random *random);

void codec_tile(Codec *codec, TilePoint *value);
/* These are held as the difference from `base`, which is short for something near it. */
void codec_tile_from(Codec *codec, TilePoint *value, TilePoint base);
void codec_room_near(Codec *codec, RoomPoint *value, RoomPoint base, int64_t reach);
void codec_position_near(Codec *codec, Position *value, RoomPoint base, int64_t reach);
void codec_level(Codec *codec, Level *value);

/* The ids below `end`, which is at most 32, as one number. */
void codec_first_ids(Codec *codec, IdSet *set, uint32_t end);
/* Those from `first` to just before `end`, as a list. Raising `end` changes nothing stored. */
void codec_ids(Codec *codec, IdSet *set, uint32_t first, uint32_t end);
