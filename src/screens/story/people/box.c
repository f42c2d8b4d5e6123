#include "screens/story/people/box.h"

#include "render/story/people/charting.h"
#include "render/story/people/pictures.h"
#include "screens/common/strip.h"
#include "screens/play/hud.h"
#include "screens/play/notices.h"
#include "screens/play/sights.h"
#include "words/tale.h"

enum {
    WIDTH = 500,
    SCALE = 2,
    PORTRAIT = SCALE * PORTRAIT_SIDE,
    HEIGHT = PORTRAIT + 2 * UI_PADDING - 4,
    SPEECH_WIDTH = WIDTH - 3 * UI_PADDING - PORTRAIT,
    TOP = 8,
    ELBOW_ROOM = 4, /* between a panel and what it must not hide */
    NARRATION_WIDTH = 400,
    LOG_WIDTH = 330,
    LOG_MARGIN = 34,
    LOG_WORDS_WIDTH = LOG_WIDTH - LOG_MARGIN - UI_PADDING,
    CHOICE_ROW = 18,
    CHOICE_INSET = 8,
    CHOICE_GAP = 7, /* from the box */
    BLINK_TICKS = 210,
    MOUTH_TICKS = 6,
};

const char *box_calling(const Person *person) {
    return person->who.role == ROLE_KEEPER ? KEEPERS[person->who.keeper].about
                                           : TRADES[person->trade].name;
}

static int bottom_of(const App *app) {
    return canvas_bounds(app->canvas).h -
           (app->playback ? HUD_BAR_HEIGHT + STRIP_HEIGHT + 8 : UI_HINTS_HEIGHT + 4);
}

int box_top(const App *app) {
    return bottom_of(app) - HEIGHT;
}

static SDL_Rect place(const App *app, Placing placing, int width, int height) {
    return (SDL_Rect){(canvas_bounds(app->canvas).w - width) / 2,
                      placing.high ? TOP - placing.rise : bottom_of(app) - height + placing.rise,
                      width, height};
}

static SDL_Point measure(const App *app, const Typing *typing, int width) {
    return text_wrapped_size(app->canvas, notices_face(app), typing->words.text, width);
}

/* The plain facts of an errand have its emblem beside them. */
static bool has_emblem(const App *app) {
    return talk_of(app->sim)->topic == TOPIC_TELLING;
}

SDL_Rect box_area(const App *app, const TalkPage *page, const Typing *typing, Placing placing) {
    if (page->voice == VOICE_PERSON) {
        int words = measure(app, typing, SPEECH_WIDTH).y;
        return place(app, placing, WIDTH, MAX(HEIGHT, words + 2 * UI_PADDING + UI_ROW + UI_GAP));
    }
    if (page->voice == VOICE_LOG) {
        int words = measure(app, typing, LOG_WORDS_WIDTH).y;
        return place(app, placing, LOG_WIDTH, MAX(words, 4 * TEXT_HEIGHT) + 4 * TEXT_HEIGHT);
    }
    SDL_Point size = measure(app, typing, NARRATION_WIDTH);
    return place(app, placing,
                 size.x + 3 * UI_PADDING + (has_emblem(app) ? UI_ICON + TEXT_NARROW : 0),
                 size.y + 2 * UI_PADDING);
}

static bool is_trade(const TalkPage *page) {
    return page->choices[0].kind == CHOICE_DEAL;
}

SDL_Rect box_choices_area(const App *app, const TalkPage *page, SDL_Rect box, Placing placing) {
    if (page->count == 0) {
        return (SDL_Rect){0};
    }
    int widest = 0;
    for (size_t i = 0; i < page->count; i++) {
        Words words = words_for(app->sim, page->choices[i].words);
        widest = MAX(widest, text_width(app->canvas, FACE_TEXT, words.text));
    }
    SDL_Rect panel = {0, 0, widest + 2 * CHOICE_INSET + (is_trade(page) ? 22 : 4) * TEXT_NARROW,
                      ((int)page->count + is_trade(page)) * CHOICE_ROW + 2 * CHOICE_INSET};
    SDL_Rect span = placing.wide ? ui_inset(canvas_bounds(app->canvas), CHOICE_INSET) : box;
    panel.x = placing.left ? span.x : span.x + span.w - panel.w;
    panel.y = placing.high ? box.y + box.h + CHOICE_GAP : box.y - CHOICE_GAP - panel.h;
    return panel;
}

