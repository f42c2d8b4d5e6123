#include "screens/common/strip.h"

enum { SIDE = 5, GAP = 3, ICON = 16, STACK_WIDTH = 2 * GAP + TEXT_NARROW + 1 + ICON };

static int cost_width(Cost cost) {
    int width = 0;
    for (size_t i = 0; i < COUNT_OF(cost.stacks); i++) {
        if (cost.stacks[i].count > 0) {
            width += STACK_WIDTH + (cost.stacks[i].count > 9 ? TEXT_NARROW : 0);
        }
    }
    return width;
}

SDL_Rect strip_area(const App *app, const Strip *strip, int x, int y, TextAlign align) {
    int width =
        2 * SIDE + text_width(app->canvas, FACE_TEXT, strip->text) + cost_width(strip->cost);
    for (int i = 0; i < STRIP_KEYS_MAX && strip->keys[i].text[0]; i++) {
        width += ui_key_cap_width(app->ui, strip->keys[i].text) + 1;
    }
    if (strip->icon) {
        width += ICON;
    }
    SDL_Rect bounds = canvas_bounds(app->canvas);
    width = MIN(width, bounds.w - 2 * GAP);
    int left = align == ALIGN_LEFT ? x : align == ALIGN_RIGHT ? x - width : x - width / 2;
    return (SDL_Rect){CLAMP(left, GAP, bounds.w - GAP - width),
                      CLAMP(y, GAP, bounds.h - GAP - STRIP_HEIGHT), width, STRIP_HEIGHT};
}

void strip_plate(App *app, SDL_Rect area) {
    ui_plate(app->ui, area);
}

static void draw_cost(App *app, Cost cost, int x, int y, Colour colour, Colour short_colour) {
    for (size_t i = 0; i < COUNT_OF(cost.stacks) && cost.stacks[i].count > 0; i++) {
        Stack stack = cost.stacks[i];
        char count[16];
        text_format(count, sizeof count, "%d", stack.count);
        bool enough = app->sim->player.items[stack.item] >= stack.count;
        x += 2 * GAP;
        x += text_draw(app->canvas, count, x, y, enough ? colour : short_colour) + 1;
        canvas_sprite(app->canvas, ITEMS[stack.item].icon, 0, x, y - 1);
        if (!enough) {
            text_draw_styled(app->canvas, "✗", x + ICON / 2, y + 3,
                             (TextStyle){.colour = COLOUR_RED_2, .outline = COLOUR_INK});
        }
        x += ICON;
    }
}

void strip_draw(App *app, const Strip *strip, SDL_Rect area) {
    strip_plate(app, area);
    int x = area.x + 2;
    for (int i = 0; i < STRIP_KEYS_MAX && strip->keys[i].text[0]; i++) {
        x += ui_key_cap(app->ui, strip->keys[i].text, x, area.y + 2) + 1;
    }
    if (strip->icon) {
        canvas_sprite(app->canvas, strip->icon, strip->cell, x + 1, area.y + 2);
        x += ICON;
    }
    x += SIDE - 2;
    int room = area.x + area.w - SIDE - cost_width(strip->cost) - x;
    x += text_draw_fitted(app->canvas, strip->text, x, area.y + 3, room,
                          ui_ink_on(app->ui, PANEL_DARK, strip->dim ? INK_SOFT : INK_PLAIN));
    draw_cost(app, strip->cost, x, area.y + 3, COLOUR_WHITE,
              ui_ink_on(app->ui, PANEL_DARK, INK_BAD).colour);
}

SDL_Rect strip_show(App *app, const Strip *strip, int x, int y, TextAlign align) {
    SDL_Rect area = strip_area(app, strip, x, y, align);
    strip_draw(app, strip, area);
    return area;
}
