/* The interface toolkit. It is immediate: a screen calls a widget every frame, and the call draws
 * it and says what the player did. Widgets are told apart by the order of the calls. Tab follows
 * that order, the directions go to the nearest widget that way, and the first one starts with the
 * focus. A Ui borrows the canvas and the input; screens own their widgets' values. */
#pragma once

#include "audio/catalogue.h"
#include "platform/input.h"
#include "render/canvas/text.h"

enum {
    UI_ROW = 24,     /* the height of a button, field, toggle or slider */
    UI_GAP = 4,      /* between them */
    UI_PADDING = 14, /* inside a panel */
    UI_ICON = 16,
    UI_HINTS_HEIGHT = 24,
};

typedef struct Ui Ui;

/* Layout. Each cut takes a strip, and then `gap`, off one side of *area. */
SDL_Rect ui_cut_top(SDL_Rect *area, int height, int gap);
SDL_Rect ui_cut_bottom(SDL_Rect *area, int height, int gap);
SDL_Rect ui_cut_left(SDL_Rect *area, int width, int gap);
SDL_Rect ui_cut_right(SDL_Rect *area, int width, int gap);
SDL_Rect ui_inset(SDL_Rect area, int by);
/* One of `count` equal columns, UI_GAP apart. */
SDL_Rect ui_column(SDL_Rect area, int index, int count);
/* In the middle of the canvas above the hints. 620 x 328 always fits. */
SDL_Rect ui_centred(const Ui *ui, int width, int height);

/* Menus are parchment, and what lies over play is dark. Inks suit the panel drawn last. */
typedef enum { PANEL_PARCHMENT, PANEL_DARK } PanelKind;
typedef enum { INK_PLAIN, INK_SOFT, INK_HEADING, INK_GOOD, INK_BAD } Ink;

/* Returns the area inside its padding. A screen's first rises into place as the screen opens. */
SDL_Rect ui_panel(Ui *ui, SDL_Rect area, PanelKind kind);
/* Bare parchment over the world, which lets clicks through. */
void ui_slip(Ui *ui, SDL_Rect area);
/* Parchment in a leather cover, with room above it for ui_bookmarks. */
SDL_Rect ui_book(Ui *ui, SDL_Rect area);
TextStyle ui_ink(const Ui *ui, Ink ink);
/* For a ground that the screen has drawn itself. */
TextStyle ui_ink_on(const Ui *ui, PanelKind panel, Ink ink);
/* For words that lie straight on the world. */
TextStyle ui_ink_over_world(void);
/* One line, cut short with an ellipsis, halfway down the area. */
void ui_label(Ui *ui, SDL_Rect area, const char *text, Ink ink);
/* One line: `right` against the right edge, and `left` in the room that remains. */
void ui_pair(Ui *ui, SDL_Rect area, const char *left, Ink left_ink, const char *right,
             Ink right_ink);
/* Cuts a title and its rule off the top of *area. */
void ui_heading(Ui *ui, SDL_Rect *area, const char *title);
/* Wrapped, from the top of the area. */
void ui_paragraph(Ui *ui, SDL_Rect area, const char *text, Ink ink);
/* The same, cutting its lines and then `gap` off *area. An empty text takes no room. */
void ui_cut_paragraph(Ui *ui, SDL_Rect *area, const char *text, Ink ink, int gap);
/* Cuts a 16 x 16 picture and UI_GAP off the left of *row, halfway down it. */
void ui_cut_icon(Ui *ui, SDL_Rect *row, SpriteId icon, int cell);
/* Cuts a thin line off the top of *area. */
void ui_rule(Ui *ui, SDL_Rect *area);
/* A wooden frame, just outside a picture. */
void ui_frame(Ui *ui, SDL_Rect picture);
/* A fill without its four corner pixels. */
void ui_rounded(Ui *ui, SDL_Rect area, Colour colour);
/* The smoked glass that short lines over the world lie on. */
void ui_plate(Ui *ui, SDL_Rect area);
/* How much of something is done. */
void ui_meter(Ui *ui, SDL_Rect area, int done, int whole);
/* The sunken ground of a list or a slot. */
void ui_well(Ui *ui, SDL_Rect area);

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,
    BUTTON_DANGER,
    BUTTON_DISABLED,
    BUTTON_HIDDEN, /* keeps its place in the order, so that the focus does not jump */
} ButtonKind;

