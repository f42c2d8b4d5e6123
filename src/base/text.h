/* Text that players write, and text that the game builds. All of it is UTF-8. */
#pragma once

#include <stddef.h>

#include "base/bytes.h"
#include "base/error.h"

/* Room for that many characters and a NUL. */
#define TEXT_BYTES(characters) (4 * (characters) + 1)

/* In the game's own sentences, this goes before and after key words. It is a control character, so
 * players' text never holds it. */
#define TEXT_MARK "\x01"
#define KEY_WORDS(text) TEXT_MARK text TEXT_MARK

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Accepts valid UTF-8 of at most `limit` characters with no control characters. `what` starts the
 * message: "A sign". */
bool text_check(Bytes text, size_t limit, const char *what, Error *error);

/* Whether a file starts with the mark of UTF-16, which Notepad and PowerShell can write. */
bool text_is_utf16(Bytes file);

Bytes text_bytes(const char *text);
/* From the front of text that is not empty; a byte that is not UTF-8 comes out as -1. */
int32_t text_take_character(Bytes *text);
/* For searching: letter case, accents and the width of letters do not matter. */
bool text_contains(const char *text, const char *part);

/* snprintf that cuts, if it must, between characters. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Returns the code point at *offset, or U+FFFD for a byte that is not UTF-8, and moves past it. */
int32_t text_next_character(const char *text, size_t *offset);
/* The end of the character, with its accents, that starts at `offset`. */
size_t text_grapheme_end(const char *text, size_t offset);

/* Whether a code point has Unicode's White_Space property. */
bool text_is_space(int32_t character);