static int lost_under(const App *app, const Sights *sights, const TalkPage *page,
                      const Typing *typing, Placing placing) {
    SDL_Rect box = box_area(app, page, typing, placing);
    SDL_Rect choices = box_choices_area(app, page, box, placing);
    return sights_lost(sights, ui_inset(box, -ELBOW_ROOM)) +
           (page->count > 0 ? sights_lost(sights, ui_inset(choices, -ELBOW_ROOM)) : 0);
}

Placing box_place(const App *app, const TalkPage *page, const Typing *typing, Placing last) {
    Sights sights = sights_of(app);
    Placing best = {last.high, last.left, last.wide, .rise = 0};
    int least = lost_under(app, &sights, page, typing, best);
    /* The smallest change is tried first. */
    for (int change = 1; change < 8 && least > 0; change++) {
        Placing other = {.high = last.high != (change >> 2 & 1),
                         .left = last.left != (change & 1),
                         .wide = last.wide != (change >> 1 & 1)};
        int lost = lost_under(app, &sights, page, typing, other);
        best = lost < least ? other : best;
        least = MIN(least, lost);
    }
    return best;
}

static void draw_words(App *app, const Typing *typing, SDL_Rect area, TextStyle style) {
    style.face = notices_face(app);
    text_draw_typed(app->canvas, typing->words.text, area, style, typing->letters);
}

static Expression expression_of(const Typing *typing, int64_t ticks) {
    if (!typing_is_done(typing) && typing->rest == 0) {
        return ticks / MOUTH_TICKS % 2 ? EXPRESSION_TALKING : EXPRESSION_STILL;
    }
    return ticks % BLINK_TICKS >= BLINK_TICKS - 8 ? EXPRESSION_BLINKING : EXPRESSION_STILL;
}

static void draw_speaker(App *app, const Person *speaker, const Typing *typing, SDL_Rect box,
                         int64_t ticks) {
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, box, PANEL_PARCHMENT);
    SDL_Rect picture = {ui_cut_left(&area, PORTRAIT, UI_PADDING).x, area.y - 2, PORTRAIT, PORTRAIT};
    pictures_draw_portrait(app->canvas, speaker, (SDL_Point){picture.x, picture.y},
                           (Sitting){SCALE, expression_of(typing, ticks), true});
    ui_frame(ui, picture);
    SDL_Rect line = ui_cut_top(&area, TEXT_HEIGHT + 6, UI_GAP);
    const char *calling = box_calling(speaker);
    SDL_Rect side = ui_cut_right(&line, text_width(app->canvas, FACE_TEXT, calling), TEXT_NARROW);
    side.h = TEXT_HEIGHT;
    ui_label(ui, side, calling, INK_SOFT);
    ui_heading(ui, &line, person_name(speaker->name));
    draw_words(app, typing, area, ui_ink(ui, INK_PLAIN));
}

static void draw_narration(App *app, const Typing *typing, SDL_Rect box) {
    bool errand = has_emblem(app);
    SDL_Rect area = ui_panel(app->ui, box, PANEL_DARK);
    if (errand) {
        Emblem emblem = charting_emblem(&talk_of(app->sim)->thread);
        ui_cut_icon(app->ui, &area, emblem.sprite, emblem.cell);
        ui_cut_left(&area, 0, TEXT_NARROW - UI_GAP);
    }
    area.w = NARRATION_WIDTH;
    draw_words(app, typing, area, ui_ink(app->ui, errand ? INK_PLAIN : INK_SOFT));
}

