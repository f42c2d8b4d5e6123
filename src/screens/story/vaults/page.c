/* The journal's page of vaults: the player's record in each kind, and those left unfinished. */
#include "base/memory.h"
#include "screens/common/wording.h"
#include "screens/journal/story_page.h"
#include "screens/story/vaults/sitting.h"
#include "words/words.h"

enum { KINDS = PUZZLE_JOINED, ROW_HEIGHT = 2 * TEXT_HEIGHT + 6 };

static const char *const WHERE[KINDS] = {"Under ruins", "Under stone circles", "Under obelisks",
                                         "Under statues"};

typedef struct {
    Landmark above;
    uint64_t distance;
} Unfinished;

typedef struct {
    TilePoint from;
    Unfinished *list;
    size_t count, capacity;
} Gathered;

static bool gather(void *context, Landmark above) {
    Gathered *all = context;
    all->list = memory_reserve(all->list, &all->capacity, all->count + 1, sizeof *all->list);
    all->list[all->count++] = (Unfinished){above, tile_distance_squared(all->from, above.tile)};
    return true;
}

static int nearest_first(const void *left, const void *right) {
    uint64_t a = ((const Unfinished *)left)->distance;
    uint64_t b = ((const Unfinished *)right)->distance;
    return (a > b) - (a < b);
}

static bool is_shown(const Sim *sim) {
    return id_set_has(&sim->journal.verbs, VERB_DELVE);
}

/* Returns what is left of the row. */
static SDL_Rect draw_icon(App *app, SDL_Rect row, PuzzleKind kind) {
    SDL_Rect box = ui_cut_left(&row, TILE_PIXELS + 2, 6);
    canvas_sprite(app->canvas, SPRITE_ICON_PUZZLES, (int)kind, box.x + 1,
                  box.y + (box.h - TILE_PIXELS) / 2);
    return ui_inset(row, 2);
}

static void draw_record(App *app, SDL_Rect row, PuzzleKind kind) {
    PuzzleRecord record = vaults_record(app->sim, kind);
    char line[64];
    row = draw_icon(app, row, kind);
    SDL_Rect top = ui_cut_top(&row, TEXT_HEIGHT, 0);
    ui_label(app->ui, top, PUZZLE_NAMES[kind], INK_HEADING);
    sitting_draw_pips(app, vaults_grade(app->sim, kind), top.x + top.w - 46, top.y + 3);
    text_format(line, sizeof line,
                record.best > 0 ? "%d solved, up to grade %d unaided" : "%d solved", record.solved,
                record.best);
    ui_label(app->ui, ui_cut_top(&row, TEXT_HEIGHT, 0), record.solved > 0 ? line : WHERE[kind],
             INK_SOFT);
}

static void draw_unfinished(App *app, SDL_Rect area, PagePlace *place, const Gathered *all) {
    ListView view = ui_list_begin(app->ui, area, &place->list, (int)all->count, ROW_HEIGHT);
    for (int i = view.first; i < view.end; i++) {
        Landmark above = all->list[i].above;
        Vault vault = {0};
        char rooms[24];
        vault_at(app->sim, above.tile, &vault);
        text_format(rooms, sizeof rooms, "%d of %d", vaults_rooms_solved(app->sim, above.tile),
                    VAULT_ROOMS);
        SDL_Rect row = draw_icon(app, ui_list_row(app->ui, &view, i), vault.kind);
        ui_pair(app->ui, ui_cut_top(&row, TEXT_HEIGHT, 0), wording_landmark(app->sim, above).text,
                INK_PLAIN, rooms, INK_SOFT);
        ui_label(app->ui, ui_cut_top(&row, TEXT_HEIGHT, 0),
                 wording_capitalised(words_of_way(all->from, above.tile).text).text, INK_SOFT);
    }
    ui_list_end(app->ui, &view);
    Error error;
    if (view.chosen &&
        app_order(app, (Command){COMMAND_POINT, .tile = all->list[place->list.selected].above.tile},
                  &error)) {
        ui_toast(app->ui, TOAST_NEWS, "The pointer leads there");
    }
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    SDL_Rect left = ui_cut_left(&area, area.w / 2 - 8, 16);
    ui_heading(app->ui, &left, "Your record");
    for (PuzzleKind kind = 0; kind < (int)KINDS; kind++) {
        draw_record(app, ui_cut_top(&left, ROW_HEIGHT, UI_GAP), kind);
    }
    ui_paragraph(app->ui, ui_inset(left, 4), "Boards grow harder as you solve them without hints.",
                 INK_SOFT);

    Gathered all = {.from = sim_surface_tile(app->sim)};
    vaults_each_unfinished(app->sim, gather, &all);
    ui_heading(app->ui, &area, "Unfinished");
    if (all.count == 0) {
        ui_list_note(app->ui, area, "You have finished every vault that you began.");
    } else {
        qsort(all.list, all.count, sizeof *all.list, nearest_first);
        draw_unfinished(app, area, place, &all);
    }
    free(all.list);
    return SCREEN_STAY;
}

const StoryPage VAULTS_PAGE = {"Vaults", SPRITE_ICON_PUZZLES, is_shown, .draw = draw};
