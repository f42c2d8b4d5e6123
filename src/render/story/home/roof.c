#include "render/story/home/roof.h"

#include "base/memory.h"
#include "render/scene/pieces.h"

enum {
    FRONT_OVERHANG = 2, /* pixels */
    BACK_INSET = 26,    /* the back is drawn in, or a house would be all roof */
    STEEP_RUN = 30,     /* a roof is steep this far from the eaves, and then shallow */
    HEADROOM = 20,      /* for a chimney on the ridge */
    BORDER = 3,         /* of zeros round the runs, so that neighbours need no checks */
    EAVE_DROP = 2,      /* rows of the eave's picture that lie on the slope */
    RIDGE_RISE = 2,
    DORMER_RUN = 20, /* the least depth of slope that takes one */
    DORMER_APART = 44,
    SHADES = 6,
    STAGE_PIXELS = 8000, /* of the plan: about the most that is painted at one go */
};

#define SOLID_PIXEL 0xff000000U

/* Each style's colours from its outline to its highlight, in which its sprites are drawn. */
/* clang-format off */
#define RAMP(a, b, c, d, e, f) {COLOUR_##a, COLOUR_##b, COLOUR_##c, COLOUR_##d, COLOUR_##e, COLOUR_##f}
static const Colour RAMPS[WALL_STYLES][SHADES] = {
    RAMP(EARTH_1, EARTH_2, EARTH_3, EARTH_4, SAND_0, SAND_1),   /* thatch */
    RAMP(INK, WATER_0, WATER_1, WATER_2, WATER_3, WATER_4),     /* blue shingles */
    RAMP(EARTH_0, EARTH_1, EARTH_2, EARTH_3, EARTH_4, SAND_0),  /* split pine */
    RAMP(INK, GREEN_0, GREEN_1, PINE_0, PINE_1, GREEN_6),       /* green shingles */
    RAMP(INK, STONE_0, STONE_1, STONE_2, STONE_3, STONE_4),     /* ribbed tiles */
    RAMP(STONE_0, STONE_1, STONE_2, STONE_3, SNOW_0, SNOW_1),   /* slate */
    RAMP(EARTH_0, RED_0, RED_1, RED_2, FLAME_0, FLAME_1),       /* clay tiles */
};
/* clang-format on */

struct Roofer {
    Roof *roof; /* which may move between calls */
    const Sheets *sheets;
    int style;
    const Colour *ramp;
    const Picture *covering;
    int width, depth; /* of the plan, in pixels */
    uint8_t *runs;    /* how far each is from the eaves; 0 beyond them */
    int painted;      /* columns */
};

static uint8_t *run_at(const Roofer *roofer, int x, int y) {
    return &roofer->runs[(y + BORDER) * (roofer->width + 2 * BORDER) + x + BORDER];
}

static int run_of(const Roofer *roofer, int x, int y) {
    return *run_at(roofer, x, y);
}

static int height_of(int run) {
    return MIN(run, STEEP_RUN) * 3 / 2 + MAX(run - STEEP_RUN, 0) / 3;
}

/* The picture's row for a point of the plan. */
static int row_of(const Roofer *roofer, int x, int y) {
    return y + roofer->roof->rise - WALL_PIXELS - height_of(run_of(roofer, x, y));
}

static bool covers_pixel(const Enclosure *plan, int x, int y) {
    return y >= 0 && enclosure_covers(plan, (TilePoint){plan->bounds.x + x / TILE_PIXELS,
                                                        plan->bounds.y + y / TILE_PIXELS});
}

/* One more than the least of the four neighbours that a sweep by `step` has been over. */
static int run_after(const Roofer *roofer, int x, int y, int step) {
    const uint8_t *before = run_at(roofer, x, y - step);
    return 1 + MIN(MIN(before[-1], before[0]), MIN(before[1], run_of(roofer, x - step, y)));
}

