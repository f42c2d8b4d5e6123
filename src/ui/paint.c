/* The look of the interface: its colours, and the parts that take no input. */
#include "ui/ui_private.h"

/* The palette's own are a little too light to read on a well: these reach 4.5 to 1. */
enum { SOFT_BROWN = 0x7a4a36, GOOD_GREEN = 0x24613f, BAD_RED = 0xa82a34, BAD_ON_DARK = 0xffa58a };

enum { SMOKE = 0x301824 };
enum { BOARD_OUTSET = 3, BOARD_LEAST = 72, VINES_LEAST = 200, HEADING_RISE = 3, PLATE_ALPHA = 220 };

static const Look LOOKS[] = {
    [PANEL_PARCHMENT] =
        {
            .inks = {COLOUR_EARTH_0, SOFT_BROWN, COLOUR_RED_0, GOOD_GREEN, BAD_RED},
            .highlight = COLOUR_WATER_1,
            .well = COLOUR_SAND_1,
            .rule = COLOUR_SAND_0,
            .selection = COLOUR_WHITE,
            .hover = COLOUR_SAND_2,
            .button = {COLOUR_SAND_1, COLOUR_WHITE, COLOUR_EARTH_4, COLOUR_EARTH_1, COLOUR_EARTH_0},
        },
    [PANEL_DARK] =
        {
            .inks = {COLOUR_WHITE, COLOUR_STONE_5, COLOUR_FLAME_1, COLOUR_GREEN_6, BAD_ON_DARK},
            .highlight = COLOUR_FLAME_1,
            .well = COLOUR_INK,
            .rule = COLOUR_EARTH_1,
            .selection = COLOUR_EARTH_1,
            .hover = COLOUR_EARTH_0,
            .button = {COLOUR_EARTH_1, COLOUR_EARTH_3, COLOUR_EARTH_0, COLOUR_INK, COLOUR_WHITE},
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

TextStyle ui_ink_over_world(void) {
    return (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_INK};
}

static SDL_Rect draw_panel(Ui *ui, SDL_Rect area, SpriteId sprite, int outset) {
    SDL_Rect frame = ui_inset(area, -outset);
    ui_begin_rising(ui, area);
    canvas_pill(ui->canvas, (SDL_Rect){frame.x + 3, frame.y + frame.h - 8, frame.w - 1, 11},
                COLOUR_WATER_0, 90);
    canvas_blend(ui->canvas, (SDL_Rect){frame.x + frame.w, frame.y + 6, 2, frame.h - 14},
                 COLOUR_WATER_0, 90);
    canvas_panel(ui->canvas, sprite, frame);
    return ui_inset(area, UI_PADDING);
}

void ui_slip(Ui *ui, SDL_Rect area) {
    ui->panel = PANEL_PARCHMENT;
    canvas_panel(ui->canvas, SPRITE_PANEL_PARCHMENT, area);
}

SDL_Rect ui_panel(Ui *ui, SDL_Rect area, PanelKind kind) {
    ui->panel = kind;
    if (kind == PANEL_DARK || MIN(area.w, area.h) < BOARD_LEAST) {
        return draw_panel(ui, area, kind == PANEL_DARK ? SPRITE_PANEL_DARK : SPRITE_PANEL_PARCHMENT,
                          0);
    }
    SDL_Rect inside = draw_panel(ui, area, SPRITE_PANEL_BOARD, BOARD_OUTSET);
    if (area.w >= VINES_LEAST) {
        const SpriteInfo *vines = &SPRITES[SPRITE_PANEL_VINES];
        canvas_sprite(ui->canvas, SPRITE_PANEL_VINES, 0, area.x - 7, area.y - 6);
        canvas_sprite(ui->canvas, SPRITE_PANEL_VINES, 1, area.x + area.w + 7 - vines->width,
                      area.y + area.h + 6 - vines->height);
    }
    return inside;
}

SDL_Rect ui_book(Ui *ui, SDL_Rect area) {
    ui->panel = PANEL_PARCHMENT;
    return draw_panel(ui, area, SPRITE_PANEL_BOOK, BOARD_OUTSET);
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

/* One pixel thick, round the corners of a pill. */
static void pill_outline(Ui *ui, SDL_Rect area, Colour colour) {
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 2, area.y, area.w - 4, 1}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 2, area.y + area.h - 1, area.w - 4, 1}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x, area.y + 2, 1, area.h - 4}, colour);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + area.w - 1, area.y + 2, 1, area.h - 4}, colour);
    for (int corner = 0; corner < 4; corner++) {
        canvas_dot(ui->canvas, area.x + (corner % 2 ? area.w - 2 : 1),
                   area.y + (corner / 2 ? area.h - 2 : 1), colour, OPAQUE);
    }
}

