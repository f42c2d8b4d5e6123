/* A text taken apart into graphemes, the characters that a reader sees, each with its glyphs, its
 * direction and whether a line may end after it. FriBidi finds directions, joins Arabic and mirrors
 * brackets; libunibreak finds the breaks; utf8proc composes accents. Unifont draws the vowel signs
 * of Indic scripts to lie over their consonant's cell, so those need no reordering. */
#pragma once

#include <fribidi.h>
#include <stddef.h>

#include "render/canvas/font.h"

typedef struct {
    const Glyph *glyph;
    int x, y; /* its top left, from the grapheme's left edge and the baseline */
} Stamp;

typedef struct {
    size_t offset; /* in the text */
    int first_stamp, stamp_count;
    int x, width; /* x is left for whoever makes lines */
    FriBidiCharType type;
    FriBidiLevel level;           /* odd runs right to left */
    FriBidiLevel paragraph_level; /* 0 or 1 */
    bool marked;                  /* between TEXT_MARKs, which are not graphemes themselves */
    bool is_space, is_newline, may_break_after;
} Grapheme;

/* Owns both arrays, which are in the order of the text. */
typedef struct {
    Grapheme *items;
    Stamp *stamps;
    int count, stamp_count;
} Graphemes;

Graphemes graphemes_of(Font *font, Face face, const char *text);
void graphemes_free(Graphemes *graphemes);

/* Puts an ellipsis in the place of the one at `index`, and drops those after it. */
void graphemes_cut(Graphemes *graphemes, int index, const Glyph *ellipsis);

/* By its first letter. */
bool reads_right_to_left(const char *text);
