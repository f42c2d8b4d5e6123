#include "screens/map/atlas.h"

#include <inttypes.h>
#include <math.h>

#include "base/memory.h"

enum {
    NEAREST_ZOOM = MAP_ZOOM_TILES - 2,
    WHOLE_ZOOM_MAX = MAP_ZOOM_TILES + 1, /* further out, a lone panel loses its trees and peaks */
    WHOLE_MARGIN = 72,
    PANEL_SIDE_MAX = 2048,
    PANEL_HEIGHT_MIN = 96,
    PANEL_MARGIN = 24,
    NUMBER_LETTERS = 6, /* kept for the panel's number, before its heading */
    GUTTER = 6,
    PAPER_SHARE_MAX = 3, /* a cluster stays whole at up to this many times its parts' paper */
};

/* Pixels, of which a cluster seen from near can have far too many for an int. */
typedef struct {
    double width, height;
} Size;

Phrase atlas_heading(const Cluster *land) {
    RoomPoint room =
        tile_room((TilePoint){(land->low.x + land->high.x) / 2, (land->low.y + land->high.y) / 2});
    Phrase heading;
    text_format(heading.text, sizeof heading.text, "Room %" PRId64 ", %" PRId64, room.gx, room.gy);
    return heading;
}

static Size land_size(const Cluster *land, int zoom, int margin) {
    return (Size){(double)(((land->high.x - land->low.x) * TILE_PIXELS >> zoom) + 2 * margin),
                  (double)(((land->high.y - land->low.y) * TILE_PIXELS >> zoom) + 2 * margin)};
}

static Size panel_size(const Cluster *land, int zoom) {
    Size size = land_size(land, zoom, PANEL_MARGIN);
    size_t letters = NUMBER_LETTERS + strlen(atlas_heading(land).text);
    return (Size){MAX(size.width, (double)letters * TEXT_NARROW),
                  MAX(size.height, PANEL_HEIGHT_MIN)};
}

static double paper_of(Size size) {
    return (size.width + GUTTER) * (size.height + ATLAS_HEADING_HEIGHT + GUTTER);
}

static void add_panel(Atlas *atlas, const Cluster *land, Size size) {
    atlas->panels =
        memory_reserve(atlas->panels, &atlas->capacity, atlas->count + 1, sizeof *atlas->panels);
    atlas->panels[atlas->count++] =
        (AtlasPanel){land, {.area = {.w = (int)size.width, .h = (int)size.height}}};
}

/* Adds the panels that show a cluster at that zoom. Returns the least paper it could be shown on;
 * it gets more than that where this keeps neighbours together. */
static double add_panels(Atlas *atlas, const Cluster *land, int zoom) {
    Size size = panel_size(land, zoom);
    double whole = paper_of(size);
    Size bare = land_size(land, zoom, 0);
    if (!land->parts[0] || MAX(bare.width, bare.height) <= PANEL_HEIGHT_MIN) {
        add_panel(atlas, land, size);
        return whole;
    }
    size_t before = atlas->count;
    double divided = add_panels(atlas, land->parts[0], zoom);
    divided += add_panels(atlas, land->parts[1], zoom);
    if (MAX(size.width, size.height) <= PANEL_SIDE_MAX && whole <= PAPER_SHARE_MAX * divided) {
        atlas->count = before;
        add_panel(atlas, land, size);
    }
    return MIN(whole, divided);
}

/* Places panels from `first` along a row whose top is at `top`, and stretches them to fill it.
 * Returns how many it took. */
static size_t fill_row(Atlas *atlas, size_t first, int top) {
    AtlasPanel *row = atlas->panels + first;
    size_t count = 0;
    int spare = atlas->size.x + GUTTER;
    int height = 0;
    for (; first + count < atlas->count && row[count].camera.area.w + GUTTER <= spare; count++) {
        spare -= row[count].camera.area.w + GUTTER;
        height = MAX(height, row[count].camera.area.h);
    }
    int x = 0;
    for (size_t i = 0; i < count; i++) {
        int share = spare / (int)(count - i);
        SDL_Rect *area = &row[i].camera.area;
        *area = (SDL_Rect){x, top + ATLAS_HEADING_HEIGHT, area->w + share, height};
        spare -= share;
        x += area->w + GUTTER;
    }
    return count;
}

