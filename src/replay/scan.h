/* Takes words, numbers and quoted text off the front of a line as people write it: in any letter
 * case and with any spacing. Each call moves *at past what it took, or leaves it and returns false.
 * The line is borrowed, and ends with a NUL. */
#pragma once

#include "base/bytes.h"

/* Whether nothing is left but space and perhaps a comment. */
bool scan_end(const char *at);
/* What comes next, up to a space or a comment, for messages. */
Bytes scan_peek(const char *at);

/* Appends all of the line but the space at its ends, with no regard for quotes or comments. */
void scan_rest(const char *at, Buffer *text);

/* `word` is in lower case. */
bool scan_word(const char **at, const char *word);
/* A whole number from `low` to `high`. */
bool scan_integer(const char **at, int64_t low, int64_t high, int64_t *value);
/* Two whole numbers with a separator between, which may be a letter: "40,-7" or "64x32". */
bool scan_pair(const char **at, char separator, int64_t *first, int64_t *second);
/* Appends the bytes of one word of hexadecimal digit pairs, which may be empty. */
bool scan_hex(const char **at, Buffer *bytes);
/* Appends the rest of the line up to a word that starts with #, or what stands between quotes.
 * There, a backslash keeps the quote or backslash after it. False if a quote is never closed. */
bool scan_text(const char **at, Buffer *text);
