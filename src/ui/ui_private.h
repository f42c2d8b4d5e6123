/* What the toolkit's own files share. */
#pragma once

#include "ui/field.h"

enum { WIDGETS_MAX = 160, TOASTS_MAX = 3 };

typedef struct {
    SDL_Rect area;
    bool disabled, is_field;
} Widget;

/* Everything in a frame that the mouse can act on. */
typedef struct {
    SDL_Rect areas[WIDGETS_MAX];
    size_t count;
} Targets;

typedef struct {
    char text[sizeof((Error){0}.message)];
    ToastKind kind;
    uint64_t shown_at, ends_at;
} Toast;

/* What it types in one frame reaches the focused field in the next. */
typedef struct {
    bool open;
    int page;
    Focus focus;
    SDL_Rect field; /* which it must not cover */
    char text[TEXT_BYTES(1)];
    SDL_Keysym key;
    bool done;
} Keyboard;

typedef struct {
    Colour face, lit, shade, edge, label;
} Finish;

typedef struct {
    Colour inks[INK_BAD + 1];
    Colour highlight;
    Colour well, rule, selection, hover;
    Finish button;
} Look;

struct Ui {
    Canvas *canvas;
    Input *input;
    uint64_t now, elapsed; /* milliseconds; the second since the frame before */
    bool high_contrast, reduced_motion;
    bool confirming; /* this frame, even once a widget has taken the press */
    SoundId sound;

    /* The screen being drawn. */
    Focus *focus;
    bool covered;
    PanelKind panel;
    SDL_Rect rising; /* about its first panel, while it opens; else empty */
    Canvas *beneath; /* what lay there */
    Widget widgets[WIDGETS_MAX];
    int widget_count;

    Targets targets, targets_before;
    bool grabbing; /* the left button went down at `grab`, on this screen */
    SDL_Point grab;
    bool clicked_here; /* since this screen came to the top */

    bool typing;
    SDL_Rect caret;
    uint64_t caret_moved_at;
    bool hint_clicked;
    Action hint;
    Toast toasts[TOASTS_MAX]; /* the newest first */
    int toasts_top;
    SDL_Rect toasts_spare;
    Keyboard keyboard;
};

/* For the panel drawn last. */
const Look *ui_look(const Ui *ui);
/* The screen's first panel is about to be drawn there. */
void ui_begin_rising(Ui *ui, SDL_Rect panel);
/* -1, 0 or 1 from the directions, which a focused row keeps for itself. */
int ui_sideways(Ui *ui, Touch touch);
/* With that sound, if it is a change; returns whether it is. */
bool ui_change(Ui *ui, int *value, int wanted, SoundId sound);
/* A raised block; returns its face, for the label. */
SDL_Rect ui_block(Ui *ui, SDL_Rect area, Finish finish, Touch touch);
void ui_centred_label(Ui *ui, SDL_Rect area, const char *text, TextStyle style);

/* Takes the next place in the order, as ui_touch does, and makes no sound. */
Touch ui_widget(Ui *ui, Widget widget);

void toasts_draw(Ui *ui);
/* Closes it if a real key has been pressed. */
void keyboard_yield(Ui *ui);
void keyboard_draw(Ui *ui);
