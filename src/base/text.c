#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/numbers.h"

/* The size of the first character, or less than one if it is not valid. */
static utf8proc_ssize_t first_character(Bytes text, utf8proc_int32_t *character) {
    return utf8proc_iterate(text.data, (utf8proc_ssize_t)text.size, character);
}

bool text_check(Bytes text, size_t limit, const char *what, Error *error) {
    for (size_t count = 1; text.size > 0; count++) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = first_character(text, &character);
        if (size < 1) {
            return error_set(error, "%s must be valid UTF-8", what);
        }
        if (utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return error_set(error, "%s cannot hold control characters", what);
        }
        if (count > limit) {
            return error_set(error, "%s can have at most %zu characters", what, limit);
        }
        text = (Bytes){text.data + size, text.size - (size_t)size};
    }
    return true;
}

bool text_is_utf16(Bytes file) {
    return file.size >= 2 &&
           (memcmp(file.data, "\xff\xfe", 2) == 0 || memcmp(file.data, "\xfe\xff", 2) == 0);
}

int32_t text_next_character(const char *text, size_t *offset) {
    /* It reads no further than a zero, which continues no character. */
    Bytes rest = {(const uint8_t *)text + *offset, TEXT_BYTES(1)};
    int32_t character = text_take_character(&rest);
    *offset = (size_t)((const char *)rest.data - text);
    return character < 0 ? REPLACEMENT_CHARACTER : character;
}

size_t text_grapheme_end(const char *text, size_t offset) {
    int32_t state = 0;
    int32_t last = -1;
    for (size_t next = offset; text[offset] != '\0'; offset = next) {
        int32_t character = text_next_character(text, &next);
        if (last >= 0 && utf8proc_grapheme_break_stateful(last, character, &state)) {
            break;
        }
        last = character;
    }
    return offset;
}

bool text_is_space(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || character == 0x85 ||
           category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

int32_t text_take_character(Bytes *text) {
    utf8proc_int32_t character = -1;
    utf8proc_ssize_t size = first_character(*text, &character);
    size_t taken = (size_t)MAX(size, 1);
    *text = (Bytes){text->data + taken, text->size - taken};
    return character;
}

/* NULL if it is not UTF-8. */
static char *searchable(const char *text) {
    utf8proc_uint8_t *plain = NULL;
    utf8proc_map((const uint8_t *)text, 0, &plain,
                 UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD |
                     UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    return (char *)plain;
}

bool text_contains(const char *text, const char *part) {
    char *whole = searchable(text);
    char *sought = searchable(part);
    bool found = whole && sought && strstr(whole, sought);
    free(whole);
    free(sought);
    return found;
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t wanted = (size_t)vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (wanted >= size && size > 1) {
        size_t last = size - 2;
        while (last > 0 && (out[last] & 0xc0) == 0x80) {
            last--;
        }
        utf8proc_int32_t character = 0;
        if (first_character(text_bytes(out + last), &character) < 1) {
            out[last] = '\0';
        }
    }
}
