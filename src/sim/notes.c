/* The player's own words: signs in the world and pins on the map. */
#include "sim/private.h"

static bool accept_text(Sim *sim, Bytes text, size_t limit, const char *what) {
    Error error;
    if (!text_check(text, limit, what, &error)) {
        sim_refuse(sim, error.message);
        return false;
    }
    return true;
}

void notes_write_sign(Sim *sim, TilePoint tile, const char *text) {
    if (sim_tile_at(sim, tile).object != OBJECT_SIGN) {
        sim_refuse(sim, "There is no sign there");
    } else if (*text == '\0') {
        ledger_erase(sim->ledger, ROW_SIGN, sim_place(sim, tile));
    } else if (accept_text(sim, text_bytes(text), SIGN_CHARACTERS_MAX, "A sign")) {
        ledger_put(sim->ledger, ROW_SIGN, sim_place(sim, tile), text_bytes(text));
    }
}

void notes_pin(Sim *sim, TilePoint tile, const char *text) {
    Place place = {OUTDOORS, tile};
    if (ledger_count(sim->ledger, ROW_PIN) >= PINS_MAX &&
        !ledger_get(sim->ledger, ROW_PIN, place, NULL)) {
        sim_refuse(sim, "The map has no room for more pins");
    } else if (accept_text(sim, text_bytes(text), PIN_CHARACTERS_MAX, "A pin's name")) {
        ledger_put(sim->ledger, ROW_PIN, place, text_bytes(text));
    }
}

void notes_unpin(Sim *sim, TilePoint tile) {
    ledger_erase(sim->ledger, ROW_PIN, (Place){OUTDOORS, tile});
    sim->pointing = sim->pointing && !tile_equal(sim->pointer, tile);
}
