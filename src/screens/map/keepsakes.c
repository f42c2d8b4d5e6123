#include "screens/map/keepsakes.h"

#include <inttypes.h>

#include "base/os.h"
#include "gen/code.h"
#include "image/postcard.h"
#include "screens/common/picture.h"
#include "screens/map/atlas_drawing.h"
#include "sim/core/sky.h"

enum {
    BORDER = 8,
    CAPTION_HEIGHT = 46,
    STAMP = 34,
    DOUBLED_WIDTH_MAX = 1024, /* smaller pictures are saved at twice the size */
};

/* A keepsake being made: the canvas has its size until it is finished. */
typedef struct {
    SDL_Rect canvas_before, picture;
    char code[CODE_BYTES];
} Keepsake;

static Keepsake keepsake_begin(App *app, int width, int height) {
    Keepsake keepsake = {canvas_bounds(app->land), {BORDER, BORDER, width, height}, ""};
    code_of_tile(app->sim->seed.number, sim_surface_tile(app->sim), keepsake.code);
    canvas_resize(app->land, width + 2 * BORDER, height + BORDER + CAPTION_HEIGHT);
    canvas_fill(app->land, canvas_bounds(app->land), COLOUR_WHITE);
    canvas_outline(app->land, canvas_bounds(app->land), COLOUR_SAND_0);
    canvas_outline(app->land, ui_inset(keepsake.picture, -1), COLOUR_EARTH_1);
    return keepsake;
}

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

static void draw_caption(Canvas *canvas, const Keepsake *keepsake, const char *title) {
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

static void keepsake_finish(App *app, const Keepsake *keepsake, const char *kind,
                            const char *title) {
    draw_caption(app->land, keepsake, title);
    Image image = picture_of(app->land, canvas_bounds(app->land));
    canvas_resize(app->land, keepsake->canvas_before.w, keepsake->canvas_before.h);
    if (MAX(image.width, image.height) <= DOUBLED_WIDTH_MAX) {
        Image small = image;
        image = picture_doubled(&small);
        image_free(&small);
    }
    char path[PATH_BYTES];
    Error error;
    if (new_path(app->saves_folder, kind, path, &error) &&
        postcard_save(&image, keepsake->code, path, &error)) {
        ui_toast(app->ui, TOAST_NEWS,
                 "Saved " KEY_WORDS("%s") ". It is under Pictures in the library: " KEY_WORDS("%s"),
                 os_path_name(path), input_label(app->input, ACTION_SAVES).text);
        ui_sound(app->ui, SOUND_UI_SHUTTER);
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "The %s was not saved: %s", kind, error.message);
    }
    image_free(&image);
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
    Image view = picture_of(app->land, canvas_bounds(app->land));
    Keepsake keepsake = keepsake_begin(app, view.width, view.height);
    canvas_image(app->land, view.pixels, keepsake.picture);
    char title[256];
    text_format(title, sizeof title, "Greetings from " KEY_WORDS("%s") ", day %" PRId64,
                whereabouts(app->sim).text, sky_now(app->sim).day);
    keepsake_finish(app, &keepsake, "postcard", title);
    canvas_image(app->land, view.pixels, canvas_bounds(app->land));
    image_free(&view);
}

void keepsake_export_map(App *app, const MapView *view) {
    const Sim *sim = app->sim;
    Atlas atlas = atlas_lay_out(sim, view);
    Keepsake keepsake = keepsake_begin(app, atlas.size.x, atlas.size.y);
    atlas_draw(&atlas, app->land, sim, (SDL_Point){keepsake.picture.x, keepsake.picture.y});
    char title[sizeof sim->seed.typed + 64];
    text_format(title, sizeof title, "%s explored in " KEY_WORDS("%s"),
                wording_count(sim->explored, "room").text, sim->seed.typed);
    keepsake_finish(app, &keepsake, "map", title);
    atlas_free(&atlas);
}
