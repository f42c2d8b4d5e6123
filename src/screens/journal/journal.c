/* The journal: the open clue and the journey so far, then a page for each collection. */
#include "screens/journal/journey.h"
#include "screens/journal/pages.h"
#include "screens/journal/story_page.h"
#include "screens/journal/summary.h"
#include "screens/screens.h"
#include "screens/story/feats/entries.h"

enum {
    WIDTH = 592,
    HEIGHT = 324,
    COLUMNS = 4,
    BOX = 60,
    PORTRAIT_HEIGHT = 132,
    PAGE_COUNT = 1 + COLLECTION_COUNT,
};

static const StoryPage *const STORY_PAGES[] = {&ERRANDS_PAGE, &CHART_PAGE,  &TALE_PAGE,
                                               &VAULTS_PAGE,  &GARDEN_PAGE, &FISHING_PAGE,
                                               &NIGHT_PAGE,   &SEA_PAGE,    &COMPANIONS_PAGE};

typedef struct {
    Screen screen;
    const StoryPage *shown[COUNT_OF(STORY_PAGES)];
    PagePlace places[COUNT_OF(STORY_PAGES)];
    int shown_count;
    int mark; /* the chosen bookmark */
    int chosen[COLLECTION_COUNT];
    Journey journey;
} JournalScreen;

static void draw_heart(Canvas *canvas, int x, int y) {
    text_draw_styled(
        canvas, "♥", x, y,
        (TextStyle){.colour = COLOUR_RED_1, .outline = COLOUR_WHITE, .align = ALIGN_RIGHT});
}

static void draw_collection(JournalScreen *journal, App *app, CollectionId id, SDL_Rect area) {
    const Collection *collection = &COLLECTIONS[id];
    const Journal *found = &app->sim->journal;
    SDL_Rect grid = ui_cut_left(&area, COLUMNS * (BOX + UI_GAP), 14);
    for (int i = 0; i < collection->size; i++) {
        Entry entry = entries_get(app->sim, id, i);
        SDL_Rect box = {grid.x + i % COLUMNS * (BOX + UI_GAP),
                        grid.y + i / COLUMNS * (BOX + UI_GAP), BOX, BOX};
        exhibit_touch(app, box, entry.small);
        if (ui_attended(app->ui)) {
            journal->chosen[id] = i;
        }
        entries_draw_progress(app, box, id, i);
        if (entry.befriended) {
            draw_heart(app->canvas, box.x + BOX - 4, box.y + 1);
        }
    }
    Entry entry = entries_get(app->sim, id, journal->chosen[id]);
    char count[32];
    text_format(count, sizeof count, "%d of %d found", collection_found(id, found),
                collection->size);
    ui_label(app->ui, ui_cut_bottom(&area, TEXT_HEIGHT, 0), count, INK_SOFT);
    exhibit_draw(app, ui_cut_top(&area, PORTRAIT_HEIGHT, 6), entry.large);
    ui_heading(app->ui, &area, entry.name.text);
    ui_paragraph(app->ui, area, entry.about, INK_PLAIN);
}

/* Pages are numbered from Journey, through the collections, to the story's. Their bookmarks are in
 * that order too, except that the errands come before all. */
static int page_at(const JournalScreen *journal, int mark) {
    bool errands = journal->shown_count > 0 && journal->shown[0] == &ERRANDS_PAGE;
    return !errands || mark > PAGE_COUNT ? mark : mark == 0 ? PAGE_COUNT : mark - 1;
}

static Bookmark bookmark_of(const JournalScreen *journal, int page) {
    if (page >= PAGE_COUNT) {
        const StoryPage *story = journal->shown[page - PAGE_COUNT];
        return (Bookmark){story->name, story->icon, 0};
    }
    return page == 0 ? (Bookmark){"Journey", SPRITE_MARK_LIT_BEACON, 0}
                     : (Bookmark){COLLECTIONS[page - 1].name, COLLECTIONS[page - 1].icon, 0};
}

