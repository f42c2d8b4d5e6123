/* Rows of tabs, each of which is one widget. */
#include "ui/ui_private.h"

enum { ICON = 16, MARK_SIDE = 6, MARK_GAP = 2, MARKS_INDENT = 12, SUNK = 3 };

static int turned_to(Ui *ui, Touch touch, int value) {
    return value + ui_sideways(ui, touch) + input_take(ui->input, ACTION_NEXT_PAGE) -
           input_take(ui->input, ACTION_PREVIOUS_PAGE);
}

/* Open at the bottom. The chosen one is taller, and of a piece with the page. Returns its face. */
static SDL_Rect draw_tab(Ui *ui, SDL_Rect area, bool chosen, Touch touch, Colour edge) {
    const Look *look = ui_look(ui);
    ui_cut_top(&area, chosen ? 0 : SUNK - touch.hovered, 0);
    SDL_Rect before = canvas_clip(ui->canvas, area);
    SDL_Rect long_one = {area.x, area.y, area.w, area.h + 4};
    canvas_pill(ui->canvas, long_one, edge, OPAQUE);
    ui_rounded(ui, ui_inset(long_one, 1),
               touch.focused ? COLOUR_FLAME_0
               : chosen      ? look->selection
                             : look->hover);
    ui_rounded(ui, ui_inset(long_one, 2),
               touch.focused ? COLOUR_FLAME_1
               : chosen      ? look->hover
                             : look->well);
    if (touch.focused) {
        ui_rounded(ui, ui_inset(long_one, 3), look->hover);
    }
    if (!chosen) {
        canvas_fill(ui->canvas, (SDL_Rect){area.x + 1, area.y + area.h - 3, area.w - 2, 2},
                    look->rule);
        canvas_fill(ui->canvas, (SDL_Rect){area.x, area.y + area.h - 1, area.w, 1}, edge);
    }
    canvas_unclip(ui->canvas, before);
    return area;
}

bool ui_tabs(Ui *ui, SDL_Rect area, int *value, const char *const *names, int count) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    int wanted = turned_to(ui, touch, *value);
    canvas_fill(ui->canvas, (SDL_Rect){area.x, area.y + area.h - 1, area.w, 1}, COLOUR_EARTH_2);
    for (int tab = 0; tab < count; tab++) {
        SDL_Rect place = ui_column(area, tab, count);
        Touch on_tab = ui_hotspot(ui, place);
        on_tab.focused = touch.focused && tab == *value;
        ui_centred_label(ui, draw_tab(ui, place, tab == *value, on_tab, COLOUR_EARTH_2), names[tab],
                         ui_ink(ui, tab == *value ? INK_HEADING : INK_SOFT));
        wanted = on_tab.pressed ? tab : wanted;
    }
    return ui_change(ui, value, (int)floor_modulo(wanted, count), SOUND_UI_PAGE);
}

static int mark_width(const Ui *ui, const Bookmark *mark, bool named) {
    return 2 * MARK_SIDE + ICON +
           (named ? UI_GAP + text_width(ui->canvas, FACE_TEXT, mark->name) : 0);
}

static void name_beneath(Ui *ui, SDL_Rect tab, const char *name) {
    SDL_Rect tag = {0, tab.y + tab.h, text_width(ui->canvas, FACE_TEXT, name) + 10,
                    TEXT_HEIGHT + 2};
    tag.x = tab.x + (tab.w - tag.w) / 2;
    canvas_pill(ui->canvas, tag, COLOUR_INK, OPAQUE);
    ui_centred_label(ui, tag, name, ui_ink_on(ui, PANEL_DARK, INK_PLAIN));
}

bool ui_bookmarks(Ui *ui, SDL_Rect book, int *value, const Bookmark *marks, int count) {
    SDL_Rect row = {book.x + MARKS_INDENT, book.y - UI_ROW - 2, book.w - 2 * MARKS_INDENT, UI_ROW};
    Touch touch = ui_widget(ui, (Widget){.area = row});
    int wanted = turned_to(ui, touch, *value);
    int total = 0;
    for (int tab = 0; tab < count; tab++) {
        total += mark_width(ui, &marks[tab], true) + MARK_GAP;
    }
    bool all_named = total <= row.w;
    for (int tab = 0; tab < count; tab++) {
        bool chosen = tab == *value;
        SDL_Rect place =
            ui_cut_left(&row, mark_width(ui, &marks[tab], all_named || chosen), MARK_GAP);
        Touch on_tab = ui_hotspot(ui, place);
        on_tab.focused = touch.focused && chosen;
        place.h += chosen ? 5 : 0; /* through the cover, to the page */
        SDL_Rect face = draw_tab(ui, place, chosen, on_tab, COLOUR_EARTH_0);
        face = (SDL_Rect){face.x + MARK_SIDE, face.y + 3 + chosen, face.w - MARK_SIDE, ICON};
        canvas_sprite(ui->canvas, marks[tab].icon, marks[tab].cell,
                      ui_cut_left(&face, ICON, UI_GAP).x, face.y);
        if (all_named || chosen) {
            ui_label(ui, face, marks[tab].name, chosen ? INK_HEADING : INK_SOFT);
        } else if (on_tab.hovered) {
            name_beneath(ui, place, marks[tab].name);
        }
        wanted = on_tab.pressed ? tab : wanted;
    }
    return ui_change(ui, value, (int)floor_modulo(wanted, count), SOUND_UI_PAGE);
}
