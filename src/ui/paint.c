/* The look of the interface: its colours, and the parts that take no input. */
#include "ui/ui_private.h"

static const Look LOOKS[] = {
    [PANEL_PARCHMENT] =
        {
            .inks = {COLOUR_EARTH_0, COLOUR_EARTH_2, COLOUR_RED_0, COLOUR_GREEN_2, COLOUR_RED_1},
            .highlight = COLOUR_WATER_1,
            .well = COLOUR_SAND_1,
            .rule = COLOUR_SAND_0,
            .selection = COLOUR_WHITE,
            .hover = COLOUR_SAND_2,
            .button = {COLOUR_SAND_1, COLOUR_SAND_2, COLOUR_EARTH_4, COLOUR_EARTH_0,
                       COLOUR_EARTH_0},
        },
    [PANEL_DARK] =
        {
            .inks = {COLOUR_WHITE, COLOUR_STONE_4, COLOUR_FLAME_1, COLOUR_GREEN_6, COLOUR_RED_2},
            .highlight = COLOUR_FLAME_1,
            .well = COLOUR_INK,
            .rule = COLOUR_STONE_1,
            .selection = COLOUR_STONE_1,
            .hover = COLOUR_STONE_0,
            .button = {COLOUR_STONE_1, COLOUR_STONE_2, COLOUR_STONE_0, COLOUR_INK, COLOUR_WHITE},
        },
};

const Look *ui_look(const Ui *ui) {
    return &LOOKS[ui->panel];
}

TextStyle ui_ink(const Ui *ui, Ink ink) {
    return ui_ink_on(ui, ui->panel, ink);
}

TextStyle ui_ink_on(const Ui *ui, PanelKind panel, Ink ink) {
    const Look *look = &LOOKS[panel];
    Colour colour = look->inks[ink];
    if (ui->high_contrast) {
        colour = colour_mix(colour, panel == PANEL_DARK ? COLOUR_WHITE : COLOUR_INK,
                            ink <= INK_SOFT ? OPAQUE : OPAQUE / 3);
    }
    return (TextStyle){.colour = colour, .highlight = look->highlight};
}

SDL_Rect ui_panel(Ui *ui, SDL_Rect area, PanelKind kind) {
    ui->panel = kind;
    if (kind == PANEL_PARCHMENT) {
        canvas_blend(ui->canvas, (SDL_Rect){area.x + 3, area.y + area.h - 1, area.w - 4, 4},
                     COLOUR_WATER_0, 90);
        canvas_blend(ui->canvas, (SDL_Rect){area.x + area.w - 1, area.y + 3, 3, area.h - 1},
                     COLOUR_WATER_0, 90);
    }
    canvas_panel(ui->canvas, kind == PANEL_DARK ? SPRITE_PANEL_DARK : SPRITE_PANEL_PARCHMENT, area);
    return ui_inset(area, UI_PADDING);
}

void ui_rounded(Ui *ui, SDL_Rect area, Colour colour) {
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 1, area.y, area.w - 2, area.h}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x, area.y + 1, 1, area.h - 2}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + area.w - 1, area.y + 1, 1, area.h - 2}, colour);
}

static void rounded_outline(Ui *ui, SDL_Rect area, Colour colour) {
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 1, area.y, area.w - 2, 1}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 1, area.y + area.h - 1, area.w - 2, 1}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x, area.y + 1, 1, area.h - 2}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + area.w - 1, area.y + 1, 1, area.h - 2}, colour);
}

void ui_focus_ring(Ui *ui, SDL_Rect area) {
    rounded_outline(ui, ui_inset(area, -3), ui->high_contrast ? COLOUR_INK : COLOUR_EARTH_1);
    canvas_outline(ui->canvas, ui_inset(area, -2), COLOUR_FLAME_1);
    canvas_outline(ui->canvas, ui_inset(area, -1), COLOUR_FLAME_0);
}

SDL_Rect ui_block(Ui *ui, SDL_Rect area, Finish finish, Touch touch) {
    if (touch.focused) {
        ui_focus_ring(ui, area);
    }
    ui_rounded(ui, area, finish.edge);
    SDL_Rect face = ui_inset(area, 1);
    canvas_fill(ui->canvas, face, finish.shade);
    bool sunk = touch.down && touch.hovered;
    face.y += sunk ? 2 : 0;
    face.h -= 2;
    canvas_fill(ui->canvas, face, touch.hovered ? finish.lit : finish.face);
    canvas_fill(ui->canvas, (SDL_Rect){face.x, face.y, face.w, 1}, finish.lit);
    return face;
}

void ui_label(Ui *ui, SDL_Rect area, const char *text, Ink ink) {
    text_draw_fitted(ui->canvas, text, area.x, area.y + (area.h - TEXT_HEIGHT) / 2, area.w,
                     ui_ink(ui, ink));
}

void ui_pair(Ui *ui, SDL_Rect area, const char *left, Ink left_ink, const char *right,
             Ink right_ink) {
    int width = MIN(text_width(ui->canvas, FACE_TEXT, right), area.w * 4 / 5);
    ui_label(ui, ui_cut_right(&area, width, UI_GAP), right, right_ink);
    ui_label(ui, area, left, left_ink);
}

void ui_centred_label(Ui *ui, SDL_Rect area, const char *text, TextStyle style) {
    style.align = ALIGN_CENTRE;
    text_draw_fitted(ui->canvas, text, area.x + area.w / 2, area.y + (area.h - TEXT_HEIGHT) / 2,
                     area.w - 2, style);
}

void ui_paragraph(Ui *ui, SDL_Rect area, const char *text, Ink ink) {
    text_draw_wrapped(ui->canvas, text, area, ui_ink(ui, ink));
}

void ui_heading(Ui *ui, SDL_Rect *area, const char *title) {
    SDL_Rect line = ui_cut_top(area, TEXT_HEIGHT, 6);
    int width =
        text_draw_fitted(ui->canvas, title, line.x, line.y, line.w, ui_ink(ui, INK_HEADING));
    ui_cut_left(&line, width, TEXT_NARROW);
    canvas_fill(ui->canvas, (SDL_Rect){line.x, line.y + TEXT_HEIGHT / 2, MAX(line.w, 0), 1},
                ui_look(ui)->rule);
}

void ui_rule(Ui *ui, SDL_Rect *area) {
    canvas_fill(ui->canvas, ui_cut_top(area, 1, UI_GAP), ui_look(ui)->rule);
}

void ui_frame(Ui *ui, SDL_Rect picture) {
    rounded_outline(ui, ui_inset(picture, -4), COLOUR_EARTH_0);
    canvas_outline(ui->canvas, ui_inset(picture, -3), COLOUR_EARTH_4);
    canvas_outline(ui->canvas, ui_inset(picture, -2), COLOUR_EARTH_2);
    canvas_outline(ui->canvas, ui_inset(picture, -1), COLOUR_EARTH_0);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 ? picture.x + picture.w + 1 : picture.x - 3;
        int y = corner / 2 ? picture.y + picture.h + 1 : picture.y - 3;
        canvas_fill(ui->canvas, (SDL_Rect){x, y, 2, 2}, COLOUR_FLAME_1);
    }
}

void ui_well(Ui *ui, SDL_Rect area) {
    const Look *look = ui_look(ui);
    ui_rounded(ui, area, look->rule);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 1, area.y + 2, area.w - 2, area.h - 3}, look->well);
}
