#include "sim/features/pins/pins.h"

size_t pins_count(const Sim *sim) {
    return ledger_count(sim->ledger, ROW_PIN);
}

TilePoint pins_tile(const Sim *sim, size_t index) {
    return ledger_row(sim->ledger, ROW_PIN, index).key.tile;
}

const char *pins_name(const Sim *sim, TilePoint tile) {
    return ledger_text(sim->ledger, ROW_PIN, (Place){OUTDOORS, tile});
}

static void pin(Sim *sim, Command command) {
    if (pins_count(sim) >= PINS_MAX && !pins_name(sim, command.tile)) {
        sim_refuse(sim, SAYING(SAY_TOO_MANY_PINS));
    } else if (sim_accept_text(sim, command.text, PIN_CHARACTERS_MAX)) {
        ledger_put(sim->ledger, ROW_PIN, (Place){OUTDOORS, command.tile}, text_bytes(command.text));
    }
}

static void unpin(Sim *sim, Command command) {
    Pins *pins = pins_of(sim);
    ledger_erase(sim->ledger, ROW_PIN, (Place){OUTDOORS, command.tile});
    pins->pointing = pins->pointing && !tile_equal(pins->pointer, command.tile);
}

static void point(Sim *sim, Command command) {
    *pins_of(sim) = (Pins){true, command.tile};
}

static void unpoint(Sim *sim, Command command) {
    (void)command;
    pins_of(sim)->pointing = false;
}

static bool is_valid(const Sim *sim, Row row) {
    (void)sim;
    Error unused;
    return row.key.level.kind == LEVEL_OUTDOORS &&
           text_check(row.value, PIN_CHARACTERS_MAX, "", &unused);
}

static bool fits(const Sim *sim) {
    return pins_count(sim) <= PINS_MAX;
}

static const RowType ROWS[] = {{ROW_PIN, .is_valid = is_valid}, {0}};
static const CommandRule COMMANDS[] = {
    {COMMAND_PIN, pin},
    {COMMAND_UNPIN, unpin},
    {COMMAND_POINT, point},
    {COMMAND_UNPOINT, unpoint},
    {0},
};

const Feature PINS_FEATURE = {"pins", sizeof(Pins), ROWS, .commands = COMMANDS, .fits = fits};
