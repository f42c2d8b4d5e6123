#include "platform/plate.h"

#include "base/numbers.h"
#include "platform/enlarge.h"

static void drop_texture(SDL_Texture **texture) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

void plate_drop(Plate *plate) {
    drop_texture(&plate->texture);
    drop_texture(&plate->squares);
}

static void fit_texture(SDL_Renderer *renderer, SDL_Texture **texture, SDL_TextureAccess access,
                        SDL_Point size, bool over) {
    SDL_Point had = {0};
    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &had.x, &had.y);
    }
    if (had.x != size.x || had.y != size.y) {
        drop_texture(texture);
        *texture =
            SDL_CreateTexture(renderer, over ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
                              (int)access, size.x, size.y);
        SDL_SetTextureScaleMode(*texture, access == SDL_TEXTUREACCESS_TARGET
                                              ? SDL_ScaleModeLinear
                                              : SDL_ScaleModeNearest);
    }
}

/* Not every renderer can blend premultiplied colours. */
static uint32_t straightened(uint32_t pixel) {
    uint32_t alpha = 0xff - (pixel >> 24);
    if (alpha == 0 || alpha == 0xff) {
        return pixel ^ 0xff000000;
    }
    uint32_t straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        straight |= MIN((pixel >> shift & 0xff) * 0xff / alpha, 0xffU) << shift;
    }
    return straight;
}

static void upload_overlay(SDL_Texture *texture, const SDL_Surface *picture) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < picture->h; y++) {
        const uint32_t *from = (const uint32_t *)picture->pixels + y * (picture->pitch / 4);
        uint32_t *to = (uint32_t *)pixels + y * (pitch / 4);
        for (int x = 0; x < picture->w; x++) {
            to[x] = straightened(from[x]);
        }
    }
    SDL_UnlockTexture(texture);
}

void plate_draw(Plate *plate, SDL_Renderer *renderer, SDL_Surface *picture, int scale, bool over) {
    fit_texture(renderer, &plate->texture, SDL_TEXTUREACCESS_STREAMING,
                (SDL_Point){picture->w, picture->h}, over);
    if (over) {
        upload_overlay(plate->texture, picture);
    } else {
        SDL_UpdateTexture(plate->texture, NULL, picture->pixels, picture->pitch);
    }
    SDL_Texture *shown = plate->texture;
    if (scale % SCALE_ONE) {
        /* Squares that are too large, then smoothly shrunk, are soft only at their borders. */
        int whole = scale / SCALE_ONE + 1;
        fit_texture(renderer, &plate->squares, SDL_TEXTUREACCESS_TARGET,
                    (SDL_Point){picture->w * whole, picture->h * whole}, over);
        SDL_SetRenderTarget(renderer, plate->squares);
        SDL_SetTextureBlendMode(plate->texture, SDL_BLENDMODE_NONE);
        SDL_RenderCopy(renderer, plate->texture, NULL, NULL);
        SDL_SetRenderTarget(renderer, NULL);
        shown = plate->squares;
    }
    SDL_SetTextureBlendMode(shown, over ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_RenderCopy(
        renderer, shown, NULL,
        &(SDL_Rect){0, 0, picture->w * scale / SCALE_ONE, picture->h * scale / SCALE_ONE});
}