/* Returns the longest run. */
static int measure(const Roofer *roofer, const Enclosure *plan) {
    for (int y = 0; y < roofer->depth; y++) {
        for (int left = 0; left < roofer->width; left += TILE_PIXELS) {
            bool covered = covers_pixel(plan, left, y - FRONT_OVERHANG) &&
                           covers_pixel(plan, left, y - BACK_INSET);
            for (int x = left; covered && x < left + TILE_PIXELS; x++) {
                *run_at(roofer, x, y) = (uint8_t)MIN(run_after(roofer, x, y, 1), UINT8_MAX);
            }
        }
    }
    int longest = 0;
    for (int y = roofer->depth; y-- > 0;) {
        for (int x = roofer->width; x-- > 0;) {
            uint8_t *run = run_at(roofer, x, y);
            *run = (uint8_t)MIN(*run, run_after(roofer, x, y, -1));
            longest = MAX(longest, *run);
        }
    }
    return longest;
}

static void put(const Roofer *roofer, int x, int row, uint32_t pixel) {
    const Picture *picture = &roofer->roof->picture;
    if (pixel >> 24 == OPAQUE && x >= 0 && x < picture->width && row >= 0 &&
        row < picture->height) {
        roofer->roof->pixels[row * picture->stride + x] = pixel;
    }
}

/* What is not of the ramp, such as moss, keeps its colour. */
static uint32_t shaded(const Roofer *roofer, uint32_t pixel, int steps) {
    for (int shade = 1; shade < SHADES && steps != 0; shade++) {
        if (roofer->ramp[shade] == (pixel & PIXEL_COLOUR)) {
            return SOLID_PIXEL | roofer->ramp[CLAMP(shade + steps, 1, SHADES - 1)];
        }
    }
    return pixel;
}

/* `up` is measured up the slope from the eaves. */
static uint32_t covering_at(const Roofer *roofer, int along, int up, int steps) {
    const Picture *covering = roofer->covering;
    int row = covering->height - 1 - up % covering->height;
    return shaded(roofer, covering->pixels[row * covering->stride + along % covering->width],
                  steps);
}

/* A capping of three pixels where two slopes meet, or 0. `inward` counts from its outer edge. */
static uint32_t capping_at(const Roofer *roofer, int inward, bool sunny, int run) {
    static const int SHADES_ACROSS[2][3] = {{1, 3, 4}, {5, 4, 2}};
    int joint = run % 3 == 0 && inward < 2 && (sunny || inward > 0);
    return SOLID_PIXEL | roofer->ramp[SHADES_ACROSS[sunny][inward] - joint];
}

/* `above` is how many rows it lies over the lowest that this point of the plan shows. */
static uint32_t surface_at(const Roofer *roofer, int x, int y, int above) {
    int run = run_of(roofer, x, y);
    bool south = run_of(roofer, x, y + 1) < run;
    bool north = run_of(roofer, x, y - 1) < run;
    bool west = run_of(roofer, x - 1, y) < run;
    bool east = run_of(roofer, x + 1, y) < run;
    for (int inward = 0; inward < BORDER && (south || north); inward++) {
        if (run_of(roofer, x - 1 - inward, y) < run) {
            return capping_at(roofer, inward, true, run);
        }
        if (run_of(roofer, x + 1 + inward, y) < run) {
            return capping_at(roofer, inward, false, run);
        }
    }
    if (south) {
        return covering_at(roofer, x, run + height_of(run - 1) + above, 0);
    }
    if (north) {
        return covering_at(roofer, x, run, -1);
    }
    if (!west && !east) { /* a valley */
        return SOLID_PIXEL | roofer->ramp[0];
    }
    int uphill = west ? 1 : -1;
    if (run_of(roofer, x + 2 * uphill, y) <= run) { /* a ridge from north to south */
        bool crest = run_of(roofer, x + uphill, y) <= run;
        return SOLID_PIXEL |
               roofer->ramp[(west ? 4 : 1) + crest * (west ? 1 : 2) - (y % 6 == 0 && crest)];
    }
    return covering_at(roofer, y, run * 3 / 2, west ? 1 : -1);
}

