#include "gen/place_name.h"

#include "base/text.h"
#include "content/biomes.h"

enum { NEAR_ROOMS = 3 };

void place_name(const Generator *generator, TilePoint tile, char name[PLACE_NAME_BYTES]) {
    Landmark landmark;
    if (gen_nearest_landmark(generator, tile, rooms_area(tile_room(tile), NEAR_ROOMS), NULL, NULL,
                             &landmark)) {
        char own[LANDMARK_NAME_BYTES];
        gen_landmark_name(generator, landmark, own);
        text_format(name, PLACE_NAME_BYTES, "%s%s",
                    tile_distance(tile, landmark.tile) < ROOM_HEIGHT ? "" : "Near ", own);
        return;
    }
    uint8_t biome = 0;
    gen_area(generator, OUTDOORS, (TileArea){tile.x, tile.y, 1, 1},
             (Planes){.biome = &biome, .stride = 1});
    text_format(name, PLACE_NAME_BYTES, "The %s", BIOMES[biome].name);
}
