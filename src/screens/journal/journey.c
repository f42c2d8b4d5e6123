#include "screens/journal/journey.h"

#include "screens/journal/figure.h"
#include "screens/journal/pages.h"
#include "screens/journal/summary.h"
#include "sim/core/sky.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"

enum {
    PROGRESS_WIDTH = 208,
    MOON = 2,             /* its cell */
    PICTURE_HEIGHT = 152, /* with the figures beneath it */
    STARS = 48,
    NEAR_DROP = 22, /* pixels, of every other tower in the story's crowded row */
};

Journey journey_of(App *app) {
    Speech clue = beacons_clue(app->sim);
    return (Journey){words_of_speech(sim_generator(app->sim), &clue), summary_best_time(app)};
}

static void draw_progress(App *app, SDL_Rect *area, const char *name, int found, int size) {
    char count[24];
    text_format(count, sizeof count, "%d of %d", found, size);
    figure_text(app, area, name, count);
    ui_meter(app->ui, ui_cut_top(area, 8, 9), found, size);
}

static void draw_hills(Canvas *canvas, SDL_Rect area, int height, float slope, Colour colour) {
    for (int x = 0; x < area.w; x++) {
        float along = (float)(x + 9 * height) * slope;
        int top =
            height + (int)((SDL_sinf(along) + SDL_sinf(2.7F * along) / 3) * (float)height / 4);
        canvas_fill(canvas, (SDL_Rect){area.x + x, area.y + area.h - top, 1, top}, colour);
    }
}

static void draw_tower(App *app, SDL_Point foot, bool lit) {
    SpriteId sprite = lit ? SPRITE_LIT_BEACON : SPRITE_BEACON;
    int frame = app->settings.reduced_motion ? 0 : (int)(app->now / 130 % 64) + foot.x;
    canvas_sprite_styled(app->canvas, sprite, frame, foot.x - SPRITES[sprite].width / 2,
                         foot.y - SPRITES[sprite].height,
                         (SpriteStyle){.tint = COLOUR_WATER_0, .tint_alpha = lit ? 0 : 150});
}

/* By night: the story's towers, or the three that wander is timed to. */
static void draw_beacons(App *app, SDL_Rect area) {
    area = ui_inset(area, 4);
    ui_frame(app->ui, area);
    SDL_Rect before = canvas_clip(app->canvas, area);
    canvas_fill(app->canvas, area, COLOUR_WATER_0);
    for (int star = 0; star < STARS; star++) {
        uint64_t place = hash_mix(STARS, (uint64_t)star);
        canvas_dot(app->canvas, area.x + (int)(place % (uint64_t)area.w),
                   area.y + (int)(place >> 32 & 63), COLOUR_SAND_2, 120 + star % 3 * 60);
    }
    canvas_sprite(app->canvas, SPRITE_ICON_SKY, MOON, area.x + area.w / 3 - 8, area.y + 8);
    draw_hills(app->canvas, area, 40, 0.021F, colour_mix(COLOUR_WATER_0, COLOUR_STONE_1, 130));
    draw_hills(app->canvas, area, 24, 0.034F, COLOUR_GREEN_0);
    draw_hills(app->canvas, area, 12, 0.013F, COLOUR_GREEN_1);
    bool story = app->sim->mode == MODE_STORY;
    int32_t count = story ? TOWERS : EXPEDITION_BEACONS;
    int32_t lit = story ? story_of(app->sim)->told : beacons_of(app->sim)->leg;
    for (int near = 0; near < 2; near++) {
        for (int32_t i = !near; i < count; i += 2) {
            SDL_Point foot = {area.x + area.w * (2 * i + 1) / (2 * count), area.y + area.h - 3};
            foot.y += story && near ? NEAR_DROP : 0;
            draw_tower(app, foot, i < lit);
        }
    }
    canvas_unclip(app->canvas, before);
}

static void draw_picture(const Journey *journey, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect figures = ui_cut_bottom(&area, 2 * (TEXT_HEIGHT + 3) - 3, UI_GAP);
    draw_beacons(app, area);
    SDL_Rect left = ui_cut_left(&figures, figures.w * 2 / 5, 2 * UI_PADDING);
    figure_count(app, &left, "Day", sky_now(sim).day);
    figure_count(app, &left, "Beacons lit", beacons_of(sim)->lit);
    figure_count(app, &figures, "Rooms mapped", sim->explored);
    bool races = journey->best > 0 && sim->mode == MODE_WANDER;
    figure_text(app, &figures, races ? "Best to three" : "Played",
                wording_duration(races ? journey->best : sim->tick).text);
}

bool journey_draw(const Journey *journey, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect side = ui_cut_right(&area, PROGRESS_WIDTH, 20);
    SDL_Rect picture = ui_cut_bottom(&area, PICTURE_HEIGHT, UI_GAP);
    ui_heading(app->ui, &area, "The clue");
    ui_paragraph(app->ui, area, journey->clue.text, INK_PLAIN);
    draw_picture(journey, app, picture);
    ui_heading(app->ui, &side, "Found");
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        draw_progress(app, &side, COLLECTIONS[id].name, collection_found(id, &sim->journal),
                      COLLECTIONS[id].size);
    }
    draw_progress(app, &side, "Friends", id_set_count(&sim->journal.friends),
                  COLLECTIONS[COLLECTION_ANIMALS].size);
    if (sim->mode == MODE_STORY) {
        draw_progress(app, &side, "Towers", story_of(sim)->told, TOWERS);
        return false;
    }
    return beacons_of(sim)->leg >= EXPEDITION_BEACONS &&
           ui_button(app->ui, ui_cut_bottom(&side, UI_ROW, 0), "The first three beacons",
                     BUTTON_PLAIN);
}