static void stamp_column(const Roofer *roofer, const Picture *picture, int column, int x, int top) {
    for (int row = 0; row < picture->height; row++) {
        put(roofer, x, top + row, picture->pixels[row * picture->stride + column % picture->width]);
    }
}

/* From the back to the front, so that the nearer hides the further. */
static void paint_column(const Roofer *roofer, int x) {
    const Picture *ridge = sheets_cell(roofer->sheets, SPRITE_ROOF_TRIM, 2 * roofer->style);
    const Picture *eave = sheets_cell(roofer->sheets, SPRITE_ROOF_TRIM, 2 * roofer->style + 1);
    int ridge_row = -1;
    for (int y = 0; y < roofer->depth; y++) {
        int run = run_of(roofer, x, y);
        if (run == 0) {
            continue;
        }
        int top = row_of(roofer, x, y);
        int next = run_of(roofer, x, y + 1);
        int bottom = MAX(row_of(roofer, x, y + 1) - 1, top);
        for (int row = top; row <= bottom; row++) {
            put(roofer, x, row, surface_at(roofer, x, y, bottom - row));
        }
        if (run_of(roofer, x, y - 2) < run && next < run) {
            ridge_row = top - RIDGE_RISE;
        }
        if (next == 0) {
            if (ridge_row >= 0) {
                stamp_column(roofer, ridge, x, x, ridge_row);
            }
            stamp_column(roofer, eave, x, x, bottom - EAVE_DROP);
            ridge_row = -1;
        }
    }
}

/* The top and sides; the eaves bring their own edge. The headroom leaves the first row empty. */
static void outline(const Roofer *roofer) {
    int width = roofer->width;
    for (int y = 1; y < roofer->roof->picture.height; y++) {
        uint32_t *row = &roofer->roof->pixels[y * width];
        for (int x = 0; x < width; x++) {
            if (row[x] &&
                (x == 0 || x == width - 1 || !row[x - 1] || !row[x + 1] || !row[x - width])) {
                row[x] = SOLID_PIXEL | roofer->ramp[0];
            }
        }
    }
}

/* Stands a picture on the roof at a point of the plan, with its shadow, and returns that place. */
static SDL_Point fit(const Roofer *roofer, const Picture *fitting, int x, int y) {
    const Picture *picture = &roofer->roof->picture;
    SDL_Point corner = {x - fitting->width / 2, row_of(roofer, x, y) - fitting->height};
    for (int row = 0; row < fitting->height + 1; row++) {
        for (int column = 0; column < fitting->width + 3; column++) {
            SDL_Point at = {corner.x + column, corner.y + row};
            if (picture_covers(fitting, column - 3, row - 1) &&
                picture_covers(picture, at.x, at.y)) {
                put(roofer, at.x, at.y,
                    shaded(roofer, picture->pixels[at.y * picture->stride + at.x], -1));
            }
        }
    }
    for (int column = 0; column < fitting->width; column++) {
        stamp_column(roofer, fitting, column, corner.x + column, corner.y);
    }
    return (SDL_Point){x, corner.y + fitting->height - roofer->roof->rise};
}

/* On the first slope south of the stove that can be seen. */
static void add_chimney(const Roofer *roofer, SDL_Point stove) {
    const int under_ridge = 4;
    int y = stove.y;
    while (y + under_ridge < roofer->depth &&
           run_of(roofer, stove.x, y + 1) > run_of(roofer, stove.x, y)) {
        y++;
    }
    bool brick = roofer->style % 2 == 1;
    const Picture *chimney = sheets_cell(roofer->sheets, SPRITE_CHIMNEY, brick);
    SDL_Point foot = fit(roofer, chimney, stove.x, MIN(y + under_ridge, roofer->depth - 1));
    Fittings *vents = &roofer->roof->vents;
    vents->list[vents->count++] =
        (SDL_Point){foot.x, foot.y - (chimney->body.bottom - chimney->body.top)};
}

static bool is_clear(const Fittings *fittings, int x, int apart) {
    for (int index = 0; index < fittings->count; index++) {
        if (ABS(fittings->list[index].x - x) < apart) {
            return false;
        }
    }
    return true;
}

