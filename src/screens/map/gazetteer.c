#include "screens/map/gazetteer.h"

#include "base/memory.h"

static int compare_tiles(const PlaceRow *a, const PlaceRow *b) {
    int order = SIGN(a->from_home - b->from_home);
    order = order ? order : SIGN(a->spot.tile.y - b->spot.tile.y);
    return order ? order : SIGN(a->spot.tile.x - b->spot.tile.x);
}

static int compare_names(const void *first, const void *second) {
    const PlaceRow *a = first;
    const PlaceRow *b = second;
    int order = SDL_strcasecmp(a->spot.name.text, b->spot.name.text);
    return order ? order : compare_tiles(a, b);
}

static int compare_distances(const void *first, const void *second) {
    const PlaceRow *a = first;
    const PlaceRow *b = second;
    int order = SIGN(a->distance - b->distance);
    order = order ? order : SIGN(a->tiles_away - b->tiles_away);
    return order ? order : compare_tiles(a, b);
}

Gazetteer gazetteer_make(const Sim *sim, const char *search, PlaceOrder order) {
    size_t all = map_place_count(sim);
    PlaceRow *rows = memory_zeroed(all, sizeof *rows);
    TilePoint here = sim_surface_tile(sim);
    size_t count = 0;
    for (size_t index = 0; index < all; index++) {
        Spot spot = map_place(sim, index);
        if (!*search || text_contains(spot.name.text, search)) {
            int64_t rooms = room_distance(tile_room(here), tile_room(spot.tile));
            rows[count++] = (PlaceRow){spot, rooms, tile_distance(here, spot.tile),
                                       tile_distance(sim->home, spot.tile), 0};
        }
    }
    qsort(rows, count, sizeof *rows, compare_names);
    for (size_t index = 1; index < count; index++) {
        if (SDL_strcasecmp(rows[index - 1].spot.name.text, rows[index].spot.name.text) == 0) {
            rows[index - 1].number = MAX(rows[index - 1].number, 1);
            rows[index].number = rows[index - 1].number + 1;
        }
    }
    if (order == PLACES_NEAREST) {
        qsort(rows, count, sizeof *rows, compare_distances);
    }
    return (Gazetteer){rows, count};
}

void gazetteer_free(Gazetteer *gazetteer) {
    free(gazetteer->rows);
    *gazetteer = (Gazetteer){0};
}

Phrase gazetteer_title(const PlaceRow *row) {
    Phrase title = row->spot.name;
    if (row->number) {
        text_format(title.text, sizeof title.text, "%s " KEY_WORDS("no. %d"), row->spot.name.text,
                    row->number);
    }
    return title;
}
