#include "base/codec.h"

#define TICK_LIMIT (INT64_C(1) << 56)
#define TILE_LIMIT ((ROOM_LIMIT + 1) * ROOM_WIDTH)

int64_t codec_number(Codec *codec, int64_t value, int64_t low, int64_t high) {
    if (codec->out) {
        buffer_append_varint(codec->out, value);
        return value;
    }
    value = 0;
    bool read = (codec->zeros_follow && codec->in.size == 0) || varint_read(&codec->in, &value);
    codec->bad = codec->bad || !read || value < low || value > high;
    return codec->bad ? low : value;
}

uint32_t codec_choice(Codec *codec, uint32_t value, uint32_t choices) {
    return (uint32_t)codec_number(codec, value, 0, (int64_t)choices - 1);
}

void codec_flag(Codec *codec, bool *value) {
    *value = codec_number(codec, *value, 0, 1) != 0;
}

void codec_count(Codec *codec, int32_t *value, int32_t most) {
    *value = (int32_t)codec_number(codec, *value, 0, most);
}

void codec_ticks(Codec *codec, int64_t *value) {
    *value = codec_number(codec, *value, 0, TICK_LIMIT);
}

void codec_word(Codec *codec, uint64_t *value) {
    *value = (uint64_t)codec_number(codec, (int64_t)*value, INT64_MIN, INT64_MAX);
}

void codec_random(Codec *codec, Random *random) {
    codec_word(codec, &random->state);
    /* The increment is odd; with an even one the draws can stick at 0, and a range never end. */
    random->increment =
        (uint64_t)codec_number(codec, (int64_t)(random->increment / 2), 0, INT64_MAX) * 2 + 1;
}

void codec_tile_from(Codec *codec, TilePoint *value, TilePoint base) {
    value->x = base.x + codec_number(codec, value->x - base.x, -2 * TILE_LIMIT, 2 * TILE_LIMIT);
    value->y = base.y + codec_number(codec, value->y - base.y, -2 * TILE_LIMIT, 2 * TILE_LIMIT);
    if (!codec->out && !tile_in_world(*value)) {
        codec->bad = true;
        *value = base;
    }
}

void codec_tile(Codec *codec, TilePoint *value) {
    codec_tile_from(codec, value, (TilePoint){0, 0});
}

void codec_room_near(Codec *codec, RoomPoint *value, RoomPoint base, int64_t reach) {
    value->gx = base.gx + codec_number(codec, value->gx - base.gx, -reach, reach);
    value->gy = base.gy + codec_number(codec, value->gy - base.gy, -reach, reach);
}

void codec_position_near(Codec *codec, Position *value, RoomPoint base, int64_t reach) {
    codec_room_near(codec, &value->room, base, reach);
    int64_t low = BUFFER_PIXELS * SUBPIXELS;
    value->x = (int32_t)codec_number(codec, value->x, low, FRAME_WIDTH * SUBPIXELS - low - 1);
    value->y = (int32_t)codec_number(codec, value->y, low, FRAME_HEIGHT * SUBPIXELS - low - 1);
}

void codec_level(Codec *codec, Level *value) {
    int64_t number = codec_number(codec, level_number(*value), 0, LEVEL_NUMBER_MAX);
    *value = level_numbered(number, value->entrance);
    if (value->kind != LEVEL_OUTDOORS) {
        codec_tile(codec, &value->entrance);
    }
}

void codec_first_ids(Codec *codec, IdSet *set, uint32_t end) {
    uint64_t mask = (UINT64_C(1) << end) - 1;
    set->words[0] =
        (set->words[0] & ~mask) |
        (uint64_t)codec_number(codec, (int64_t)(set->words[0] & mask), 0, (int64_t)mask);
}

/* Each id is its distance from the one before, and 0 ends the list. */
void codec_ids(Codec *codec, IdSet *set, uint32_t first, uint32_t end) {
    for (uint32_t next = first;;) {
        uint32_t id = next;
        while (codec->out && id < end && !id_set_has(set, id)) {
            id++;
        }
        uint32_t step = codec_choice(codec, id < end ? id - next + 1 : 0, end - next + 1);
        if (step == 0) {
            return;
        }
        next += step;
        id_set_add(set, next - 1);
    }
}