static void draw_hints(App *app, const StoryPage *page) {
    Hint hints[PAGE_HINTS_MAX + 2];
    size_t count = 0;
    for (; page && count < PAGE_HINTS_MAX && page->hints[count].label; count++) {
        hints[count] = page->hints[count];
    }
    hints[count++] = (Hint){ACTION_NEXT_PAGE, "Turn the page"};
    hints[count++] = (Hint){ACTION_BACK, "Close"};
    ui_hints(app->ui, hints, count);
}

static Transition draw(Screen *screen, App *app) {
    JournalScreen *journal = (JournalScreen *)screen;
    Bookmark marks[PAGE_COUNT + COUNT_OF(STORY_PAGES)];
    int count = PAGE_COUNT + journal->shown_count;
    for (int mark = 0; mark < count; mark++) {
        marks[mark] = bookmark_of(journal, page_at(journal, mark));
    }
    SDL_Rect book = ui_centred(app->ui, WIDTH, HEIGHT);
    ui_cut_top(&book, UI_ROW, 0);
    SDL_Rect area = ui_inset(ui_book(app->ui, book), 2);
    ui_bookmarks(app->ui, book, &journal->mark, marks, count);
    int page = page_at(journal, journal->mark);
    Transition next = SCREEN_STAY;
    bool summary = false;
    if (page == 0) {
        summary = journey_draw(&journal->journey, app, area);
    } else if (page >= PAGE_COUNT) {
        int index = page - PAGE_COUNT;
        next = journal->shown[index]->draw(app, area, &journal->places[index]);
    } else {
        draw_collection(journal, app, (CollectionId)(page - 1), area);
    }
    draw_hints(app, page >= PAGE_COUNT ? journal->shown[page - PAGE_COUNT] : NULL);
    if (summary) {
        return SCREEN_PUSH(summary_screen(app));
    }
    return next.kind == TRANSITION_STAY && ui_closed(app->ui, ACTION_JOURNAL) ? SCREEN_POP : next;
}

static void close_journal(Screen *screen, App *app) {
    (void)app;
    JournalScreen *journal = (JournalScreen *)screen;
    for (int i = 0; i < journal->shown_count; i++) {
        if (journal->places[i].kept) {
            journal->places[i].free_kept(journal->places[i].kept);
        }
    }
}

Screen *journal_screen_at(App *app, const StoryPage *page) {
    static const ScreenType TYPE = {"journal", BEHIND_WORLD, .draw = draw, .close = close_journal};
    JournalScreen *journal = screen_create(&TYPE, sizeof *journal);
    for (size_t i = 0; i < COUNT_OF(STORY_PAGES) && app->sim->mode == MODE_STORY; i++) {
        if (STORY_PAGES[i]->is_shown && STORY_PAGES[i]->is_shown(app->sim)) {
            journal->shown[journal->shown_count++] = STORY_PAGES[i];
        }
    }
    for (int mark = 0; mark < PAGE_COUNT + journal->shown_count; mark++) {
        int index = page_at(journal, mark) - PAGE_COUNT;
        journal->mark = index >= 0 && journal->shown[index] == page ? mark : journal->mark;
    }
    journal->journey = journey_of(app);
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        for (int i = COLLECTIONS[id].size - 1; i >= 0; i--) {
            if (COLLECTIONS[id].entry(&app->sim->journal, i).small.found) {
                journal->chosen[id] = i;
            }
        }
    }
    return &journal->screen;
}

Screen *journal_screen(App *app) {
    for (size_t i = 0; i < COUNT_OF(STORY_PAGES); i++) {
        if (STORY_PAGES[i]->comes_first && STORY_PAGES[i]->comes_first(app->sim)) {
            return journal_screen_at(app, STORY_PAGES[i]);
        }
    }
    return journal_screen_at(app, NULL);
}
