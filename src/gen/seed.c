#include "gen/seed.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/folding.h"
#include "gen/code.h"

/* Undoes what chat programs do to quotes and dashes. */
static utf8proc_int32_t plain_punctuation(utf8proc_int32_t character) {
    if (character == 0x2018 || character == 0x2019) {
        return '\'';
    }
    if (character == 0x201c || character == 0x201d) {
        return '"';
    }
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2212 ? '-' : character;
}

/* Copies valid UTF-8 with its white space trimmed and each inner run made one space. The copy is
 * never longer, so `out` may be the text itself. */
static void tidy(const char *text, bool plain, char *out) {
    const uint8_t *from = (const uint8_t *)text;
    uint8_t *to = (uint8_t *)out;
    bool gap = false;
    while (*from) {
        utf8proc_int32_t character = 0;
        from += utf8proc_iterate(from, -1, &character);
        if (text_is_space(character)) {
            gap = to != (uint8_t *)out;
            continue;
        }
        if (gap) {
            *to++ = ' ';
            gap = false;
        }
        to += utf8proc_encode_char(plain ? plain_punctuation(character) : character, to);
    }
    *to = '\0';
}

static bool refuse_as_long(Error *error) {
    return error_set(error, "A seed can have at most %d characters", SEED_CHARACTERS_MAX);
}

/* The text in the one form that all its spellings share; release it with free(). *count is how many
 * characters were typed. */
static char *normalise(const char *text, size_t *count, Error *error) {
    *count = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at; ++*count) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate(at, -1, &character);
        if (size < 1) {
            error_set(error, "A seed must be valid UTF-8");
            return NULL;
        }
        if (*count == SEED_MESSAGE_CHARACTERS_MAX) {
            refuse_as_long(error);
            return NULL;
        }
        at += size;
    }
    Buffer folded = {0};
    if (!folding_apply(text, &folded, error)) {
        buffer_free(&folded);
        return NULL;
    }
    tidy((char *)folded.data, true, (char *)folded.data);
    return (char *)folded.data;
}

static bool read_number(const char *text, uint64_t *number) {
    bool negative = *text == '-';
    text += negative || *text == '+';
    uint64_t limit = negative ? UINT64_C(1) << 63 : UINT64_MAX;
    uint64_t value = 0;
    for (const char *at = text; *at; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || value > (limit - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    *number = negative ? 0 - value : value;
    return *text != '\0';
}

static bool interpret(const char *folded, size_t count, Seed *seed, Error *error) {
    if (!text_check(text_bytes(folded), SIZE_MAX, "A seed", error)) {
        return false;
    }
    if (*folded == '\0') {
        return error_set(error, "A seed cannot be blank");
    }
    bool is_number = read_number(folded, &seed->number);
    if (!is_number && code_resembles(folded)) {
        return code_read(folded, seed, error);
    }
    if (count > SEED_CHARACTERS_MAX) {
        return refuse_as_long(error);
    }
    seed->kind = is_number ? SEED_NUMBER : SEED_TEXT;
    if (!is_number) {
        seed->number = bytes_hash(text_bytes(folded), 0);
    }
    return true;
}

bool seed_read(const char *text, Seed *seed, Error *error) {
    Seed read = {0};
    size_t count = 0;
    char *folded = normalise(text, &count, error);
    bool valid = folded && interpret(folded, count, &read, error);
    free(folded);
    if (valid) {
        if (read.kind != SEED_CODE) {
            tidy(text, false, read.typed);
        }
        *seed = read;
    }
    return valid;
}

bool seed_is_blank(const char *text) {
    Error ignored;
    size_t count = 0;
    char *folded = normalise(text, &count, &ignored);
    bool blank = folded && *folded == '\0';
    free(folded);
    return blank;
}

Seed seed_from_number(uint64_t number) {
    Seed seed = {.kind = SEED_NUMBER, .number = number};
    text_format(seed.typed, sizeof seed.typed, "%" PRIu64, number);
    return seed;
}

void seed_move_to_room(Seed *seed, RoomPoint room) {
    seed->placed = true;
    seed->elsewhere = !room_equal(room, (RoomPoint){0, 0});
    seed->tile = seed->elsewhere ? room_middle(room) : (TilePoint){0};
    if (seed->kind == SEED_CODE) {
        code_of_seed(seed, seed->typed);
    }
}

RoomPoint seed_room(const Seed *seed) {
    return seed->elsewhere ? tile_room(seed->tile) : (RoomPoint){0, 0};
}

bool seed_equal(const Seed *a, const Seed *b) {
    return a->number == b->number && a->elsewhere == b->elsewhere &&
           (!a->elsewhere || tile_equal(a->tile, b->tile));
}
