#include "screens/journal/exhibit.h"

#include "screens/common/picture.h"

enum { SMALL_BOX = 64, SMALL_TIMES = 2, LARGE_TIMES = 4 };

/* The part of a picture that is not its ground: sprites seldom fill their cells. */
static SDL_Rect inked_part(const Image *picture, Colour ground) {
    const uint8_t blank[] = {(uint8_t)(ground >> 16), (uint8_t)(ground >> 8), (uint8_t)ground};
    SDL_Rect inked = {0};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (memcmp(image_pixel(picture, x, y), blank, sizeof blank) != 0) {
                SDL_UnionRect(&inked, &(SDL_Rect){x, y, 1, 1}, &inked);
            }
        }
    }
    return inked;
}

/* Redraws what is in the box in its middle, as large as fits. */
static void enlarge(Canvas *canvas, SDL_Rect box, Colour ground) {
    Image picture = picture_of(canvas, box);
    SDL_Rect inked = inked_part(&picture, ground);
    int times = MIN(box.w / (inked.w + 2), box.h / (inked.h + 2));
    times = CLAMP(times, 1, box.h < SMALL_BOX ? SMALL_TIMES : LARGE_TIMES);
    int left = box.x + (box.w - inked.w * times) / 2;
    int top = box.y + (box.h - inked.h * times) / 2;
    canvas_fill(canvas, box, ground);
    for (int y = 0; y < inked.h; y++) {
        for (int x = 0; x < inked.w; x++) {
            const uint8_t *pixel = image_pixel(&picture, inked.x + x, inked.y + y);
            canvas_fill(canvas, (SDL_Rect){left + x * times, top + y * times, times, times},
                        (Colour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
        }
    }
    image_free(&picture);
}

void exhibit_draw(App *app, SDL_Rect box, Exhibit exhibit) {
    ui_well(app->ui, box);
    box = ui_inset(box, 2);
    const SpriteInfo *sprite = &SPRITES[exhibit.sprite];
    SpriteStyle style = {0};
    Colour ground = exhibit.ground ? exhibit.ground : COLOUR_SAND_2;
    if (!exhibit.found) {
        style = (SpriteStyle){.tint = COLOUR_EARTH_4, .tint_alpha = OPAQUE};
        ground = COLOUR_SAND_1;
    }
    SDL_Rect before = canvas_clip(app->canvas, box);
    canvas_fill(app->canvas, box, ground);
    canvas_sprite_styled(app->canvas, exhibit.sprite, exhibit.cell,
                         box.x + (box.w - sprite->width) / 2, box.y + (box.h - sprite->height) / 2,
                         style);
    enlarge(app->canvas, box, ground);
    canvas_unclip(app->canvas, before);
}

Touch exhibit_touch(App *app, SDL_Rect box, Exhibit exhibit) {
    Touch touch = ui_touch(app->ui, box);
    exhibit_draw(app, box, exhibit);
    if (touch.focused) {
        ui_focus_ring(app->ui, box);
    }
    return touch;
}
