/* The New world screen. */
#include <inttypes.h>

#include "content/landmarks.h"
#include "render/map/preview.h"
#include "screens/common/listing.h"
#include "screens/common/wording.h"
#include "screens/menus/random_seed.h"
#include "screens/screens.h"
#include "ui/field.h"

enum { WIDTH = 580, HEIGHT = 256, PREVIEW_WIDTH = 256, RECENT_MAX = 4, CHIP_HEIGHT = 20 };

typedef struct {
    Screen screen;
    Field field;
    char spare[RANDOM_SEED_BYTES]; /* stands in for a blank field */
    char today[DATE_BYTES];
    Listing listing;
    const char *recent[RECENT_MAX];
    size_t recent_count;
    MapPreview *preview;

    /* How the field reads. */
    bool valid;
    Seed seed;
    const SaveEntry *save; /* of that seed, or NULL */
    int64_t offered;       /* worlds that it could be meant for */
    char reading[sizeof(Error)];
    char remark[160];
} SeedScreen;

static void describe(SeedScreen *self, bool blank) {
    const Seed *seed = &self->seed;
    RoomPoint room = seed_room(seed);
    char *out = self->reading;
    size_t size = sizeof self->reading;
    if (blank) {
        text_format(out, size, "Left blank, the seed will be\n" KEY_WORDS("%s"), seed->typed);
    } else if (seed->kind == SEED_CODE) {
        text_format(out, size, "A place code, for room\n" TEXT_MARK "%" PRId64 ", %" PRId64,
                    room.gx, room.gy);
    } else {
        text_format(out, size, "%s\n" TEXT_MARK "%" PRIu64,
                    seed->kind == SEED_NUMBER ? "This is world number"
                                              : "These words grow world number",
                    seed->number);
    }
}

static void remark(SeedScreen *self, const App *app) {
    char *out = self->remark;
    size_t size = sizeof self->remark;
    int64_t best = saves_best_time(app->saves_folder, self->seed.number);
    bool daily = strcmp(self->seed.typed, self->today) == 0;
    if (self->offered > (self->save != NULL)) {
        text_format(out, size, "You have %s in this land.",
                    wording_count(self->offered, "world").text);
    } else if (self->save && self->save->stray) {
        text_format(out, size, "Your world's file is gone, but its backup has %s explored.",
                    wording_count(self->save->summary.rooms, "room").text);
    } else if (best && !self->seed.elsewhere) {
        text_format(out, size, "%s time to the third beacon: " KEY_WORDS("%s"),
                    daily ? "Today's world. Your best" : "Your best", wording_duration(best).text);
    } else if (self->save) {
        text_format(out, size, "You were here %s, and explored %s.",
                    wording_age(self->save->summary.saved_at, os_wall_time()).text,
                    wording_count(self->save->summary.rooms, "room").text);
    } else {
        text_format(out, size, "%s",
                    daily ? "Today's world, for everyone. How soon can you light three beacons?"
                          : "The same seed always grows the same world, for everyone.");
    }
}

static void read_field(SeedScreen *self, const App *app) {
    bool blank = seed_is_blank(self->field.text);
    Error error;
    self->valid = seed_read(blank ? self->spare : self->field.text, &self->seed, &error);
    self->save = self->valid ? saves_find(&self->listing.saves, &self->seed) : NULL;
    self->offered = 0;
    for (size_t index = 0; self->valid && index < self->listing.saves.count; index++) {
        self->offered += saves_is_on_offer(&self->listing.saves.entries[index], &self->seed);
    }
    map_preview_set(self->preview, self->valid ? &self->seed : NULL);
    if (self->valid) {
        describe(self, blank);
        remark(self, app);
    } else {
        text_format(self->reading, sizeof self->reading, "%s", error.message);
    }
}

static void set_text(SeedScreen *self, const App *app, const char *text) {
    field_init(&self->field, text, FIELD_CHARACTERS_MAX);
    read_field(self, app);
    if (input_device(app->input) == DEVICE_MOUSE) {
        self->screen.focus.widget = 0; /* the field, so that Enter starts and letters type */
    }
}

static void draw_reading(const SeedScreen *self, App *app, SDL_Rect area) {
    Ui *ui = app->ui;
    SDL_Rect reading = self->valid ? ui_cut_top(&area, 2 * TEXT_HEIGHT, UI_GAP) : area;
    SDL_Rect margin = ui_cut_left(&reading, 20, 0);
    TextStyle style = ui_ink(ui, self->valid ? INK_GOOD : INK_BAD);
    style.highlight = ui_ink(ui, INK_PLAIN).colour;
    text_draw_styled(app->canvas, self->valid ? "✓" : "✗", margin.x, margin.y, style);
    text_draw_wrapped(app->canvas, self->reading, reading, style);
    if (self->valid) {
        ui_rule(ui, &area);
        ui_paragraph(ui, area, self->remark, INK_SOFT);
    }
}

static void draw_preview(SeedScreen *self, App *app, SDL_Rect area) {
    Ui *ui = app->ui;
    SDL_Rect legend = ui_cut_bottom(&area, TEXT_HEIGHT, 0);
    SDL_Rect caption = ui_cut_bottom(&area, TEXT_HEIGHT, 8);
    map_preview_draw(self->preview, app->canvas, area);
    ui_frame(ui, area);
    if (!self->valid) {
        return;
    }
    char line[64];
    text_format(line, sizeof line, "%s",
                wording_capitalised(map_preview_caption(self->preview)).text);
    ui_label(ui, caption, line, INK_PLAIN);
    static const struct {
        SpriteId sprite;
        int cell;
        const char *name;
    } MARKS[] = {{SPRITE_MARK_PLAYER, 0, "You"},
                 {SPRITE_MARK_LANDMARKS, LANDMARK_BEACON, "Beacon"},
                 {SPRITE_MARK_LANDMARKS, LANDMARK_CAVE, "Cave"}};
    int x = legend.x - 2;
    for (size_t index = 0; index < COUNT_OF(MARKS); index++) {
        canvas_sprite(app->canvas, MARKS[index].sprite, MARKS[index].cell, x, legend.y);
        x += 30 + text_draw_styled(app->canvas, MARKS[index].name, x + 18, legend.y,
                                   ui_ink(ui, INK_SOFT));
    }
}

