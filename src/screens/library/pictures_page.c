#include "screens/library/pictures_page.h"

#include "image/postcard.h"
#include "screens/common/picture.h"
#include "screens/common/wording.h"
#include "screens/library/library.h"

enum {
    LIST_WIDTH = 200,
    ROW_HEIGHT = 2 * TEXT_HEIGHT + 4,
    PICTURE_SIDE_MAX = 8192,
    SETTLE_MILLISECONDS = 120, /* so that running down the list decodes none on the way */
};

static bool is_picture(const char *path, bool is_folder) {
    return !is_folder && os_path_ends(path, ".png");
}

void pictures_page_free(PicturesPage *page) {
    file_list_free(&page->files);
    chore_drop(&page->loading);
    image_free(&page->preview);
    *page = (PicturesPage){0};
}

void pictures_page_read(PicturesPage *page, App *app) {
    char postcards[PATH_BYTES];
    char maps[PATH_BYTES];
    os_path_join(postcards, app->saves_folder, "postcards");
    os_path_join(maps, app->saves_folder, "maps");
    const char *const folders[] = {postcards, maps};
    pictures_page_free(page);
    file_list_read(&page->files, app, folders, COUNT_OF(folders), is_picture);
}

void pictures_page_folder(const PicturesPage *page, char folder[PATH_BYTES]) {
    if (page->files.count) {
        os_path_folder(folder, page->files.files[page->list.selected].path);
    }
}

typedef struct {
    Chore chore;
    char path[PATH_BYTES];
    SDL_Rect area; /* that it must fit */
    Image image;
} Preview;

static void load_preview(Chore *chore) {
    Preview *self = (Preview *)chore;
    Image *image = &self->image;
    Buffer png = {0};
    Error ignored; /* it is shown blank */
    if (os_read_file(self->path, POSTCARD_BYTES_MAX, &png, &ignored)) {
        image_decode(buffer_bytes(&png), PICTURE_SIDE_MAX, image, &ignored);
    }
    buffer_free(&png);
    while ((image->width > self->area.w || image->height > self->area.h) &&
           MIN(image->width, image->height) > 1) {
        Image whole = *image;
        *image = picture_halved(&whole);
        image_free(&whole);
    }
}

static void show_preview(Chore *chore, App *app) {
    (void)app;
    Preview *self = (Preview *)chore;
    PicturesPage *page = chore->owner;
    image_free(page ? &page->preview : &self->image);
    if (page) {
        page->preview = self->image;
    }
}

static void ask_for_preview(PicturesPage *page, App *app, const ListedFile *file, SDL_Rect area) {
    static const ChoreType TYPE = {load_preview, show_preview};
    Preview *preview = chore_create(&TYPE, sizeof *preview);
    os_path_append(preview->path, file->path, "");
    preview->area = area;
    page->previewed = file;
    chore_start_for(app, &preview->chore, page, &page->loading);
}

static void draw_preview(PicturesPage *page, App *app, const ListedFile *file, SDL_Rect area) {
    if (page->attended != file) {
        page->attended = file;
        page->attended_at = app->now;
    }
    if (page->previewed != file && !page->loading &&
        app->now >= page->attended_at + SETTLE_MILLISECONDS) {
        ask_for_preview(page, app, file, ui_inset(area, 4));
    }
    const Image *image = &page->preview;
    if (image->pixels && image->width <= area.w && image->height <= area.h) {
        SDL_Rect place = {area.x + (area.w - image->width) / 2,
                          area.y + (area.h - image->height) / 2, image->width, image->height};
        canvas_image(app->canvas, image->pixels, place);
        ui_frame(app->ui, place);
    }
}

void pictures_page_draw(PicturesPage *page, App *app, SDL_Rect area) {
    Ui *ui = app->ui;
    int count = (int)page->files.count;
    SDL_Rect rows = count ? ui_cut_left(&area, LIST_WIDTH, 8) : area;
    ui_button(ui, rows, "", BUTTON_HIDDEN); /* the list has the same turn as on the other pages */
    ListView view = file_list_begin(&page->files, app, rows, &page->list, ROW_HEIGHT);
    for (int index = view.first; index < view.end; index++) {
        const ListedFile *file = &page->files.files[index];
        SDL_Rect row = ui_inset(ui_list_row(ui, &view, index), 2);
        ui_label(ui, ui_cut_top(&row, TEXT_HEIGHT, 0), os_path_name(file->path), INK_PLAIN);
        ui_label(ui, row, wording_age(file->date, os_wall_time()).text, INK_SOFT);
    }
    file_list_end(&page->files, app, &view,
                  "No pictures yet.\n\nPostcards and exported maps are kept here.");
    ui_menu_hints(ui, "Back");
    if (!count) {
        return;
    }
    const ListedFile *file = &page->files.files[page->list.selected];
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    draw_preview(page, app, file, area);
    if (ui_button(ui, ui_column(buttons, 0, 2), "Open", BUTTON_PRIMARY) || view.chosen) {
        library_show_outside(app, file->path);
    }
    if (ui_button(ui, ui_column(buttons, 1, 2), "Copy its path", BUTTON_PLAIN)) {
        char path[PATH_BYTES];
        os_path_resolve(path, file->path);
        ui_copy(ui, path);
    }
}
