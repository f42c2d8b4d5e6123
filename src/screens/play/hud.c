#include "screens/play/hud.h"

#include <inttypes.h>

#include "screens/common/strip.h"
#include "sim/features/games/games.h"
#include "sim/features/pins/pins.h"
#include "words/words.h"

enum {
    POSITION_LINE_MAX = 208,
    POSITION_BYTES = 192,
    COVERED_MILLISECONDS = 100,
    POINTER_WIDTH_MAX = 256,
    NEW_GOAL_MILLISECONDS = 6000,
    STANDING_MILLISECONDS = 900,
};

void hud_init(Hud *hud, const App *app) {
    compass_init(&hud->compass, app);
}

void hud_free(Hud *hud) {
    compass_free(&hud->compass);
}

/* Returns its area. */
static SDL_Rect write_position(const App *app, char text[POSITION_BYTES]) {
    const Player *player = &app->sim->player;
    TilePoint tile = sim_tile(app->sim);
    char x[32];
    char y[32];
    text_format(x, sizeof x, KEY_WORDS("X") " %" PRId64, tile.x);
    text_format(y, sizeof y, KEY_WORDS("Y") " %" PRId64, tile.y);
    bool far = text_width(app->canvas, FACE_TEXT, x) + text_width(app->canvas, FACE_TEXT, y) >
               POSITION_LINE_MAX;
    text_format(text, POSITION_BYTES, "%s%s%s\n" KEY_WORDS("Room") " %" PRId64 ",%s%" PRId64, x,
                far ? "\n" : "  ", y, player->position.room.gx, far ? "\n     " : " ",
                player->position.room.gy);
    if (player->level.kind == LEVEL_CAVE) {
        size_t length = strlen(text);
        text_format(text + length, POSITION_BYTES - length, "\n" KEY_WORDS("Floor") " %d",
                    player->level.floor);
    }
    SDL_Point size = text_wrapped_size(app->canvas, FACE_TEXT, text, CANVAS_WIDTH_MIN);
    return (SDL_Rect){HUD_EDGE, HUD_EDGE, size.x + 4, size.y + 2};
}

SDL_Rect hud_position_area(const App *app) {
    char text[POSITION_BYTES];
    return write_position(app, text);
}

void hud_draw_position(Hud *hud, App *app, bool covered) {
    if (covered) {
        presence_keep(&hud->position_covered, app, COVERED_MILLISECONDS);
    }
    int fade = OPAQUE - presence_fade(&hud->position_covered, app);
    if (fade == OPAQUE) {
        return;
    }
    char text[POSITION_BYTES];
    SDL_Rect area = write_position(app, text);
    TextStyle style = ui_ink_over_world();
    style.highlight = COLOUR_SAND_1;
    fader_begin(&hud->position, app, area, fade);
    text_draw_wrapped(app->canvas, text, (SDL_Rect){area.x + 2, area.y, area.w, area.h}, style);
    fader_end(&hud->position, app);
}

/* Against the right of that room, and cut to it. */
static void show_strip(Fader *fader, App *app, const Strip *strip, SDL_Rect room, int fade) {
    SDL_Rect area = strip_area(app, strip, room.x + room.w, room.y, ALIGN_RIGHT);
    area = ui_cut_right(&area, MIN(area.w, room.w), 0);
    fader_show_strip(fader, app, strip, area, fade);
}

static void draw_pointer(Hud *hud, App *app, SDL_Rect compass) {
    const Sim *sim = app->sim;
    TilePoint here = sim_surface_tile(sim);
    int64_t rooms = room_distance(tile_room(here), tile_room(pins_of(sim)->pointer));
    Phrase far = rooms > 0 ? wording_count(rooms, "room") : (Phrase){"near"};
    /* The distance comes first, since a long name is cut short. */
    char text[256];
    text_format(text, sizeof text, KEY_WORDS("%s") " %s", far.text,
                map_spot_at(sim, pins_of(sim)->pointer).name.text);
    Strip strip = {.icon = SPRITE_MARK_POINTER,
                   .cell = (int)tile_bearing(here, pins_of(sim)->pointer),
                   .text = text};
    SDL_Rect room = {compass.x + compass.w - HUD_EDGE - POINTER_WIDTH_MAX,
                     compass.y + compass.h + 2, POINTER_WIDTH_MAX, STRIP_HEIGHT};
    show_strip(&hud->pointer, app, &strip, room, 0);
}

static int goal_fade(Hud *hud, App *app, const Goal *goal, SDL_Rect compass) {
    const Sim *sim = app->sim;
    uint64_t hash =
        hash_mix(hash_mix(goal->wanted, (uint64_t)goal->tile.x), (uint64_t)goal->tile.y);
    hash = goal->unpointed ? goal->line.sentence : hash;
    hash = goal->wanted ? hash_mix(goal->wanted, (uint64_t)sim->player.items[goal->wanted]) : hash;
    if (hash != hud->goal_hash) {
        hud->goal_hash = hash;
        presence_keep(&hud->goal_shown, app, NEW_GOAL_MILLISECONDS);
    }
    hud->moved_at = sim->player.moving ? app->now : hud->moved_at;
    Pointer pointer = input_pointer(app->input);
    if (games_playing(sim) || app->now > hud->moved_at + STANDING_MILLISECONDS ||
        (pointer.inside && SDL_PointInRect(&pointer.at, &compass))) {
        presence_keep(&hud->goal_shown, app, STANDING_MILLISECONDS);
    }
    return presence_fade(&hud->goal_shown, app);
}

void hud_draw_bearings(Hud *hud, App *app, SDL_Rect position, bool top_taken, bool captioned) {
    Goal goal = sim_goal(app->sim);
    SDL_Rect compass = compass_draw(&hud->compass, app, &goal);
    if (pins_of(app->sim)->pointing) {
        draw_pointer(hud, app, compass);
    }
    int fade = goal_fade(hud, app, &goal, compass);
    /* In a game the goal is the score, which moves down rather than go. */
    if (fade == OPAQUE || (top_taken && !games_playing(app->sim))) {
        return;
    }
    Words line = words_for(app->sim, goal.line);
    Strip strip = {.icon = ITEMS[goal.wanted].icon, .text = line.text};
    SDL_Rect room = {position.x + position.w + UI_GAP, 2 * HUD_EDGE, 0, STRIP_HEIGHT};
    room.w = compass.x - room.x;
    if (top_taken) {
        room.y = canvas_bounds(app->canvas).h - HUD_BAR_HEIGHT - STRIP_HEIGHT;
        room.y -= captioned ? STRIP_HEIGHT + 2 : 0;
    } else {
        ui_toasts_below(app->ui, room.y + room.h);
    }
    show_strip(&hud->goal, app, &strip, room, fade);
}