/* A ruled leaf, torn out along its left edge. */
static void draw_log(App *app, const Typing *typing, SDL_Rect leaf) {
    Canvas *canvas = app->canvas;
    canvas_blend(canvas, (SDL_Rect){leaf.x + 6, leaf.y + 4, leaf.w - 2, leaf.h}, COLOUR_INK, 90);
    canvas_fill(canvas, (SDL_Rect){leaf.x + 5, leaf.y, leaf.w - 5, leaf.h}, COLOUR_SAND_0);
    canvas_fill(canvas, (SDL_Rect){leaf.x + 5, leaf.y + 1, leaf.w - 6, leaf.h - 2}, COLOUR_SAND_2);
    for (int y = 0; y < leaf.h; y += 2) {
        int torn = (int)(hash_mix(LOG_WIDTH, (uint64_t)y / 4) % 3) + ABS(y / 2 % 6 - 3) / 2;
        canvas_fill(canvas, (SDL_Rect){leaf.x + torn, leaf.y + y, 6 - torn, 2}, COLOUR_WHITE);
    }
    SDL_Rect area = {leaf.x + LOG_MARGIN, leaf.y + 2 * TEXT_HEIGHT + UI_GAP, LOG_WORDS_WIDTH,
                     leaf.h - 4 * TEXT_HEIGHT};
    for (int y = area.y - 1; y < leaf.y + leaf.h - UI_GAP; y += TEXT_HEIGHT) {
        canvas_blend(canvas, (SDL_Rect){leaf.x + 6, y, leaf.w - 7, 1}, COLOUR_WATER_4, 70);
    }
    canvas_blend(canvas, (SDL_Rect){area.x - 7, leaf.y + 1, 1, leaf.h - 2}, COLOUR_RED_2, 130);
    TextStyle heading = ui_ink_on(app->ui, PANEL_PARCHMENT, INK_SOFT);
    text_draw_styled(canvas, "Avis's log", area.x, leaf.y + TEXT_NARROW, heading);
    heading.align = ALIGN_RIGHT;
    text_draw_styled(canvas, TALE[talk_of(app->sim)->scene].title, area.x + area.w,
                     leaf.y + TEXT_NARROW, heading);
    draw_words(app, typing, area, (TextStyle){.colour = COLOUR_WATER_0, .highlight = COLOUR_RED_0});
}

static void draw_arrow(Canvas *canvas, SDL_Point tip, Colour colour) {
    for (int row = 0; row < 5; row++) {
        canvas_fill(canvas, (SDL_Rect){tip.x - row, tip.y - row, 2 * row + 1, 1}, colour);
    }
}

SDL_Rect box_draw(App *app, const TalkPage *page, const Typing *typing, Placing placing,
                  int64_t ticks) {
    SDL_Rect box = box_area(app, page, typing, placing);
    if (page->voice == VOICE_PERSON) {
        draw_speaker(app, &page->speaker, typing, box, ticks);
    } else if (page->voice == VOICE_LOG) {
        draw_log(app, typing, box);
    } else {
        draw_narration(app, typing, box);
    }
    if (typing_is_done(typing) && page->count == 0) {
        int bob = app->settings.reduced_motion ? 0 : (int)ABS(ticks / 10 % 4 - 2);
        draw_arrow(app->canvas,
                   (SDL_Point){box.x + box.w - UI_PADDING - 3, box.y + box.h - 13 + bob},
                   page->voice == VOICE_NARRATOR ? COLOUR_FLAME_1 : COLOUR_RED_1);
    }
    return box;
}

static int32_t crystals_in(const Choice *deal) {
    return deal->takes.item == ITEM_CRYSTAL ? -deal->takes.count : deal->gives.count;
}

static void draw_crystals(App *app, SDL_Rect *row, const char *figure, Ink ink) {
    canvas_sprite(app->canvas, ITEMS[ITEM_CRYSTAL].icon, 0, ui_cut_right(row, UI_ICON, 2).x,
                  row->y + (row->h - UI_ICON) / 2);
    ui_label(app->ui, ui_cut_right(row, text_width(app->canvas, FACE_TEXT, figure), UI_GAP), figure,
             ink);
}

