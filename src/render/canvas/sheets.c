#include "render/canvas/sheets.h"

#include <SDL_image.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"
#include "base/parallel.h"
#include "render/canvas/ground_sheet.h"
#include "render/canvas/palette.h"

struct Sheets {
    SDL_Surface *surfaces[SHEET_COUNT];
    Picture wholes[SHEET_COUNT];
    Picture *cells[SPRITE_COUNT];
};

static int cell_count(SpriteId sprite) {
    return MAX(SPRITES[sprite].count, 1);
}

/* The least size of a sheet that holds all that is read from it. */
static SDL_Point size_needed(SheetId sheet) {
    if (sheet == SHEET_GROUND) {
        return (SDL_Point){GROUND_SHEET_WIDTH, GROUND_SHEET_HEIGHT};
    }
    SDL_Point size = {0, 0};
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const SpriteInfo *info = &SPRITES[sprite];
        if (info->sheet == sheet) {
            size.x = MAX(size.x, info->x + info->width * info->count);
            size.y = MAX(size.y, info->y + info->height);
        }
    }
    return size;
}

static bool load_sheet(Sheets *sheets, SheetId sheet, const char *assets, Error *error) {
    Buffer path = {0};
    buffer_print(&path, "%s/art/%s", assets, SHEET_FILES[sheet]);
    const char *name = (const char *)path.data;
    SDL_Surface *loaded = IMG_Load(name);
    SDL_Surface *surface =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    sheets->surfaces[sheet] = surface;

    SDL_Point least = size_needed(sheet);
    bool whole = surface && surface->w >= least.x && surface->h >= least.y;
    if (whole) {
        sheets->wholes[sheet] = (Picture){.pixels = surface->pixels,
                                          .stride = surface->pitch / (int)sizeof(uint32_t),
                                          .width = surface->w,
                                          .height = surface->h};
    } else if (surface) {
        error_set(error, "The picture %s is too small: it must be at least %d x %d pixels.", name,
                  least.x, least.y);
    } else {
        error_set(error, "Cannot load the picture %s: %s", name, IMG_GetError());
        SDL_TLSCleanup(); /* SDL frees that message only for threads of its own */
    }
    buffer_free(&path);
    return whole;
}

static void span_include(RowSpan *span, int row) {
    if (span->bottom == 0) {
        span->top = (int16_t)row;
    }
    span->bottom = (int16_t)(row + 1);
}

static Picture cut_cell(const Picture *sheet, const SpriteInfo *info, int cell) {
    Picture picture = {.pixels =
                           &sheet->pixels[info->y * sheet->stride + info->x + cell * info->width],
                       .stride = sheet->stride,
                       .width = info->width,
                       .height = info->height};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            uint32_t alpha = picture.pixels[y * picture.stride + x] >> 24;
            if (alpha != 0) {
                span_include(alpha == OPAQUE ? &picture.body : &picture.shadow, y);
            }
        }
    }
    return picture;
}

typedef struct {
    Sheets *sheets;
    const char *assets;
    Error errors[SHEET_COUNT];
} Loading;

static void load_and_cut(void *context, size_t sheet) {
    Loading *loading = context;
    Sheets *sheets = loading->sheets;
    if (!load_sheet(sheets, (SheetId)sheet, loading->assets, &loading->errors[sheet])) {
        return;
    }
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const SpriteInfo *info = &SPRITES[sprite];
        if (info->sheet == sheet) {
            sheets->cells[sprite] = memory_zeroed((size_t)cell_count(sprite), sizeof(Picture));
            for (int cell = 0; cell < info->count; cell++) {
                sheets->cells[sprite][cell] = cut_cell(&sheets->wholes[sheet], info, cell);
            }
        }
    }
}

/* On every core, since this is a third of the time that the game takes to start. */
Sheets *sheets_load(const char *assets, Error *error) {
    Loading loading = {memory_zeroed(1, sizeof(Sheets)), .assets = assets};
    IMG_Init(IMG_INIT_PNG); /* before the threads can race to do it */
    parallel_for(SHEET_COUNT, MIN(os_cpu_count(), SHEET_COUNT), load_and_cut, &loading);
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (!loading.sheets->wholes[sheet].pixels) {
            *error = loading.errors[sheet];
            sheets_destroy(loading.sheets);
            return NULL;
        }
    }
    return loading.sheets;
}

void sheets_destroy(Sheets *sheets) {
    if (!sheets) {
        return;
    }
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_FreeSurface(sheets->surfaces[sheet]);
    }
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        free(sheets->cells[sprite]);
    }
    free(sheets);
}

const Picture *sheets_cell(const Sheets *sheets, SpriteId sprite, int cell) {
    return &sheets->cells[sprite][(unsigned)cell % (unsigned)cell_count(sprite)];
}

const Picture *sheets_whole(const Sheets *sheets, SheetId sheet) {
    return &sheets->wholes[sheet];
}

bool picture_covers(const Picture *picture, int x, int y) {
    return x >= 0 && x < picture->width && y >= 0 && y < picture->height &&
           picture->pixels[y * picture->stride + x] >> 24 == OPAQUE;
}
