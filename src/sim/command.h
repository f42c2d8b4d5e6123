/* What a player can ask of the simulation, in world terms. Keys, mouse, pad, recordings and the
 * solver all come down to these. */
#pragma once

#include "base/coords.h"
#include "base/text.h"
#include "content/hotbar.h"

enum {
    SIGN_CHARACTERS_MAX = 120,
    PIN_CHARACTERS_MAX = 40,
    NAME_CHARACTERS_MAX = 20,
    PINS_MAX = 1000
};

typedef enum {
    /* These take one tick. */
    COMMAND_WAIT,  /* stand, or go on along the path being walked */
    COMMAND_MOVE,  /* direction, run; drops the path */
    COMMAND_USE,   /* on what is in front: see sim_prospect */
    COMMAND_LAY,   /* tile, to: build what is in hand all along a line, round a ring or over a floor
                    */
    COMMAND_CLEAR, /* tile, to: take up what was built between those corners */
    COMMAND_REEL,  /* the use key is held, with a line in the water */
    COMMAND_STEP,  /* direction: one move of a vault's puzzle */
    COMMAND_ACT,   /* the puzzle's action, where the player stands */
    COMMAND_UNDO,  /* number: of the puzzle's moves */
    COMMAND_RESET, /* the puzzle */
    COMMAND_GRADE, /* number: a puzzle of that grade, or with 0 the first that the room sets */
    COMMAND_ONWARD, /* to the vault's next room, or out of its last */
    COMMAND_LEAVE,  /* the vault */
    COMMAND_TRAVEL, /* tile: a travel point */

    /* These take no time, so they never break a stride and work while the map is open. */
    COMMAND_GOTO,   /* tile, run: set a path there, or as near as possible, for waiting to walk */
    COMMAND_VISIT,  /* tile, run: set a path to beside it, and use it; rock is dug toward */
    COMMAND_STOP,   /* drop the path */
    COMMAND_FACE,   /* direction */
    COMMAND_SELECT, /* held, or if that is empty, slot. In the story, what is not on the hotbar
                       goes into the slot that is chosen */
    COMMAND_WRITE,  /* tile, text: on a sign that the player built */
    COMMAND_PIN,    /* tile, text: add or rename a pin on the outdoor map */
    COMMAND_UNPIN,  /* tile */
    COMMAND_POINT,  /* tile: aim the pointer there */
    COMMAND_UNPOINT,
    COMMAND_STORY,    /* turn the world to the story, once and for good */
    COMMAND_ARRANGE,  /* number, held: put that in the slot of that number, from 1 */
    COMMAND_EASE,     /* number: how much easier fishing is, from 0 */
    COMMAND_CALL,     /* number: the companion to come along, from 1, or 0 for none */
    COMMAND_NAME,     /* number, text: of a companion */
    COMMAND_PONDER,   /* tile: ask for a warmer hint about the sketch of that tile */
    COMMAND_HINT,     /* note that the puzzle's hint was asked for */
    COMMAND_SAY,      /* number: that choice, from 1, which also turns a page; 0 ends the talk */
    COMMAND_FOLLOW,   /* number: the thread that the pointer follows, or 0 for the beacons */
    COMMAND_WONDER,   /* number: ask for a warmer hint about that thread, or with 0 the bearings */
    COMMAND_DROP,     /* number: give up that thread */
    COMMAND_POSTCARD, /* one was taken from where the player stands */
    COMMAND_PENCIL,   /* tile: cross out its square of the chart, or rub the cross out */
    COMMAND_SEARCH,   /* tile: choose its square of the chart to search, or take that back */
    COMMAND_DEDUCE,   /* a hint: have one more of the chart's clues inked in */
    COMMAND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    Direction direction;
    bool run;
    SlotId slot;
    Held held;
    TilePoint tile, to;
    int32_t number;
    const char *text; /* borrowed for the step */
} Command;

static inline bool command_takes_tick(CommandKind kind) {
    return kind <= COMMAND_TRAVEL;
}
