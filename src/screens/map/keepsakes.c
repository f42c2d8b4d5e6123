#include "screens/map/keepsakes.h"

#include <inttypes.h>

#include "base/os.h"
#include "gen/code.h"
#include "image/postcard.h"
#include "screens/common/chores.h"
#include "screens/common/picture.h"
#include "screens/map/atlas_drawing.h"
#include "sim/core/sky.h"

enum {
    BORDER = 8,
    CAPTION_HEIGHT = 46,
    STAMP = 34,
    DOUBLED_WIDTH_MAX = 1024, /* smaller pictures are saved at twice the size */
};

typedef struct {
    Chore chore;
    const char *kind, *saves_folder;
    Canvas *canvas; /* its own */
    SDL_Rect picture;
    char code[CODE_BYTES];

    char path[PATH_BYTES];
    bool saved;
    Error error;
} Keepsake;

static void draw_stamp(Canvas *canvas, SDL_Rect area, SpriteId sprite) {
    canvas_fill(canvas, area, COLOUR_RED_1);
    for (int along = 2; along < STAMP - 2; along += 4) {
        canvas_fill(canvas, (SDL_Rect){area.x + along, area.y, 2, 1}, COLOUR_WHITE);
        canvas_fill(canvas, (SDL_Rect){area.x + along, area.y + STAMP - 1, 2, 1}, COLOUR_WHITE);
        canvas_fill(canvas, (SDL_Rect){area.x, area.y + along, 1, 2}, COLOUR_WHITE);
        canvas_fill(canvas, (SDL_Rect){area.x + STAMP - 1, area.y + along, 1, 2}, COLOUR_WHITE);
    }
    canvas_fill(canvas, ui_inset(area, 4), COLOUR_SAND_2);
    canvas_sprite(canvas, sprite, 0, area.x + (STAMP - SPRITES[sprite].width) / 2,
                  area.y + (STAMP - SPRITES[sprite].height) / 2);
}

static void draw_caption(const Keepsake *keepsake, const char *title) {
    Canvas *canvas = keepsake->canvas;
    SDL_Rect area = {BORDER + 2, keepsake->picture.y + keepsake->picture.h + 6,
                     keepsake->picture.w - 2, STAMP};
    draw_stamp(canvas, ui_cut_right(&area, STAMP, 8), SPRITE_MARK_LIT_BEACON);
    TextStyle style = {.colour = COLOUR_EARTH_1, .highlight = COLOUR_WATER_1};
    text_draw_fitted(canvas, title, area.x, area.y, area.w, style);
    text_draw(canvas, keepsake->code, area.x, area.y + TEXT_HEIGHT + 2, COLOUR_WATER_1);
    text_draw_styled(canvas, "Wanderseed", area.x + area.w, area.y + TEXT_HEIGHT + 2,
                     (TextStyle){.colour = COLOUR_EARTH_2, .align = ALIGN_RIGHT});
}

/* KIND-1.png, or the first number that is not taken. */
static bool new_path(const char *saves, const char *kind, char path[PATH_BYTES], Error *error) {
    char name[64];
    char folder[PATH_BYTES];
    text_format(name, sizeof name, "%ss", kind);
    os_path_join(folder, saves, name);
    if (!os_make_folder(folder, error)) {
        return false;
    }
    int number = 0;
    do {
        text_format(name, sizeof name, "%s-%d.png", kind, ++number);
        os_path_join(path, folder, name);
    } while (os_file_wall_time(path) != 0);
    return true;
}

static void write_keepsake(Chore *chore) {
    Keepsake *self = (Keepsake *)chore;
    Image image = picture_of(self->canvas, canvas_bounds(self->canvas));
    canvas_destroy(self->canvas);
    if (MAX(image.width, image.height) <= DOUBLED_WIDTH_MAX) {
        Image small = image;
        image = picture_doubled(&small);
        image_free(&small);
    }
    self->saved = new_path(self->saves_folder, self->kind, self->path, &self->error) &&
                  postcard_save(&image, self->code, self->path, &self->error);
    image_free(&image);
}

