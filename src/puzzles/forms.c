#include "puzzles/forms.h"

/* Saves depend on these numbers: add forms, never renumber them. */
const CellForm CELL_FORMS[FORM_NUMBERS] = {
    [0] = {'#', {SURFACE_WALL, PIECE_NONE, 0, 0}},
    [1] = {' ', {SURFACE_FLOOR, PIECE_NONE, 0, 0}},
    [2] = {'.', {SURFACE_PLATE, PIECE_NONE, 0, 0}},
    [3] = {'$', {SURFACE_FLOOR, PIECE_STONE, 0, 0}},
    [4] = {'*', {SURFACE_PLATE, PIECE_STONE, 0, 0}},
    [5] = {'-', {SURFACE_ICE, PIECE_NONE, 0, 0}},
    [6] = {'~', {SURFACE_THIN_ICE, PIECE_NONE, 0, 0}},
    [7] = {'!', {SURFACE_SHARDS, PIECE_NONE, 0, 0}},
    [8] = {'G', {SURFACE_GOAL, PIECE_NONE, 0, 0}},
    [9] = {'O', {SURFACE_ICE, PIECE_STONE, 0, 0}},
    [10] = {'Q', {SURFACE_THIN_ICE, PIECE_STONE, 0, 0}},
    [11] = {'0', {SURFACE_GOAL, PIECE_STONE, 0, 0}},
    [12] = {'o', {SURFACE_TILE, PIECE_NONE, 0, 0}},
    [13] = {':', {SURFACE_TILE, PIECE_NONE, 0, LIT_WHOLLY}},
    [14] = {'^', {SURFACE_ARROW, PIECE_NONE, MOVE_NORTH, 0}},
    [15] = {'>', {SURFACE_ARROW, PIECE_NONE, MOVE_EAST, 0}},
    [16] = {'v', {SURFACE_ARROW, PIECE_NONE, MOVE_SOUTH, 0}},
    [17] = {'<', {SURFACE_ARROW, PIECE_NONE, MOVE_WEST, 0}},
    [18] = {'U', {SURFACE_ARROW, PIECE_NONE, MOVE_NORTH, LIT_WHOLLY}},
    [19] = {'R', {SURFACE_ARROW, PIECE_NONE, MOVE_EAST, LIT_WHOLLY}},
    [20] = {'D', {SURFACE_ARROW, PIECE_NONE, MOVE_SOUTH, LIT_WHOLLY}},
    [21] = {'L', {SURFACE_ARROW, PIECE_NONE, MOVE_WEST, LIT_WHOLLY}},
    [22] = {'x', {SURFACE_CROSSING, PIECE_NONE, 0, 0}},
    [23] = {'|', {SURFACE_CROSSING, PIECE_NONE, 0, LIT_NORTH_SOUTH}},
    [24] = {'=', {SURFACE_CROSSING, PIECE_NONE, 0, LIT_EAST_WEST}},
    [25] = {'X', {SURFACE_CROSSING, PIECE_NONE, 0, LIT_WHOLLY}},
    [26] = {'N', {SURFACE_WALL, PIECE_LAMP, MOVE_NORTH, BEAM_AMBER}},
    [27] = {'E', {SURFACE_WALL, PIECE_LAMP, MOVE_EAST, BEAM_AMBER}},
    [28] = {'S', {SURFACE_WALL, PIECE_LAMP, MOVE_SOUTH, BEAM_AMBER}},
    [29] = {'W', {SURFACE_WALL, PIECE_LAMP, MOVE_WEST, BEAM_AMBER}},
    [30] = {'n', {SURFACE_WALL, PIECE_LAMP, MOVE_NORTH, BEAM_BLUE}},
    [31] = {'e', {SURFACE_WALL, PIECE_LAMP, MOVE_EAST, BEAM_BLUE}},
    [32] = {'s', {SURFACE_WALL, PIECE_LAMP, MOVE_SOUTH, BEAM_BLUE}},
    [33] = {'w', {SURFACE_WALL, PIECE_LAMP, MOVE_WEST, BEAM_BLUE}},
    [34] = {'a', {SURFACE_FLOOR, PIECE_CRYSTAL, 0, BEAM_AMBER}},
    [35] = {'b', {SURFACE_FLOOR, PIECE_CRYSTAL, 0, BEAM_BLUE}},
    [36] = {'c', {SURFACE_FLOOR, PIECE_CRYSTAL, 0, BEAM_WHITE}},
    [37] = {'/', {SURFACE_FLOOR, PIECE_PIVOT, SLANT_RISING, 0}},
    [38] = {'\\', {SURFACE_FLOOR, PIECE_PIVOT, SLANT_FALLING, 0}},
    [39] = {'(', {SURFACE_FLOOR, PIECE_MIRROR, SLANT_RISING, 0}},
    [40] = {')', {SURFACE_FLOOR, PIECE_MIRROR, SLANT_FALLING, 0}},
    [41] = {'[', {SURFACE_FLOOR, PIECE_SPLITTER, SLANT_RISING, 0}},
    [42] = {']', {SURFACE_FLOOR, PIECE_SPLITTER, SLANT_FALLING, 0}},
};

int32_t form_of_cell(Cell cell) {
    for (int32_t form = 0; form < FORM_NUMBERS; form++) {
        if (CELL_FORMS[form].letter && cell_equal(CELL_FORMS[form].cell, cell)) {
            return form;
        }
    }
    return NO_FORM;
}

int32_t form_of_letter(char letter) {
    for (int32_t form = 0; letter && form < FORM_NUMBERS; form++) {
        if (CELL_FORMS[form].letter == letter) {
            return form;
        }
    }
    return NO_FORM;
}

Cell cell_of_letter(char letter) {
    int32_t form = form_of_letter(letter);
    return form == NO_FORM ? (Cell){0} : CELL_FORMS[form].cell;
}

char cell_letter(Cell cell) {
    int32_t form = form_of_cell(cell);
    if (form == NO_FORM) {
        return '?';
    }
    return CELL_FORMS[form].letter;
}
