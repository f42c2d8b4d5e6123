/* Text set in lines: broken to a width, cut short at a height, and put in the order in which it is
 * seen. Screens draw the same words every frame, so a Typesetter keeps the passages used last. */
#pragma once

#include "render/canvas/graphemes.h"

/* The graphemes from `first` to just before `end`. Spaces at a break belong to no line. */
typedef struct {
    int first, end;
    int y, width;
} Line;

typedef struct {
    Graphemes graphemes;
    Line *lines;
    int line_count;
    int width, height; /* of the widest line, and of them all */
    bool cut;          /* some of the text is left out */
} Passage;

typedef struct {
    Face face;
    int width, height;
} TextBox;

typedef struct Typesetter Typesetter;

/* Borrows the font. */
Typesetter *typesetter_create(Font *font);
void typesetter_destroy(Typesetter *typesetter);

/* Borrowed until the next call. */
const Passage *typeset(Typesetter *typesetter, const char *text, TextBox box);