/* In rows, on a sheet wider than it is tall. False if that is more than `side` either way. */
static bool arrange(Atlas *atlas, int side) {
    double paper = 0;
    int widest = 0;
    for (size_t i = 0; i < atlas->count; i++) {
        SDL_Rect area = atlas->panels[i].camera.area;
        paper += paper_of((Size){area.w, area.h});
        widest = MAX(widest, area.w);
    }
    atlas->size.x = MAX(widest, (int)MIN(sqrt(2 * paper), side));
    int top = 0;
    for (size_t first = 0; first < atlas->count && top <= side + GUTTER;) {
        const SDL_Rect *area = &atlas->panels[first].camera.area;
        first += fill_row(atlas, first, top);
        top = area->y + area->h + GUTTER;
    }
    atlas->size.y = top - GUTTER;
    return atlas->size.x <= side && atlas->size.y <= side;
}

static MapCamera camera_fitting(const Cluster *land, int width, int height, int margin) {
    return map_camera_fitting((SDL_Rect){0, 0, width, height}, land->low, land->high, NEAREST_ZOOM,
                              margin);
}

static Size overview_size(const Cluster *everything) {
    MapCamera camera =
        camera_fitting(everything, CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN, PANEL_MARGIN);
    Size size = land_size(everything, (int)camera.zoom, PANEL_MARGIN);
    return (Size){CANVAS_WIDTH_MIN, MAX(size.height, PANEL_HEIGHT_MIN)};
}

/* Returns the nearest zoom at which they all fit. Only land that would have less than a pixel a
 * tile is worth the largest sheet. */
static int lay_out_panels(Atlas *atlas) {
    const Cluster *everything = atlas->clusters.list;
    int zoom = NEAREST_ZOOM - 1;
    do {
        zoom++;
        atlas->count = 0;
        add_panel(atlas, everything, overview_size(everything));
        add_panels(atlas, everything, zoom);
    } while (!arrange(atlas, zoom < MAP_ZOOM_TILES ? PANEL_SIDE_MAX : ATLAS_SIDE_MAX));
    /* A panel with room to spare comes nearer. */
    for (AtlasPanel *panel = atlas->panels; panel < atlas->panels + atlas->count; panel++) {
        SDL_Rect area = panel->camera.area;
        panel->camera = camera_fitting(panel->land, area.w, area.h, PANEL_MARGIN);
        panel->camera.area = area;
    }
    return zoom;
}

static void lay_out_whole(Atlas *atlas, const Cluster *land, MapCamera camera) {
    Size size = land ? land_size(land, (int)camera.zoom, WHOLE_MARGIN) : (Size){0};
    atlas->size = (SDL_Point){MAX((int)size.width, CANVAS_WIDTH_MIN),
                              MAX((int)size.height, CANVAS_HEIGHT_MIN)};
    camera.area = (SDL_Rect){0, 0, atlas->size.x, atlas->size.y};
    atlas->count = 0;
    add_panel(atlas, land, size);
    atlas->panels[0].camera = camera;
}

Atlas atlas_lay_out(const Sim *sim, const MapView *view) {
    Atlas atlas = {.level = view->level, .clusters = map_clusters_find(sim->ledger, view->level)};
    if (atlas.clusters.count == 0) {
        lay_out_whole(&atlas, NULL, view->camera);
        return atlas;
    }
    const Cluster *everything = atlas.clusters.list;
    MapCamera usual = camera_fitting(everything, PANEL_SIDE_MAX, PANEL_SIDE_MAX, WHOLE_MARGIN);
    MapCamera large = camera_fitting(everything, ATLAS_SIDE_MAX, ATLAS_SIDE_MAX, WHOLE_MARGIN);
    if (usual.zoom <= WHOLE_ZOOM_MAX) {
        lay_out_whole(&atlas, everything, usual);
        return atlas;
    }
    /* Land is cut up only if that shows it more than twice as large. */
    int zoom = lay_out_panels(&atlas);
    if (large.zoom <= zoom + 1) {
        lay_out_whole(&atlas, everything, large);
    }
    return atlas;
}

void atlas_free(Atlas *atlas) {
    map_clusters_free(&atlas->clusters);
    free(atlas->panels);
    *atlas = (Atlas){0};
}
