#include "screens/play/bar.h"

#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "screens/play/hud.h"
#include "session/session.h"

enum {
    SLOT = 22,
    SLOT_STEP = SLOT + 1,
    BUTTON = 20,
    CHOSEN_RISE = 3,
    MOUSE_MILLISECONDS = 4000,
    NAME_MILLISECONDS = 1400,
    SAVED_MILLISECONDS = 1200,
};

static const struct {
    Action action;
    SpriteId icon;
    const char *name;
} BUTTONS[] = {
    {ACTION_MAP, SPRITE_ICON_MAP, "Map"},
    {ACTION_JOURNAL, SPRITE_ICON_JOURNAL, "Journal"},
    {ACTION_INVENTORY, SPRITE_ICON_BAG, "Inventory"},
    {ACTION_POSTCARD, SPRITE_ICON_POSTCARD, "Postcard"},
    {ACTION_PAUSE, SPRITE_ICON_MENU, "Menu"},
};

/* A slot with nothing to use is only a shadow of one, so that a new player's hotbar is mostly land.
 */
static void draw_slot(App *app, SlotId slot, SDL_Rect area, bool hovered) {
    Canvas *canvas = app->canvas;
    const Player *player = &app->sim->player;
    bool chosen = player->slot == slot;
    Held held = player->hotbar[slot];
    int32_t count = held_is_empty(held) ? 0 : sim_held_count(app->sim, held);
    area.y -= chosen ? CHOSEN_RISE : hovered;
    SpriteStyle style = {0};
    if (count > 0 || chosen) {
        canvas_pill(canvas, (SDL_Rect){area.x + 1, area.y + 2, area.w, area.h}, COLOUR_WATER_0, 90);
        canvas_sprite(canvas, SPRITE_HOTBAR_SLOT, chosen, area.x, area.y);
    } else {
        canvas_pill(canvas, area, COLOUR_INK, hovered || app->settings.high_contrast ? 170 : 100);
    }
    if (count == 0) {
        style = (SpriteStyle){.tint = chosen ? COLOUR_EARTH_4 : COLOUR_SAND_2,
                              .tint_alpha = 190,
                              .fade = chosen ? 60 : 150};
    }
    canvas_sprite_styled(canvas, held_icon(held), 0, area.x + 3, area.y + 3, style);
    if (count > 0 && ITEMS[held.item].most != 1) {
        canvas_digits(canvas, (unsigned)count, area.x + area.w - 1, area.y + area.h - 1);
    }
    if (held.item == ITEM_BERRIES && player->haste > 0) {
        int width = MIN(area.w - 6, 1 + player->haste / (TICKS_PER_SECOND / 2));
        canvas_fill(canvas, (SDL_Rect){area.x + 3, area.y + 2, width, 2}, COLOUR_GREEN_3);
    }
}

static void caption_slot(Bar *bar, App *app, SlotId slot, SDL_Rect hotbar) {
    Held held = app->sim->player.hotbar[slot];
    Phrase name = wording_capitalised(held_is_empty(held) ? "empty" : held_name(held));
    bool lacking = held.item != ITEM_NONE && sim_held_count(app->sim, held) == 0;
    char text[sizeof name.text + 32];
    text_format(text, sizeof text, "%s%s", name.text, lacking ? ": none yet" : "");
    Strip strip = {.keys = {input_label(app->input, (Action)(ACTION_SLOT_1 + slot))},
                   .text = text,
                   .dim = lacking,
                   .cost = RECIPES[held.recipe].cost};
    SDL_Rect area = strip_area(app, &strip, hotbar.x + 4 + (int)slot * SLOT_STEP + SLOT / 2,
                               hotbar.y - STRIP_HEIGHT - 1, ALIGN_CENTRE);
    fader_show_strip(&bar->caption, app, &strip, area, 0);
}

static SDL_Rect hotbar_area(SDL_Rect bounds) {
    int width = SLOT_COUNT * SLOT_STEP + 7;
    return (SDL_Rect){(bounds.w - width) / 2, bounds.h - HUD_BAR_HEIGHT, width, HUD_BAR_HEIGHT};
}

void bar_show_beside(App *app, const Strip *strip) {
    SDL_Rect hotbar = hotbar_area(canvas_bounds(app->canvas));
    strip_show(app, strip, hotbar.x + hotbar.w + 2, hotbar.y + (hotbar.h - STRIP_HEIGHT) / 2,
               ALIGN_LEFT);
}