/* Cuts the goods' icon, what is carried of them and their price off the ends of the row. */
static void draw_deal(App *app, SDL_Rect *row, const Choice *deal) {
    ItemId goods = crystals_in(deal) < 0 ? deal->gives.item : deal->takes.item;
    canvas_sprite_styled(app->canvas,
                         deal->teaches ? RECIPES[deal->teaches].icon : ITEMS[goods].icon, 0,
                         ui_cut_left(row, UI_ICON, UI_GAP).x, row->y + (row->h - UI_ICON) / 2,
                         (SpriteStyle){.fade = deal->possible ? 0 : OPAQUE / 2});
    char figure[32];
    text_format(figure, sizeof figure, "%+d", crystals_in(deal));
    SDL_Rect price = ui_cut_right(row, UI_ICON + 5 * TEXT_NARROW, 0);
    SDL_Point gem = {price.x + price.w - UI_ICON, price.y + UI_ICON - 1}; /* its bottom left */
    draw_crystals(app, &price, figure,
                  !deal->possible         ? INK_BAD
                  : crystals_in(deal) > 0 ? INK_GOOD
                                          : INK_PLAIN);
    for (int step = 0; step < UI_ICON - 2 && !deal->possible; step++) {
        canvas_fill(app->canvas, (SDL_Rect){gem.x + step, gem.y - step, 3, 1},
                    ui_ink(app->ui, INK_BAD).colour);
    }
    if (!deal->teaches) {
        text_format(figure, sizeof figure, "have %d", app->sim->player.items[goods]);
        ui_label(app->ui, ui_cut_right(row, 7 * TEXT_NARROW, UI_GAP), figure, INK_SOFT);
    }
}

static bool draw_choice(App *app, SDL_Rect row, const Choice *choice, int number) {
    Ui *ui = app->ui;
    int widget = ui_next_widget(ui);
    Touch touch = app->playback ? (Touch){0} : ui_touch(ui, row);
    SDL_Point moved = input_pointer(app->input).moved;
    if (touch.hovered && (moved.x != 0 || moved.y != 0)) {
        ui_focus_on(ui, widget);
    }
    if (touch.focused) {
        ui_rounded(ui, row, COLOUR_EARTH_1);
        canvas_fill(app->canvas, ui_inset(row, 1), COLOUR_WHITE);
        canvas_sprite(app->canvas, SPRITE_MARK_POINTER, EAST, row.x - UI_ICON + 3, row.y + 1);
    }
    ui_cut_left(&row, 0, UI_GAP + 1);
    ui_cut_right(&row, 0, UI_GAP);
    ui_label(ui, ui_cut_left(&row, TEXT_NARROW, UI_GAP),
             input_device(app->input) == DEVICE_PAD ? "" : wording_number(number).text, INK_SOFT);
    if (choice->kind == CHOICE_DEAL) {
        draw_deal(app, &row, choice);
    }
    ui_label(ui, row, words_for(app->sim, choice->words).text,
             choice->possible ? INK_PLAIN : INK_SOFT);
    return touch.pressed || input_pressed(app->input, (Action)(ACTION_SLOT_1 + number - 1));
}

int32_t box_draw_choices(App *app, const TalkPage *page, SDL_Rect box, Placing placing,
                         bool heeded) {
    SDL_Rect panel = box_choices_area(app, page, box, placing);
    ui_panel(app->ui, panel, PANEL_PARCHMENT);
    SDL_Rect area = ui_inset(panel, CHOICE_INSET);
    if (is_trade(page)) {
        SDL_Rect purse = ui_cut_top(&area, CHOICE_ROW, 0);
        ui_cut_right(&purse, 0, UI_GAP);
        draw_crystals(app, &purse, wording_number(app->sim->player.items[ITEM_CRYSTAL]).text,
                      INK_HEADING);
        ui_pair(app->ui, purse, "", INK_SOFT, "Your crystals:", INK_HEADING);
    }
    int32_t chosen = 0;
    for (int32_t number = 1; number <= (int32_t)page->count; number++) {
        if (draw_choice(app, ui_cut_top(&area, CHOICE_ROW, 0), &page->choices[number - 1],
                        number)) {
            chosen = number;
        }
    }
    return heeded ? chosen : 0;
}
