/* The library's page of postcards and maps, the latest first. Zero is empty. */
#pragma once

#include "image/image.h"
#include "screens/context.h"
#include "screens/library/file_list.h"

typedef struct {
    FileList files;
    List list;
    const ListedFile *attended; /* the selection, and since when */
    uint64_t attended_at;
    const ListedFile *previewed; /* or about to be, while `loading` */
    Chore *loading;
    Image preview;
} PicturesPage;

void pictures_page_read(PicturesPage *page, App *app);
void pictures_page_draw(PicturesPage *page, App *app, SDL_Rect area);
/* That of the selected picture; with none, `folder` is left as it is. */
void pictures_page_folder(const PicturesPage *page, char folder[PATH_BYTES]);
void pictures_page_free(PicturesPage *page);
