/* Pictures that the player makes to keep or send: postcards and maps. Each is a new
 * PNG in a folder inside the saves folder, carries a place code, and is announced in a toast once
 * it has been written, which no frame waits for. */
#pragma once

#include "screens/context.h"
#include "screens/map/view.h"

/* It leaves the world, with no HUD, on the land's canvas. */
void keepsake_take_postcard(App *app);
/* All that is explored of the view's level, however far apart it lies. */
void keepsake_export_map(App *app, MapView *view);
