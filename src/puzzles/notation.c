#include "puzzles/notation.h"

#include <stdio.h>
#include <string.h>

#include "puzzles/forms.h"

static const char MOVE_LETTERS[] = "urdlx"
                                   "URDL";

static Cell usual_footing(PuzzleKind kind) {
    return cell_of_letter(PUZZLE_TYPES[kind]->letters[0]);
}

static char letter_at(const Board *board, Square square) {
    Cell cell = board->cells[square];
    if (square == board->player && cell.surface == SURFACE_PLATE) {
        return '+';
    }
    if (square == board->player && cell_equal(cell, usual_footing(board->kind))) {
        return '@';
    }
    return cell_letter(cell);
}

void board_write(const Board *board, char text[BOARD_TEXT_BYTES]) {
    size_t size = 0;
    for (int32_t y = 0; y < board->height; y++) {
        for (int32_t x = 0; x < board->width; x++) {
            text[size++] = letter_at(board, square_at(x, y));
        }
        text[size++] = '\n';
    }
    text[size] = 0;
    if (!strpbrk(text, "@+")) {
        size += (size_t)snprintf(text + size, BOARD_TEXT_BYTES - size, "standing %d,%d\n",
                                 (int)square_x(board->player), (int)square_y(board->player));
    }
    if (board->held > 0) {
        snprintf(text + size, BOARD_TEXT_BYTES - size, "holding %d\n", (int)board->held);
    }
}

/* Each of these takes something from the front of the text, if it is there. */
static bool take_words(const char **text, const char *words) {
    bool there = strncmp(*text, words, strlen(words)) == 0;
    *text += there ? strlen(words) : 0;
    return there;
}

static bool take_number(const char **text, int32_t limit, int32_t *number) {
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *number < limit; ++*text) {
        *number = *number * 10 + (**text - '0');
    }
    return *text != start && *number < limit;
}

static bool place_player(Board *board, Square square, Error *error) {
    if (board->player != NO_SQUARE) {
        return error_set(error, "A board has more than one player.");
    }
    board->player = square;
    return true;
}

static bool parse_cell(char letter, Square square, Board *board, Error *error) {
    if (letter == '@' || letter == '+') {
        board->cells[square] = letter == '@' ? usual_footing(board->kind) : cell_of_letter('.');
        return place_player(board, square, error);
    }
    board->cells[square] = cell_of_letter(letter);
    return form_of_letter(letter) != NO_FORM ||
           error_set(error, "Row %d of a board has an unknown letter.", (int)square_y(square) + 1);
}

static bool parse_row(const char **text, Board *board, Error *error) {
    size_t width = strcspn(*text, "\n");
    if (width > BOARD_WIDTH_MAX || board->height == BOARD_HEIGHT_MAX) {
        return error_set(error, "A board can be at most %d x %d tiles.", BOARD_WIDTH_MAX,
                         BOARD_HEIGHT_MAX);
    }
    if (board->height > 0 && (int32_t)width != board->width) {
        return error_set(error, "The rows of a board must be of one length.");
    }
    board->width = (int32_t)width;
    for (int32_t x = 0; x < board->width; x++) {
        if (!parse_cell(*(*text)++, square_at(x, board->height), board, error)) {
            return false;
        }
    }
    board->height++;
    return true;
}

static bool parse_line(const char **text, Board *board, Error *error) {
    if (take_words(text, "holding ")) {
        return take_number(text, BOARD_SQUARES, &board->held) ||
               error_set(error, "\"holding\" needs a number of mirrors.");
    }
    if (take_words(text, "standing ")) {
        int32_t x;
        int32_t y;
        if (!take_number(text, board->width, &x) || !take_words(text, ",") ||
            !take_number(text, board->height, &y)) {
            return error_set(error, "\"standing\" needs a place on the board, as X,Y.");
        }
        return place_player(board, square_at(x, y), error);
    }
    return parse_row(text, board, error);
}

bool board_parse(PuzzleKind kind, const char *text, Board *board, Error *error) {
    *board = (Board){.kind = kind};
    while (*text) {
        if (!parse_line(&text, board, error)) {
            return false;
        }
        if (*text && !take_words(&text, "\n")) {
            return error_set(error, "A line of a board goes on too long.");
        }
    }
    return puzzle_check(board, error);
}

void moves_write(const Board *board, const Moves *moves, char text[MOVES_TEXT_BYTES]) {
    Board now = *board;
    for (int32_t i = 0; i < moves->count; i++) {
        Move move = moves->list[i];
        bool pushes = now.cells[square_toward(now.player, move)].piece == PIECE_STONE;
        text[i] = MOVE_LETTERS[pushes ? MOVE_COUNT + move : move];
        puzzle_move(&now, move);
    }
    text[moves->count] = 0;
}
