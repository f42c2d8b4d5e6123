/* The small picture of a world that the list of saves shows. */
#pragma once

#include "image/image.h"
#include "screens/app.h"

enum { THUMBNAIL_WIDTH = 160, THUMBNAIL_HEIGHT = 90 };

/* Both own their pixels; both are zero for a save that has no sound picture. */
typedef struct {
    Image large, small; /* the second is half the size */
} Thumbnail;

/* Pictures the land around the player for the open world's next save. It draws on the canvas. */
void thumbnail_take(App *app);

Thumbnail thumbnail_load(const SaveEntry *entry);
void thumbnail_free(Thumbnail *thumbnail);
