#include "map/colour.h"

enum {
    SHORE = 0x4fa9d3,
    CLIFF = 0x4f4a66,
    CRAG = 0x8a8496,
    PEAK = 0xa9a3ab,
    CAVE_ROCK = 0x332e4a,
    SUNLIGHT = 0xfff6c0,
    SHADOW = 0x1c3480,
    SLOPE_TINT = 15, /* 256ths for each step */
    SLOPE_STEPS = 3, /* of light, and of shadow */
};

/* Grass, by CoverId. */
static const uint32_t GRASSES[BIOME_COUNT][COVER_COUNT] = {
    [BIOME_MEADOW] = {0x82be50, 0x72b24c, 0x519847},
    [BIOME_FOREST] = {0x6eb04c, 0x60a449, 0x3f8847},
    [BIOME_PINE] = {0x62a868, 0x549c62, 0x337e5c},
    [BIOME_DESERT] = {0xa9c060, 0x94b656, 0x729c4a},
    [BIOME_MARSH] = {0x7ba250, 0x6c964c, 0x4c7c46},
    [BIOME_HIGHLANDS] = {0x8cac62, 0x7ca05c, 0x54885a},
    [BIOME_SNOWFIELD] = {0x8fba94, 0x7cae8a, 0x54927a},
    [BIOME_COAST] = {0x90c656, 0x7eba50, 0x589e48},
    [BIOME_ISLANDS] = {0x8cca56, 0x76be50, 0x4ea04c},
    [BIOME_AUTUMN] = {0xa8b44c, 0x9ca846, 0xa88c3e},
    [BIOME_BLOSSOM] = {0x9ccd58, 0x8cc456, 0x7cae62},
    [BIOME_SEA] = {0x8cca56, 0x76be50, 0x4ea04c},
    [BIOME_CAVE] = {0x5e7646, 0x5e7646, 0x5e7646},
};

/* Objects left out are too slight for a map. */
static const uint32_t OBJECT_COLOURS[OBJECT_COUNT] = {
    [OBJECT_OAK] = 0x2a7048,
    [OBJECT_APPLE_TREE] = 0x2a7048,
    [OBJECT_MAPLE] = 0xd0703c,
    [OBJECT_BLOSSOM_TREE] = 0xf29ab4,
    [OBJECT_BIRCH] = 0x479047,
    [OBJECT_PINE] = 0x21604e,
    [OBJECT_SNOWY_PINE] = 0x5f9a94,
    [OBJECT_PALM] = 0x479047,
    [OBJECT_WILLOW] = 0x2a7048,
    [OBJECT_CACTUS] = 0x64a84a,
    [OBJECT_COPPICE] = 0x2a7048,
    [OBJECT_BOULDER] = 0x8a8496,
    [OBJECT_CRYSTAL] = 0x8a62b8,
    [OBJECT_FORD] = 0xb8b1b0,
    [OBJECT_BRIDGE] = 0xc39058,
    [OBJECT_PAVING] = 0xb8b1b0,
    [OBJECT_PATH] = 0xdbd4c6,
    [OBJECT_CAMPFIRE] = 0xee6a48,
    [OBJECT_TORCH] = 0xfdd354,
    [OBJECT_SIGN] = 0x5e3634,
    [OBJECT_CHEST] = 0xc7383e,
    [OBJECT_PILLAR] = 0x716b82,
    [OBJECT_WALL] = 0x716b82,
    [OBJECT_FENCE] = 0x86533a,
    [OBJECT_STANDING_STONE] = 0x716b82,
    [OBJECT_DOOR] = 0x5e3634,
};

/* Moves a colour that many 256ths of the way to another; red and blue share a multiply. */
static uint32_t tinted(uint32_t colour, uint32_t toward, uint32_t part) {
    uint32_t red_blue = (colour & 0xff00ff) * (256 - part) + (toward & 0xff00ff) * part;
    uint32_t green = (colour & 0xff00) * (256 - part) + (toward & 0xff00) * part;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static bool is_land(uint8_t ground) {
    return ground > GROUND_SHALLOW;
}

static uint32_t water_colour(const MapSurvey *survey, int at) {
    const uint8_t *ground = survey->ground + at;
    if (is_land(ground[-1]) || is_land(ground[1]) || is_land(ground[-MAP_SPAN]) ||
        is_land(ground[MAP_SPAN])) {
        return survey->scale <= 2 ? SHORE : GROUNDS[GROUND_SHALLOW].colour;
    }
    return GROUNDS[*ground].colour;
}

/* A dark face to the south and darker sides make rock stand up. */
static uint32_t rock_colour(const MapSurvey *survey, int at) {
    bool open_south = survey->ground[at + MAP_SPAN] != GROUND_ROCK;
    if (survey->underground) {
        return open_south ? CLIFF : CAVE_ROCK;
    }
    bool peak = survey->cover[at] == COVER_PEAK;
    if (survey->scale > 4) {
        return peak ? PEAK : CRAG;
    }
    if (open_south || (peak && survey->cover[at + MAP_SPAN] != COVER_PEAK)) {
        return CLIFF;
    }
    if (survey->ground[at + 1] != GROUND_ROCK || survey->ground[at - 1] != GROUND_ROCK) {
        return GROUNDS[GROUND_ROCK].colour;
    }
    return peak ? PEAK : CRAG;
}

static uint32_t land_colour(const MapSurvey *survey, int at) {
    switch (survey->ground[at]) {
    case GROUND_ROCK:
        return rock_colour(survey, at);
    case GROUND_GRASS:
        return GRASSES[survey->biome[at]][MIN(survey->cover[at], COVER_WOODS)];
    default:
        return GROUNDS[survey->ground[at]].colour;
    }
}

/* Near to, a pixel's step is too small to measure, so a slope is taken over a longer run. From afar
 * every hill is steep, so it takes more to show. */
typedef struct {
    int run;  /* pixels */
    int gain; /* 256ths of a step of shade for each unit of rise */
} Relief;

static Relief relief_at_scale(int64_t scale) {
    return scale == 1 ? (Relief){3, 44} : scale <= 4 ? (Relief){2, 28} : (Relief){1, 12};
}

/* Positive where the land faces the light. */
static int slope_at(const uint8_t *height, Relief relief) {
    int run = relief.run;
    int down = run * MAP_SPAN;
    int rise = height[run] - height[-run] + height[down] - height[-down] + height[down + run] -
               height[-down - run];
    int slope = rise * relief.gain / 256;
    return CLAMP(slope, -SLOPE_STEPS, SLOPE_STEPS);
}

void map_colour_row(const MapSurvey *survey, int y, uint32_t colours[MAP_PATCH]) {
    Relief relief = relief_at_scale(survey->scale);
    for (int x = 0; x < MAP_PATCH; x++) {
        int at = map_sample(x, y);
        uint32_t object = OBJECT_COLOURS[survey->object[at]];
        if (is_land(survey->ground[at])) {
            int slope = slope_at(survey->height + at, relief);
            colours[x] = tinted(object ? object : land_colour(survey, at),
                                slope > 0 ? SUNLIGHT : SHADOW, (uint32_t)ABS(slope) * SLOPE_TINT);
        } else {
            colours[x] = object ? object : water_colour(survey, at);
        }
    }
}
