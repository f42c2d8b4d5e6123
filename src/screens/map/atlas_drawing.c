#include "screens/map/atlas_drawing.h"

#include "base/memory.h"
#include "render/map/marks.h"

enum {
    SPECK_ZOOM = MAP_ZOOM_TILES + 8, /* from here out, a whole block of rooms is a pixel or two */
    SPECK_PIXELS = 3,
    FRAME_SPARE = 3,
    COMPASS_INSET = 24,
};

static SDL_Rect land_rect(const MapCamera *camera, const Cluster *land) {
    SDL_Point from = map_camera_tile_point(camera, land->low);
    SDL_Point to = map_camera_tile_point(camera, land->high);
    return (SDL_Rect){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
}

/* Land too small to see is shown as a dot. */
static void draw_specks(Canvas *canvas, const MapCamera *camera, const Cluster *land) {
    SDL_Rect rect = land_rect(camera, land);
    if (land->parts[0] && MAX(rect.w, rect.h) > SPECK_PIXELS) {
        draw_specks(canvas, camera, land->parts[0]);
        draw_specks(canvas, camera, land->parts[1]);
    } else {
        canvas_fill(canvas, (SDL_Rect){rect.x - 1, rect.y - 1, SPECK_PIXELS, SPECK_PIXELS},
                    COLOUR_EARTH_1);
    }
}

static Phrase number_of(size_t panel) {
    return wording_number((int64_t)panel);
}

static bool overlaps_any(SDL_Rect rect, const SDL_Rect *others, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (SDL_HasIntersection(&rect, &others[i])) {
            return true;
        }
    }
    return false;
}

/* On the overview, a frame round each panel's land, and its number where there is room. */
static void draw_key(const Atlas *atlas, Canvas *canvas, const MapCamera *camera) {
    SDL_Rect *numbers = memory_zeroed(atlas->count, sizeof *numbers);
    for (size_t i = 1; i < atlas->count; i++) {
        SDL_Rect frame = ui_inset(land_rect(camera, atlas->panels[i].land), -FRAME_SPARE);
        canvas_outline(canvas, frame, COLOUR_WATER_1);
        SDL_Rect number = {frame.x, frame.y - TEXT_HEIGHT - FRAME_SPARE,
                           text_width(canvas, FACE_TEXT, number_of(i).text), TEXT_HEIGHT};
        if (!overlaps_any(ui_inset(number, -TEXT_NARROW), numbers, i)) {
            numbers[i] = number;
        }
    }
    for (size_t i = 1; i < atlas->count; i++) {
        if (!SDL_RectEmpty(&numbers[i])) {
            text_draw_styled(canvas, number_of(i).text, numbers[i].x, numbers[i].y,
                             (TextStyle){.colour = COLOUR_WATER_1, .outline = COLOUR_WHITE});
        }
    }
    free(numbers);
}

/* Panels differ in scale, so each gives its width too, if that fits. */
static void draw_heading(const Atlas *atlas, size_t panel, Canvas *canvas,
                         const MapCamera *camera) {
    SDL_Rect area = camera->area;
    SDL_Rect line = {area.x + 4, area.y - ATLAS_HEADING_HEIGHT + 2, area.w - 8, TEXT_HEIGHT};
    char text[2 * sizeof(Phrase)] = "Overview";
    if (panel > 0) {
        text_format(text, sizeof text, KEY_WORDS("%s") " %s", number_of(panel).text,
                    atlas_heading(atlas->panels[panel].land).text);
    }
    TextStyle style = {.colour = COLOUR_EARTH_1, .highlight = COLOUR_WATER_1};
    int taken = text_draw_styled(canvas, text, line.x, line.y, style);
    int64_t rooms = ((int64_t)area.w << (int)camera->zoom) / ROOM_PIXEL_WIDTH;
    text_format(text, sizeof text, "%s across", wording_count(rooms, "room").text);
    if (taken + 2 * TEXT_NARROW + text_width(canvas, FACE_TEXT, text) <= line.w) {
        text_draw_styled(canvas, text, line.x + line.w, line.y,
                         (TextStyle){.colour = COLOUR_EARTH_3, .align = ALIGN_RIGHT});
    }
    canvas_outline(canvas, ui_inset(area, -1), COLOUR_EARTH_1);
}

static void draw_panel(const Atlas *atlas, size_t panel, MapView *view, Canvas *canvas,
                       const Sim *sim) {
    const MapCamera *camera = &view->camera;
    SDL_Rect area = camera->area;
    bool headed = atlas->count > 1;
    map_view_draw(view, canvas, sim, MAP_NO_HURRY);
    if (atlas->panels[panel].land && camera->zoom >= SPECK_ZOOM) {
        draw_specks(canvas, camera, atlas->panels[panel].land);
    }
    if (headed && panel == 0) {
        draw_key(atlas, canvas, camera);
    } else {
        map_spots_draw_names(&view->spots, canvas, camera, NULL, &(Covers){0});
    }
    if (panel == 0) {
        map_compass_draw(
            canvas, (SDL_Point){area.x + area.w - COMPASS_INSET, area.y + area.h - COMPASS_INSET});
    }
    if (headed) {
        draw_heading(atlas, panel, canvas, camera);
    }
}

void atlas_draw(const Atlas *atlas, Canvas *canvas, const Sim *sim, SDL_Point corner) {
    MapView *view = memory_zeroed(1, sizeof *view);
    for (size_t panel = 0; panel < atlas->count; panel++) {
        /* Afresh, so that only one panel's patches are held at a time. */
        map_view_init(view, sim);
        view->level = atlas->level;
        view->camera = atlas->panels[panel].camera;
        view->camera.area.x += corner.x;
        view->camera.area.y += corner.y;
        draw_panel(atlas, panel, view, canvas, sim);
        map_view_free(view);
    }
    free(view);
}
