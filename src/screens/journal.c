/* The journal: the open clue and the journey so far, then a page for each collection. */
#include <inttypes.h>

#include "base/memory.h"
#include "screens/journal_pages.h"
#include "screens/screens.h"
#include "screens/summary.h"
#include "sim/clue.h"
#include "sim/sky.h"

enum {
    WIDTH = 580,
    HEIGHT = 320,
    COLUMNS = 4,
    BOX = 56,
    PORTRAIT_HEIGHT = 132,
    PROGRESS_WIDTH = 216,
    PAGE_COUNT = 1 + COLLECTION_COUNT,
};

typedef struct {
    Screen screen;
    int page;
    int chosen[COLLECTION_COUNT];
    char clue[MESSAGE_BYTES];
    int64_t best;
} JournalScreen;

static void draw_progress(App *app, SDL_Rect *area, const char *name, int found, int size) {
    char count[24];
    text_format(count, sizeof count, "%d of %d", found, size);
    SDL_Rect row = ui_cut_top(area, TEXT_HEIGHT, 1);
    ui_label(app->ui, ui_cut_right(&row, text_width(app->canvas, count), 0), count,
             found == size ? INK_GOOD : INK_SOFT);
    ui_label(app->ui, row, name, INK_PLAIN);
    SDL_Rect bar = ui_cut_top(area, 7, 9);
    canvas_fill(app->canvas, bar, COLOUR_SAND_0);
    canvas_outline(app->canvas, bar, COLOUR_EARTH_3);
    bar = ui_inset(bar, 1);
    bar.w = bar.w * found / size;
    canvas_fill(app->canvas, bar, found == size ? COLOUR_FLAME_0 : COLOUR_GREEN_3);
}

static void draw_journey(const JournalScreen *journal, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    char best[64] = "";
    if (journal->best > 0) {
        text_format(best, sizeof best, "Best time to the third beacon: %s",
                    wording_duration(journal->best).text);
    }
    char text[256];
    text_format(text, sizeof text,
                "Day %" PRId64 ", %s on the road\n%d beacon%s lit, %" PRId64 " room%s explored\n%s",
                sky_now(sim).day, wording_duration(sim->tick).text, sim->quest.lit,
                sim->quest.lit == 1 ? "" : "s", sim->explored, sim->explored == 1 ? "" : "s", best);
    text_draw_wrapped(app->canvas, text, area, ui_ink(app->ui, INK_SOFT));
}

/* True if the summary was asked for. */
static bool draw_clue_page(const JournalScreen *journal, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect side = ui_cut_right(&area, PROGRESS_WIDTH, 20);
    SDL_Rect journey = ui_cut_bottom(&area, 3 * TEXT_HEIGHT, UI_GAP);
    ui_heading(app->ui, &area, "The clue");
    TextStyle ink = ui_ink(app->ui, INK_PLAIN);
    ui_cut_top(&area, text_draw_wrapped(app->canvas, journal->clue, area, ink), 8);
    text_draw_wrapped(app->canvas, clue_goal(sim).line, area, ink);
    draw_journey(journal, app, journey);
    ui_heading(app->ui, &side, "Found");
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        draw_progress(app, &side, COLLECTIONS[id].name, collection_found(id, &sim->journal),
                      COLLECTIONS[id].size);
    }
    draw_progress(app, &side, "Friends", __builtin_popcount(sim->journal.friends),
                  COLLECTIONS[COLLECTION_ANIMALS].size);
    return sim->quest.leg >= EXPEDITION_BEACONS &&
           ui_button(app->ui, ui_cut_bottom(&side, UI_ROW, 0), "The first three beacons",
                     BUTTON_PLAIN);
}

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
        Entry entry = collection->entry(found, i);
        SDL_Rect box = {grid.x + i % COLUMNS * (BOX + UI_GAP),
                        grid.y + i / COLUMNS * (BOX + UI_GAP), BOX, BOX};
        if (exhibit_is_chosen(app, exhibit_touch(app, box, entry.small))) {
            journal->chosen[id] = i;
        }
        if (entry.befriended) {
            draw_heart(app->canvas, box.x + BOX - 4, box.y + 1);
        }
    }
    Entry entry = collection->entry(found, journal->chosen[id]);
    char count[32];
    text_format(count, sizeof count, "%d of %d found", collection_found(id, found),
                collection->size);
    ui_label(app->ui, ui_cut_bottom(&area, TEXT_HEIGHT, 0), count, INK_SOFT);
    exhibit_draw(app, ui_cut_top(&area, PORTRAIT_HEIGHT, 6), entry.large);
    ui_heading(app->ui, &area, entry.name.text);
    text_draw_wrapped(app->canvas, entry.about, area, ui_ink(app->ui, INK_PLAIN));
}

static Transition draw(Screen *screen, App *app, float fraction) {
    (void)fraction;
    JournalScreen *journal = (JournalScreen *)screen;
    const char *names[PAGE_COUNT] = {"Journey"};
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        names[1 + id] = COLLECTIONS[id].name;
    }
    SDL_Rect area = ui_panel(app->ui, ui_centred(app->ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_tabs(app->ui, ui_cut_top(&area, UI_ROW, 12), &journal->page, names, PAGE_COUNT);
    bool summary = false;
    if (journal->page == 0) {
        summary = draw_clue_page(journal, app, area);
    } else {
        draw_collection(journal, app, (CollectionId)(journal->page - 1), area);
    }
    ui_hints(app->ui, (const Hint[]){{ACTION_NEXT_PAGE, "Turn the page"}, {ACTION_BACK, "Close"}},
             2);
    if (summary) {
        return SCREEN_PUSH(summary_screen(app));
    }
    return ui_back(app->ui) || input_pressed(app->input, ACTION_JOURNAL) ? SCREEN_POP : SCREEN_STAY;
}

Screen *journal_screen(App *app) {
    static const ScreenType TYPE = {"journal", BEHIND_WORLD, .draw = draw};
    JournalScreen *journal = memory_zeroed(1, sizeof *journal);
    journal->screen.type = &TYPE;
    journal->best = summary_best_time(app);
    clue_text(app->sim, journal->clue);
    return &journal->screen;
}