/* Above the front of that column of the plan, if there is room. */
static void add_dormer(const Roofer *roofer, int x) {
    const int above_eave = 5;
    const Picture *dormer = sheets_cell(roofer->sheets, SPRITE_DORMER, roofer->style);
    Fittings *dormers = &roofer->roof->dormers;
    int front = roofer->depth - 1;
    while (front > DORMER_RUN && run_of(roofer, x, front) == 0) {
        front--;
    }
    if (dormers->count < ROOF_FITTINGS_MAX && run_of(roofer, x, front - DORMER_RUN) > DORMER_RUN &&
        run_of(roofer, x, front) == 1 && is_clear(dormers, x, DORMER_APART) &&
        is_clear(&roofer->roof->vents, x, TILE_PIXELS)) {
        dormers->list[dormers->count++] = fit(roofer, dormer, x, front - above_eave);
    }
}

static void begin(Roof *roof, const Sheets *sheets, const Enclosure *plan) {
    int style = (int)(plan->style - OBJECT_TIMBER_WALL);
    Roofer *roofer = memory_zeroed(1, sizeof *roofer);
    *roofer = (Roofer){.sheets = sheets,
                       .style = style,
                       .ramp = RAMPS[style],
                       .covering = sheets_cell(sheets, SPRITE_ROOF, style),
                       .width = plan->bounds.width * TILE_PIXELS,
                       .depth = plan->bounds.height * TILE_PIXELS + FRONT_OVERHANG};
    roofer->runs =
        memory_zeroed((size_t)(roofer->width + 2 * BORDER), (size_t)(roofer->depth + 2 * BORDER));
    int steep = measure(roofer, plan);
    steep = MIN(steep, STEEP_RUN);
    *roof = (Roof){.roofer = roofer,
                   .rise = WALL_PIXELS + HEADROOM - BACK_INSET + height_of(steep) - steep};
    int height = roof->rise + roofer->depth - WALL_PIXELS + SPRITES[SPRITE_ROOF_TRIM].height;
    roof->pixels = memory_zeroed((size_t)roofer->width * (size_t)height, sizeof *roof->pixels);
    roof->picture = (Picture){.pixels = roof->pixels,
                              .stride = roofer->width,
                              .width = roofer->width,
                              .height = height,
                              .body = {0, (int16_t)height}};
}

static void dismiss_roofer(Roof *roof) {
    if (roof->roofer) {
        free(roof->roofer->runs);
        free(roof->roofer);
        roof->roofer = NULL;
    }
}

static void finish(const Roofer *roofer, const Fittings *stoves) {
    outline(roofer);
    for (int index = 0; index < stoves->count; index++) {
        add_chimney(roofer, stoves->list[index]);
    }
    int middle = roofer->width / 2;
    for (int out = 0; out < middle - TILE_PIXELS; out += TILE_PIXELS / 2) {
        add_dormer(roofer, middle - out);
        add_dormer(roofer, middle + out);
    }
    Picture *picture = &roofer->roof->picture;
    int first = 0;
    while (first < picture->height * picture->width && !picture->pixels[first]) {
        first++;
    }
    picture->body.top = (int16_t)(first / picture->width);
}

void roof_paint_stage(Roof *roof, const Sheets *sheets, const Enclosure *plan,
                      const Fittings *stoves) {
    if (!roof->pixels) {
        begin(roof, sheets, plan);
        return;
    }
    Roofer *roofer = roof->roofer;
    roofer->roof = roof;
    if (roofer->painted == roofer->width) {
        finish(roofer, stoves);
        dismiss_roofer(roof);
        return;
    }
    int stages = 1 + roofer->width * roofer->depth / STAGE_PIXELS;
    int end = MIN(roofer->painted + 1 + roofer->width / stages, roofer->width);
    while (roofer->painted < end) {
        paint_column(roofer, roofer->painted++);
    }
}

void roof_free(Roof *roof) {
    dismiss_roofer(roof);
    free(roof->pixels);
    *roof = (Roof){0};
}
