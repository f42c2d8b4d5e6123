/* Which biome the fields make. It is inline, so that a block can do it in lanes. forecast.c knows
 * what each biome needs of them. */
#pragma once

#include "gen/block.h"
#include "gen/thresholds.h"

typedef struct {
    Lane biome;
    Lane drought; /* desert from 0 up */
    Lane vigour;  /* of trees, which thin out on the heights, in the dry and in the wet */
} Climate;

LANEWISE void climate_of(const Sample *at, const Thresholds *limit, Climate *climate) {
    Lane ragged = lane(at->grove >> 5);
    Lane height = lane(at->elevation + ragged);
    Lane warmth = lane(at->warmth + ragged - (lane_max(height - limit->chilly, 0) >> 1));
    Lane moisture = lane(at->moisture + ragged);
    Lane variety = lane(at->variety + ragged);

    Lane drought = lane_min(warmth - limit->hot, limit->dry - moisture);
    Lane mild = lane(warmth - limit->cool);
    Lane wooded = lane(moisture - limit->wooded);
    Lane marsh = lane(mild | (moisture - (height >> 2) - limit->sodden));
    Lane high = lane(height - limit->high);
    Lane low = lane(limit->inland - at->elevation);
    Lane offshore = lane(limit->offshore - at->continent);
    Lane temperate = lane(mild | ~(drought & marsh & high & low & offshore));
    Lane blossom = lane(variety - limit->blossoming);
    Lane claims[BIOME_CAVE] = {
        [BIOME_FOREST] = wooded,
        [BIOME_PINE] = lane(~mild | (moisture - limit->dry)),
        [BIOME_DESERT] = drought,
        [BIOME_MARSH] = marsh,
        [BIOME_HIGHLANDS] = lane(high | ~drought),
        [BIOME_SNOWFIELD] = lane(limit->freezing - warmth),
        [BIOME_COAST] = lane(mild | low | ~(drought & marsh)),
        [BIOME_ISLANDS] = lane(mild | offshore),
        [BIOME_AUTUMN] = lane(temperate | wooded | (limit->turning - variety)),
        [BIOME_BLOSSOM] = lane(temperate | blossom),
        [BIOME_SEA] = lane(limit->open_sea - at->elevation),
    };
    Lane vigour = lane_min(lane_min(wooded, limit->sodden - moisture), ~high);
    vigour = lane_clamp(vigour & lane_below(blossom, 0), limit->least_vigour, limit->most_vigour);
    *climate = (Climate){lane_last_claim(claims, BIOME_CAVE), drought, lane(2 * vigour)};
}