static void recent_seeds(SeedScreen *self, App *app, SDL_Rect area) {
    if (!self->recent_count) {
        return;
    }
    ui_label(app->ui, ui_cut_left(&area, 6 * TEXT_NARROW, 6), "Recent", INK_SOFT);
    for (size_t index = 0; index < self->recent_count; index++) {
        int width =
            MIN(text_width(app->canvas, FACE_TEXT, self->recent[index]), 13 * TEXT_NARROW) + 10;
        if (area.w < MIN(width, 7 * TEXT_NARROW)) {
            break;
        }
        if (ui_button(app->ui, ui_cut_left(&area, MIN(width, area.w), UI_GAP), self->recent[index],
                      BUTTON_PLAIN)) {
            set_text(self, app, self->recent[index]);
        }
    }
}

static Transition start(SeedScreen *self, App *app, bool fresh) {
    if (!self->valid) {
        ui_sound(app->ui, SOUND_UI_REFUSE);
        return SCREEN_STAY;
    }
    if (seed_is_blank(self->field.text)) {
        ui_toast(app->ui, TOAST_NEWS, "Your seed is " KEY_WORDS("%s"), self->seed.typed);
    }
    return screen_depart((Departure){fresh ? DEPART_NEW : DEPART_SEED, .seed = self->seed});
}

static const char *start_verb(const SeedScreen *self) {
    if (self->offered > (self->save != NULL)) {
        return "Choose…";
    }
    return !self->save ? "Start" : self->save->stray ? "Recover" : "Continue";
}

static void draw_hints(const SeedScreen *self, App *app, FieldResult field) {
    const Hint hints[] = {ui_field_hint(app->ui, field, start_verb(self)),
                          {ACTION_NEXT, "Next"},
                          {ACTION_EXTRA_1, "Random"},
                          {ACTION_EXTRA_2, "Daily"},
                          {ACTION_BACK, "Back"}};
    ui_hints(app->ui, hints, COUNT_OF(hints));
}

static Transition draw(Screen *screen, App *app) {
    SeedScreen *self = (SeedScreen *)screen;
    if (listing_arrives(&self->listing, app)) {
        self->recent_count = saves_recent_seeds(&self->listing.saves, self->recent, RECENT_MAX);
        read_field(self, app);
    }
    Ui *ui = app->ui;
    int lettering = SPRITES[SPRITE_TITLE].height + 6;
    SDL_Rect stage = ui_centred(ui, WIDTH, lettering + HEIGHT);
    title_draw_lettering(app, ui_cut_top(&stage, lettering, 0).y);
    SDL_Rect area = ui_panel(ui, stage, PANEL_PARCHMENT);
    SDL_Rect preview = ui_cut_right(&area, PREVIEW_WIDTH + 2, 16);
    SDL_Rect others = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    SDL_Rect starts = ui_cut_bottom(&area, UI_ROW, 6);
    SDL_Rect recent = ui_cut_bottom(&area, CHIP_HEIGHT, 2);

    ui_heading(ui, &area, "New world");
    FieldResult field =
        ui_field(ui, ui_cut_top(&area, UI_ROW, 6), &self->field, "Any word, number or place code");
    if (field.changed) {
        read_field(self, app);
    }
    bool started = ui_button(ui, ui_column(starts, 0, self->offered ? 2 : 1), start_verb(self),
                             self->valid ? BUTTON_PRIMARY : BUTTON_DISABLED);
    bool fresh = ui_button(ui, ui_column(starts, 1, 2), "Start fresh",
                           self->offered ? BUTTON_PLAIN : BUTTON_HIDDEN);
    if (ui_keyed_button(ui, ui_column(others, 0, 3), "Random", BUTTON_PLAIN, ACTION_EXTRA_1)) {
        random_seed(os_entropy(), self->spare);
        set_text(self, app, self->spare);
    }
    if (ui_keyed_button(ui, ui_column(others, 1, 3), "Daily", BUTTON_PLAIN, ACTION_EXTRA_2)) {
        os_utc_date(os_wall_time(), self->today);
        set_text(self, app, self->today);
    }
    bool back = ui_button(ui, ui_column(others, 2, 3), "Back", BUTTON_PLAIN);
    recent_seeds(self, app, recent);
    draw_reading(self, app, area);
    draw_preview(self, app, (SDL_Rect){preview.x, preview.y + 2, PREVIEW_WIDTH, preview.h - 2});
    draw_hints(self, app, field);
    if (started || fresh || field.submitted) {
        return start(self, app, fresh);
    }
    return back || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    SeedScreen *self = (SeedScreen *)screen;
    listing_free(&self->listing);
    map_preview_destroy(self->preview);
}

Screen *seed_screen(App *app) {
    static const ScreenType TYPE = {"seed", BEHIND_WORLD, .draw = draw, .close = close_screen};
    SeedScreen *self = screen_create(&TYPE, sizeof *self);
    self->preview = map_preview_create();
    listing_start(&self->listing, app, saves_list); /* the title has told of any failure */
    random_seed(os_entropy(), self->spare);
    os_utc_date(os_wall_time(), self->today);
    set_text(self, app, "");
    return &self->screen;
}
