#include "screens/story/album/album.h"

#include "screens/common/wording.h"

enum { GAP = 2 };

/* Wide pictures are not enlarged, so that they keep their sizes beside each other. */
static void draw_small(App *app, SDL_Rect box, Exhibit picture) {
    const SpriteInfo *sprite = &SPRITES[picture.sprite];
    if (sprite->width == sprite->height) {
        exhibit_touch(app, box, picture);
        return;
    }
    Touch touch = ui_touch(app->ui, box);
    ui_well(app->ui, box);
    canvas_fill(app->canvas, ui_inset(box, 2), picture.found ? picture.ground : COLOUR_SAND_1);
    canvas_sprite_styled(
        app->canvas, picture.sprite, 0, box.x + (box.w - sprite->width) / 2,
        box.y + (box.h - sprite->height) / 2,
        (SpriteStyle){.tint = COLOUR_EARTH_4, .tint_alpha = picture.found ? 0 : OPAQUE});
    if (touch.focused) {
        ui_focus_ring(app->ui, box);
    }
}

static void draw_chosen(App *app, SDL_Rect area, AlbumEntry entry) {
    int frame_ticks = SPRITES[entry.picture.sprite].frame_ticks;
    if (entry.picture.found && frame_ticks > 0 && !app->settings.reduced_motion) {
        entry.picture.cell = (int)(app->now * TICKS_PER_SECOND / 1000 / (unsigned)frame_ticks % 60);
    }
    exhibit_draw(app, ui_cut_top(&area, area.h * 2 / 5, 6), entry.picture);
    ui_heading(app->ui, &area,
               wording_capitalised(entry.picture.found ? entry.name : "Not yet found").text);
    ui_paragraph(app->ui, area,
                 words_of_speech(world_generator(app->sim->world), &entry.about).text, INK_PLAIN);
}

SDL_Rect album_draw(App *app, SDL_Rect area, PagePlace *place, Album album, int foot) {
    SDL_Rect grid = ui_cut_left(&area, area.w / 2, 14);
    SDL_Rect below = ui_cut_bottom(&grid, foot, foot > 0 ? UI_GAP : 0);
    int width = (grid.w + GAP) / album.columns;
    int height = (grid.h + GAP) / ((album.size + album.columns - 1) / album.columns);
    int found = 0;
    for (int i = 0; i < album.size; i++) {
        AlbumEntry entry = album.entry(app->sim, i);
        SDL_Rect box = {grid.x + i % album.columns * width, grid.y + i / album.columns * height,
                        width - GAP, height - GAP};
        draw_small(app, box, entry.picture);
        place->chosen = ui_attended(app->ui) ? i : place->chosen;
        if (entry.starred) {
            canvas_sprite(app->canvas, SPRITE_CLEAN_STAR, 0, box.x + box.w - 14, box.y - 1);
        }
        found += entry.picture.found;
    }
    char count[32];
    text_format(count, sizeof count, "%d of %d found", found, album.size);
    ui_label(app->ui, ui_cut_bottom(&area, text_line_height(FACE_TEXT), 0), count, INK_SOFT);
    draw_chosen(app, area, album.entry(app->sim, place->chosen));
    return below;
}
