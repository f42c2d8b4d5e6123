#include "puzzles/lessons.h"

#include <string.h>

#include "puzzles/forms.h"
#include "puzzles/notation.h"

typedef struct {
    PuzzleKind kind;
    const char *letters; /* any of these calls for it; every board has a wall */
    const char *text;
} LessonInfo;

static const LessonInfo LESSONS[LESSON_COUNT] = {
    [LESSON_STONES] = {PUZZLE_STONES, "#",
                       "########\n"
                       "#####.##\n"
                       "##### ##\n"
                       "#@ $  ##\n"
                       "####  ##\n"
                       "########\n"},
    [LESSON_ICE] = {PUZZLE_ICE, "#",
                    "########\n"
                    "#@----##\n"
                    "#------#\n"
                    "##G----#\n"
                    "#-----##\n"
                    "########\n"},
    [LESSON_SLIDING_STONES] = {PUZZLE_ICE, "O",
                               "#########\n"
                               "#@-O--G-#\n"
                               "#########\n"},
    [LESSON_THIN_ICE] = {PUZZLE_ICE, "~",
                         "#########\n"
                         "#@-~G---#\n"
                         "#########\n"},
    [LESSON_PIVOTS] = {PUZZLE_MIRRORS, "#",
                       "#######\n"
                       "#   a #\n"
                       "#     #\n"
                       "E @ \\ #\n"
                       "#     #\n"
                       "#######\n"},
    [LESSON_CARRIED_MIRRORS] = {PUZZLE_MIRRORS, "()",
                                "#######\n"
                                "#### ##\n"
                                "E @)  #\n"
                                "### a##\n"
                                "#######\n"},
    [LESSON_SPLITTERS] = {PUZZLE_MIRRORS, "[]",
                          "#######\n"
                          "###a###\n"
                          "### ###\n"
                          "E@ ] a#\n"
                          "### ###\n"
                          "#######\n"},
    [LESSON_COLOURS] = {PUZZLE_MIRRORS, "b",
                        "#######\n"
                        "###b###\n"
                        "##   ##\n"
                        "E  /  w\n"
                        "##@  ##\n"
                        "###a###\n"
                        "#######\n"},
    [LESSON_MIXED_LIGHT] = {PUZZLE_MIRRORS, "c",
                            "#######\n"
                            "E   c #\n"
                            "## @  #\n"
                            "e   \\ #\n"
                            "###   #\n"
                            "#######\n"},
    [LESSON_FLOOR] = {PUZZLE_FLOOR, "#",
                      "#######\n"
                      "###oo##\n"
                      "#@oooo#\n"
                      "#######\n"},
    [LESSON_ARROWS] = {PUZZLE_FLOOR, "^>v<",
                       "#######\n"
                       "#oo<oo#\n"
                       "#@###o#\n"
                       "#oo>oo#\n"
                       "#######\n"},
    [LESSON_CROSSINGS] = {PUZZLE_FLOOR, "x",
                          "#######\n"
                          "###ooo#\n"
                          "###o#o#\n"
                          "#@oxoo#\n"
                          "###o###\n"
                          "#######\n"},
    [LESSON_JOINED] = {PUZZLE_JOINED, "#",
                       "####s####\n"
                       "#@ $.####\n"
                       "##o# ####\n"
                       "##o-a--G#\n"
                       "####/  W#\n"
                       "#########\n"},
};

Board lesson_board(Lesson lesson) {
    Board board;
    Error error;
    board_parse(LESSONS[lesson].kind, LESSONS[lesson].text, &board, &error);
    return board;
}

Lesson lesson_of_kind(PuzzleKind kind) {
    Lesson lesson = LESSON_STONES;
    while (LESSONS[lesson].kind != kind) {
        lesson++;
    }
    return lesson;
}

bool lesson_applies(Lesson lesson, const Board *board) {
    const char *letters = LESSONS[lesson].letters;
    bool applies = board->held > 0 && strchr(letters, '(');
    for (Square square = 0; !applies && square < BOARD_SQUARES; square++) {
        applies = strchr(letters, cell_letter(board->cells[square]));
    }
    return applies && board->kind == LESSONS[lesson].kind;
}
