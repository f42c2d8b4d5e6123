#include "screens/exhibit.h"

enum { ENLARGEMENT_MAX = 4 };

/* Spreads the top-left part of the box over all of it. Going backwards, no pixel is overwritten
 * before it is read. */
static void enlarge(Canvas *canvas, SDL_Rect box, int times) {
    SDL_Surface *surface = canvas_surface(canvas);
    ptrdiff_t stride = surface->pitch / (int)sizeof(Colour);
    Colour *corner = (Colour *)surface->pixels + box.y * stride + box.x;
    for (int y = box.h - 1; y >= 0; y--) {
        for (int x = box.w - 1; x >= 0; x--) {
            corner[y * stride + x] = corner[y / times * stride + x / times];
        }
    }
}

void exhibit_draw(App *app, SDL_Rect box, Exhibit exhibit) {
    ui_well(app->ui, box);
    box = ui_inset(box, 2);
    const SpriteInfo *sprite = &SPRITES[exhibit.sprite];
    int times = CLAMP(MIN(box.w / sprite->width, box.h / sprite->height), 1, ENLARGEMENT_MAX);
    SpriteStyle style = {0};
    Colour ground = exhibit.ground ? exhibit.ground : COLOUR_SAND_2;
    if (!exhibit.found) {
        style = (SpriteStyle){.tint = COLOUR_EARTH_4, .tint_alpha = OPAQUE};
        ground = COLOUR_SAND_1;
    }
    SDL_Rect before = canvas_clip(app->canvas, box);
    canvas_fill(app->canvas, box, ground);
    canvas_sprite_styled(app->canvas, exhibit.sprite, exhibit.cell,
                         box.x + (box.w / times - sprite->width) / 2,
                         box.y + (box.h / times - sprite->height) / 2, style);
    canvas_unclip(app->canvas, before);
    enlarge(app->canvas, box, times);
}

Touch exhibit_touch(App *app, SDL_Rect box, Exhibit exhibit) {
    Touch touch = ui_touch(app->ui, box);
    exhibit_draw(app, box, exhibit);
    if (touch.focused) {
        ui_focus_ring(app->ui, box);
    }
    return touch;
}

bool exhibit_is_chosen(const App *app, Touch touch) {
    return input_device(app->input) == DEVICE_MOUSE ? touch.hovered : touch.focused;
}
