/* The help screen: a list of topics, and the chosen one beside it. */
#include "screens/help/topics.h"
#include "screens/screens.h"

enum { WIDTH = 580, HEIGHT = 300, LIST_WIDTH = 156, TOPIC_ROW = 24, MARGIN_LEAST = 40 };

typedef struct {
    Screen screen;
    List list;
} HelpScreen;

static bool is_listed(const App *app, const Topic *topic) {
    return !topic->story_only || !app->sim || app->sim->mode == MODE_STORY;
}

static int listed_count(const App *app) {
    int count = 0;
    for (int index = 0; index < TOPIC_COUNT; index++) {
        count += is_listed(app, &TOPICS[index]);
    }
    return count;
}

static const Topic *listed_topic(const App *app, int row) {
    const Topic *topic = TOPICS;
    while (!is_listed(app, topic) || row-- > 0) {
        topic++;
    }
    return topic;
}

static Label key_of(const App *app, const TopicPoint *point) {
    return point->icon ? (Label){""} : input_label(app->input, point->action);
}

static void draw_topic(App *app, const Topic *topic, SDL_Rect area) {
    ui_heading(app->ui, &area, topic->title);
    int margin = MARGIN_LEAST;
    int count = 0;
    for (; count < TOPIC_POINTS_MAX && topic->points[count].text; count++) {
        margin = MAX(margin, ui_key_cap_width(app->ui, key_of(app, &topic->points[count]).text));
    }
    for (const TopicPoint *point = topic->points; point < topic->points + count; point++) {
        int height =
            text_wrapped_size(app->canvas, FACE_TEXT, point->text, area.w - margin - TEXT_NARROW).y;
        ui_cut_top(&area, UI_GAP, 0);
        SDL_Rect row = ui_cut_top(&area, height, UI_GAP + 2);
        SDL_Rect side = ui_cut_left(&row, margin, TEXT_NARROW);
        Label key = key_of(app, point);
        SDL_Rect cap = {0, side.y + (side.h - UI_ICON) / 2,
                        point->icon ? UI_ICON : ui_key_cap_width(app->ui, key.text), UI_ICON};
        cap.x = side.x + (side.w - cap.w) / 2;
        if (point->icon) {
            canvas_sprite(app->canvas, point->icon, 0, cap.x, cap.y);
        } else if (*key.text) {
            canvas_pill(app->canvas, ui_inset(cap, -1), COLOUR_EARTH_1, OPAQUE);
            ui_key_cap(app->ui, key.text, cap.x, cap.y);
        }
        ui_paragraph(app->ui, row, point->text, INK_PLAIN);
    }
}

static Transition draw(Screen *screen, App *app) {
    HelpScreen *self = (HelpScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    SDL_Rect side = ui_cut_left(&area, LIST_WIDTH, UI_PADDING);
    ui_heading(ui, &side, "Help");
    ListView view = ui_list_begin(ui, side, &self->list, listed_count(app), TOPIC_ROW);
    for (int index = view.first; index < view.end; index++) {
        const Topic *topic = listed_topic(app, index);
        SDL_Rect row = ui_list_row(ui, &view, index);
        ui_cut_icon(ui, &row, topic->icon, 0);
        ui_label(ui, row, topic->title, INK_PLAIN);
    }
    ui_list_end(ui, &view);
    draw_topic(app, listed_topic(app, self->list.selected), area);
    ui_hints(ui, (const Hint[]){{ACTION_DOWN, "Next topic"}, {ACTION_BACK, "Close"}}, 2);
    return ui_closed(ui, ACTION_HELP) ? SCREEN_POP : SCREEN_STAY;
}

Screen *help_screen(App *app) {
    (void)app;
    static const ScreenType TYPE = {"help", BEHIND_WORLD, .draw = draw};
    return screen_create(&TYPE, sizeof(HelpScreen));
}
