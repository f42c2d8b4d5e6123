#include "gen/survey.h"

#include "base/memory.h"
#include "base/random.h"

enum {
    TRAILS_STEP_MAX = 4,
    SPILL = 28,          /* tiles that a mark may reach beyond the borders of its region */
    ROAD_SPILL = 60,     /* the same east and south, where a road goes on to the next site */
    LANDMARK_REACH = 44, /* tiles from a site, of its footing or the camp's view */
    HIGH_AND_DRY = 700,  /* an elevation with no sea near */
};

static TileArea widened(TileArea area, int32_t margin) {
    return (TileArea){area.x - margin, area.y - margin, area.width + 2 * margin,
                      area.height + 2 * margin};
}

/* A landmark in or by the sea gets land to stand on, a beacon or a cave an islet worth the trip. */
static void plan_footing(Plan *plan, const Site *site, Spot heart) {
    bool grand = site->kind <= LANDMARK_CAVE;
    int32_t size = (grand ? 8 : site->kind == LANDMARK_SHIPWRECK ? 1 : 5) * FINE;
    Spot tail = spot_offset(heart, jitter(site->bits, 2 * size), jitter(site->bits >> 8, size));
    plan_stroke(plan, STROKE_LAND, heart, tail, size);
}

/* The first room that anyone sees gets a copse, mostly a pond, and often a crag. */
static void plan_camp_view(Plan *plan, Spot heart, uint32_t bits) {
    int32_t side = bits & 1 ? FINE : -FINE;
    int32_t shift = jitter(bits >> 16, 2 * FINE);
    bool pond_in_front = bits >> 1 & 1;
    Spot pond = spot_offset(heart, 12 * side + shift, pond_in_front ? 8 * FINE : -4 * FINE);
    Spot copse = spot_offset(heart, -11 * side + shift, bits >> 2 & 1 ? 9 * FINE : -6 * FINE);
    plan_stroke(plan, STROKE_COPSE, copse, spot_offset(copse, -9 * side, shift), 4 * FINE);
    if (bits >> 3 & 1) {
        Spot crag = spot_offset(heart, pond_in_front ? 8 * side : shift, -10 * FINE);
        plan_stroke(plan, STROKE_MASSIF, crag,
                    spot_offset(crag, pond_in_front ? 9 * side : -5 * side, FINE), 7 * FINE / 2);
    }
    if ((bits >> 4 & 7) != 0) {
        plan_stroke(plan, STROKE_POND, pond, spot_offset(pond, 6 * side, -shift), 13 * FINE / 4);
    }
}

static void plan_landmark(Plan *plan, const Site *site) {
    if (site->template == NULL) {
        return;
    }
    Spot heart = plan_spot(plan, site->tile);
    if (site->land.elevation < HIGH_AND_DRY) {
        plan_footing(plan, site, heart);
    }
    if (site->kind == LANDMARK_CAMP) {
        plan_camp_view(plan, heart, site->bits);
    }
    if (site->kind == LANDMARK_CAVE) {
        plan_stroke(plan, STROKE_MASSIF, spot_offset(heart, -2 * FINE, -3 * FINE),
                    spot_offset(heart, 3 * FINE + jitter(site->bits, 3 * FINE), -5 * FINE),
                    5 * FINE);
        plan_stroke(plan, STROKE_CLEARING, spot_offset(heart, -4 * FINE, 4 * FINE),
                    spot_offset(heart, 4 * FINE, 4 * FINE), 5 * FINE / 2);
    } else {
        plan_stroke(plan, STROKE_CLEARING, spot_offset(heart, -2 * FINE, FINE / 2),
                    spot_offset(heart, 2 * FINE, FINE / 2), 9 * FINE / 2);
    }
    int32_t left = heart.x / FINE - TEMPLATE_LEFT;
    int32_t top = heart.y / FINE - TEMPLATE_ABOVE;
    plan_stamp(plan, (Stamp){{left, top, left + TEMPLATE_WIDTH, top + TEMPLATE_HEIGHT},
                             site->template,
                             (uint8_t)flora_of(site->biome, HABITAT_WOODS)->spaced[0]});
}

