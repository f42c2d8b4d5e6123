/* The journal's first page in the story: where things stand, and every open thread. */
#include "render/story/people/charting.h"
#include "render/story/people/pictures.h"
#include "screens/journal/story_page.h"
#include "screens/story/people/box.h"
#include "screens/story/people/recap.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/story/story.h"
#include "words/tale.h"

enum { ROW = 22 };

static bool is_shown(const Sim *sim) {
    (void)sim;
    return true;
}

static const char *title_of_story(const Sim *sim) {
    return story_of(sim)->told == TOWERS && !story_has_ended(sim) ? "Finding Avis"
                                                                  : "The next tower";
}

static const char *title_of(const Thread *thread) {
    return thread->stage == STAGE_HEARD ? "Someone to ask" : ERRANDS[thread->kind].title;
}

/* The first row is the story's own goal, and has no thread. */
static const Thread *thread_in_row(const Sim *sim, int row) {
    return row > 0 ? &threads_of(sim)->list[row - 1] : NULL;
}

static bool is_followed(const Sim *sim, const Thread *thread) {
    return threads_find(sim, threads_of(sim)->followed) == thread;
}

static void draw_row(App *app, SDL_Rect line, const Thread *thread) {
    Emblem emblem = thread ? charting_emblem(thread) : (Emblem){SPRITE_MARK_LIT_BEACON, 0};
    int y = line.y + (line.h - UI_ICON) / 2;
    ui_cut_icon(app->ui, &line, emblem.sprite, emblem.cell);
    SDL_Rect mark = ui_cut_right(&line, UI_ICON, 0);
    if (is_followed(app->sim, thread)) {
        canvas_sprite(app->canvas, SPRITE_MARK_POINTER, NORTH_EAST, mark.x, y);
    }
    if (thread) {
        ui_pair(app->ui, line, title_of(thread), INK_PLAIN,
                thread_is_ready(app->sim, thread) ? "done" : "", INK_GOOD);
    } else {
        char lacks[32];
        int32_t count = story_lacks(app->sim).count;
        text_format(lacks, sizeof lacks, "lacks %d", count);
        ui_pair(app->ui, line, title_of_story(app->sim), INK_PLAIN, count > 0 ? lacks : "",
                INK_SOFT);
    }
}

static void draw_asker(App *app, SDL_Rect *area, Who who, const char *title, const char *remark) {
    Person person = people_get(app->sim, who);
    SDL_Rect head = ui_cut_top(area, PORTRAIT_SIDE + 2 * UI_GAP, TEXT_NARROW);
    SDL_Rect picture = ui_inset(ui_cut_left(&head, head.h, TEXT_NARROW), UI_GAP);
    pictures_draw_portrait(
        app->canvas, &person, (SDL_Point){picture.x, picture.y},
        (Sitting){.scale = 1,
                  .known = person.talks > 0 ||
                           (who.role != ROLE_DWELLER && story_has_seen(app->sim, SCENE_MEETING))});
    ui_frame(app->ui, picture);
    ui_cut_top(&head, UI_GAP, 0);
    ui_heading(app->ui, &head, title);
    ui_paragraph(app->ui, head, remark, INK_SOFT);
}

static bool find_sketch(const Sim *sim, const Thread *thread, Sketch *sketch) {
    return thread && thread->kind == ERRAND_SKETCH && sketches_find(sim, thread->target, sketch);
}

static void draw_thread(App *app, SDL_Rect area, const Thread *thread) {
    Person giver = people_get(app->sim, thread->giver);
    char remark[128];
    text_format(remark, sizeof remark, "%s %s, %s.%s",
                thread->stage == STAGE_HEARD    ? "Go to"
                : thread->kind == ERRAND_RUMOUR ? "Heard from"
                                                : "Asked by",
                person_name(giver.name), box_calling(&giver),
                thread->need != NEED_NONE ? "\nThe next tower waits on this." : "");
    draw_asker(app, &area, thread->giver, title_of(thread), remark);
    Speech note = thread_note(app->sim, thread);
    ui_cut_paragraph(app->ui, &area, words_of_speech(sim_generator(app->sim), &note).text,
                     INK_PLAIN, TEXT_NARROW);
    Sketch sketch;
    if (find_sketch(app->sim, thread, &sketch)) {
        note = sketch_note(app->sim, &sketch);
        ui_paragraph(app->ui, area, words_of_speech(sim_generator(app->sim), &note).text, INK_SOFT);
    }
}

static void draw_story(App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    const Story *story = story_of(sim);
    Words lacks = words_for(sim, story_lacks_saying(sim));
    draw_asker(app, &area, who_keeper(KEEPER_WREN), title_of_story(sim), "");
    if (story_lacks(sim).count > 0) {
        ui_cut_paragraph(app->ui, &area, lacks.text, INK_PLAIN, TEXT_NARROW);
    }
    if (!story_has_ended(sim)) {
        ui_cut_paragraph(app->ui, &area, RECAPS[story->told], INK_SOFT, TEXT_NARROW);
    }
    ui_cut_paragraph(app->ui, &area, words_for(sim, story_goal(sim).line).text, INK_PLAIN,
                     TEXT_NARROW);
    if (story->told < EXPEDITION_BEACONS && story_lacks(sim).count == 0) {
        Speech clue = beacons_clue(sim);
        ui_cut_paragraph(app->ui, &area, words_of_speech(sim_generator(sim), &clue).text, INK_SOFT,
                         TEXT_NARROW);
    }
}

