#include "verify/find.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"

static bool print_seed(void *context, uint64_t seed) {
    Progress *progress = context;
    progress_make_way(progress);
    progress->count++;
    printf("%" PRIu64 "\n", seed);
    return !ferror(stdout);
}

/* Rare finds reach a pipe as they are made, and a reader that has left ends the search. */
static bool report(void *progress, uint64_t searched) {
    progress_show(progress, searched);
    return fflush(stdout) == 0;
}

static bool run(const Call *call, Error *error) {
    SeedRange range;
    int64_t radius = 0;
    if (!call_seeds(call, &range, error) ||
        !call_integer(call, OPTION_RADIUS, 0, FIND_RADIUS_MAX, &radius, error)) {
        return false;
    }
    Progress progress = progress_of_seeds(range, "found");
    FindQuery query = call->wanted;
    query.radius = (int32_t)radius;
    find_seeds(&query, range.first, range.last, range.threads,
               (FindListener){print_seed, report, &progress});
    progress_clear(&progress);
    return true;
}

const CliCommand CLI_FIND = {
    .name = "find",
    .usage = "--seeds A-B --radius ROOMS [--landmark KIND]... [--biome NAME]...",
    .summary = "List the seeds that start near certain landmarks and biomes",
    .allowed = OPTION(SEEDS) | OPTION(RADIUS) | OPTION(LANDMARK) | OPTION(BIOME) | OPTION(THREADS),
    .required = OPTION(SEEDS) | OPTION(RADIUS),
    .run = run,
};
