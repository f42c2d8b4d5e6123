/* Beds, and what grows in them. A crop is a row that says when it will be ripe, so growing takes no
 * work at all. What hurries it is settled as it is sown; what makes it give more, by the harvest.
 * Its events are in materials.h. */
#pragma once

#include "sim/core/sky.h"
#include "sim/features/materials/materials.h"

extern const Feature GARDEN_FEATURE;

enum {
    GARDEN_HOUR_TICKS = DAY_TICKS / 24,
    GARDEN_WATER_REACH = 3,  /* tiles each way */
    GARDEN_HELPER_REACH = 5, /* of a beehive or a scarecrow */
    GARDEN_PRIZE_TIMES = 3,
    GARDEN_LUCKS = 60,
};

/* Saves hold these. The first three each take a fifth off the time, a friend adds one to the
 * harvest, and each of the four makes a prize likelier. */
typedef enum {
    BOON_WATER = 1 << 0,
    BOON_RAIN = 1 << 1,
    BOON_SOIL = 1 << 2,
    BOON_FRIEND = 1 << 3,
    BOONS_ALL = (1 << 4) - 1
} Boon;

typedef struct {
    CropId crop; /* CROP_NONE for an empty bed, or no bed */
    uint32_t boons;
    int32_t luck;    /* below GARDEN_LUCKS, drawn as it is sown; the highest make prizes */
    int64_t ripe_at; /* in ticks, those slept through included */
} Planting;

/* All of these are of the player's level, where only the outdoors has beds. */
Planting garden_planting(const Sim *sim, TilePoint tile);
Growth garden_growth(const Sim *sim, Planting planting);
/* Rounded up; 0 once it is ripe. */
int32_t garden_hours_left(const Sim *sim, Planting planting);
bool garden_is_watered(const Sim *sim, TilePoint tile);
bool garden_has_near(const Sim *sim, TilePoint tile, ObjectId helper);

typedef struct {
    Stack crop, seeds;
} Harvest;

/* What the bed will give when it is ripe, as things stand round it. */
Harvest garden_harvest(const Sim *sim, TilePoint tile);

/* These cost and give nothing. Sowing needs a bed; clearing leaves it. */
void garden_sow(Sim *sim, TilePoint tile, CropId crop);
void garden_clear(Sim *sim, TilePoint tile);
void garden_keep(Sim *sim, TilePoint tile, Planting planting);

bool garden_row_is_valid(const Sim *sim, Row row);
