#include "render/story/people/looks.h"

#include <string.h>

#include "content/names.h"

enum {
    SHADES = 4,
    HEADS = 2,
    HAIRSTYLES = 8,
    SHORT_STYLES = 0xd1, /* a bit for each that goes with whiskers */
    WHISKERS = 3,        /* the first of the features */
    FEATURES = 8,        /* those that the sheet has no cell for are a plain face */
    PORTRAIT_BRIM = 12,  /* the row above which a hat hides the hair */
    FIGURE_BRIM = 11,
    FIGURE_WAIST = 24,
    STANCES_DRAWN = 3,
};

typedef enum { SIDE_DOWN, SIDE_UP, SIDE_LEFT } Side;
typedef enum { DYE_SKIN, DYE_HAIR, DYE_COAT, DYE_TRIM, DYES } Dye;

/* The outline, the shade, the plain colour and the light; in skin, the last is the blush. */
typedef Colour Ramp[SHADES];

#define RAMP(a, b, c, d)                                                                           \
    { COLOUR_##a, COLOUR_##b, COLOUR_##c, COLOUR_##d }

/* What the parts are drawn in. */
static const Ramp UNDYED[DYES] = {
    [DYE_SKIN] = RAMP(RED_0, SKIN_0, SKIN_1, PINK),
    [DYE_HAIR] = RAMP(MARSH_0, MARSH_1, MARSH_2, GREEN_7),
    [DYE_COAT] = RAMP(WATER_0, WATER_1, WATER_2, WATER_3),
    [DYE_TRIM] = RAMP(GREEN_0, GREEN_2, GREEN_3, GREEN_5),
};
static const Ramp SKINS[] = {
    RAMP(EARTH_1, SKIN_0, SKIN_1, PINK),
    RAMP(EARTH_1, EARTH_3, SKIN_0, RED_2),
    RAMP(EARTH_1, EARTH_3, EARTH_4, SKIN_0),
    RAMP(EARTH_0, EARTH_2, EARTH_3, SKIN_0),
};
static const Ramp HAIRS[] = {
    RAMP(INK, INK, STONE_0, STONE_1),         RAMP(EARTH_0, EARTH_1, EARTH_2, EARTH_3),
    RAMP(RED_0, RED_1, RED_2, FLAME_0),       RAMP(EARTH_2, EARTH_4, SAND_1, SAND_2),
    RAMP(STONE_1, STONE_3, STONE_4, STONE_5), RAMP(INK, EARTH_0, EARTH_1, EARTH_2),
    RAMP(STONE_2, SNOW_0, SNOW_1, WHITE),     RAMP(INK, EARTH_0, RED_0, RED_1),
};
/* None is the player's blue. */
static const Ramp CLOTHS[] = {
    RAMP(EARTH_0, RED_0, RED_1, RED_2),       RAMP(GREEN_0, GREEN_1, PINE_0, PINE_1),
    RAMP(EARTH_2, FLAME_0, FLAME_1, SAND_2),  RAMP(INK, STONE_1, VIOLET, SNOW_0),
    RAMP(GREEN_0, MARSH_0, MARSH_1, MARSH_2), RAMP(RED_0, SKIN_0, PINK, SKIN_1),
    RAMP(STONE_0, STONE_1, STONE_2, STONE_3), RAMP(WATER_0, WATER_3, WATER_4, WATER_5),
};

typedef struct {
    const Colour *dyes[DYES];
    int head, hairstyle, feature;
    bool hatted;
} Look;

static int take(int *bits, size_t ways) {
    int taken = *bits % (int)ways;
    *bits /= (int)ways;
    return taken;
}

static Look look_of(const Person *person) {
    int bits = person->look;
    Look look;
    look.dyes[DYE_SKIN] = SKINS[take(&bits, COUNT_OF(SKINS))];
    look.dyes[DYE_HAIR] = HAIRS[take(&bits, COUNT_OF(HAIRS))];
    look.hairstyle = take(&bits, HAIRSTYLES);
    look.feature = take(&bits, FEATURES);
    look.head = take(&bits, HEADS);
    look.hatted = take(&bits, 2);
    size_t coat = (size_t)take(&bits, COUNT_OF(CLOTHS));
    look.dyes[DYE_COAT] = CLOTHS[coat];
    look.dyes[DYE_TRIM] = CLOTHS[(coat + 1 + (size_t)look.feature % 7) % COUNT_OF(CLOTHS)];
    bool whiskered = person->name < NAME_PEOPLE && GIVEN_NAMES[person->name].suits_whiskers &&
                     SHORT_STYLES >> look.hairstyle & 1;
    if (look.feature < WHISKERS && !whiskered) {
        look.feature += FEATURES - WHISKERS;
    }
    return look;
}

static uint32_t dyed(uint32_t pixel, const Look *look) {
    for (Dye dye = 0; look && dye < DYES; dye++) {
        for (int shade = 0; shade < SHADES; shade++) {
            if (pixel == (UNDYED[dye][shade] | ~PIXEL_COLOUR)) {
                return look->dyes[dye][shade] | ~PIXEL_COLOUR;
            }
        }
    }
    return pixel;
}

typedef struct {
    uint32_t *pixels;
    const Sheets *sheets;
    const Look *look; /* NULL leaves the colours as they are */
    int drop;         /* rows by which parts are lowered */
} Easel;

static Picture begin(uint32_t *pixels, int width, int height) {
    memset(pixels, 0, (size_t)(width * height) * sizeof *pixels);
    RowSpan all = {0, (int16_t)height};
    return (Picture){pixels, width, width, height, all, all};
}

static void lay(Easel easel, SpriteId sprite, int cell, int first_row) {
    const Picture *part = sheets_cell(easel.sheets, sprite, cell);
    for (int y = first_row; y < part->height - easel.drop; y++) {
        for (int x = 0; x < part->width; x++) {
            uint32_t pixel = part->pixels[y * part->stride + x];
            if (pixel >> 24 != 0) {
                easel.pixels[(y + easel.drop) * part->width + x] = dyed(pixel, easel.look);
            }
        }
    }
}

void looks_portrait(Portrait *portrait, const Canvas *canvas, const Person *person,
                    Expression expression) {
    portrait->picture = begin(portrait->pixels, PORTRAIT_SIDE, PORTRAIT_SIDE);
    Easel easel = {portrait->pixels, .sheets = canvas->sheets};
    if (person->who.role == ROLE_KEEPER || person->who.role == ROLE_NOBODY) {
        lay(easel, (SpriteId)(SPRITE_PORTRAIT_WREN + person->who.keeper), (int)expression, 0);
        return;
    }
    Look look = look_of(person);
    int brim = look.hatted ? PORTRAIT_BRIM : 0;
    easel.look = &look;
    lay(easel, SPRITE_PORTRAIT_BACK_HAIR, look.hairstyle, brim);
    lay(easel, SPRITE_PORTRAIT_BUST, (int)person->trade, 0);
    lay(easel, SPRITE_PORTRAIT_HEAD, look.head, 0);
    lay(easel, SPRITE_PORTRAIT_FACE, (int)(person->temper * EXPRESSIONS + expression), 0);
    if (look.feature < SPRITES[SPRITE_PORTRAIT_FEATURE].count) {
        lay(easel, SPRITE_PORTRAIT_FEATURE, look.feature, 0);
    }
    lay(easel, SPRITE_PORTRAIT_HAIR, look.hairstyle, brim);
    if (look.hatted) {
        lay(easel, SPRITE_PORTRAIT_HAT, (int)person->trade, 0);
    }
}

static void lay_head(Easel easel, TradeId trade, Side side) {
    const Look *look = easel.look;
    int features = SPRITES[SPRITE_FIGURE_FEATURE].count / 2;
    if (side != SIDE_UP && look->feature < features) {
        lay(easel, SPRITE_FIGURE_FEATURE, look->feature + (side == SIDE_LEFT) * features, 0);
    }
    lay(easel, SPRITE_FIGURE_HAIR, (int)side * HAIRSTYLES + look->hairstyle,
        look->hatted ? FIGURE_BRIM : 0);
    if (look->hatted) {
        lay(easel, SPRITE_FIGURE_HAT, (int)(side * TRADE_COUNT + trade), 0);
    }
}

void looks_figure(Likeness *likeness, const Canvas *canvas, const Person *person, Direction facing,
                  Stance stance) {
    DirectionInfo ahead = DIRECTIONS[facing];
    Side side = ahead.x != 0 ? SIDE_LEFT : ahead.y < 0 ? SIDE_UP : SIDE_DOWN;
    int step = (int)stance % STANCES_DRAWN;
    int cell = (int)side * STANCES_DRAWN + step;
    likeness->picture = begin(likeness->pixels, FIGURE_WIDTH, FIGURE_HEIGHT);
    Easel easel = {likeness->pixels, .sheets = canvas->sheets};
    if (person->who.role == ROLE_KEEPER) {
        lay(easel, (SpriteId)(SPRITE_FIGURE_WREN + person->who.keeper), cell, 0);
    } else {
        Look look = look_of(person);
        easel.look = &look;
        lay(easel, (SpriteId)(SPRITE_FIGURE_WOODCUTTER + person->trade), cell, 0);
        easel.drop = step > 0;
        lay_head(easel, person->trade, side);
    }
    if (stance == STANCE_BREATHING) {
        memmove(likeness->pixels + FIGURE_WIDTH, likeness->pixels,
                sizeof(uint32_t[FIGURE_WAIST][FIGURE_WIDTH]));
    }
}

KeeperId looks_voice(const Person *person) {
    static const KeeperId VOICES[TEMPER_COUNT][2] = {
        [TEMPER_WARM] = {KEEPER_AVIS, KEEPER_TULL},
        [TEMPER_GRUFF] = {KEEPER_SORREL, KEEPER_OSK},
        [TEMPER_DREAMY] = {KEEPER_WREN, KEEPER_QUILL},
        [TEMPER_BRISK] = {KEEPER_PERPETUA, KEEPER_MARISOL},
    };
    return person->who.role == ROLE_KEEPER
               ? person->who.keeper
               : VOICES[person->temper][SHORT_STYLES >> look_of(person).hairstyle & 1];
}
