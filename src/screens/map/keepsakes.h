/* Pictures that the player makes to keep or send: postcards and maps. Each is a new
 * PNG in a folder inside the saves folder, carries a place code, and is announced in a toast. They
 * are drawn on the canvas, so the frame must be drawn afterwards. */
#pragma once

#include "screens/context.h"
#include "screens/map/view.h"

void keepsake_take_postcard(App *app);
/* All that is explored of the view's level, however far apart it lies. */
void keepsake_export_map(App *app, const MapView *view);
