#include "support/proof.h"

#include "base/numbers.h"
#include "support/looks.h"
#include "support/test.h"

#define LEAST_CONTRAST 4.5

static double luminance(Colour colour) {
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = (colour >> 8 * channel & 0xff) / 255.0;
        sum += WEIGHTS[channel] *
               (level <= 0.04045 ? level / 12.92 : SDL_pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double proof_contrast(Colour a, Colour b) {
    double first = luminance(a) + 0.05;
    double second = luminance(b) + 0.05;
    return first > second ? first / second : second / first;
}

static bool holds(const Buffer *lines, const char *text) {
    return lines->size > 0 && strstr((const char *)lines->data, text) != NULL;
}

static void find_fault(Proof *proof, const char *fault, const char *text) {
    char line[512];
    text_format(line, sizeof line, "%s: \"%.200s\" %s\n", proof->place, text, fault);
    if (!holds(&proof->faults, line)) {
        buffer_print(&proof->faults, "%s", line);
    }
}

static void see_box(void *context, SDL_Rect area) {
    Proof *proof = context;
    proof->boxes[proof->box_count++ % PROOF_BOXES] = area;
}

static bool contains(SDL_Rect outer, SDL_Rect inner) {
    SDL_Rect both;
    SDL_UnionRect(&outer, &inner, &both);
    return SDL_RectEquals(&both, &outer);
}

/* The last one drawn under the middle of its first letter; else the canvas. */
static SDL_Rect box_of(const Proof *proof, SDL_Rect lines) {
    SDL_Point start = {lines.x + 2, lines.y + TEXT_HEIGHT / 2};
    for (size_t back = 1; back <= MIN(proof->box_count, PROOF_BOXES); back++) {
        SDL_Rect box = proof->boxes[(proof->box_count - back) % PROOF_BOXES];
        if (SDL_PointInRect(&start, &box)) {
            return box;
        }
    }
    return canvas_bounds(proof->canvas);
}

/* Against its outline, or else at most of five places along its middle. */
static bool stands_out(const Proof *proof, Colour ink, TextStyle style, SDL_Rect shown) {
    enum { PLACES = 5 };
    if (style.outline) {
        return proof_contrast(ink, style.outline) >= LEAST_CONTRAST;
    }
    int clear = 0;
    for (int place = 0; place < PLACES; place++) {
        Colour ground =
            looks_pixel(proof->canvas, shown.x + shown.w * place / PLACES, shown.y + shown.h / 2);
        clear += proof_contrast(ink, ground) >= LEAST_CONTRAST;
    }
    return clear > PLACES / 2;
}

static void see_text(void *context, const Lettering *lettering) {
    Proof *proof = context;
    const char *text = lettering->text;
    TextStyle style = lettering->style;
    buffer_print(&proof->page, "%s\n", text);
    if (lettering->cut) {
        find_fault(proof, "is cut short", text);
    }
    /* A list or a field scrolls its text past its own clip; nothing should pass the canvas's. */
    SDL_Rect whole = canvas_bounds(proof->canvas);
    SDL_Rect shown;
    if (!SDL_IntersectRect(&lettering->lines, &lettering->clip, &shown) &&
        !SDL_RectEquals(&lettering->clip, &whole)) {
        return;
    }
    SDL_Rect lines = SDL_RectEquals(&lettering->clip, &whole) ? lettering->lines : shown;
    if (lines.w == 0 || lines.h < lettering->lines.h) {
        return;
    }
    /* An outlined text needs no box, and may be a badge on the corner of one. */
    if (!contains(whole, lines) || !(style.outline || contains(box_of(proof, lines), lines))) {
        find_fault(proof, "leaves its box", text);
        return;
    }
    Colour highlight = style.highlight ? style.highlight : COLOUR_FLAME_1;
    if (style.fade == 0 &&
        (!stands_out(proof, style.colour, style, lines) ||
         (strstr(text, TEXT_MARK) && !stands_out(proof, highlight, style, lines)))) {
        find_fault(proof, "is too faint", text);
    }
}

void proof_watch(Proof *proof, Canvas *canvas) {
    proof->canvas = canvas;
    proof->place = proof->place ? proof->place : "";
    proof->watcher = (CanvasWatcher){see_box, see_text, proof};
    canvas_watch(canvas, &proof->watcher);
}

void proof_turn_page(Proof *proof) {
    buffer_free(&proof->page);
    proof->box_count = 0;
}

bool proof_has_seen(const Proof *proof, const char *text) {
    return holds(&proof->page, text);
}

void proof_finish(Proof *proof) {
    buffer_free(&proof->page);
    if (proof->faults.size > 0) {
        print_error("%s", "Not all can be read:\n");
        (void)fputs((const char *)proof->faults.data, stderr);
        buffer_free(&proof->faults);
        fail();
    }
}

bool proof_shows(Proof *proof, Desk *desk, const char *text) {
    proof_turn_page(proof);
    desk_frames(desk, 1);
    return proof_has_seen(proof, text);
}

void proof_close_desk(Proof *proof, Desk *desk) {
    desk_close(desk);
    proof_finish(proof);
}

Desk *proof_open_story(Proof *proof, int rate) {
    Desk *desk = desk_open("214");
    app_step(desk->app, (Command){.kind = COMMAND_STORY});
    desk->rate = rate;
    desk->app->settings.tips = false;
    desk->app->settings.reduced_motion = true;
    *proof = (Proof){0};
    proof_watch(proof, desk->app->canvas);
    return desk;
}
