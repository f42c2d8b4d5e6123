#include "render/story/people/pictures.h"

#include "content/tale.h"
#include "render/canvas/shape.h"

enum {
    VIGIL_FLOOR = 119, /* the row of its picture just under everyone's feet */
    BEAM_SPREAD = 3,   /* pixels of the picture, each side */
    SIGNAL_TICKS = 24,
};

/* `over` is 0, or the colour of a silhouette. */
static void draw_enlarged(Canvas *canvas, const Picture *picture, SDL_Point corner, int scale,
                          Colour over) {
    SDL_Rect area = {corner.x, corner.y, picture->width * scale, picture->height * scale};
    SDL_Rect shown = canvas_visible(canvas, area);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const uint32_t *from =
            &picture->pixels[(ptrdiff_t)((y - area.y) / scale) * picture->stride];
        Colour *row = canvas_row(canvas, y);
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            uint32_t pixel = from[(x - area.x) / scale];
            if (pixel >> 24 == OPAQUE) {
                row[x] = over ? over : pixel & PIXEL_COLOUR;
            }
        }
    }
}

void pictures_draw_portrait(Canvas *canvas, const Person *person, SDL_Point corner,
                            Sitting sitting) {
    static const Colour SKIES[KEEPER_COUNT] = {
        [KEEPER_WREN] = COLOUR_WATER_4,    [KEEPER_TULL] = COLOUR_PINE_1,
        [KEEPER_SORREL] = COLOUR_GREEN_5,  [KEEPER_OSK] = COLOUR_SNOW_0,
        [KEEPER_PERPETUA] = COLOUR_PINE_1, [KEEPER_MARISOL] = COLOUR_WATER_4,
        [KEEPER_QUILL] = COLOUR_WATER_1,   [KEEPER_AVIS] = COLOUR_VIOLET};
    int side = PORTRAIT_SIDE * sitting.scale;
    Colour sky = sitting.known ? SKIES[looks_voice(person)] : COLOUR_SAND_1;
    SDL_Rect before = canvas_clip(canvas, (SDL_Rect){corner.x, corner.y, side, side});
    canvas_fill(canvas, (SDL_Rect){corner.x, corner.y, side, side}, sky);
    for (int ring = 5; ring >= 4 && sitting.known; ring--) {
        shape_disc(canvas, (SDL_Point){corner.x + side / 2, corner.y + side / 2}, side * ring / 9,
                   COLOUR_SAND_2, 50);
    }
    Portrait portrait;
    looks_portrait(&portrait, canvas, person, sitting.expression);
    draw_enlarged(canvas, &portrait.picture, corner, sitting.scale,
                  sitting.known ? 0 : COLOUR_SAND_0);
    canvas_unclip(canvas, before);
}

/* Where the picture lies on the canvas. */
typedef struct {
    Canvas *canvas;
    SDL_Point corner;
    int scale;
} Plate;

static void glaze(Plate plate, SDL_Rect area, Colour colour, int alpha) {
    canvas_blend(plate.canvas,
                 (SDL_Rect){plate.corner.x + area.x * plate.scale,
                            plate.corner.y + area.y * plate.scale, area.w * plate.scale,
                            area.h * plate.scale},
                 colour, alpha);
}

static void draw_light(Plate plate, SDL_Point at, int reach, int alpha) {
    for (int ring = reach; ring > 0; ring--) {
        glaze(plate, (SDL_Rect){at.x - ring, at.y - ring / 2, 2 * ring + 1, ring / 2 * 2 + 1},
              COLOUR_FLAME_0, alpha / (ring + 2));
        glaze(plate, (SDL_Rect){at.x - ring / 2, at.y - ring, ring / 2 * 2 + 1, 2 * ring + 1},
              COLOUR_FLAME_1, alpha / (ring + 2));
    }
    glaze(plate, (SDL_Rect){at.x, at.y, 1, 1}, COLOUR_WHITE, alpha);
}

/* They come in between the roots, and end in a ring on the glass. */
static void draw_beam(Plate plate, int beam, int64_t ticks) {
    float turn = 6.2831853F * (float)beam / TOWERS;
    SDL_Point from = {30 + 11 * beam, 0};
    SDL_Point to = {204 - (int)SDL_roundf(14 * SDL_sinf(turn)),
                    48 + (int)SDL_roundf(14 * SDL_cosf(turn))};
    int shimmer = (int)(10 * SDL_sinf((float)(ticks % 3770) / 30 + 2 * turn));
    for (int y = 0; y < to.y; y++) {
        int left = from.x + (to.x - from.x) * y / to.y;
        int width = (to.x - from.x) / to.y + 1;
        int spread = BEAM_SPREAD * (to.y - y) / to.y + 1;
        glaze(plate, (SDL_Rect){left - spread, y, width + 2 * spread, 1}, COLOUR_FLAME_0,
              22 + shimmer);
        glaze(plate, (SDL_Rect){left, y, width, 1}, COLOUR_SAND_2, 20 + 60 * y / to.y + shimmer);
    }
    draw_light(plate, to, 2, OPAQUE);
}

void pictures_draw_vigil(Canvas *canvas, Vigil vigil, int floor) {
    static const SDL_Point FIRES[FAR_FIRES] = {{204, 73}, {216, 82}, {188, 75}};
    const Picture *picture = sheets_cell(canvas->sheets, SPRITE_LONG_WATCH, vigil.beams == TOWERS);
    SDL_Rect bounds = canvas_bounds(canvas);
    int scale = MAX(MIN(bounds.w / picture->width, bounds.h / picture->height), 1);
    Plate plate = {canvas,
                   {(bounds.w - picture->width * scale) / 2,
                    MIN(floor - VIGIL_FLOOR * scale, (bounds.h - picture->height * scale) / 2)},
                   scale};
    canvas_fill(canvas, bounds, COLOUR_INK);
    draw_enlarged(canvas, picture, plate.corner, scale, 0);
    for (int beam = 0; beam < vigil.beams; beam++) {
        draw_beam(plate, beam, vigil.ticks);
    }
    /* Until it is answered, the first sends three long and one short. */
    bool dark = vigil.beams == 0 && !(0x1777 >> (vigil.ticks / SIGNAL_TICKS % 16) & 1);
    for (int fire = 0; fire < vigil.far_fires; fire++) {
        draw_light(plate, FIRES[fire], FAR_FIRES + 1 - fire, dark ? OPAQUE / 5 : OPAQUE);
    }
}
