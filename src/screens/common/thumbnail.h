/* The small picture of a world that the list of saves shows. */
#pragma once

#include "image/image.h"
#include "screens/context.h"

enum { THUMBNAIL_WIDTH = 160, THUMBNAIL_HEIGHT = 90 };

/* Both own their pixels; both are zero for a save that has no sound picture. */
typedef struct {
    Image large, small; /* the second is half the size */
} Thumbnail;

Thumbnail thumbnail_load(const SaveEntry *entry);
void thumbnail_free(Thumbnail *thumbnail);

/* That much of the open world, about the player. It draws on the land's canvas. */
Image thumbnail_snapshot(App *app, int width, int height);