/* Each is true when the player has just pressed it, or changed its value. */
bool ui_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind);
bool ui_toggle(Ui *ui, SDL_Rect area, const char *label, bool *value);
bool ui_slider(Ui *ui, SDL_Rect area, const char *label, int *value, int most);
bool ui_choice(Ui *ui, SDL_Rect area, const char *label, int *value, const char *const *names,
               int count);
/* Whether `key` was pressed, by a press that does not also confirm. */
bool ui_shortcut(const Ui *ui, Action key);
/* A button that `key` presses too, unless it is out of use or that press also confirms. */
bool ui_keyed_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind, Action key);
/* A plain one with a 16 x 16 picture before its label. */
bool ui_icon_button(Ui *ui, SDL_Rect area, SpriteId icon, const char *label);
/* A board on a signpost. `remark` is a second line, or NULL. */
bool ui_signboard(Ui *ui, SDL_Rect area, const char *label, const char *remark);
/* The paging actions turn them too, wherever the focus is. */
bool ui_tabs(Ui *ui, SDL_Rect area, int *value, const char *const *names, int count);

typedef struct {
    const char *name;
    SpriteId icon;
    int cell;
} Bookmark;

/* Tabs that stand on the top edge of a book, UI_ROW high. If their names do not all fit, only the
 * chosen one and the one under the mouse are named. */
bool ui_bookmarks(Ui *ui, SDL_Rect book, int *value, const Bookmark *marks, int count);

/* For widgets that a screen draws itself, such as a slot: draws nothing. */
typedef struct {
    bool focused, hovered;
    bool down;    /* the mouse is holding it */
    bool pressed; /* clicked or confirmed */
} Touch;

Touch ui_touch(Ui *ui, SDL_Rect area);
/* The same for the mouse alone, as on the HUD: it never has the focus. */
Touch ui_hotspot(Ui *ui, SDL_Rect area);
void ui_focus_ring(Ui *ui, SDL_Rect area);
/* Whether the mouse is on a widget or a hotspot, or is holding one, so that a click is not meant
 * for what lies behind. */
bool ui_has_pointer(const Ui *ui);

/* The next widget has the focus as the screen opens. */
void ui_focus_first(Ui *ui);
/* The next widget's place in the order, and giving the focus to the one in that place. */
int ui_next_widget(const Ui *ui);
void ui_focus_on(Ui *ui, int widget);
/* Whether the player is attending to the widget just called: by the mouse if that is in use, else
 * by the focus. */
bool ui_attended(const Ui *ui);

/* A scrolling list, which is one widget. Zero is a list at its top.
 *
 *     ListView view = ui_list_begin(ui, area, &list, count, 20);
 *     for (int row = view.first; row < view.end; row++) {
 *         ui_label(ui, ui_list_row(ui, &view, row), names[row], INK_PLAIN);
 *     }
 *     ui_list_end(ui, &view);
 */
typedef struct {
    int selected;
    int scroll; /* pixels */
    int shown;  /* the selection last scrolled into sight */
    int target; /* where `scroll` is gliding to */
} List;

typedef struct {
    int first, end; /* the rows in sight */
    bool chosen;    /* the selected row was confirmed or double-clicked */
    bool clicked;   /* it was clicked once */
    bool focused;
    const List *list;
    SDL_Rect rows, clip_before;
    int row_height;
} ListView;

