/* The journal's page of materials and crops: what each is, and where the missing ones are. */
#include "screens/common/wording.h"
#include "screens/journal/exhibit.h"
#include "screens/journal/figure.h"
#include "screens/journal/story_page.h"
#include "sim/features/garden/garden.h"

enum { COLUMNS = 6, ROWS = 4, GROUPS = 2, BOX_MAX = 46, PORTRAIT_MAX = 76, NOTE_BYTES = 256 };

static CropId crop_of(const Source *source) {
    return crop_of_item(source->yield.item);
}

/* A crop is shown as what it gives, not as its seeds. */
static ItemId item_of(const Source *source) {
    return crop_of(source) ? CROPS[crop_of(source)].yield.item : source->yield.item;
}

static bool is_found(const Sim *sim, const Source *source) {
    return materials_found(sim, source->yield.item);
}

static bool has_prize(const Sim *sim, const Source *source) {
    return id_set_has(&gatherer_of(sim)->prizes, crop_of(source));
}

static bool is_shown(const Sim *sim) {
    bool shown = sim_has(sim, ITEM_HAMMER) || sim_has(sim, ITEM_SPADE);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        shown = shown || is_found(sim, &SOURCES[i]);
    }
    return shown;
}

/* `place->chosen` counts the boxes from the first, and `boxes` is how many came before these. */
static const Source *draw_group(App *app, SDL_Rect *area, int box, bool crops, int *boxes,
                                PagePlace *place) {
    SDL_Rect title = ui_cut_top(area, TEXT_HEIGHT, 2);
    SDL_Rect grid = ui_cut_top(area, ROWS / GROUPS * (box + UI_GAP), UI_GAP);
    const Source *chosen = NULL;
    int count = 0;
    int found = 0;
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        if ((crop_of(source) != CROP_NONE) != crops) {
            continue;
        }
        SDL_Rect at = {grid.x + count % COLUMNS * (box + UI_GAP),
                       grid.y + count / COLUMNS * (box + UI_GAP), box, box};
        exhibit_touch(app, at,
                      (Exhibit){ITEMS[item_of(source)].icon, .found = is_found(app->sim, source)});
        place->chosen = ui_attended(app->ui) ? *boxes : place->chosen;
        chosen = place->chosen == (*boxes)++ ? source : chosen;
        if (has_prize(app->sim, source)) {
            canvas_sprite(app->canvas, SPRITE_ROSETTE, 0, at.x + box - 14, at.y + box - 14);
        }
        count++;
        found += is_found(app->sim, source);
    }
    char tally[24];
    text_format(tally, sizeof tally, "%d of %d", found, count);
    title.w -= UI_GAP;
    ui_pair(app->ui, title, crops ? "Crops" : "Materials", INK_HEADING, tally, INK_SOFT);
    return chosen;
}

/* As it stands in the land, found or not, so that the player knows what to look for. */
static Exhibit portrait_of(const Source *source) {
    return (Exhibit){source->patch ? source->patch : OBJECTS[source->hosts[0]].sprite,
                     source->patch ? PATCH_CELL_FULL : 0, .found = true};
}

static void draw_needs(App *app, SDL_Rect *area, const CropInfo *crop) {
    figure_text(app, area, "Ripens in", wording_count(crop->hours, "hour").text);
    figure_text(app, area, "Quicker on", GROUNDS[crop->soil].name);
    figure_text(app, area, "Likes to be by", ITEMS[CROPS[crop->friend].yield.item].name);
}

static void draw_entry(App *app, SDL_Rect area, const Source *source) {
    const Sim *sim = app->sim;
    const ItemInfo *item = &ITEMS[item_of(source)];
    bool found = is_found(sim, source);
    ui_heading(app->ui, &area, wording_capitalised(item->name).text);
    int side = MIN(PORTRAIT_MAX, area.h / 3);
    SDL_Rect top = ui_cut_top(&area, side, 2 * UI_GAP);
    exhibit_draw(app, ui_cut_left(&top, side, 2 * UI_GAP), portrait_of(source));
    char note[NOTE_BYTES];
    text_format(note, sizeof note, "%s.", wording_capitalised(item->source).text);
    ui_paragraph(app->ui, top, note, found ? INK_SOFT : INK_PLAIN);

    if (found && crop_of(source) != CROP_NONE) {
        draw_needs(app, &area, &CROPS[crop_of(source)]);
        ui_cut_top(&area, UI_GAP, 0);
    }
    bool been = id_set_has(&sim->journal.biomes, source->biome);
    text_format(note, sizeof note, "%s%s",
                found  ? item->about
                : been ? "Not yet found, though you have been that way."
                       : "Not yet found. You have not been that way.",
                has_prize(sim, source) ? "\n" KEY_WORDS("You have grown a prize one.") : "");
    ui_paragraph(app->ui, area, note, INK_PLAIN);
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    int titles = GROUPS * (TEXT_HEIGHT + 2 + UI_GAP);
    int box = MIN(MIN(area.w / 2 / COLUMNS, (area.h - titles) / ROWS) - UI_GAP, BOX_MAX);
    SDL_Rect grid = ui_cut_left(&area, COLUMNS * (box + UI_GAP), UI_PADDING);
    int boxes = 0;
    const Source *material = draw_group(app, &grid, box, false, &boxes, place);
    const Source *crop = draw_group(app, &grid, box, true, &boxes, place);
    if (crop || material) {
        draw_entry(app, area, crop ? crop : material);
    }
    return SCREEN_STAY;
}

const StoryPage GARDEN_PAGE = {"Garden", SPRITE_ICON_CARROT, is_shown, .draw = draw};
