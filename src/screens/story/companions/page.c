/* The journal's page: those won, who comes along, and hints at the rest. */
#include "screens/common/wording.h"
#include "screens/journal/exhibit.h"
#include "screens/journal/story_page.h"
#include "screens/story/companions/naming.h"
#include "sim/features/companions/companions.h"
#include "words/words.h"

enum { KINDS = COMPANION_COUNT - 1, PORTRAIT = 76 };

static bool has_seen(const Sim *sim, CompanionId id) {
    return id_set_has(&sim->journal.animals, COMPANIONS[id].animal);
}

static bool is_shown(const Sim *sim) {
    bool seen = false;
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        seen = seen || has_seen(sim, id);
    }
    return seen;
}

static Exhibit exhibit_of(const Sim *sim, CompanionId id) {
    const CompanionInfo *info = &COMPANIONS[id];
    return companion_is_won(sim, id)
               ? (Exhibit){info->sprite, COMPANION_CELL_SIT, true, COLOUR_GREEN_5}
               : (Exhibit){ANIMALS[info->animal].sprite, .found = has_seen(sim, id)};
}

static Phrase title_of(const Sim *sim, CompanionId id) {
    Phrase title = wording_capitalised(has_seen(sim, id) ? ANIMALS[COMPANIONS[id].animal].name
                                                         : "not yet seen");
    if (companion_is_won(sim, id)) {
        text_format(title.text, sizeof title.text, "%s", companions_of(sim)->kept[id].name);
    }
    return title;
}

static void call(App *app, CompanionId id) {
    story_page_order(app, (Command){COMMAND_CALL, .number = (int32_t)id});
}

static void draw_list(App *app, SDL_Rect area, PagePlace *place) {
    const Sim *sim = app->sim;
    CompanionId along = companions_of(sim)->along.id;
    ListView view =
        ui_list_begin(app->ui, area, &place->list, KINDS, MAX(UI_ROW, area.h / KINDS - 1));
    for (int row = view.first; row < view.end; row++) {
        CompanionId id = (CompanionId)(row + 1);
        SDL_Rect line = ui_list_row(app->ui, &view, row);
        bool won = companion_is_won(sim, id);
        bool ready = companions_would_take_food(sim, COMPANIONS[id].animal);
        ui_cut_icon(app->ui, &line, won ? SPRITE_ICON_PAW : ITEMS[COMPANIONS[id].food].icon, 0);
        ui_pair(app->ui, line, title_of(sim, id).text,
                won || has_seen(sim, id) ? INK_PLAIN : INK_SOFT,
                id == along ? "with you"
                : won       ? "at home"
                : ready     ? "have food"
                            : "",
                id == along ? INK_GOOD : INK_SOFT);
    }
    ui_list_end(app->ui, &view);
    CompanionId chosen = (CompanionId)(place->list.selected + 1);
    if (view.chosen && companion_is_won(sim, chosen)) {
        call(app, chosen);
    }
}

static void draw_step(App *app, SDL_Rect *area, const char *heading, const char *text) {
    ui_cut_paragraph(app->ui, area, heading, INK_HEADING, 0);
    ui_cut_paragraph(app->ui, area, text, INK_PLAIN, TEXT_NARROW);
}

/* How one is won, and why it would be worth it. */
static void draw_wild(App *app, SDL_Rect area, CompanionId id) {
    const Sim *sim = app->sim;
    const CompanionInfo *info = &COMPANIONS[id];
    SDL_Rect top = ui_cut_top(&area, PORTRAIT, TEXT_NARROW);
    exhibit_draw(app, ui_cut_left(&top, PORTRAIT, TEXT_NARROW), exhibit_of(sim, id));
    ui_heading(app->ui, &top, title_of(sim, id).text);
    ui_paragraph(app->ui, top, words_for(sim, companion_hint(id)).text, INK_PLAIN);
    char food[160];
    text_format(food, sizeof food, "%s: %s. You have %d.",
                wording_capitalised(ITEMS[info->food].name).text, ITEMS[info->food].source,
                sim->player.items[info->food]);
    draw_step(app, &area, "Offer its food", food);
    draw_step(app, &area, "Play its game", "Do as its bubble shows, until three hearts are full.");
    draw_step(app, &area, "And then", words_for(sim, SAYING(info->about)).text);
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    const Sim *sim = app->sim;
    Ui *ui = app->ui;
    draw_list(app, ui_cut_left(&area, area.w * 2 / 5, UI_PADDING), place);
    CompanionId id = (CompanionId)(place->list.selected + 1);
    if (!companion_is_won(sim, id)) {
        draw_wild(app, area, id);
        return SCREEN_STAY;
    }
    bool along = companions_of(sim)->along.id == id;
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    exhibit_draw(app, ui_cut_top(&area, area.h / 2, UI_GAP), exhibit_of(sim, id));
    ui_heading(ui, &area, title_of(sim, id).text);
    ui_paragraph(ui, area, words_for(sim, SAYING(COMPANIONS[id].about)).text, INK_PLAIN);
    bool active = !app->playback;
    if (ui_button(ui, ui_column(buttons, 0, 2), along ? "Send home" : "Call",
                  active ? BUTTON_PRIMARY : BUTTON_HIDDEN)) {
        call(app, along ? COMPANION_NONE : id);
    }
    return ui_button(ui, ui_column(buttons, 1, 2), "Rename", active ? BUTTON_PLAIN : BUTTON_HIDDEN)
               ? SCREEN_PUSH(naming_screen(sim, id))
               : SCREEN_STAY;
}

const StoryPage COMPANIONS_PAGE = {"Companions", SPRITE_ICON_PAW, is_shown, .draw = draw};
