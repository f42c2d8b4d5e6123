#include "screens/wording.h"

#include <inttypes.h>

Phrase wording_capitalised(const char *name) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s", name);
    if (name[0] >= 'a' && name[0] <= 'z') {
        phrase.text[0] = (char)(name[0] - 'a' + 'A');
    }
    return phrase;
}

Phrase wording_duration(int64_t ticks) {
    int64_t seconds = ticks / TICKS_PER_SECOND;
    Phrase phrase;
    if (seconds < 3600) {
        text_format(phrase.text, sizeof phrase.text, "%" PRId64 ":%02" PRId64, seconds / 60,
                    seconds % 60);
    } else {
        text_format(phrase.text, sizeof phrase.text, "%" PRId64 ":%02" PRId64 ":%02" PRId64,
                    seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return phrase;
}

Phrase wording_way(TilePoint from, TilePoint to) {
    int64_t rooms = room_distance(tile_room(from), tile_room(to));
    Phrase phrase = {"here"};
    if (rooms > 0) {
        text_format(phrase.text, sizeof phrase.text, "%s, %" PRId64 " room%s",
                    DIRECTIONS[tile_bearing(from, to)].name, rooms, rooms == 1 ? "" : "s");
    }
    return phrase;
}

Phrase wording_landmark(const Sim *sim, Landmark landmark) {
    Phrase phrase;
    gen_landmark_name(world_generator(sim->world), landmark, phrase.text);
    return phrase;
}

bool wording_written(const Sim *sim, RowKind kind, Place place, char *text, size_t size) {
    Bytes value = {0};
    bool found = ledger_get(sim->ledger, kind, place, &value);
    text_format(text, size, "%.*s", (int)value.size, value.size ? (const char *)value.data : "");
    return found;
}
