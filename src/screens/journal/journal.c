/* The journal: the open clue and the journey so far, then a page for each collection. */
#include "screens/journal/figure.h"
#include "screens/journal/pages.h"
#include "screens/journal/story_page.h"
#include "screens/journal/summary.h"
#include "screens/screens.h"
#include "screens/story/feats/entries.h"
#include "sim/core/sky.h"
#include "sim/features/beacons/beacons.h"
#include "words/words.h"

enum {
    WIDTH = 592,
    HEIGHT = 324,
    COLUMNS = 4,
    BOX = 60,
    PORTRAIT_HEIGHT = 132,
    PROGRESS_WIDTH = 208,
    MOON = 2, /* its cell */
    JOURNEY_HEIGHT = 152,
    STARS = 48,
    PAGE_COUNT = 1 + COLLECTION_COUNT,
};

static const StoryPage *const STORY_PAGES[] = {&ERRANDS_PAGE, &TALE_PAGE,      &VAULTS_PAGE,
                                               &GARDEN_PAGE,  &FISHING_PAGE,   &NIGHT_PAGE,
                                               &SEA_PAGE,     &COMPANIONS_PAGE};

typedef struct {
    Screen screen;
    const StoryPage *shown[COUNT_OF(STORY_PAGES)];
    PagePlace places[COUNT_OF(STORY_PAGES)];
    int shown_count;
    int mark; /* the chosen bookmark */
    int chosen[COLLECTION_COUNT];
    Words clue;
    int64_t best;
} JournalScreen;

static void draw_progress(App *app, SDL_Rect *area, const char *name, int found, int size) {
    char count[24];
    text_format(count, sizeof count, "%d of %d", found, size);
    figure_text(app, area, name, count);
    ui_meter(app->ui, ui_cut_top(area, 8, 9), found, size);
}

static void draw_hills(Canvas *canvas, SDL_Rect area, int height, float slope, Colour colour) {
    for (int x = 0; x < area.w; x++) {
        float along = (float)(x + 9 * height) * slope;
        int top =
            height + (int)((SDL_sinf(along) + SDL_sinf(2.7F * along) / 3) * (float)height / 4);
        canvas_fill(canvas, (SDL_Rect){area.x + x, area.y + area.h - top, 1, top}, colour);
    }
}

/* The first three of the chain, by night. */
static void draw_beacons(App *app, SDL_Rect area) {
    area = ui_inset(area, 4);
    ui_frame(app->ui, area);
    SDL_Rect before = canvas_clip(app->canvas, area);
    canvas_fill(app->canvas, area, COLOUR_WATER_0);
    for (int star = 0; star < STARS; star++) {
        uint64_t place = hash_mix(STARS, (uint64_t)star);
        canvas_dot(app->canvas, area.x + (int)(place % (uint64_t)area.w),
                   area.y + (int)(place >> 32 & 63), COLOUR_SAND_2, 120 + star % 3 * 60);
    }
    canvas_sprite(app->canvas, SPRITE_ICON_SKY, MOON, area.x + area.w / 3 - 8, area.y + 8);
    draw_hills(app->canvas, area, 40, 0.021F, colour_mix(COLOUR_WATER_0, COLOUR_STONE_1, 130));
    draw_hills(app->canvas, area, 24, 0.034F, COLOUR_GREEN_0);
    draw_hills(app->canvas, area, 12, 0.013F, COLOUR_GREEN_1);
    int32_t lit = MIN(beacons_of(app->sim)->leg, EXPEDITION_BEACONS);
    for (int i = 0; i < EXPEDITION_BEACONS; i++) {
        SpriteId sprite = i < lit ? SPRITE_LIT_BEACON : SPRITE_BEACON;
        int middle = area.x + area.w * (2 * i + 1) / (2 * EXPEDITION_BEACONS);
        canvas_sprite_styled(
            app->canvas, sprite,
            app->settings.reduced_motion ? 0 : (int)(app->now / 130 % 64) * (i < lit),
            middle - SPRITES[sprite].width / 2, area.y + area.h - 3 - SPRITES[sprite].height,
            (SpriteStyle){.tint = COLOUR_WATER_0, .tint_alpha = i < lit ? 0 : 150});
    }
    canvas_unclip(app->canvas, before);
}

static void draw_journey(const JournalScreen *journal, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect figures = ui_cut_bottom(&area, 2 * (TEXT_HEIGHT + 3) - 3, UI_GAP);
    draw_beacons(app, area);
    SDL_Rect left = ui_cut_left(&figures, figures.w * 2 / 5, 2 * UI_PADDING);
    figure_count(app, &left, "Day", sky_now(sim).day);
    figure_count(app, &left, "Beacons lit", beacons_of(sim)->lit);
    figure_count(app, &figures, "Rooms mapped", sim->explored);
    bool races = journal->best > 0 && sim->mode == MODE_WANDER;
    figure_text(app, &figures, races ? "Best to three" : "Played",
                wording_duration(races ? journal->best : sim->tick).text);
}

/* True if the summary was asked for. */
static bool draw_clue_page(const JournalScreen *journal, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect side = ui_cut_right(&area, PROGRESS_WIDTH, 20);
    SDL_Rect journey = ui_cut_bottom(&area, JOURNEY_HEIGHT, UI_GAP);
    ui_heading(app->ui, &area, "The clue");
    ui_paragraph(app->ui, area, journal->clue.text, INK_PLAIN);
    draw_journey(journal, app, journey);
    ui_heading(app->ui, &side, "Found");
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        draw_progress(app, &side, COLLECTIONS[id].name, collection_found(id, &sim->journal),
                      COLLECTIONS[id].size);
    }
    draw_progress(app, &side, "Friends", id_set_count(&sim->journal.friends),
                  COLLECTIONS[COLLECTION_ANIMALS].size);
    return beacons_of(sim)->leg >= EXPEDITION_BEACONS &&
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
        summary = draw_clue_page(journal, app, area);
    } else if (page >= PAGE_COUNT) {
        int index = page - PAGE_COUNT;
        next = journal->shown[index]->draw(app, area, &journal->places[index]);
    } else {
        draw_collection(journal, app, (CollectionId)(page - 1), area);
    }
    ui_hints(app->ui, (const Hint[]){{ACTION_NEXT_PAGE, "Turn the page"}, {ACTION_BACK, "Close"}},
             2);
    if (summary) {
        return SCREEN_PUSH(summary_screen(app));
    }
    return next.kind == TRANSITION_STAY && ui_closed(app->ui, ACTION_JOURNAL) ? SCREEN_POP : next;
}

Screen *journal_screen(App *app) {
    static const ScreenType TYPE = {"journal", BEHIND_WORLD, .draw = draw};
    JournalScreen *journal = screen_create(&TYPE, sizeof *journal);
    for (size_t i = 0; i < COUNT_OF(STORY_PAGES) && app->sim->mode == MODE_STORY; i++) {
        if (STORY_PAGES[i]->is_shown && STORY_PAGES[i]->is_shown(app->sim)) {
            journal->shown[journal->shown_count++] = STORY_PAGES[i];
        }
    }
    journal->best = summary_best_time(app);
    Speech clue = beacons_clue(app->sim);
    journal->clue = words_of_speech(world_generator(app->sim->world), &clue);
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        for (int i = COLLECTIONS[id].size - 1; i >= 0; i--) {
            if (COLLECTIONS[id].entry(&app->sim->journal, i).small.found) {
                journal->chosen[id] = i;
            }
        }
    }
    return &journal->screen;
}