static int32_t hints_left(const Sim *sim, const Thread *thread) {
    if (!thread) {
        return story_seeks_tree(sim) && !story_of(sim)->tree_pointed;
    }
    Sketch sketch;
    if (find_sketch(sim, thread, &sketch)) {
        return HINT_PLACE - (int32_t)sketch.hint;
    }
    const Game *game = games_playing(sim);
    if (game && tile_equal(game->match.anchor, thread->target)) {
        return games_can_hint(sim, thread->target);
    }
    bool riddle = thread->kind == ERRAND_RIDDLE && thread->stage == STAGE_OPEN;
    return riddle ? RIDDLE_HINTS - thread->hints : 0;
}

/* Travelling would put out a flame, and leave a game behind. */
static bool find_short_cut(const Sim *sim, TilePoint *point) {
    Goal goal = sim_goal(sim);
    return sim_outdoors(sim) && !goal.unpointed && threads_of(sim)->flame == 0 &&
           !games_playing(sim) && travel_short_cut(sim, goal.tile, point);
}

/* It follows the thread, and then takes the short cut to it. Choosing the thread's row is the same
 * as pressing it. Gives true if the player has set out. */
static bool draw_way_button(App *app, SDL_Rect button, const Thread *thread, bool row_chosen) {
    TilePoint point;
    bool followed = is_followed(app->sim, thread);
    bool short_cut = followed && find_short_cut(app->sim, &point);
    const char *label = short_cut ? "Short cut" : followed ? "Following" : "Follow";
    bool idle = (followed && !short_cut) || app->playback;
    bool pressed = ui_button(app->ui, button, label, idle ? BUTTON_DISABLED : BUTTON_PRIMARY);
    if (idle || !(pressed || row_chosen)) {
        return false;
    }
    story_page_order(app, short_cut
                              ? (Command){COMMAND_TRAVEL, .tile = point}
                              : (Command){COMMAND_FOLLOW, .number = thread ? thread->number : 0});
    return short_cut;
}

/* Giving up takes two presses: `chosen` is the number of the thread that has had one. */
static void draw_buttons(App *app, SDL_Rect row, const Thread *thread, PagePlace *place) {
    Ui *ui = app->ui;
    int32_t number = thread ? thread->number : 0;
    int32_t hints = app->playback ? 0 : hints_left(app->sim, thread);
    bool droppable = thread && thread->need == NEED_NONE && !app->playback;
    place->chosen = place->chosen == number ? number : 0;
    char label[32];
    text_format(label, sizeof label, "Hint (%d left)", hints);
    if (ui_button(ui, ui_column(row, 1, 3),
                  thread && ERRANDS[thread->kind].game == GAME_NONE ? label : "Show me",
                  hints > 0 ? BUTTON_PLAIN : BUTTON_HIDDEN)) {
        story_page_order(app, thread && thread->kind == ERRAND_SKETCH
                                  ? (Command){COMMAND_PONDER, .tile = thread->target}
                                  : (Command){COMMAND_WONDER, .number = number});
    }
    bool asked = place->chosen > 0;
    if (ui_button(ui, ui_column(row, 2, 3), asked ? "Really?" : "Give up",
                  !droppable ? BUTTON_HIDDEN
                  : asked    ? BUTTON_DANGER
                             : BUTTON_PLAIN)) {
        place->chosen = number;
        if (asked) {
            story_page_order(app, (Command){COMMAND_DROP, .number = number});
        }
    }
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    const Sim *sim = app->sim;
    int rows = 1 + threads_of(sim)->count;
    recap_draw_chapter(app, &area);
    place->list.selected = MIN(place->list.selected, rows - 1);
    ui_focus_first(app->ui);
    ListView view = ui_list_begin(app->ui, ui_cut_left(&area, area.w * 3 / 8, UI_PADDING),
                                  &place->list, rows, ROW);
    for (int row = view.first; row < view.end; row++) {
        draw_row(app, ui_list_row(app->ui, &view, row), thread_in_row(sim, row));
    }
    ui_list_end(app->ui, &view);
    const Thread *thread = thread_in_row(sim, place->list.selected);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    if (thread) {
        draw_thread(app, area, thread);
    } else {
        draw_story(app, area);
    }
    bool gone = draw_way_button(app, ui_column(buttons, 0, 3), thread, view.chosen);
    draw_buttons(app, buttons, thread, place);
    return gone ? SCREEN_POP : SCREEN_STAY;
}

const StoryPage ERRANDS_PAGE = {"Errands", SPRITE_ICON_ERRANDS, is_shown, .draw = draw};
