#include "replay/scan.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/numbers.h"
#include "base/text.h"

typedef struct {
    const char *open, *close;
} Quotes;

/* Word processors curl the quotes that people type. */
static const Quotes QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

/* In bytes; zero if the text does not start with a space. Byte-order marks count, as joining two
 * files leaves one in the middle. */
static size_t space_size(const char *at) {
    if ((unsigned char)*at < 0x80) {
        return isspace(*at) != 0;
    }
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at, -1, &character);
    return size > 0 && (character == 0xfeff || text_is_space(character)) ? (size_t)size : 0;
}

static const char *after_space(const char *at) {
    for (size_t size = space_size(at); size > 0; size = space_size(at)) {
        at += size;
    }
    return at;
}

static bool ends_word(const char *at) {
    return *at == '\0' || *at == '#' || space_size(at) > 0;
}

bool scan_end(const char *at) {
    at = after_space(at);
    return *at == '\0' || *at == '#';
}

Bytes scan_peek(const char *at) {
    at = after_space(at);
    size_t size = 0;
    while (!ends_word(at + size)) {
        size++;
    }
    return (Bytes){(const uint8_t *)at, size};
}

bool scan_word(const char **at, const char *word) {
    const char *next = after_space(*at);
    for (; *word; word++, next++) {
        if (tolower((unsigned char)*next) != *word) {
            return false;
        }
    }
    if (!ends_word(next)) {
        return false;
    }
    *at = next;
    return true;
}

/* Returns what follows the number, or NULL. */
static const char *read_integer(const char *at, int64_t *value) {
    at = after_space(at);
    char *end = NULL;
    errno = 0;
    *value = strtoll(at, &end, 10);
    return end == at || errno != 0 ? NULL : end;
}

bool scan_integer(const char **at, int64_t low, int64_t high, int64_t *value) {
    const char *end = read_integer(*at, value);
    if (!end || !ends_word(end) || *value < low || *value > high) {
        return false;
    }
    *at = end;
    return true;
}

bool scan_pair(const char **at, char separator, int64_t *first, int64_t *second) {
    const char *next = read_integer(*at, first);
    if (!next) {
        return false;
    }
    next = after_space(next);
    if (tolower((unsigned char)*next++) != separator ||
        !scan_integer(&next, INT64_MIN, INT64_MAX, second)) {
        return false;
    }
    *at = next;
    return true;
}

static int hex_value(uint8_t digit) {
    return isdigit(digit) ? digit - '0' : tolower(digit) - 'a' + 10;
}

bool scan_hex(const char **at, Buffer *bytes) {
    Bytes word = scan_peek(*at);
    if (word.size % 2 != 0 ||
        strspn((const char *)word.data, "0123456789abcdefABCDEF") != word.size) {
        return false;
    }
    size_t start = bytes->size;
    buffer_append(bytes, word.data, word.size / 2);
    for (size_t i = 0; i < word.size; i += 2) {
        bytes->data[start + i / 2] =
            (uint8_t)(hex_value(word.data[i]) << 4 | hex_value(word.data[i + 1]));
    }
    *at = (const char *)word.data + word.size;
    return true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_escape(const char *at, const Quotes *quotes) {
    return at[0] == '\\' && (at[1] == '\\' || starts_with(at + 1, quotes->close));
}

/* Only a quote that ends the line closes the text, so inner ones need no backslash. */
static const char *closing_quote(const char *at, const Quotes *quotes) {
    for (; *at; at++) {
        if (is_escape(at, quotes)) {
            at++;
        } else if (starts_with(at, quotes->close) && scan_end(at + strlen(quotes->close))) {
            return at;
        }
    }
    return NULL;
}

static bool scan_quoted(const char **at, const Quotes *quotes, Buffer *text) {
    if (!starts_with(*at, quotes->open)) {
        return false;
    }
    const char *next = *at + strlen(quotes->open);
    const char *close = closing_quote(next, quotes);
    if (!close) {
        return false;
    }
    for (; next < close; next++) {
        next += is_escape(next, quotes);
        buffer_append(text, next, 1);
    }
    *at = close + strlen(quotes->close);
    return true;
}

/* In text a # can be part of a word, as in C#. */
static const char *after_text_word(const char *at) {
    while (*at && space_size(at) == 0) {
        at++;
    }
    return at;
}

void scan_rest(const char *at, Buffer *text) {
    const char *start = after_space(at);
    const char *end = start;
    while (*after_space(end)) {
        end = after_text_word(after_space(end));
    }
    buffer_append(text, start, (size_t)(end - start));
}

bool scan_text(const char **at, Buffer *text) {
    const char *start = after_space(*at);
    buffer_append(text, "", 0);
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++) {
        if (scan_quoted(&start, &QUOTES[i], text)) {
            *at = start;
            return true;
        }
    }
    if (*start == '"' && !strchr(start + 1, '"')) {
        return false;
    }
    const char *end = start;
    while (!scan_end(end)) {
        end = after_text_word(after_space(end));
    }
    buffer_append(text, start, (size_t)(end - start));
    *at = end;
    return true;
}
