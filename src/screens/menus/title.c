#include "screens/common/listing.h"
#include "screens/screens.h"

enum {
    STAGE_HEIGHT = 304,
    SHADE_ALPHA = 120,
    BOARD_WIDTH = 148,
    BOARD_WIDTH_MAX = 260,
    BOARD_HEIGHT = 28,
    BOARD_GAP = 5,
    BOARD_SKEW = 5
};

typedef struct {
    Screen screen;
    bool can_continue;
    SaveEntry latest;
    Listing listing;
} TitleScreen;

void title_draw_lettering(App *app, int y) {
    /* A shade that fades downwards, so that the letters stand clear of any land. */
    SDL_Rect canvas = canvas_bounds(app->canvas);
    int solid = y + SPRITES[SPRITE_TITLE].height / 2;
    canvas_blend(app->canvas, ui_cut_top(&canvas, solid, 0), COLOUR_WATER_0, SHADE_ALPHA);
    for (int alpha = SHADE_ALPHA; alpha > 0; alpha -= 4) {
        canvas_blend(app->canvas, ui_cut_top(&canvas, 3, 0), COLOUR_WATER_0, alpha);
    }
    canvas_sprite(app->canvas, SPRITE_TITLE, 0, (canvas.w - SPRITES[SPRITE_TITLE].width) / 2, y);
}

static void find_latest(TitleScreen *self, App *app) {
    if (*self->listing.error.message) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", self->listing.error.message);
    }
    const SaveEntry *latest = saves_find(&self->listing.saves, NULL);
    self->can_continue = latest != NULL;
    if (latest) {
        self->latest = *latest;
    }
    listing_free(&self->listing);
}

static void resume(Screen *screen, App *app) {
    listing_start(&((TitleScreen *)screen)->listing, app, saves_list_latest);
    soundscape_title(app->audio);
}

/* With a vine at its foot. */
static void draw_post(App *app, SDL_Rect post) {
    const SpriteInfo *wood = &SPRITES[SPRITE_PLANK_POST];
    int x = post.x + (post.w - wood->width) / 2;
    canvas_pill(app->canvas, (SDL_Rect){x - 3, post.y + post.h - 4, 30, 8}, COLOUR_WATER_0, 80);
    SDL_Rect before = canvas_clip(app->canvas, post);
    for (int y = post.y; y < post.y + post.h; y += wood->height) {
        canvas_sprite(app->canvas, SPRITE_PLANK_POST, 0, x, y);
    }
    canvas_unclip(app->canvas, before);
    canvas_fill(app->canvas, (SDL_Rect){x + 3, post.y - 1, 9, 1}, COLOUR_EARTH_0);
    canvas_sprite(app->canvas, SPRITE_PANEL_VINES, 1, x - 29, post.y + post.h - 26);
}

/* Nailed on by hand, so each is a little to one side. */
static bool next_board(App *app, SDL_Rect *post, const char *label, const char *remark) {
    SDL_Rect board = ui_cut_top(post, BOARD_HEIGHT + (remark ? TEXT_HEIGHT : 0), BOARD_GAP);
    board.w = remark ? text_width(app->canvas, FACE_TEXT, remark) + 2 * UI_PADDING : 0;
    board.w = CLAMP(board.w, BOARD_WIDTH, BOARD_WIDTH_MAX);
    board.x += (post->w - board.w) / 2 + (ui_next_widget(app->ui) % 2 ? BOARD_SKEW : -BOARD_SKEW);
    return ui_signboard(app->ui, board, label, remark);
}

static Transition draw(Screen *screen, App *app) {
    TitleScreen *self = (TitleScreen *)screen;
    if (listing_arrives(&self->listing, app)) {
        find_latest(self, app);
    }
    Ui *ui = app->ui;
    SDL_Rect stage = ui_centred(ui, BOARD_WIDTH, STAGE_HEIGHT);
    title_draw_lettering(app, ui_cut_top(&stage, SPRITES[SPRITE_TITLE].height, 0).y);
    SDL_Rect line = ui_cut_top(&stage, TEXT_HEIGHT, self->can_continue ? 10 : 24);
    TextStyle style = ui_ink_over_world();
    style.align = ALIGN_CENTRE;
    text_draw_styled(app->canvas, "An endless world, grown from any word", line.x + line.w / 2,
                     line.y, style);
    stage.h = 4 * (BOARD_HEIGHT + BOARD_GAP) +
              (self->can_continue ? BOARD_HEIGHT + TEXT_HEIGHT + BOARD_GAP : 0) + 36;
    draw_post(app, stage);
    ui_cut_top(&stage, BOARD_GAP, 0);

    bool sound = self->latest.health == SAVE_SOUND;
    bool continued =
        self->can_continue &&
        next_board(app, &stage, "Continue", sound ? self->latest.summary.name : "cannot be opened");
    bool begun = next_board(app, &stage, "New world", NULL) || ui_shortcut(ui, ACTION_NEW_WORLD);
    bool loading = next_board(app, &stage, "Library", NULL) || ui_shortcut(ui, ACTION_SAVES);
    bool options = next_board(app, &stage, "Options", NULL);
    bool quit = next_board(app, &stage, "Quit", NULL);
    static const Hint HINTS[] = {{ACTION_CONFIRM, "Choose"},
                                 {ACTION_NEW_WORLD, "New world"},
                                 {ACTION_SAVES, "Library"},
                                 {ACTION_HELP, "Help"}};
    ui_hints(ui, HINTS, COUNT_OF(HINTS));
    SDL_Rect canvas = canvas_bounds(app->canvas);
    style.align = ALIGN_RIGHT;
    text_draw_styled(app->canvas, WANDERSEED_VERSION, canvas.w - 6, canvas.h - UI_HINTS_HEIGHT + 5,
                     style);

    if (ui_shortcut(ui, ACTION_HELP)) {
        return SCREEN_PUSH(help_screen(app));
    }
    if (continued) {
        return screen_depart(departure_to(DEPART_LOAD, self->latest.path));
    }
    if (begun) {
        return SCREEN_PUSH(seed_screen(app));
    }
    if (loading) {
        return SCREEN_PUSH(saves_screen(app));
    }
    if (options) {
        return SCREEN_PUSH(options_screen(app));
    }
    return quit ? SCREEN_QUIT : SCREEN_STAY;
}

static void close_title(Screen *screen, App *app) {
    (void)app;
    listing_free(&((TitleScreen *)screen)->listing);
}

/* No frame waits for its first list: the game is starting, or a world is being left. */
Screen *title_screen(App *app) {
    static const ScreenType TYPE = {"title", BEHIND_WORLD, .draw = draw, .resume = resume,
                                    .close = close_title};
    TitleScreen *self = screen_create(&TYPE, sizeof *self);
    Error error;
    if (!saves_list_latest(app->saves_folder, &self->listing.saves, &error)) {
        self->listing.error = error;
    }
    app_mention_unknown(app, &self->listing.saves);
    find_latest(self, app);
    soundscape_title(app->audio);
    return &self->screen;
}
