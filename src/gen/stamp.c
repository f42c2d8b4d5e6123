#include "gen/stamp.h"

#include <string.h>

void stencils_init(Stencils *stencils) {
    memset((void *)stencils->templates, 0, sizeof stencils->templates);
}

static StencilRow read_row(const Template *template, int32_t row, const Decoration *decoration) {
    StencilRow read = {0};
    GroundId ground = GROUND_COUNT; /* that objects stand on, if not the land's own */
    for (int32_t i = 0; i < TEMPLATE_WIDTH; i++) {
        uint8_t letter = (uint8_t) template->rows[row][i];
        ObjectId object = decoration->objects[letter];
        ground =
            object == OBJECT_NONE && letter != TEMPLATE_TREE ? decoration->grounds[letter] : ground;
        bool in_keep = row <= TEMPLATE_ABOVE && ABS(i - TEMPLATE_LEFT) <= TEMPLATE_KEEP;
        read.tiles[i] = (Lane)pack(ground % GROUND_COUNT, COVER_PLAIN, object);
        read.drawn[i] = lane(-(letter != ' '));
        read.own_ground[i] = lane(-(ground == GROUND_COUNT));
        read.tree[i] = lane(-(letter == TEMPLATE_TREE));
        read.yields[i] = lane(-(!in_keep && object != OBJECT_PAVING));
    }
    return read;
}

static const StencilRow *stencil_of(Stencils *stencils, const Template *template,
                                    const Decoration *decoration) {
    size_t slot = 0;
    while (slot + 1 < STENCILS_KEPT && stencils->templates[slot] != template &&
           stencils->templates[slot] != NULL) {
        slot++;
    }
    for (int32_t row = 0; row < TEMPLATE_HEIGHT && stencils->templates[slot] != template; row++) {
        stencils->rows[slot][row] = read_row(template, row, decoration);
    }
    stencils->templates[slot] = template;
    return stencils->rows[slot];
}

/* The land's own ground and cover, unless that is water or rock. */
LANEWISE Lane dry_ground(Lane tile) {
    Lane bare = lane_choose(lane_below(tile & 15, GROUND_SAND), GROUND_DIRT, tile & UINT8_MAX);
    return lane_choose(lane_above(tile & 15, GROUND_SNOW), GROUND_STONE, bare);
}

/* `left` is the block's column of the stencil's first. Lanes that hang over the block's side fall
 * in the next row, and are written back as they were. */
LANEWISE void stamp_row(const StencilRow *row, Lane tree, int32_t left, int32_t y, Block *block) {
    Packed *tiles = (Packed *)block->tiles + y * BLOCK_SIDE + left;
    const Lane *trail = (const Lane *)block->trail + y * BLOCK_SIDE + left;
    INDEPENDENT for (int32_t i = 0; i < STENCIL_WIDTH; i++) {
        Lane old = lane(tiles[i]);
        Lane made =
            lane(row->tiles[i] | (row->own_ground[i] & dry_ground(old)) | (row->tree[i] & tree));
        Lane paved = lane_below((row->tiles[i] & 15) ^ GROUND_STONE, 1);
        made = lane_choose(lane_below(trail[i], TRAIL_SHOULDER + 1) & row->yields[i],
                           lane_choose(paved, GROUND_STONE, GROUND_DIRT), made);
        Lane inside = lane_below((left + i) & -BLOCK_SIDE & INT16_MAX, 1);
        tiles[i] = (Packed)lane_choose(row->drawn[i] & inside, made, old);
    }
}

/* `rows` are those of the block, and the stencil begins with the first of them. */
TUNED(stamp_rows, (const StencilRow *stencil, Lane tree, const Box *rows, Block *block),
      (stencil, tree, rows, block)) {
    for (int32_t y = rows->top; y < rows->bottom; y++) {
        stamp_row(stencil++, tree, rows->left, y, block);
    }
}

static void bridge_row(Box box, int32_t row, int32_t left, Packed *tiles) {
    int32_t width = box.right - box.left;
    int32_t length = MAX(width, box.bottom - box.top);
    for (int32_t x = MAX(left, 0); x < MIN(left + width, BLOCK_SIDE); x++) {
        int32_t along = width == length ? x - left : row;
        bool landing = along < BRIDGE_LANDING || along >= length - BRIDGE_LANDING;
        tiles[x] = landing ? pack(GROUND_DIRT, COVER_PLAIN, OBJECT_NONE)
                           : pack(GROUND_SHALLOW, COVER_PLAIN, OBJECT_BRIDGE);
    }
}

void stamp_apply(const Stamp *stamp, Stencils *stencils, const Decoration *decoration, Block *block,
                 int32_t left, int32_t top) {
    Box box = stamp->box;
    Box rows = {box.left - left, MAX(box.top - top, BLOCK_APRON), box.right - left,
                MIN(box.bottom - top, block->rows - BLOCK_APRON)};
    if (stamp->template == NULL) {
        for (int32_t y = rows.top; y < rows.bottom; y++) {
            bridge_row(box, y + top - box.top, rows.left, block->tiles[y]);
        }
    } else if (rows.top < rows.bottom) {
        const StencilRow *stencil = stencil_of(stencils, stamp->template, decoration);
        Lane tree = lane(decoration->objects[stamp->tree] << PACKED_OBJECT);
        stamp_rows(&stencil[rows.top + top - box.top], tree, &rows, block);
    }
}
