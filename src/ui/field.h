/* A line of text being edited, in any script: caret, selection, clipboard and input methods. The
 * text is always valid UTF-8 with no control characters. What would pass the limit is refused
 * whole, with a toast, and never cut. A Field is a plain value that its screen owns. */
#pragma once

#include "ui/ui.h"

enum { FIELD_CHARACTERS_MAX = 1024 };

typedef struct {
    char text[TEXT_BYTES(FIELD_CHARACTERS_MAX)];
    size_t limit;         /* characters */
    size_t caret, anchor; /* byte offsets, never inside a character; the ends of the selection */
    int scroll;           /* pixels */
} Field;

/* The text starts selected, so that typing replaces it. */
void field_init(Field *field, const char *text, size_t limit);

/* Replaces the selection. Line ends and tabs become spaces, or are dropped at either end. */
bool field_insert(Field *field, const char *text, Error *error);
/* Moving, selecting, deleting, and the clipboard. False if a paste is refused. */
bool field_key(Field *field, SDL_Keysym key, Error *error);
void field_select_word(Field *field, size_t offset);

typedef struct {
    bool focused, changed;
    bool submitted; /* by Enter, or Done on the on-screen keyboard */
} FieldResult;

/* Its own small button, or confirming it with a pad, opens the on-screen keyboard. */
FieldResult ui_field(Ui *ui, SDL_Rect area, Field *field, const char *placeholder);
/* What confirming does on a screen with that field, which `verb` submits. */
Hint ui_field_hint(const Ui *ui, FieldResult field, const char *verb);
