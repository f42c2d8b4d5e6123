#include "screens/play/notices.h"

#include "screens/common/strip.h"
#include "screens/play/hud.h"
#include "screens/play/sights.h"
#include "screens/story/people/recap.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/building/building.h"
#include "sim/features/games/games.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "words/words.h"

enum {
    MESSAGE_WIDTH = 384,
    MESSAGE_SIDE = 11, /* from its words to its edges */
    MESSAGE_TOP = 8,
    COLUMN_LEAST = 80,
    MESSAGE_TICKS = 5 * TICKS_PER_SECOND, /* and more for each letter */
    MESSAGE_TICKS_PER_LETTER = 4,
    MESSAGE_REACH = 5, /* tiles: walking further puts it away */
    HUSH_TICKS = 80,
    PARTING_TICKS = 45,
    REFUSAL_TICKS = 2 * TICKS_PER_SECOND,
    LETTERS_A_TICK = 3,
    SIGN_REACH = 2, /* tiles */
    SIGN_WIDTH = 256,
};

static void show_text(Notices *notices, const App *app, const char *text) {
    SDL_Rect player = scene_player_rect(app->scene);
    notices->message_age = notices_reading(notices) ? FADE_TICKS : 0;
    text_format(notices->message, sizeof notices->message, "%s", text);
    notices->message_left = MESSAGE_TICKS + (int32_t)strlen(text) * MESSAGE_TICKS_PER_LETTER;
    notices->read_at = sim_tile(app->sim);
    notices->clue_due = notices->recapping = false;
    notices->message_high = !app->playback && player.y > canvas_bounds(app->canvas).h / 2;
}

static void show_message(Notices *notices, const App *app, const Speech *speech) {
    show_text(notices, app, words_of_speech(sim_generator(app->sim), speech).text);
}

void notices_recap(Notices *notices, const App *app) {
    if (recap_is_due(app->sim)) {
        show_text(notices, app, recap_words(app->sim).text);
        notices->recapping = true;
    }
}

void notices_refuse(Notices *notices, const char *text) {
    text_format(notices->refusal, sizeof notices->refusal, "%s", text);
    notices->refusal_left = REFUSAL_TICKS;
}

/* News that has nothing to do with a game would take the place of its rule. */
static bool is_beside_the_point(const Sim *sim, const Events *events) {
    return games_playing(sim) && !events_find(events, EVENT_GAME) &&
           (events_find(events, EVENT_RELIC) || events_find(events, EVENT_NIGHT));
}

void notices_hear(Notices *notices, const App *app, const Events *events, bool prizes) {
    cards_hear(&notices->cards, app->sim, events, prizes);
    for (size_t i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind == EVENT_MESSAGE && is_beside_the_point(app->sim, events)) {
            notices->put_by = events->message;
        } else if (event.kind == EVENT_MESSAGE) {
            show_message(notices, app, &events->message);
        } else if (event.kind == EVENT_ARRIVED && !level_is_mapped(app->sim->player.level)) {
            notices_dismiss(notices);
        } else if (event.kind == EVENT_REFUSED) {
            notices_refuse(notices, words_for(app->sim, events->refusal).text);
        }
    }
    notices->clue_due = notices->clue_due || events_find(events, EVENT_CLUE);
    if (events_find(events, EVENT_BEACON)) {
        notices->hush = HUSH_TICKS;
        notices->message_age = 0;
        notices->message_high = false; /* the fire is above the player */
    }
}

bool notices_speak_of(const Notices *notices, TilePoint tile) {
    return notices_reading(notices) && tile_distance(notices->read_at, tile) <= SIGN_REACH;
}

bool notices_dismiss(Notices *notices) {
    if (notices->hush > 0) {
        notices->hush = 0;
        return true;
    }
    if (!notices_reading(notices)) {
        return notices->clue_due && cards_skip(&notices->cards);
    }
    bool open = notices->message_left > FADE_TICKS;
    notices->message_left = MIN(notices->message_left, FADE_TICKS);
    return open;
}

/* A scene at a tower says all that its message would have. If it hands over an errand, that is the
 * one way to go, and the clue stays in the journal. */