void ui_focus_ring(Ui *ui, SDL_Rect area) {
    rounded_outline(ui, ui_inset(area, -2), COLOUR_FLAME_1);
    canvas_outline(ui->canvas, ui_inset(area, -1), COLOUR_FLAME_1);
    pill_outline(ui, area, COLOUR_FLAME_0);
    pill_outline(ui, ui_inset(area, -3), ui->high_contrast ? COLOUR_INK : COLOUR_EARTH_2);
}

SDL_Rect ui_block(Ui *ui, SDL_Rect area, Finish finish, Touch touch) {
    if (touch.focused) {
        ui_focus_ring(ui, area);
        canvas_fill(ui->canvas, area, COLOUR_FLAME_1);
    }
    canvas_pill(ui->canvas, area, finish.edge, OPAQUE);
    SDL_Rect face = ui_inset(area, 1);
    ui_rounded(ui, face, finish.shade);
    bool sunk = touch.down && touch.hovered;
    face.y += sunk ? 2 : 0;
    face.h -= 2;
    ui_rounded(ui, face, finish.lit);
    ui_rounded(ui, (SDL_Rect){face.x, face.y + 1, face.w, face.h - 1},
               colour_mix(finish.face, finish.lit, touch.hovered ? OPAQUE / 4 : 0));
    if (touch.hovered) {
        rounded_outline(ui, face, finish.lit);
    }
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

void ui_cut_paragraph(Ui *ui, SDL_Rect *area, const char *text, Ink ink, int gap) {
    int height = text_wrapped_size(ui->canvas, FACE_TEXT, text, area->w).y;
    if (*text && area->h >= TEXT_HEIGHT) {
        ui_paragraph(ui, ui_cut_top(area, MIN(height, area->h), gap), text, ink);
    }
}

void ui_cut_icon(Ui *ui, SDL_Rect *row, SpriteId icon, int cell) {
    SDL_Rect place = ui_cut_left(row, UI_ICON, UI_GAP);
    canvas_sprite(ui->canvas, icon, cell, place.x, place.y + (place.h - UI_ICON) / 2);
}

void ui_heading(Ui *ui, SDL_Rect *area, const char *title) {
    SDL_Rect line = ui_cut_top(area, TEXT_HEIGHT, 6);
    TextStyle style = ui_ink(ui, INK_HEADING);
    bool fits = text_width(ui->canvas, FACE_HEADING, title) <= line.w;
    style.face = fits ? FACE_HEADING : FACE_TEXT;
    style.shadow = ui->panel == PANEL_DARK ? COLOUR_INK : COLOUR_SAND_1;
    ui_cut_left(&line,
                text_draw_fitted(ui->canvas, title, line.x, line.y - (fits ? HEADING_RISE : 0),
                                 line.w, style),
                TEXT_NARROW);
    if (line.w < 2 * TEXT_NARROW) {
        return;
    }
    /* A rule that starts from a lozenge. */
    int middle = line.y + TEXT_HEIGHT / 2 - 1;
    canvas_fill(ui->canvas, (SDL_Rect){line.x + 7, middle, line.w - 7, 1}, ui_look(ui)->rule);
    for (int row = -2; row <= 2; row++) {
        canvas_fill(ui->canvas, (SDL_Rect){line.x + ABS(row), middle + row, 5 - 2 * ABS(row), 1},
                    COLOUR_EARTH_4);
    }
}

void ui_plate(Ui *ui, SDL_Rect area) {
    canvas_pill(ui->canvas, area, SMOKE, ui->high_contrast ? OPAQUE : PLATE_ALPHA);
}

void ui_meter(Ui *ui, SDL_Rect area, int done, int whole) {
    bool full = done >= whole;
    ui_rounded(ui, area, COLOUR_EARTH_3);
    area = ui_inset(area, 1);
    canvas_fill(ui->canvas, area, ui_look(ui)->well);
    area.w = full ? area.w : area.w * done / whole;
    canvas_fill(ui->canvas, area, full ? COLOUR_FLAME_0 : COLOUR_GREEN_3);
    canvas_fill(ui->canvas, ui_cut_top(&area, 2, 0), full ? COLOUR_FLAME_1 : COLOUR_GREEN_5);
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
    canvas_pill(ui->canvas, area, look->rule, OPAQUE);
    ui_rounded(ui, (SDL_Rect){area.x + 1, area.y + 2, area.w - 2, area.h - 3}, look->well);
}
