/* A page that one of the story's features keeps in the journal. */
#pragma once

#include "screens/screens.h"

enum { PAGE_HINTS_MAX = 2 };

/* Kept while the journal is open; it starts as zero. */
typedef struct {
    int chosen;
    List list;
    void *kept; /* whatever else the page makes, if it says how to free that */
    void (*free_kept)(void *kept);
} PagePlace;

typedef struct {
    const char *name;
    SpriteId icon; /* 16 x 16 */
    /* Only asked in a story world. A page appears once there is something to put on it. */
    bool (*is_shown)(const Sim *sim);
    /* On parchment. Lay out from the area and the text's height, as both vary. */
    Transition (*draw)(App *app, SDL_Rect area, PagePlace *place);
    /* Either may be left out: what its own keys do, and whether the journal should open at it. */
    Hint hints[PAGE_HINTS_MAX];
    bool (*comes_first)(const Sim *sim);
} StoryPage;

/* Open at that page, if it is shown. */
Screen *journal_screen_at(App *app, const StoryPage *page);

/* Gives a command, and says so if it is refused. Nothing while a recording is watched. */
void story_page_order(App *app, Command command);

extern const StoryPage ERRANDS_PAGE, CHART_PAGE, TALE_PAGE, VAULTS_PAGE, GARDEN_PAGE, FISHING_PAGE,
    NIGHT_PAGE, SEA_PAGE, COMPANIONS_PAGE;