static void give_way_to_talk(Notices *notices, const Sim *sim) {
    if (notices->hush > 0 || notices->message_age > 0) {
        notices->message_left = notices->message_age = notices->hush = 0;
    }
    notices->clue_due = notices->clue_due && !threads_first_need(sim);
}

static bool has_room_for_cards(const Sim *sim) {
    return !games_playing(sim) && !vaults_inside(sim);
}

static void age_message(Notices *notices, const Sim *sim) {
    notices->message_age++;
    if (tile_distance(notices->read_at, sim_tile(sim)) > MESSAGE_REACH) {
        int32_t unread = notices->recapping ? 0 : MESSAGE_TICKS / 2 - notices->message_age;
        notices->message_left = MIN(notices->message_left, MAX(unread, PARTING_TICKS));
    }
    /* Something won should not wait on a player who has long since read this. */
    bool hurried = notices->cards.count > 0 && has_room_for_cards(sim) &&
                   notices->message_left > 2 * FADE_TICKS;
    notices->message_left -= hurried ? 2 : 1;
}

void notices_tick(Notices *notices, const App *app) {
    const Sim *sim = app->sim;
    notices->refusal_left = MAX(notices->refusal_left - 1, 0);
    if (talk_is_on(sim)) {
        give_way_to_talk(notices, sim);
    } else if (notices->hush > 0) {
        notices->hush--;
    } else if (notices_reading(notices)) {
        age_message(notices, sim);
    } else if (notices->put_by.count > 0 && !games_playing(sim)) {
        show_message(notices, app, &notices->put_by);
        notices->put_by.count = 0;
    } else if (notices->clue_due && notices->cards.count == 0) {
        Speech clue = beacons_clue(sim);
        show_message(notices, app, &clue);
    } else if (has_room_for_cards(sim)) {
        cards_tick(&notices->cards, app);
        return;
    }
    cards_wait(&notices->cards, sim);
}

static SDL_Point measure_message(const Notices *notices, const App *app, Face face, int width) {
    SDL_Point size = text_wrapped_size(app->canvas, face, notices->message, width);
    return (SDL_Point){size.x + 2 * MESSAGE_SIDE, size.y + 2 * MESSAGE_TOP};
}

/* Along the top or the bottom. It stays where it is until the other would hide less. */
static SDL_Rect place_along_an_edge(Notices *notices, const App *app, SDL_Point size) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    int floor = bounds.h - HUD_BAR_HEIGHT - 1 - (app->playback ? STRIP_HEIGHT + 2 : 0);
    SDL_Rect high = {(bounds.w - size.x) / 2, HUD_EDGE, size.x, size.y};
    SDL_Rect low = {high.x, floor - size.y, size.x, size.y};
    Sights sights = sights_of(app);
    int saved = sights_lost(&sights, low) - sights_lost(&sights, high);
    notices->message_high = saved == 0 ? notices->message_high : saved > 0;
    return notices->message_high ? high : low;
}

/* On the message's edge: it turns to what is waiting, or puts it away. */
static void offer_to_close(Notices *notices, App *app, int right, int y) {
    bool more = notices->clue_due || (notices->cards.count > 0 && has_room_for_cards(app->sim));
    Strip button = {.text = more ? "Next" : "Close"};
    if (input_device(app->input) != DEVICE_MOUSE) {
        button.keys[0] = input_label(app->input, app->playback ? ACTION_LEAVE : ACTION_BACK);
    }
    if (ui_hotspot(app->ui, strip_show(app, &button, right, y, ALIGN_RIGHT)).pressed) {
        notices_dismiss(notices);
    }
}

