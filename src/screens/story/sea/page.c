/* The open sketches, one at a time, beside the player's own map of the rooms that it lies among. */
#include "base/memory.h"
#include "map/paint.h"
#include "render/map/marks.h"
#include "render/story/sea/inkwork.h"
#include "screens/journal/story_page.h"
#include "words/words.h"
#include "world/explored.h"

enum { GAP = 8, NOTE_LINES = 2, ZOOM_MOST = 8 };

/* The land in a rectangle of the page. */
typedef struct {
    SDL_Rect area;
    TilePoint corner;
    int zoom; /* pixels to a tile */
} Inset;

/* Both pictures are painted once, and again only for another sketch or after a hint. */
typedef struct {
    Inkwork inkwork;
    Canvas *land;
    Inset inset;      /* that it shows... */
    int64_t explored; /* ...with this many rooms on the map */
} Kept;

static bool is_shown(const Sim *sim) {
    return sketches_count_open(sim) > 0 || sketches_count_dug(sim) > 0;
}

/* As near as shows all that the hints leave open, or all but a few tiles of it. */
static Inset inset_for(SDL_Rect area, TileArea bounds) {
    int zoom = MIN(area.w * 11 / 10 / bounds.width, area.h * 11 / 10 / bounds.height);
    zoom = CLAMP(zoom, 1, ZOOM_MOST);
    return (Inset){area,
                   {bounds.x + (bounds.width - area.w / zoom) / 2,
                    bounds.y + (bounds.height - area.h / zoom) / 2},
                   zoom};
}

static SDL_Rect inset_rect(Inset inset, TileArea tiles) {
    const int64_t far = 1 << 16;
    return (SDL_Rect){inset.area.x + (int)CLAMP(tiles.x - inset.corner.x, -far, far) * inset.zoom,
                      inset.area.y + (int)CLAMP(tiles.y - inset.corner.y, -far, far) * inset.zoom,
                      tiles.width * inset.zoom, tiles.height * inset.zoom};
}

static SDL_Point inset_point(Inset inset, TilePoint tile) {
    SDL_Rect square = inset_rect(inset, tile_surroundings(tile, 0, 0));
    return (SDL_Point){square.x + inset.zoom / 2, square.y + inset.zoom / 2};
}