static void draw_hotbar(Bar *bar, App *app, SDL_Rect bounds, BarResult *result) {
    SDL_Rect area = hotbar_area(bounds);
    if (bar->slot != app->sim->player.slot) {
        bar->slot = app->sim->player.slot;
        bar->named_to = app->now + NAME_MILLISECONDS;
    }
    SlotId named = app->now < bar->named_to ? bar->slot : SLOT_COUNT;
    fader_begin(&bar->hotbar, app, area, 0);
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        SDL_Rect place = {area.x + 4 + (int)slot * SLOT_STEP, area.y + 4, SLOT, SLOT};
        Touch touch = ui_hotspot(app->ui, (SDL_Rect){place.x, area.y, SLOT_STEP, area.h});
        draw_slot(app, slot, place, touch.hovered);
        named = touch.hovered ? slot : named;
        result->action = touch.pressed ? (Action)(ACTION_SLOT_1 + slot) : result->action;
    }
    fader_end(&bar->hotbar, app);
    if (named != SLOT_COUNT) {
        caption_slot(bar, app, named, area);
        result->captioned = true;
    }
}

/* True if it drew a caption. */
static bool draw_buttons(Bar *bar, App *app, SDL_Rect bounds, BarResult *result) {
    SDL_Rect area = {0, bounds.h - HUD_EDGE - SLOT, (int)COUNT_OF(BUTTONS) * BUTTON + 4, SLOT};
    area.x = bounds.w - HUD_EDGE - area.w;
    Strip caption = {0};
    Pointer pointer = input_pointer(app->input);
    if (pointer.moved.x || pointer.moved.y || pointer.held[MOUSE_LEFT] ||
        (pointer.inside && SDL_PointInRect(&pointer.at, &area))) {
        presence_keep(&bar->buttons_shown, app, MOUSE_MILLISECONDS);
    }
    fader_begin(&bar->buttons, app, area, presence_fade(&bar->buttons_shown, app));
    strip_plate(app, area);
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        SDL_Rect place = {area.x + 2 + (int)i * BUTTON, area.y + 1, BUTTON, BUTTON};
        Touch touch = ui_hotspot(app->ui, place);
        if (touch.hovered) {
            canvas_pill(app->canvas, place, COLOUR_SAND_2, 110);
            caption = (Strip){.keys = {input_label(app->input, BUTTONS[i].action)},
                              .text = BUTTONS[i].name};
        }
        canvas_sprite(app->canvas, BUTTONS[i].icon, 0, place.x + 2, place.y + 2 + touch.down);
        result->action = touch.pressed ? BUTTONS[i].action : result->action;
    }
    fader_end(&bar->buttons, app);
    if (caption.text) {
        strip_show(app, &caption, bounds.w, area.y - STRIP_HEIGHT - 2, ALIGN_RIGHT);
    }
    return caption.text != NULL;
}

/* A save that worked is a glimpse; one that failed stays until another works. */
static void draw_saving(Bar *bar, App *app, SDL_Rect bounds) {
    SessionStatus status = session_status(app->session);
    int y = bounds.h - HUD_EDGE - SLOT - STRIP_HEIGHT - 2;
    if (status.saves != bar->saves) {
        bar->saved_to = bar->saves > 0 ? app->now + SAVED_MILLISECONDS : 0;
        bar->saves = status.saves;
    }
    TextStyle style = {.colour = COLOUR_WHITE, .outline = COLOUR_INK, .align = ALIGN_RIGHT};
    if (status.state == SAVING_FAILED) {
        style.colour = ui_ink_on(app->ui, PANEL_DARK, INK_BAD).colour;
        text_draw_styled(app->canvas, "Not saved!", bounds.w - 6, y + 4, style);
    } else if (app->now < bar->saved_to) {
        style.fade = OPAQUE - (int)MIN((bar->saved_to - app->now) / 2, 170);
        text_draw_styled(app->canvas, "✓ Saved", bounds.w - 6, y + 4, style);
    }
}

BarResult bar_draw(Bar *bar, App *app) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    BarResult result = {.action = ACTION_COUNT};
    stores_draw(&bar->stores, app,
                (SDL_Rect){2 * HUD_EDGE, bounds.h - SLOT - 1, hotbar_area(bounds).x - 2 * HUD_EDGE,
                           TILE_PIXELS});
    draw_hotbar(bar, app, bounds, &result);
    if (!draw_buttons(bar, app, bounds, &result)) {
        draw_saving(bar, app, bounds);
    }
    return result;
}
