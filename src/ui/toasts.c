#include <stdarg.h>
#include <stdio.h>

#include "ui/ui_private.h"

enum {
    TOAST_WIDTH = 336, /* of the text, at most */
    TOAST_LINES = 5,
    LEAST_MILLISECONDS = 2500,
    LETTER_MILLISECONDS = 45,
    SEEN_MILLISECONDS = 1500,
    FADE_MILLISECONDS = 200,
    SEEN_THROUGH = 130,
};

void ui_toast(Ui *ui, ToastKind kind, const char *format, ...) {
    Toast toast = {.kind = kind, .shown_at = ui->now};
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(toast.text, sizeof toast.text, format, arguments);
    va_end(arguments);
    toast.ends_at = ui->now + LEAST_MILLISECONDS * (kind == TOAST_LASTING ? 2U : 1U) +
                    LETTER_MILLISECONDS * MIN(strlen(toast.text), 160);
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "toast %s", toast.text);
    if (kind == TOAST_TROUBLE) {
        ui_sound(ui, SOUND_UI_REFUSE);
    }
    /* News takes the place of older news, and trouble said again stays for longer. */
    const Toast *last = &ui->toasts[0];
    if (last->ends_at > ui->now && last->kind == kind &&
        (kind == TOAST_NEWS || strcmp(last->text, toast.text) == 0)) {
        toast.shown_at = last->shown_at;
    } else {
        memmove(&ui->toasts[1], &ui->toasts[0], (TOASTS_MAX - 1) * sizeof toast);
    }
    ui->toasts[0] = toast;
}

void ui_copy(Ui *ui, const char *text) {
    if (SDL_SetClipboardText(text) == 0) {
        ui_toast(ui, TOAST_NEWS, "Copied " KEY_WORDS("%s"), text);
        ui_sound(ui, SOUND_UI_SAVED);
    } else {
        ui_toast(ui, TOAST_TROUBLE, "Cannot copy: %s", SDL_GetError());
    }
}

void ui_toasts_below(Ui *ui, int y) {
    ui->toasts_top = ui->covered ? 0 : MAX(ui->toasts_top, y);
}

void ui_toasts_spare(Ui *ui, SDL_Rect sight) {
    ui->toasts_spare = ui->covered ? (SDL_Rect){0} : sight;
}

void ui_dismiss_news(Ui *ui) {
    for (Toast *toast = ui->toasts; toast < ui->toasts + TOASTS_MAX; toast++) {
        bool seen = toast->kind == TOAST_LASTING && ui->now > toast->shown_at + SEEN_MILLISECONDS;
        toast->ends_at = toast->kind == TOAST_NEWS || seen ? 0 : toast->ends_at;
    }
}

bool ui_dismiss_trouble(Ui *ui) {
    bool any = false;
    for (Toast *toast = ui->toasts; toast < ui->toasts + TOASTS_MAX; toast++) {
        /* One that is only now appearing is the answer to this very press. */
        if (toast->kind == TOAST_TROUBLE && toast->ends_at > ui->now && toast->shown_at < ui->now) {
            any = true;
            toast->ends_at = 0;
        }
    }
    return any;
}

void toasts_draw(Ui *ui) {
    int y = ui->toasts_top + UI_GAP;
    SDL_Rect spared = ui->toasts_spare;
    ui->toasts_top = 0;
    ui->toasts_spare = (SDL_Rect){0};
    for (const Toast *toast = ui->toasts; toast < ui->toasts + TOASTS_MAX; toast++) {
        if (toast->ends_at <= ui->now) {
            continue;
        }
        SDL_Point size = text_wrapped_size(ui->canvas, FACE_TEXT, toast->text, TOAST_WIDTH);
        size.y = MIN(size.y, TOAST_LINES * TEXT_HEIGHT);
        SDL_Rect area = {(canvas_bounds(ui->canvas).w - size.x - 40) / 2, y, size.x + 40,
                         size.y + 12};
        uint64_t nearest_end = MIN(2 * (ui->now - toast->shown_at), toast->ends_at - ui->now);
        int alpha = SDL_HasIntersection(&spared, &area) ? SEEN_THROUGH : OPAQUE;
        canvas_begin_translucent(
            ui->canvas, area, (int)MIN(nearest_end, FADE_MILLISECONDS) * alpha / FADE_MILLISECONDS);
        ui->panel = PANEL_DARK;
        canvas_panel(ui->canvas, SPRITE_PANEL_DARK, area);
        static const Ink INKS[] = {
            [TOAST_NEWS] = INK_GOOD, [TOAST_LASTING] = INK_HEADING, [TOAST_TROUBLE] = INK_BAD};
        ui_centred_label(ui, (SDL_Rect){area.x + 7, area.y + 6, 20, TEXT_HEIGHT},
                         toast->kind == TOAST_NEWS ? "✓" : "!", ui_ink(ui, INKS[toast->kind]));
        ui_paragraph(ui, (SDL_Rect){area.x + 28, area.y + 6, TOAST_WIDTH, size.y}, toast->text,
                     INK_PLAIN);
        canvas_end_translucent(ui->canvas);
        y += area.h + 2;
    }
}