static void paint_land(Canvas *canvas, const Sim *sim, Inset inset) {
    inset.area.x = inset.area.y = 0;
    canvas_resize(canvas, inset.area.w, inset.area.h);
    TileArea tiles = {inset.corner.x, inset.corner.y, inset.area.w / inset.zoom + 1,
                      inset.area.h / inset.zoom + 1};
    uint8_t *rgb = memory_zeroed((size_t)tiles.width * (size_t)tiles.height, 3);
    map_paint(&(MapSource){sim_generator(sim), OUTDOORS, sim->world, sim->ledger}, tiles, 1, rgb);
    const uint8_t *pixel = rgb;
    for (int y = 0; y < tiles.height; y++) {
        for (int x = 0; x < tiles.width; x++, pixel += 3) {
            canvas_fill(canvas, inset_rect(inset, (TileArea){tiles.x + x, tiles.y + y, 1, 1}),
                        (Colour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
        }
    }
    free(rgb);
}

static void draw_land(App *app, Kept *kept, Inset inset) {
    if (!SDL_RectEquals(&inset.area, &kept->inset.area) || inset.zoom != kept->inset.zoom ||
        !tile_equal(inset.corner, kept->inset.corner) || app->sim->explored != kept->explored) {
        paint_land(kept->land, app->sim, inset);
        kept->inset = inset;
        kept->explored = app->sim->explored;
    }
    canvas_paste(app->canvas, kept->land, inset.area.x, inset.area.y);
}

/* Those still to be seen are ruled off, and each has a question mark. */
static void draw_unseen_rooms(App *app, Inset inset, TileArea bounds) {
    for (int64_t y = bounds.y; y < bounds.y + bounds.height; y += ROOM_HEIGHT) {
        for (int64_t x = bounds.x; x < bounds.x + bounds.width; x += ROOM_WIDTH) {
            RoomPoint room = tile_room((TilePoint){x, y});
            SDL_Rect rect = inset_rect(inset, rooms_area(room, 0));
            if (!explored_has(app->sim->ledger, OUTDOORS, room)) {
                canvas_outline(app->canvas, (SDL_Rect){rect.x, rect.y, rect.w + 1, rect.h + 1},
                               COLOUR_SAND_0);
                text_draw_styled(app->canvas, "?", rect.x + rect.w / 2,
                                 rect.y + (rect.h - TEXT_HEIGHT) / 2,
                                 (TextStyle){.colour = COLOUR_EARTH_4, .align = ALIGN_CENTRE});
            }
        }
    }
}

/* On the edge, if the player is beyond it. */
static void draw_player(App *app, Inset inset) {
    SDL_Point at = inset_point(inset, sim_surface_tile(app->sim));
    SDL_Rect inside = ui_inset(inset.area, TILE_PIXELS / 2);
    map_mark_draw(app->canvas, SPRITE_MARK_PLAYER, 0,
                  (SDL_Point){CLAMP(at.x, inside.x, inside.x + inside.w),
                              CLAMP(at.y, inside.y, inside.y + inside.h)});
}

static void draw_map(App *app, Kept *kept, SDL_Rect area, const Sketch *sketch) {
    TileArea bounds = sketch_bounds(sketch);
    Inset inset = inset_for(area, bounds);
    SDL_Rect before = canvas_clip(app->canvas, area);
    draw_land(app, kept, inset);
    if (sketch->hint == HINT_PLACE) {
        map_mark_draw(app->canvas, SPRITE_INK_CROSS, 0, inset_point(inset, sketch->tile));
    } else {
        draw_unseen_rooms(app, inset, bounds);
        SDL_Rect box = inset_rect(inset, bounds);
        SDL_IntersectRect(&box, &(SDL_Rect){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, &box);
        map_range_draw(app->canvas, box);
    }
    draw_player(app, inset);
    canvas_unclip(app->canvas, before);
    ui_frame(app->ui, area);
}

static void draw_buttons(App *app, SDL_Rect row, const Sketches *sketches, PagePlace *place) {
    const Sketch *sketch = &sketches->list[place->chosen];
    bool plain = sketch->hint == HINT_PLACE;
    char label[48];
    text_format(label, sizeof label, "Ask for a hint (%d left)", HINT_PLACE - (int)sketch->hint);
    Error error;
    if (ui_button(app->ui, ui_column(row, 0, 3), plain ? "No more hints" : label,
                  plain || app->playback ? BUTTON_DISABLED : BUTTON_PLAIN) &&
        !app_order(app, (Command){COMMAND_PONDER, .tile = sketch->tile}, &error)) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
    text_format(label, sizeof label, "Next sketch (%d of %zu)", place->chosen + 1, sketches->count);
    if (ui_button(app->ui, ui_column(row, 1, 3), label,
                  sketches->count > 1 ? BUTTON_PLAIN : BUTTON_HIDDEN)) {
        place->chosen++;
    }
    text_format(label, sizeof label, "%d dug up", sketches_count_dug(app->sim));
    ui_pair(app->ui, ui_column(row, 2, 3), "", INK_SOFT, label, INK_SOFT);
}

static void free_kept(void *context) {
    Kept *kept = context;
    inkwork_free(&kept->inkwork);
    canvas_destroy(kept->land);
    free(kept);
}

static Kept *kept_at(PagePlace *place, const App *app) {
    if (!place->kept) {
        Kept *kept = memory_zeroed(1, sizeof *kept);
        kept->land = canvas_create_beside(app->canvas);
        place->kept = kept;
        place->free_kept = free_kept;
    }
    return place->kept;
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    Sketches sketches;
    sketches_list(app->sim, &sketches);
    if (sketches.count == 0) {
        ui_list_note(app->ui, area, "Every cross has been dug. The sea has more bottles.");
        return SCREEN_STAY;
    }
    place->chosen %= (int)sketches.count;
    const Sketch *sketch = &sketches.list[place->chosen];
    draw_buttons(app, ui_cut_bottom(&area, UI_ROW, UI_GAP), &sketches, place);
    Speech note = sketch_note(app->sim, sketch);
    ui_paragraph(app->ui, ui_cut_bottom(&area, NOTE_LINES * TEXT_HEIGHT, GAP),
                 words_of_speech(sim_generator(app->sim), &note).text, INK_PLAIN);

    int scale = inkwork_scale_for(area.w * 3 / 7, area.h);
    SDL_Point size = inkwork_size(scale);
    SDL_Rect sheet = ui_cut_left(&area, size.x, GAP);
    Kept *kept = kept_at(place, app);
    inkwork_draw(&kept->inkwork, app->canvas, sketch,
                 (SDL_Point){sheet.x, sheet.y + (sheet.h - size.y) / 2}, scale);
    draw_map(app, kept, ui_inset(area, 2), sketch);
    return SCREEN_STAY;
}

const StoryPage SEA_PAGE = {"Sketches", SPRITE_ICON_SKETCH, is_shown, .draw = draw};