static void report(Chore *chore, App *app) {
    Keepsake *self = (Keepsake *)chore;
    if (self->saved) {
        ui_toast(app->ui, TOAST_NEWS,
                 "Saved " KEY_WORDS("%s") ". Press " KEY_WORDS("%s") " for the library's Pictures.",
                 os_path_name(self->path), input_label(app->input, ACTION_SAVES).text);
        return;
    }
    error_set(&self->error, "The %s was not saved: %s", self->kind, self->error.message);
    ui_toast(app->ui, TOAST_TROUBLE, "%s", self->error.message);
    if (app->ending) {
        app_fail_at_exit(app, &self->error);
    }
}

/* A blank card with room for a picture of that size. */
static Keepsake *keepsake_begin(App *app, const char *kind, int width, int height) {
    static const ChoreType TYPE = {write_keepsake, report};
    Keepsake *self = chore_create(&TYPE, sizeof *self);
    Canvas *canvas = canvas_create_beside(app->canvas);
    self->kind = kind;
    self->saves_folder = app->saves_folder;
    self->canvas = canvas;
    self->picture = (SDL_Rect){BORDER, BORDER, width, height};
    code_of_tile(app->sim->seed.number, sim_surface_tile(app->sim), self->code);
    canvas_resize(canvas, width + 2 * BORDER, height + BORDER + CAPTION_HEIGHT);
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_WHITE);
    canvas_outline(canvas, canvas_bounds(canvas), COLOUR_SAND_0);
    canvas_outline(canvas, ui_inset(self->picture, -1), COLOUR_EARTH_1);
    return self;
}

static void keepsake_send(App *app, Keepsake *keepsake, const char *title) {
    draw_caption(keepsake, title);
    ui_sound(app->ui, SOUND_UI_SHUTTER);
    chore_start(app, &keepsake->chore);
}

/* The landmark in sight, or else the kind of land. */
static Phrase whereabouts(const Sim *sim) {
    TilePoint tile = sim_tile(sim);
    TilePoint near = sim_outdoors(sim) ? sim->noticed : sim->player.level.entrance;
    Landmark landmark;
    if ((!sim_outdoors(sim) || tile_distance(tile, near) < ROOM_HEIGHT) &&
        gen_landmark_at(world_generator(sim->world), near, &landmark)) {
        return wording_landmark(sim, landmark);
    }
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "the %s",
                BIOMES[world_tile(sim->world, OUTDOORS, tile).biome].name);
    return phrase;
}

void keepsake_take_postcard(App *app) {
    scene_draw_portrait(app->scene, app->land, app->sim);
    SDL_Rect view = canvas_bounds(app->land);
    Keepsake *keepsake = keepsake_begin(app, "postcard", view.w, view.h);
    canvas_paste(keepsake->canvas, app->land, keepsake->picture.x, keepsake->picture.y);
    char title[256];
    text_format(title, sizeof title, "Greetings from " KEY_WORDS("%s") ", day %" PRId64,
                whereabouts(app->sim).text, sky_now(app->sim).day);
    keepsake_send(app, keepsake, title);
}

static void draw_map(App *app, void *view) {
    const Sim *sim = app->sim;
    Atlas atlas = atlas_lay_out(sim, view);
    Keepsake *keepsake = keepsake_begin(app, "map", atlas.size.x, atlas.size.y);
    atlas_draw(&atlas, keepsake->canvas, sim,
               (SDL_Point){keepsake->picture.x, keepsake->picture.y});
    char title[sizeof sim->seed.typed + 64];
    text_format(title, sizeof title, "%s explored in " KEY_WORDS("%s"),
                wording_count(sim->explored, "room").text, sim->seed.typed);
    keepsake_send(app, keepsake, title);
    atlas_free(&atlas);
}

void keepsake_export_map(App *app, MapView *view) {
    chores_wait(app, "Drawing the map", draw_map, view);
}
