/* stock FILE SEED X Y MINUTE [foul]: writes a story world for window tests to play, with every
 * tool, recipe and material, and the player on that tile at that minute of the day. */
#include <stdio.h>
#include <stdlib.h>

#include "store/save.h"
#include "support/stage.h"

int main(int count, char **arguments) {
    Error error;
    Seed seed;
    if (count < 6 || !seed_read(arguments[2], &seed, &error)) {
        (void)fputs("usage: stock FILE SEED X Y MINUTE [foul]\n", stderr);
        return 2;
    }
    Sim *sim = sim_create(&seed);
    stage_stock(sim);
    stage_put_player(sim,
                     (TilePoint){strtoll(arguments[3], NULL, 10), strtoll(arguments[4], NULL, 10)});
    stage_set_sky(sim, (int32_t)floor_modulo(strtol(arguments[5], NULL, 10), 24 * 60), count > 6);
    bool written = save_write(arguments[1], sim, NULL, &error);
    if (!written) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    sim_destroy(sim);
    return written ? 0 : 1;
}