static void plan_sites(Survey *survey, const Generator *generator, RegionSpan span) {
    int64_t width = span.last.x - span.first.x + 2;
    int64_t height = span.last.y - span.first.y + 2;
    survey->sites = memory_reserve(survey->sites, &survey->site_capacity, (size_t)(width * height),
                                   sizeof(Site));
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x++) {
            survey->sites[y * width + x] =
                site_at(generator, (Region){span.first.x + x, span.first.y + y});
        }
    }
    for (int64_t y = 0; y < height - 1; y++) {
        for (int64_t x = 0; x < width - 1; x++) {
            Region region = {span.first.x + x, span.first.y + y};
            const Site *site = &survey->sites[y * width + x];
            plan_landmark(&survey->plan, site);
            trails_plan_shoulders(generator, region, &survey->plan);
            trails_plan(generator, &survey->rivers, region, site, site + width, &survey->plan);
        }
    }
}

/* The same without the trails, which spares asking about the sites that they would lead to. */
static void plan_sites_alone(Plan *plan, const Generator *generator, RegionSpan span,
                             TileArea tiles) {
    TileArea near = widened(tiles, LANDMARK_REACH);
    for (Region region = span.first; region.y <= span.last.y; region.y++) {
        for (region.x = span.first.x; region.x <= span.last.x; region.x++) {
            if (area_contains(near, region_site(&generator->regions, region))) {
                Site site = site_at(generator, region);
                plan_landmark(plan, &site);
            }
            trails_plan_shoulders(generator, region, plan);
        }
    }
}

/* These come last, since they overrule the rest. */
static void plan_opening(Plan *plan, const Opening *opening, TileArea tiles) {
    TileArea near = widened(tiles, SHAPING_REACH);
    if (area_contains(near, opening->walled)) {
        Spot heart = plan_spot(plan, opening->walled);
        Spot west = spot_offset(heart, -FINE, FINE / 2);
        Spot east = spot_offset(heart, 2 * FINE, FINE / 2);
        Spot ridge = spot_offset(
            heart, jitter(hash_point(0, opening->walled.x, opening->walled.y), 14 * FINE),
            -7 * FINE);
        plan_stroke(plan, STROKE_LAND, west, east, 14 * FINE);
        plan_stroke(plan, STROKE_MASSIF, heart, ridge, 12 * FINE);
        plan_stroke(plan, STROKE_WALL, west, east, 11 * FINE / 2);
    }
    if (area_contains(near, opening->island)) {
        Spot heart = plan_spot(plan, opening->island);
        plan_stroke(plan, STROKE_MOAT, heart, heart, 16 * FINE);
    }
}

void survey_init(Survey *survey, Scope scope) {
    plan_init(&survey->plan, scope);
    survey->rivers = (Rivers){0};
    survey->sites = NULL;
    survey->site_capacity = 0;
}

void survey_sheet(Survey *survey, const Generator *generator, TileArea sheet, int64_t step) {
    plan_begin(&survey->plan, sheet, (int32_t)MIN(step, SURVEY_STEP_MAX));
    if (step > SURVEY_STEP_MAX) {
        return;
    }
    TileArea tiles = {sheet.x, sheet.y, sheet.width * (int32_t)step, sheet.height * (int32_t)step};
    RegionSpan span = {
        region_of(&generator->regions, (TilePoint){tiles.x - ROAD_SPILL, tiles.y - ROAD_SPILL}),
        region_of(&generator->regions,
                  (TilePoint){tiles.x + tiles.width + SPILL, tiles.y + tiles.height + SPILL})};
    if (survey->plan.scope == SCOPE_BIOMES) {
        plan_sites_alone(&survey->plan, generator, span, tiles);
    } else {
        rivers_survey(&survey->rivers, generator, span);
        rivers_plan(&survey->rivers, generator, &survey->plan);
        if (step <= TRAILS_STEP_MAX) {
            plan_sites(survey, generator, span);
        }
    }
    plan_opening(&survey->plan, &generator->opening, tiles);
}

void survey_free(Survey *survey) {
    plan_free(&survey->plan);
    free(survey->rivers.corners);
    free(survey->sites);
}
