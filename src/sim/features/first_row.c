#include "sim/features/first_row.h"

#include "sim/core/player_rows.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/pins/pins.h"
#include "sim/features/regrowth/regrowth.h"
#include "sim/features/wildlife/wildlife.h"

static void code_state(Codec *codec, Sim *sim) {
    Wildlife *wildlife = wildlife_of(sim);
    Pins *pins = pins_of(sim);
    code_seed_and_clock(codec, sim);
    codec_random(codec, &wildlife->random);
    code_player(codec, &sim->player);
    codec_tile(codec, &sim->home);
    beacons_code(codec, beacons_of(sim));
    code_journal(codec, &sim->journal);
    wildlife_code(codec, wildlife, sim->player.position.room);
    short_regrowth_code(codec, sim);
    codec_flag(codec, &pins->pointing);
    codec_tile(codec, &pins->pointer);
    codec_tile(codec, &sim->noticed);
}

static const RowType ROWS[] = {{ROW_STATE, .code = code_state, .whole = true}, {0}};

const Feature FIRST_ROW_FEATURE = {"first row", .rows = ROWS};
