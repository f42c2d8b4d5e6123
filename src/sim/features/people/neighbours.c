/* Someone who has been helped can be asked, at its door, to live in a closed room that has a bed.
 * It is by invitation so that nobody takes the player's own house. */
#include "sim/features/people/private.h"

#include "sim/features/home/rooms.h"
#include "sim/features/talk/talk.h"
#include "sim/features/threads/threads.h"

size_t people_count_neighbours(const Sim *sim) {
    return ledger_count(sim->ledger, ROW_NEIGHBOUR);
}

Who neighbour_who(Row row) {
    Who who = who_dweller((TilePoint){0, 0});
    codec_tile(&(Codec){.in = row.value}, &who.home);
    return who;
}

bool neighbour_row_is_valid(const Sim *sim, Row row) {
    Codec codec = {.in = row.value};
    TilePoint hut = {0, 0};
    codec_tile(&codec, &hut);
    return row.key.level.kind == LEVEL_OUTDOORS && !codec.bad && codec.in.size == 0 &&
           who_exists(sim, who_dweller(hut)) && people_count_neighbours(sim) <= NEIGHBOURS_MAX;
}

/* The best friend, of those who still live at their huts and are waiting for nothing. */
static bool find_guest(const Sim *sim, Person *guest) {
    *guest = (Person){0};
    for (size_t i = 0; i < people_count_met(sim); i++) {
        Person each = people_met(sim, i);
        TilePoint a = each.who.home;
        TilePoint b = guest->who.home;
        bool before = each.favours != guest->favours ? each.favours > guest->favours
                      : a.y != b.y                   ? a.y < b.y
                                                     : a.x < b.x;
        if (each.favours > 0 && !each.moved && before && !threads_involve(sim, each.who)) {
            *guest = each;
        }
    }
    return guest->favours > 0 && people_count_neighbours(sim) < NEIGHBOURS_MAX;
}

static bool has_bed(const Sim *sim, const Enclosure *room) {
    TileArea bounds = room->bounds;
    for (int32_t i = 0; i < area_count(bounds); i++) {
        TilePoint tile = area_tile(bounds, i);
        ObjectId object = world_tile(sim->world, OUTDOORS, tile).object;
        if ((object == OBJECT_BED || object == OBJECT_HAMMOCK) && enclosure_is_inside(room, tile)) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const Sim *sim, const Enclosure *room) {
    for (size_t i = 0; i < people_count_neighbours(sim); i++) {
        if (enclosure_covers(
                room, people_get(sim, neighbour_who(ledger_row(sim->ledger, ROW_NEIGHBOUR, i)))
                          .indoors)) {
            return true;
        }
    }
    return false;
}

/* They stand outside, a step to one side of the door. */
static bool find_house(const Sim *sim, TilePoint door, Person *guest, Enclosure *room) {
    for (Direction in = NORTH; in < DIRECTION_COUNT; in += 2) {
        guest->indoors = tile_toward(door, in);
        if (!rooms_find(sim->world, guest->indoors, room) || is_taken(sim, room)) {
            continue;
        }
        for (int32_t turn = 3; turn <= 5; turn += 2) {
            guest->spot = tile_toward(door, (Direction)(((int32_t)in + turn) % DIRECTION_COUNT));
            if (tile_footing(sim_tile_at(sim, guest->spot)) == FOOTING_FREE &&
                !enclosure_covers(room, guest->spot) && tile_in_world(guest->spot) &&
                !ledger_get(sim->ledger, ROW_NEIGHBOUR, (Place){OUTDOORS, guest->spot}, NULL)) {
                return true;
            }
        }
    }
    return false;
}

bool neighbours_consider(const Sim *sim, Prospect *prospect) {
    Person guest;
    Enclosure room;
    if (prospect->object != OBJECT_HOUSE_DOOR || sim_held(sim).recipe || !find_guest(sim, &guest) ||
        !find_house(sim, prospect->tile, &guest, &room) || enclosure_covers(&room, sim_tile(sim))) {
        return false;
    }
    return has_bed(sim, &room)
               ? prospect_allow(sim, prospect, SAYING_OF(SAY_INVITE, fact_person(guest)))
               : prospect_deny(prospect, SAYING(SAY_HOUSE_NEEDS_BED));
}

void neighbours_invite(Sim *sim, const Prospect *prospect) {
    Person guest;
    Enclosure room;
    Buffer value = {0};
    find_guest(sim, &guest);
    find_house(sim, prospect->tile, &guest, &room);
    guest.moved = true;
    people_keep(sim, &guest);
    codec_tile(&(Codec){.out = &value}, &guest.who.home);
    ledger_put(sim->ledger, ROW_NEIGHBOUR, (Place){OUTDOORS, guest.spot}, buffer_bytes(&value));
    buffer_free(&value);
    sim_say(sim, SAYING_OF(SAY_MOVES_IN, fact_person(guest)));
    sim_emit(sim, EVENT_TALK, guest.spot, TALK_MOVED_IN, 0);
}

bool people_leave_if_homeless(Sim *sim, Who who) {
    Person person = people_get(sim, who);
    Enclosure room;
    if (!person.moved || (rooms_find(sim->world, person.indoors, &room) && has_bed(sim, &room))) {
        return false;
    }
    ledger_erase(sim->ledger, ROW_NEIGHBOUR, (Place){OUTDOORS, person.spot});
    person.moved = false;
    people_keep(sim, &person);
    return true;
}
