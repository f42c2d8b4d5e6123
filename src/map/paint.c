#include "map/paint.h"

#include "base/memory.h"
#include "image/image.h"
#include "map/colour.h"

/* Paints the patch whose top left is pixel left,top of the picture. */
static void paint_patch(Image *picture, const MapSurvey *survey, bool any_known, int32_t left,
                        int32_t top) {
    uint32_t blank = survey->underground ? MAP_BLANK_UNDERGROUND : MAP_BLANK;
    uint32_t colours[MAP_PATCH] = {0};
    for (int32_t y = 0; y < MIN(MAP_PATCH, picture->height - top); y++) {
        if (any_known) {
            map_colour_row(survey, y, colours);
        }
        for (int32_t x = 0; x < MIN(MAP_PATCH, picture->width - left); x++) {
            image_put(picture, left + x, top + y,
                      survey->known[map_sample(x, y)] ? colours[x] : blank);
        }
    }
}

void map_paint(const MapSource *source, TileArea area, int64_t scale, uint8_t *rgb) {
    Image picture = {.width = area.width, .height = area.height};
    picture.pixels = rgb;
    MapSurvey *survey = memory_zeroed(1, sizeof *survey);
    for (int32_t top = 0; top < area.height; top += MAP_PATCH) {
        for (int32_t left = 0; left < area.width; left += MAP_PATCH) {
            TilePoint corner = {area.x + left * scale, area.y + top * scale};
            paint_patch(&picture, survey, map_survey(survey, source, corner, scale), left, top);
        }
    }
    free(survey);
}
