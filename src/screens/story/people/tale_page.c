/* The journal's page of the keepers who have been met, and of the scenes seen, to read again. */
#include "render/story/people/pictures.h"
#include "screens/journal/story_page.h"
#include "screens/story/people/box.h"
#include "screens/story/people/finale.h"
#include "sim/features/story/story.h"
#include "words/tale.h"

enum { ROW = 18, ANSWERS = CHOICE_LINES / 2, FRAMED = PORTRAIT_SIDE + 2 * UI_GAP };

/* A page of a scene. Read again, a choice has one for each answer. */
typedef struct {
    int32_t turn, answer;
} Leaf;

static bool is_shown(const Sim *sim) {
    return id_set_count(&story_of(sim)->seen) > 0;
}

static bool has_met(const Sim *sim, KeeperId keeper) {
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        for (const char *turn = CASTS[scene]; *turn && story_has_seen(sim, scene); turn++) {
            if (keeper_of_initial(*turn) == keeper) {
                return true;
            }
        }
    }
    return false;
}

static int list_leaves(SceneId scene, Leaf leaves[SCENE_LINES_MAX]) {
    const char *cast = CASTS[scene];
    int count = 0;
    for (int32_t turn = 0; cast[turn]; turn++) {
        int32_t answers = cast[turn + 1] == CAST_CHOICE ? ANSWERS : 0;
        for (int32_t answer = 0; answer <= answers && cast[turn] != CAST_CHOICE; answer++) {
            leaves[count++] = (Leaf){turn, answer};
        }
    }
    return count;
}

/* Whoever is speaking in the page being read is in the frame. */
static void draw_keepers(App *app, SDL_Rect area, const TalkPage *page) {
    for (KeeperId keeper = 0; keeper < KEEPER_COUNT; keeper++) {
        SDL_Rect column = ui_column(area, (int)keeper, KEEPER_COUNT);
        SDL_Rect picture = {column.x + (column.w - PORTRAIT_SIDE) / 2, column.y + 2, PORTRAIT_SIDE,
                            PORTRAIT_SIDE};
        Person person = people_get(app->sim, who_keeper(keeper));
        bool met = has_met(app->sim, keeper);
        bool speaks = page->voice == VOICE_PERSON && page->speaker.who.keeper == keeper;
        pictures_draw_portrait(app->canvas, &person, (SDL_Point){picture.x, picture.y},
                               (Sitting){1, speaks ? EXPRESSION_TALKING : EXPRESSION_STILL, met});
        if (speaks) {
            ui_frame(app->ui, picture);
        } else {
            canvas_outline(app->canvas, ui_inset(picture, -1),
                           met ? COLOUR_EARTH_2 : COLOUR_SAND_0);
        }
        TextStyle style = ui_ink(app->ui, speaks ? INK_HEADING : INK_SOFT);
        style.align = ALIGN_CENTRE;
        text_draw_styled(app->canvas, met ? KEEPERS[keeper].name : "?", column.x + column.w / 2,
                         column.y + FRAMED - 1, style);
    }
}

static void draw_leaf(App *app, SDL_Rect area, SceneId scene, Leaf leaf, const TalkPage *page) {
    Ui *ui = app->ui;
    ui_heading(ui, &area, TALE[scene].title);
    if (leaf.answer > 0) {
        TalkPage question;
        char said[WORDS_BYTES + 16];
        talk_scene_page(app->sim, scene, leaf.turn, 0, &question);
        text_format(said, sizeof said, "%s: %s", leaf.answer == 1 ? "You" : "Or you",
                    words_for(app->sim, question.choices[leaf.answer - 1].words).text);
        ui_label(ui, ui_cut_top(&area, TEXT_HEIGHT, UI_GAP), said, INK_SOFT);
    }
    if (page->voice != VOICE_NARRATOR) {
        ui_label(ui, ui_cut_top(&area, TEXT_HEIGHT, 0),
                 page->voice == VOICE_LOG ? "Avis's log" : person_name(page->speaker.name),
                 INK_HEADING);
    }
    ui_paragraph(ui, area, words_of_speech(sim_generator(app->sim), &page->words).text,
                 page->voice == VOICE_NARRATOR ? INK_SOFT : INK_PLAIN);
}

/* `chosen` is the leaf being read. */
static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    Ui *ui = app->ui;
    SceneId scenes[SCENE_COUNT] = {SCENE_MEETING};
    int count = 0;
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        if (story_has_seen(app->sim, scene)) {
            scenes[count++] = scene;
        }
    }
    SDL_Rect keepers = ui_cut_top(&area, FRAMED + TEXT_HEIGHT, UI_GAP + 2);
    int before = place->list.selected;
    ListView view =
        ui_list_begin(ui, ui_cut_left(&area, area.w * 3 / 8, UI_PADDING), &place->list, count, ROW);
    for (int row = view.first; row < view.end; row++) {
        ui_label(ui, ui_list_row(ui, &view, row), TALE[scenes[row]].title, INK_PLAIN);
    }
    ui_list_end(ui, &view);

    SceneId scene = scenes[place->list.selected];
    Leaf leaves[SCENE_LINES_MAX] = {0};
    int last = list_leaves(scene, leaves) - 1;
    place->chosen = place->list.selected == before ? CLAMP(place->chosen, 0, last) : 0;
    TalkPage page;
    Leaf leaf = leaves[place->chosen];
    talk_scene_page(app->sim, scene, leaf.turn, leaf.answer, &page);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    draw_keepers(app, keepers, &page);
    draw_leaf(app, area, scene, leaf, &page);

    char label[32];
    text_format(label, sizeof label, "On (%d of %d)", place->chosen + 1, last + 1);
    if (ui_button(ui, ui_column(buttons, 0, 3), label, BUTTON_PRIMARY) || view.chosen) {
        place->list.selected += place->chosen == last && place->list.selected < count - 1;
        place->chosen = place->chosen == last ? 0 : place->chosen + 1;
    }
    place->chosen -= ui_button(ui, ui_column(buttons, 1, 3), "Back",
                               place->chosen > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    bool ended = story_has_ended(app->sim) && story_of(app->sim)->told == TOWERS;
    return ui_button(ui, ui_column(buttons, 2, 3), "The fires",
                     ended ? BUTTON_PLAIN : BUTTON_HIDDEN)
               ? SCREEN_PUSH(finale_screen(app))
               : SCREEN_STAY;
}

const StoryPage TALE_PAGE = {"The tale", SPRITE_ICON_KETTLE, is_shown, .draw = draw};