/* A vault's board is as tall as the screen, so there the message is a column beside it. */
static void draw_message(Notices *notices, App *app, SDL_Rect above) {
    bool aside = vaults_inside(app->sim);
    TextStyle ink = ui_ink_on(app->ui, PANEL_PARCHMENT, INK_PLAIN);
    ink.face = aside ? FACE_TEXT : notices_face(app);
    int width = aside ? MAX(sights_of(app).field.x - HUD_EDGE - 2 * MESSAGE_SIDE, COLUMN_LEAST)
                      : MESSAGE_WIDTH;
    SDL_Point size = measure_message(notices, app, ink.face, width);
    bool headed = notices->recapping && has_room_for_cards(app->sim);
    size = headed ? (SDL_Point){width + 2 * MESSAGE_SIDE, size.y + UI_ROW + UI_GAP} : size;
    SDL_Rect area = aside ? (SDL_Rect){HUD_EDGE, above.y + above.h + UI_GAP, size.x, size.y}
                          : place_along_an_edge(notices, app, size);
    int fade = fader_fade(notices->message_age, notices->message_left);
    fader_begin(&notices->message_fader, app, area, fade);
    SDL_Rect words = {area.x + MESSAGE_SIDE, area.y + MESSAGE_TOP, width, area.h - 2 * MESSAGE_TOP};
    ui_slip(app->ui, area);
    if (headed) {
        ui_cut_top(&words, UI_GAP, 0);
        recap_draw_chapter(app, &words);
    }
    text_draw_typed(app->canvas, notices->message, words, ink,
                    app->settings.reduced_motion || notices->recapping
                        ? WORDS_BYTES
                        : LETTERS_A_TICK * notices->message_age);
    fader_end(&notices->message_fader, app);
    int y = notices->message_high || aside ? area.y + area.h - 6 : area.y - STRIP_HEIGHT + 6;
    if (notices->message_high && !aside) {
        ui_toasts_below(app->ui, y + STRIP_HEIGHT);
    }
    /* A pad's button for it would leave the vault. */
    if (fade == 0 && !games_playing(app->sim) &&
        !(aside && input_device(app->input) == DEVICE_PAD)) {
        offer_to_close(notices, app, area.x + area.w - 8, y);
    }
}

/* The sign under the mouse, or else the nearest that the player stands by. */
static bool find_sign(const App *app, TilePoint *sign) {
    const Sim *sim = app->sim;
    *sign = scene_picked_tile(app->scene, input_pointer(app->input).at);
    if (input_device(app->input) == DEVICE_MOUSE && building_sign_text(sim, *sign)) {
        return true;
    }
    int least = SIGN_REACH * SIGN_REACH + 2;
    bool found = false;
    for (int y = -SIGN_REACH; y <= SIGN_REACH; y++) {
        for (int x = -SIGN_REACH; x <= SIGN_REACH; x++) {
            TilePoint tile = tile_offset(sim_tile(sim), x, y);
            if (x * x + y * y < least && building_sign_text(sim, tile)) {
                least = x * x + y * y;
                *sign = tile;
                found = true;
            }
        }
    }
    return found;
}

static void draw_sign(App *app, TilePoint sign) {
    const char *text = building_sign_text(app->sim, sign);
    SDL_Point size = text_wrapped_size(app->canvas, FACE_TEXT, text, SIGN_WIDTH);
    SDL_Rect post = scene_tile_rect(app->scene, sign);
    SDL_Rect board = {post.x + post.w / 2 - size.x / 2 - 9, 0, size.x + 18, size.y + 12};
    board.x = CLAMP(board.x, 0, canvas_bounds(app->canvas).w - board.w);
    board.y = post.y - 2 * TILE_PIXELS - board.h;
    board.y = board.y < 0 ? post.y + 4 * TILE_PIXELS : board.y;
    canvas_panel(app->canvas, SPRITE_PANEL_PARCHMENT, board);
    text_draw_wrapped(app->canvas, text, (SDL_Rect){board.x + 9, board.y + 6, SIGN_WIDTH, size.y},
                      ui_ink_on(app->ui, PANEL_PARCHMENT, INK_PLAIN));
}

void notices_draw(Notices *notices, App *app, SDL_Rect above) {
    if (talk_is_on(app->sim) || notices->hush > 0) {
        return;
    }
    TilePoint sign;
    if (find_sign(app, &sign)) {
        draw_sign(app, sign);
    }
    if (notices_reading(notices)) {
        draw_message(notices, app, above);
    } else if (has_room_for_cards(app->sim)) {
        cards_draw(&notices->cards, app, above);
    }
}
