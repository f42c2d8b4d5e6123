/* Every form that a cell can take, each with a number for saves and a letter for text. A cell that
 * is not listed is not allowed on any board. */
#pragma once

#include "puzzles/board.h"

/* Saves hold the numbers in six bits. */
enum { FORM_NUMBERS = 64, NO_FORM = -1 };

typedef struct {
    char letter; /* 0 for a number that is not in use */
    Cell cell;
} CellForm;

extern const CellForm CELL_FORMS[FORM_NUMBERS];

/* Each gives a number, or NO_FORM. */
int32_t form_of_cell(Cell cell);
int32_t form_of_letter(char letter);

/* Wall, for a letter that stands for nothing. */
Cell cell_of_letter(char letter);
/* '?' for a cell that has none. */
char cell_letter(Cell cell);
