#include "cli/source.h"

#include "gen/cave.h"
#include "image/postcard.h"
#include "replay/file_kind.h"

static bool read_save(const char *path, Source *source, Error *error) {
    if (!save_read(path, &source->save, error)) {
        return false;
    }
    source->seed = source->save.sim->seed;
    return true;
}

static bool choose_file(const Call *call, Source *source, Error *error) {
    const char *path = call->values[OPTION_LOAD];
    FileKind kind = FILE_SAVE;
    if (!file_kind(path, &kind, error)) {
        return false;
    }
    if (kind == FILE_POSTCARD) {
        return postcard_load(path, &source->seed, error);
    }
    if (kind == FILE_RECORDING) {
        return error_set(error, "%s is text, not a save or a postcard", path);
    }
    if (!call_has(call, OPTION_ROOM)) {
        source->save_path = path;
        return true;
    }
    bool read = read_save(path, source, error);
    source_close(source);
    return read;
}

bool source_move(const Call *call, Seed *seed, Error *error) {
    RoomPoint room = {0};
    if (!call_point(call, OPTION_ROOM, ROOM_LIMIT, &room.gx, &room.gy, error)) {
        return false;
    }
    if (call_has(call, OPTION_ROOM)) {
        seed_move_to_room(seed, room);
    }
    return true;
}

bool source_choose(const Call *call, Source *source, Error *error) {
    int ways =
        call_has(call, OPTION_SEED) + call_has(call, OPTION_LOAD) + call_has(call, OPTION_DAILY);
    *source = (Source){.given = ways > 0};
    if (ways > 1) {
        return error_wrong_call(error, "Give only one of --seed, --load and --daily");
    }
    if (ways == 0) {
        return !call_has(call, OPTION_ROOM) ||
               call_refuse(call, OPTION_ROOM, error, "it needs --seed, --load or --daily");
    }
    if (call_has(call, OPTION_LOAD)) {
        return choose_file(call, source, error) && source_move(call, &source->seed, error);
    }
    char today[DATE_BYTES];
    os_utc_date(os_wall_time(), today);
    const char *text = call_has(call, OPTION_SEED) ? call->values[OPTION_SEED] : today;
    if (!seed_read(text, &source->seed, error)) {
        return error_wrong_call(error, "--seed: %s", error->message);
    }
    return source_move(call, &source->seed, error);
}

bool source_open(const Call *call, bool required, Source *source, Error *error) {
    if (!source_choose(call, source, error)) {
        return false;
    }
    if (required && !source->given) {
        return error_wrong_call(error, "No world is named: give --seed TEXT or --load FILE");
    }
    return !source->save_path || read_save(source->save_path, source, error);
}

void source_close(Source *source) {
    save_free(&source->save);
    source->save = (Save){0};
}

Sim *source_sim(Source *source) {
    if (!source->save.sim) {
        source->save.sim = sim_create(&source->seed);
    }
    return source->save.sim;
}

bool source_level(const Call *call, const Generator *generator, Level *level, Error *error) {
    TilePoint mouth = {0};
    int64_t floor = call_has(call, OPTION_CAVE);
    *level = OUTDOORS;
    if (!call_point(call, OPTION_CAVE, SOURCE_TILE_LIMIT, &mouth.x, &mouth.y, error) ||
        !call_integer(call, OPTION_FLOOR, 0, FLOORS_MAX, &floor, error)) {
        return false;
    }
    if (floor == 0) {
        return true;
    }
    if (!call_has(call, OPTION_CAVE)) {
        return call_refuse(call, OPTION_FLOOR, error, "it needs --cave X,Y");
    }
    Landmark landmark;
    if (!tile_in_world(mouth) || !gen_landmark_at(generator, mouth, &landmark) ||
        landmark.kind != LANDMARK_CAVE) {
        return call_refuse(call, OPTION_CAVE, error, "no cave opens there; landmarks lists them");
    }
    int32_t floors = cave_floor_count(gen_seed(generator), mouth);
    if (floor > floors) {
        return call_refuse(call, OPTION_FLOOR, error, "that cave ends at floor %d", floors);
    }
    *level = cave_level(mouth, (int32_t)floor);
    return true;
}
