#include "screens/library/save_view.h"

#include "screens/common/wording.h"

enum { PICTURES_A_FRAME = 2, ROW_PICTURE_WIDTH = 52, ROW_PICTURE_HEIGHT = SAVE_ROW_HEIGHT - 6 };

void save_pictures_forget(SavePictures *pictures) {
    for (size_t index = 0; index < SAVE_PICTURES_KEPT; index++) {
        thumbnail_free(&pictures->slots[index].thumbnail);
        pictures->slots[index].entry = NULL;
    }
}

bool save_is_open(const App *app, const SaveEntry *entry) {
    return entry->in_use && app->session && os_same_file(entry->path, session_path(app->session));
}

/* NULL if it has none, or it has not been read yet. */
static const Thumbnail *picture_for(const App *app, SavePictures *pictures, const SaveEntry *entry,
                                    int index) {
    pictures->read = pictures->frame == app->now ? pictures->read : 0;
    pictures->frame = app->now;
    const SaveEntry **owner = &pictures->slots[index].entry;
    Thumbnail *thumbnail = &pictures->slots[index].thumbnail;
    if (*owner != entry && pictures->read++ < PICTURES_A_FRAME) {
        thumbnail_free(thumbnail);
        *thumbnail = thumbnail_load(entry);
        *owner = entry;
    }
    return *owner == entry && thumbnail->large.pixels ? thumbnail : NULL;
}

/* Its middle, if the area is the smaller. */
static void draw_picture(App *app, const Image *image, SDL_Rect area) {
    if (!image) {
        canvas_fill(app->canvas, area, COLOUR_SAND_0);
        canvas_sprite(app->canvas, SPRITE_ICON_MAP, 0, area.x + (area.w - TILE_PIXELS) / 2,
                      area.y + (area.h - TILE_PIXELS) / 2);
        return;
    }
    SDL_Rect before = canvas_clip(app->canvas, area);
    canvas_image(app->canvas, image->pixels,
                 (SDL_Rect){area.x + (area.w - image->width) / 2,
                            area.y + (area.h - image->height) / 2, image->width, image->height});
    canvas_unclip(app->canvas, before);
}

static const char *standing(const App *app, const ShelfRow *row, Ink *ink) {
    static const char *const UNSOUND[] = {[SAVE_DAMAGED] = "damaged",
                                          [SAVE_NEWER] = "newer version",
                                          [SAVE_UNREADABLE] = "unreadable"};
    const SaveEntry *entry = row->entry;
    *ink = INK_BAD;
    if (entry->health != SAVE_SOUND) {
        return UNSOUND[entry->health];
    }
    if (entry->in_use && !save_is_open(app, entry)) {
        return "open elsewhere";
    }
    *ink = INK_HEADING;
    if (entry->stray) {
        return "found in a backup";
    }
    if (entry->summary.checkpoint && !shelf_row_is_left(row)) {
        return "checkpoint";
    }
    if (row->kind == SHELF_HISTORY) {
        *ink = INK_SOFT;
        return "history";
    }
    if (row->twin && !entry->in_use) {
        return "one of its copies";
    }
    *ink = INK_GOOD;
    return entry->in_use ? "playing" : "";
}

static bool is_behind_its_world(const ShelfRow *row) {
    return summary_covers(&row->world->summary, &row->entry->summary);
}

/* What the game kept by itself goes by how it stands to its world, since all have one name. */
static void title_of(const ShelfRow *row, char *title, size_t size) {
    const SaveSummary *summary = &row->entry->summary;
    Phrase date = wording_date(summary->saved_at);
    const char *words = summary->name;
    if (shelf_row_is_left(row)) {
        words = is_behind_its_world(row) ? "Earlier on" : "Where you left off";
    } else if (row->kind == SHELF_HISTORY) {
        words = summary->ticks == 0 ? "The very beginning" : date.text;
    }
    text_format(title, size, "%s", words);
}

void save_view_row(App *app, SavePictures *pictures, const ShelfRow *row, int index,
                   const char *tag, SDL_Rect area) {
    const SaveSummary *summary = &row->entry->summary;
    SDL_Rect picture = ui_cut_left(&area, ROW_PICTURE_WIDTH + 1, 6);
    picture = (SDL_Rect){picture.x + 1, picture.y + 3, ROW_PICTURE_WIDTH, ROW_PICTURE_HEIGHT};
    const Thumbnail *thumbnail = picture_for(app, pictures, row->entry, index % SAVE_PICTURES_KEPT);
    draw_picture(app, thumbnail ? &thumbnail->small : NULL, picture);
    canvas_outline(app->canvas, ui_inset(picture, -1), COLOUR_EARTH_0);

    ui_cut_top(&area, 2, 0);
    char title[sizeof summary->name];
    title_of(row, title, sizeof title);
    Ink ink = INK_BAD;
    tag = tag ? tag : standing(app, row, &ink);
    ui_pair(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), title,
            shelf_row_is_left(row) && !is_behind_its_world(row) ? INK_HEADING : INK_PLAIN, tag,
            ink);
    ui_pair(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0),
            saves_is_known(row->entry) ? wording_progress(summary->rooms, summary->ticks).text : "",
            INK_SOFT, wording_age(summary->saved_at, os_wall_time()).text, INK_SOFT);
}

static void add_facts(Buffer *facts, const ShelfRow *row) {
    static const char *const TROUBLES[] = {[SAVE_DAMAGED] = "It is damaged, and has no backup.",
                                           [SAVE_NEWER] = "It needs a newer Wanderseed.",
                                           [SAVE_UNREADABLE] =
                                               "It cannot be read. Choose it to hear why."};
    const SaveEntry *entry = row->entry;
    if (!saves_is_known(entry)) {
        buffer_print(facts, "%s", TROUBLES[entry->health]);
        return;
    }
    if (row->twin) {
        buffer_print(facts, "%s\n", os_path_name(entry->path));
    }
    buffer_print(facts, "%s\n%s lit\nSeed: %s", wording_date(entry->summary.saved_at).text,
                 wording_count(entry->summary.beacons, "beacon").text, entry->summary.seed_typed);
}

void save_view_details(App *app, SavePictures *pictures, const ShelfRow *row, int index,
                       SDL_Rect area) {
    const char *name = row->kind == SHELF_HISTORY || shelf_row_is_left(row)
                           ? row->world->summary.name
                           : row->entry->summary.name;
    /* The picture gives up whatever room a long name needs. */
    int name_height = text_wrapped_size(app->canvas, FACE_TEXT, name, area.w).y;
    SDL_Rect picture = ui_cut_top(&area, MIN(THUMBNAIL_HEIGHT + 8, area.h - name_height - 4), 4);
    picture = (SDL_Rect){picture.x + (picture.w - THUMBNAIL_WIDTH) / 2, picture.y + 4,
                         THUMBNAIL_WIDTH, picture.h - 8};
    const Thumbnail *thumbnail = picture_for(app, pictures, row->entry, index % SAVE_PICTURES_KEPT);
    draw_picture(app, thumbnail ? &thumbnail->large : NULL, picture);
    ui_frame(app->ui, picture);
    ui_paragraph(app->ui, ui_cut_top(&area, name_height, 0), name, INK_PLAIN);
    Buffer facts = {0};
    add_facts(&facts, row);
    ui_paragraph(app->ui, area, (const char *)facts.data, INK_SOFT);
    buffer_free(&facts);
}
