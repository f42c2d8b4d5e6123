/* What keys and pad buttons mean. Screens ask for actions, never for keys. */
#pragma once

typedef enum {
    /* The player can rebind these. */
    ACTION_NORTH,
    ACTION_WEST,
    ACTION_SOUTH,
    ACTION_EAST,
    ACTION_RUN,
    ACTION_USE,
    ACTION_INVENTORY,
    ACTION_JOURNAL,
    ACTION_MAP,
    ACTION_VIEW,
    ACTION_POSTCARD,
    ACTION_SAVES,
    ACTION_LEAVE,
    ACTION_PAUSE,
    ACTION_FULL_SCREEN,
    ACTION_PREVIOUS_SLOT,
    ACTION_NEXT_SLOT,
    ACTION_SLOT_1, /* and the seven after it */
    ACTION_SLOT_8 = ACTION_SLOT_1 + 7,
    ACTION_BINDABLE_COUNT,

    /* For menus. Their keys are fixed, as Esc and Start are for PAUSE, so no rebinding can lock the
     * player out. The directions, CONFIRM and BACK also follow the keys bound to moving, USE and
     * LEAVE. */
    ACTION_UP = ACTION_BINDABLE_COUNT,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_CONFIRM,       /* Enter; A */
    ACTION_BACK,          /* Esc, the mouse's back button; B */
    ACTION_NEXT,          /* Tab */
    ACTION_PREVIOUS,      /* Shift+Tab */
    ACTION_PREVIOUS_PAGE, /* Page Up; left shoulder */
    ACTION_NEXT_PAGE,     /* Page Down; right shoulder */
    ACTION_ZOOM_OUT,      /* minus; left trigger */
    ACTION_ZOOM_IN,       /* plus; right trigger */
    ACTION_EXTRA_1,       /* F2; X: each screen says what these mean */
    ACTION_EXTRA_2,       /* F3; Y */
    ACTION_EXTRA_3,       /* F4; a click of the right stick */
    ACTION_DELETE,        /* Delete; Back */
    ACTION_UNDO,          /* Ctrl+Z; a click of the left stick */
    ACTION_NEW_WORLD,     /* N */
    ACTION_HELP,          /* F1 */

    /* In a vault. */
    ACTION_TAKE_BACK,  /* U or Backspace; left shoulder */
    ACTION_START_OVER, /* R; X */
    ACTION_HINT,       /* H; right shoulder */
    ACTION_COUNT
} Action;

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

/* What is printed on a key or a button. */
typedef struct {
    char text[24];
} Label;
