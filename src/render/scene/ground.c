#include "render/scene/ground.h"

#include "base/memory.h"
#include "render/terrain/painter.h"

enum {
    PATCH_TILES = PATCH_PIXELS / TILE_PIXELS,
    PREPARED_A_FRAME = 2,
    SURF_TICKS = 260,
    LAP_TICKS = 150,
    GLINT_TICKS = 170,
    MOONLIT_ALPHA = 210,
};

typedef struct {
    bool painted;
    Place place;       /* of its square's corner */
    uint64_t revision; /* of the world, when it was last known to be right */
    uint64_t tiles_hash;
    uint64_t moving[PATCH_PIXELS]; /* a bit for each pixel that has a ripple */
    uint32_t pixels[PATCH_PIXELS][PATCH_PIXELS];
} Patch;

/* What a ripple lays over its pixels in this frame. */
typedef struct {
    Colour colour;
    int alpha;
    uint32_t glow; /* PIXEL_GLOWS for a glint that catches the moon */
} Foam;

struct Ground {
    bool has_paints;
    Paints paints;
    Painter painter;
    /* A patch's slot is its place modulo these: enough for the canvas and one room more. */
    int columns, rows;
    Patch *patches;
};

/* Patches from first to last, both included. */
typedef struct {
    TilePoint first, last;
} PatchRange;

Ground *ground_create(void) {
    return memory_zeroed(1, sizeof(Ground));
}

void ground_destroy(Ground *ground) {
    free(ground->patches);
    free(ground);
}

static void mix_paints(Paints *paints, const Picture *sheet) {
    struct {
        uint32_t pixel;
        Tone tone;
    } seen[251] = {0};
    for (int y = 0; y < GROUND_SHEET_HEIGHT; y++) {
        for (int x = 0; x < PAINTS_WIDTH; x++) {
            uint32_t pixel = sheet->pixels[y * sheet->stride + x % GROUND_SHEET_WIDTH];
            size_t slot = pixel % COUNT_OF(seen);
            if (seen[slot].pixel != pixel) {
                seen[slot].pixel = pixel;
                seen[slot].tone = tone_nearest(pixel);
            }
            paints->sheet[y][x] = seen[slot].tone;
        }
    }
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        paints->darkest[tone] = tone_ramp((Tone)tone);
        for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
            paints->colours[biome][tone] = tone_colour((Tone)tone, biome);
        }
    }
}

static void fit_canvas(Ground *ground, const Canvas *canvas) {
    if (!ground->has_paints) {
        mix_paints(&ground->paints, sheets_whole(canvas->sheets, SHEET_GROUND));
        ground->has_paints = true;
    }
    int columns = (canvas->width + ROOM_PIXEL_WIDTH) / PATCH_PIXELS + 2;
    int rows = (canvas->height + ROOM_PIXEL_HEIGHT) / PATCH_PIXELS + 2;
    if (columns > ground->columns || rows > ground->rows) {
        free(ground->patches);
        ground->patches = memory_zeroed((size_t)columns * (size_t)rows, sizeof(Patch));
        ground->columns = columns;
        ground->rows = rows;
    }
}

/* In halves, whose bits fit lanes as wide as a pixel. */
TUNED(find_ripples, (Patch * patch), (patch)) {
    for (int y = 0; y < PATCH_PIXELS; y++) {
        const uint32_t *row = patch->pixels[y];
        uint32_t left = 0;
        uint32_t right = 0;
        INDEPENDENT for (int x = 0; x < PATCH_PIXELS / 2; x++) {
            left |= (uint32_t)(row[x] > PIXEL_COLOUR) << x;
            right |= (uint32_t)(row[x + PATCH_PIXELS / 2] > PIXEL_COLOUR) << x;
        }
        patch->moving[y] = (uint64_t)right << PATCH_PIXELS / 2 | left;
    }
}

static Patch *slot_of(const Ground *ground, int64_t column, int64_t row) {
    return &ground->patches[floor_modulo(row, ground->rows) * ground->columns +
                            floor_modulo(column, ground->columns)];
}

/* Makes the patch right, and returns whether that took painting. After an edit anywhere its tiles
 * are read again, but it is painted only if they differ. */
static bool refresh(Ground *ground, const Drawing *drawing, int64_t column, int64_t row) {
    World *world = drawing->sim->world;
    Patch *patch = slot_of(ground, column, row);
    Place place = {drawing->sim->player.level, {column * PATCH_TILES, row * PATCH_TILES}};
    bool here = patch->painted && place_equal(patch->place, place);
    if (here && patch->revision == world_revision(world)) {
        return false;
    }
    Painter *painter = &ground->painter;
    TileArea area = {place.tile.x - SQUARE_SIDE, place.tile.y - SQUARE_ABOVE, SQUARE_COLUMNS,
                     SQUARE_ROWS};
    Tile tiles[SQUARE_ROWS * SQUARE_COLUMNS];
    world_area(world, place.level, area, tiles);
    for (size_t tile = 0; tile < COUNT_OF(tiles); tile++) {
        tiles[tile].object = tiles[tile].object == OBJECT_PAVING ? OBJECT_PAVING : OBJECT_NONE;
    }
    uint64_t hash = bytes_hash((Bytes){(const uint8_t *)tiles, sizeof tiles}, 0);
    patch->revision = world_revision(world);
    if (here && hash == patch->tiles_hash) {
        return false;
    }
    patch->painted = true;
    patch->place = place;
    patch->tiles_hash = hash;
    painter->paints = &ground->paints;
    painter->grain = drawing->grain;
    painter->corner = place.tile;
    memcpy(painter->tiles, tiles, sizeof tiles);
    painter_paint(painter, patch->pixels);
    find_ripples(patch);
    return true;
}