ListView ui_list_begin(Ui *ui, SDL_Rect area, List *list, int count, int row_height);
/* Draws the row's ground, and returns where its contents go. */
SDL_Rect ui_list_row(Ui *ui, const ListView *view, int row);
void ui_list_end(Ui *ui, const ListView *view);
/* Scrolls that row as near to the top as it will go. */
void ui_list_show(List *list, int row, int row_height);
/* Says why a list is empty, in its area. */
void ui_list_note(Ui *ui, SDL_Rect area, const char *text);
/* For rows that hold others: the arrow on one, and the line that joins those beneath to it. */
void ui_fold_arrow(Ui *ui, SDL_Rect area, bool unfolded, Touch touch);
void ui_branch(Ui *ui, SDL_Rect area, bool last);

typedef struct {
    Action action;
    const char *label;
} Hint;

/* The line along the bottom. A click on a hint presses its action on the next frame, so whatever
 * has a hint can be done with the mouse. */
void ui_hints(Ui *ui, const Hint *hints, size_t count);
/* The bar of a plain menu: Choose, and the way out under that label. */
void ui_menu_hints(Ui *ui, const char *way_out);
/* TEXT_HEIGHT + 2 high. Both return the width; an empty label has none. */
int ui_key_cap(Ui *ui, const char *label, int x, int y);
int ui_key_cap_width(const Ui *ui, const char *label);
/* Whether the player asked to leave the screen. Ask after the widgets. */
bool ui_back(Ui *ui);
/* The same, or pressed again what opened it. A press that confirms never leaves, whatever else has
 * been bound to it. */
bool ui_closed(Ui *ui, Action opener);
/* Whether another screen lies over this one. */
bool ui_covered(const Ui *ui);

typedef enum {
    TOAST_NEWS,
    TOAST_LASTING, /* news that must not be missed: it stays longer, and nothing takes its place */
    TOAST_TROUBLE,
} ToastKind;

/* A line or two at the top of the canvas for a few seconds, over any screen. */
void ui_toast(Ui *ui, ToastKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts the text on the clipboard, and says so. */
void ui_copy(Ui *ui, const char *text);

/* For this frame, toasts leave clear all that is above y. */
void ui_toasts_below(Ui *ui, int y);
/* For this frame, a toast that lies over that is see-through. */
void ui_toasts_spare(Ui *ui, SDL_Rect sight);
/* Puts away news, and notices that have been seen, which would hide a screen that is opening. */
void ui_dismiss_news(Ui *ui);
/* Puts away errors that have been shown. False if there were none. */
bool ui_dismiss_trouble(Ui *ui);

/* Widgets ask for their own sounds; the app plays the last one asked for in a frame. */
void ui_sound(Ui *ui, SoundId sound);

/* The rest is for the app's loop. Each screen has a Focus, which starts as zero. */
typedef struct {
    int widget;
    bool settled;       /* the screen has been drawn once... */
    uint64_t opened_at; /* ...at this time */
} Focus;

Ui *ui_create(Canvas *canvas, Input *input);
void ui_destroy(Ui *ui);
/* `now` is in milliseconds. */
void ui_begin_frame(Ui *ui, uint64_t now, bool high_contrast, bool reduced_motion);
void ui_begin_screen(Ui *ui, Focus *focus, bool covered);
void ui_end_screen(Ui *ui);
/* From 0 as that screen opens, easing to OPAQUE. */
int ui_arrival(const Ui *ui, const Focus *focus);
/* Draws the toasts and the on-screen keyboard. */
SoundId ui_end_frame(Ui *ui);
/* Whether a text field has the focus, and where its caret is. */
bool ui_typing(const Ui *ui, SDL_Rect *caret);
/* A change of screen closes the on-screen keyboard and lets go of a click. */
void ui_change_screen(Ui *ui);
/* Whether a click on a hint has an action to press: once for each click. */
bool ui_take_hint(Ui *ui, Action *action);
