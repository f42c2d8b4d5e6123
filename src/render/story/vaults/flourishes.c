/* What a move throws up in a vault, and each kind's moment of release. All is worked out from the
 * age of the move, so nothing is kept. */
#include "render/canvas/shape.h"
#include "render/story/vaults/chamber.h"

enum { BURST_TICKS = 22, WAVE_TICKS = 18, GLORY_TICKS = 150, MOTES = 70 };

static void burst(const Stage *stage, Square square, float age, int count, float reach,
                  Colour colour) {
    if (age < 0 || age >= BURST_TICKS) {
        return;
    }
    float part = age / BURST_TICKS;
    SDL_Point middle = stage_middle(stage, square);
    for (int i = 0; i < count; i++) {
        uint32_t hash = grain_hash((TilePoint){square, i}, 1);
        double turns = (i + (double)hash_fraction(hash, 0)) / count;
        float out = 5 + reach * part * (2 - part) * (0.6F + 0.4F * hash_fraction(hash, 1));
        int side = part < 0.5F ? 2 : 1;
        canvas_fill(stage->canvas,
                    (SDL_Rect){middle.x + (int)(out * wave_at(turns + 0.25)),
                               middle.y + (int)(out * wave_at(turns) + 4 * part * part), side,
                               side},
                    colour);
    }
}

static void flash(const Stage *stage, Square square, float age) {
    SDL_Point at = stage_corner(stage, square);
    if (age >= 0 && age < WAVE_TICKS) {
        canvas_blend(stage->canvas, (SDL_Rect){at.x, at.y, TILE_PIXELS - 1, TILE_PIXELS - 1},
                     COLOUR_WHITE, (int)(150 * (1 - age / WAVE_TICKS)));
    }
}

static void draw_happenings(const Stage *stage) {
    static const struct {
        int count;
        float reach;
        Colour colour;
    } BURSTS[HAPPENED_WON + 1] = {
        [HAPPENED_SLID] = {6, 4, COLOUR_WHITE},
        [HAPPENED_PUSHED] = {5, 4, COLOUR_SAND_1},
        [HAPPENED_PLATE_COVERED] = {12, 12, COLOUR_FLAME_1},
        [HAPPENED_ICE_BROKE] = {10, 9, COLOUR_WATER_5},
        [HAPPENED_TILE_LIT] = {5, 7, COLOUR_SAND_2},
        [HAPPENED_MIRROR_SET_DOWN] = {6, 5, COLOUR_STONE_4},
        [HAPPENED_CRYSTAL_LIT] = {12, 12, COLOUR_WHITE},
    };
    const Happenings *happenings = &stage->chamber->happenings;
    for (const Happening *each = happenings->list; each < happenings->list + happenings->count;
         each++) {
        burst(stage, each->to, stage->age - (float)chamber_delay(stage->chamber, *each),
              BURSTS[each->kind].count, BURSTS[each->kind].reach, BURSTS[each->kind].colour);
    }
}

/* The stones ring, one after another. */
static void ring_the_stones(const Stage *stage) {
    float age = stage->glory;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (stage->board.cells[square].surface == SURFACE_PLATE) {
            burst(stage, square, age, 16, 22, COLOUR_SAND_2);
            if (age > 0 && age < 30) {
                shape_ring(stage->canvas, stage_middle(stage, square), 6 + age, COLOUR_FLAME_1,
                           (int)(240 - 8 * age));
            }
            age -= 9;
        }
    }
}

/* A gleam spreads over the ice from the goal. */
static void gleam(const Stage *stage) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        float age = stage->glory - 3 * (float)squares_apart(square, stage->board.player);
        if (!cell_is_solid(stage->board.cells[square])) {
            flash(stage, square, age);
            burst(stage, square, age, 1, 4, COLOUR_WHITE);
        }
    }
}

/* Every crystal throws out rays. */
static void shine(const Stage *stage) {
    float strength = MIN(stage->glory / 12, 1 - stage->glory / GLORY_TICKS);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        SDL_Point middle = stage_middle(stage, square);
        for (int ray = 0; ray < 8 && stage->board.cells[square].piece == PIECE_CRYSTAL; ray++) {
            double turns = ray / 8.0 + stage->glory / 500;
            for (int out = 7; out < 7 + (int)(strength * (ray % 2 ? 14.0F : 26.0F)); out++) {
                canvas_dot(stage->canvas, middle.x + (int)((float)out * wave_at(turns + 0.25)),
                           middle.y + (int)((float)out * wave_at(turns)), COLOUR_SAND_2,
                           255 - 6 * out);
            }
        }
    }
}

/* A spark runs along the way that the player took. */
static void retrace(const Stage *stage) {
    const Attempt *attempt = &vaults_room(stage->drawing->sim)->attempt;
    Board board = attempt->earliest;
    for (int32_t i = 0; i < attempt->count; i++) {
        float age = stage->glory - 60 * (float)i / (float)attempt->count;
        puzzle_move(&board, (Move)attempt->moves[i]);
        flash(stage, board.player, age);
        burst(stage, board.player, age, 3, 8, COLOUR_WHITE);
    }
}

static void draw_motes(const Stage *stage) {
    for (int i = 0; i < MOTES; i++) {
        uint32_t hash = grain_hash((TilePoint){i, 0}, 2);
        float age = stage->glory - 80 * hash_fraction(hash, 2);
        int x = (int)(hash_fraction(hash, 0) * (float)(stage->board.width * TILE_PIXELS) +
                      2 * wave_at(age / 40));
        int y =
            (int)(hash_fraction(hash, 1) * (float)(stage->board.height * TILE_PIXELS) - age / 3);
        if (age > 0 && age < 70) {
            canvas_dot(stage->canvas, stage->view.corner.x + x, stage->view.corner.y + y,
                       i % 2 ? COLOUR_FLAME_1 : COLOUR_WHITE,
                       (int)(OPAQUE * MIN(1.0F, (70 - age) / 30)));
        }
    }
}

void flourishes_draw(const Stage *stage) {
    static void (*const RELEASES[PUZZLE_KIND_COUNT])(const Stage *) = {
        [PUZZLE_STONES] = ring_the_stones, [PUZZLE_ICE] = gleam,    [PUZZLE_MIRRORS] = shine,
        [PUZZLE_FLOOR] = retrace,          [PUZZLE_JOINED] = shine,
    };
    if (stage->calm) {
        return;
    }
    draw_happenings(stage);
    if (stage->glory >= 0 && stage->glory < GLORY_TICKS) {
        RELEASES[stage->board.kind](stage);
        draw_motes(stage);
    }
}