static TilePoint patch_at(PixelPoint origin, int x, int y) {
    return (TilePoint){floor_divide(origin.x + x - PATCH_START, PATCH_PIXELS),
                       floor_divide(origin.y + y - PATCH_START, PATCH_PIXELS)};
}

static PatchRange range_of(const Canvas *canvas, PixelPoint origin) {
    return (PatchRange){patch_at(origin, 0, 0),
                        patch_at(origin, canvas->width - 1, canvas->height - 1)};
}

/* A wave gathers out at sea, runs up the sand, and slides back thinning. */
static Foam surf_foam(int rank, float turn) {
    float reach = 0.5F - 0.5F * wave_at(turn + 0.25);
    int front = (int)((SURF_ASHORE + 1.4F) * (1 - reach));
    int swell = (int)((float)SURF_RANKS - turn * 2 * (SURF_RANKS - 2));
    if (rank == front || (rank == front + 1 && turn > 0.2F && turn < 0.7F)) {
        return (Foam){COLOUR_WHITE, turn < 0.75F ? OPAQUE : 200, 0};
    }
    if (rank > front && rank < SURF_ASHORE + 2) {
        return (Foam){rank == front + 1 ? COLOUR_WATER_5 : COLOUR_WATER_4, 210, 0};
    }
    if (rank > front && rank == swell) {
        return (Foam){COLOUR_WATER_5, (int)MIN(turn * 900, 220), 0};
    }
    return (Foam){COLOUR_WATER_4, rank < front && rank >= SURF_ASHORE ? 120 : 0, 0};
}

static Foam lap_foam(int rank, float turn) {
    int alpha = rank == 0                         ? (turn < 0.5F ? 235 : 150)
                : rank == (int)(turn * LAP_RANKS) ? 190 - 45 * rank
                                                  : 0;
    return (Foam){COLOUR_WATER_5, alpha, 0};
}

static Foam glint_foam(int rank, float turn) {
    static const int ALPHAS[GLINT_RANKS] = {75, 140, 85, 185};
    float swell = MAX(1 - 3 * SDL_fabsf(turn - 0.5F), 0.0F);
    return (Foam){rank < 2 ? COLOUR_WATER_4 : COLOUR_WATER_5,
                  (int)((float)ALPHAS[rank] * (0.35F + swell)),
                  rank % 2 && swell > 0.85F ? PIXEL_GLOWS : 0};
}

static void stir(const Drawing *drawing, Foam foams[RIPPLE_COUNT]) {
    static const struct {
        int first, ranks, ticks;
        Foam (*foam)(int rank, float turn);
    } KINDS[] = {{RIPPLE_SURF, SURF_RANKS, SURF_TICKS, surf_foam},
                 {RIPPLE_LAP, LAP_RANKS, LAP_TICKS, lap_foam},
                 {RIPPLE_GLINT, GLINT_RANKS, GLINT_TICKS, glint_foam}};
    double time = drawing->options.reduced_motion ? 0 : drawing->time;
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (int phase = 0; phase < RIPPLE_PHASES; phase++) {
            double turns = time / KINDS[kind].ticks - (double)phase / RIPPLE_PHASES;
            for (int rank = 0; rank < KINDS[kind].ranks; rank++) {
                foams[KINDS[kind].first + rank * RIPPLE_PHASES + phase] =
                    KINDS[kind].foam(rank, (float)(turns - SDL_floor(turns)));
            }
        }
    }
    /* Night leaves too little between the top of a crag and the stony ground beside it. */
    foams[RIPPLE_RIM] = (Foam){COLOUR_WHITE, (int)(MOONLIT_ALPHA * drawing_darkness(drawing)), 0};
}

static void draw_patch(Canvas *canvas, const Patch *patch, SDL_Point at, const Foam *foams) {
    SDL_Rect shown = canvas_visible(canvas, (SDL_Rect){at.x, at.y, PATCH_PIXELS, PATCH_PIXELS});
    int left = shown.x - at.x;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        Colour *row = canvas_row(canvas, y) + shown.x;
        memcpy(row, &patch->pixels[y - at.y][left], (size_t)shown.w * sizeof(Colour));
        uint64_t moving = patch->moving[y - at.y] >> left & UINT64_MAX >> (PATCH_PIXELS - shown.w);
        for (; moving != 0; moving &= moving - 1) {
            Colour *pixel = &row[__builtin_ctzll(moving)];
            Foam foam = foams[*pixel >> 24];
            *pixel = colour_mix(*pixel, foam.colour, foam.alpha) | foam.glow;
        }
    }
}

void ground_draw(Ground *ground, const Drawing *drawing) {
    fit_canvas(ground, drawing->canvas);
    Foam foams[RIPPLE_COUNT] = {0};
    stir(drawing, foams);
    PatchRange range = range_of(drawing->canvas, drawing->origin);
    for (int64_t row = range.first.y; row <= range.last.y; row++) {
        for (int64_t column = range.first.x; column <= range.last.x; column++) {
            refresh(ground, drawing, column, row);
            PixelPoint corner = {column * PATCH_PIXELS + PATCH_START,
                                 row * PATCH_PIXELS + PATCH_START};
            draw_patch(drawing->canvas, slot_of(ground, column, row),
                       drawing_point(drawing, corner), foams);
        }
    }
}

void ground_prepare(Ground *ground, const Drawing *drawing, PixelPoint origin) {
    PatchRange range = range_of(drawing->canvas, origin);
    int painted = 0;
    for (int64_t row = range.first.y; row <= range.last.y; row++) {
        for (int64_t column = range.first.x; column <= range.last.x; column++) {
            painted += refresh(ground, drawing, column, row);
            if (painted == PREPARED_A_FRAME) {
                return;
            }
        }
    }
}
