#include "render/canvas/typeset.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"

/* A text's hash picks a shelf, where it takes the place of the passage used longest ago. */
enum { SHELVES = 64, SHELF_PLACES = 8, ELLIPSIS = 0x2026 };

typedef struct {
    Buffer text;
    TextBox box;
    uint64_t last_use;
    Passage passage;
} Kept;

struct Typesetter {
    Font *font;
    uint64_t uses;
    Kept shelves[SHELVES][SHELF_PLACES];
};

/* As many graphemes as fit in `width`, up to a newline. */
static Line fill_line(const Graphemes *graphemes, int first, int width) {
    Line line = {.first = first, .end = first};
    for (; line.end < graphemes->count; line.end++) {
        const Grapheme *next = &graphemes->items[line.end];
        if (next->is_newline || next->width > width - line.width) {
            break;
        }
        line.width += next->width;
    }
    return line;
}

static void drop_last_spaces(const Graphemes *graphemes, Line *line) {
    while (line->end > line->first && graphemes->items[line->end - 1].is_space) {
        line->end--;
    }
}

/* Returns the line that starts at *next, and moves that to the start of the one after. */
static Line take_line(const Graphemes *graphemes, int *next, int width) {
    const Grapheme *items = graphemes->items;
    Line line = fill_line(graphemes, *next, width);
    int end = line.end;
    while (end < graphemes->count && items[end].is_space) {
        end++;
    }
    if (end == graphemes->count || items[end].is_newline) {
        *next = MIN(end + 1, graphemes->count);
        return line;
    }
    *next = end;
    while (*next > line.first && !items[*next - 1].may_break_after) {
        --*next;
    }
    if (*next == line.first) {
        *next = MAX(end, line.first + 1);
    }
    line.end = *next;
    drop_last_spaces(graphemes, &line);
    return line;
}

/* The line from `first`, which does not hold the rest of the text, ended with an ellipsis. */
static Line cut_line(Graphemes *graphemes, int first, int width, const Glyph *ellipsis) {
    Line line = fill_line(graphemes, first, width - ellipsis->advance);
    if (width >= ellipsis->advance) {
        drop_last_spaces(graphemes, &line);
        graphemes_cut(graphemes, line.end++, ellipsis);
    }
    return line;
}

/* Gives each grapheme of the line its x, and returns their width. */
static int arrange(Graphemes *graphemes, Line line) {
    Grapheme *items = &graphemes->items[line.first];
    int count = line.end - line.first;
    FriBidiCharType *types = memory_zeroed((size_t)count + 1, sizeof *types);
    FriBidiLevel *levels = memory_zeroed((size_t)count + 1, sizeof *levels);
    FriBidiStrIndex *order = memory_zeroed((size_t)count + 1, sizeof *order);
    for (int index = 0; index < count; index++) {
        types[index] = items[index].type;
        levels[index] = items[index].level;
        order[index] = index;
    }
    FriBidiParType direction = items->paragraph_level ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (!fribidi_reorder_line(0, types, count, 0, direction, levels, NULL, order)) {
        abort(); /* out of memory, as in base/memory.h */
    }
    int x = 0;
    for (int place = 0; place < count; place++) {
        items[order[place]].x = x;
        x += items[order[place]].width;
    }
    free(types);
    free(levels);
    free(order);
    return x;
}

/* Unifont is taller than our text face, so lines of it need more room between them. */
static int line_step(const Graphemes *graphemes, Face face) {
    for (int index = 0; index < graphemes->stamp_count; index++) {
        if (graphemes->stamps[index].glyph->source == GLYPH_UNIFONT) {
            return MAX(FACES[face].height, UNIFONT_HEIGHT + 1);
        }
    }
    return FACES[face].height;
}

static Passage set_passage(Font *font, const char *text, TextBox box) {
    Passage passage = {.graphemes = graphemes_of(font, box.face, text)};
    Graphemes *graphemes = &passage.graphemes;
    int step = line_step(graphemes, box.face);
    int lowest = box.height - FACES[box.face].height;
    size_t capacity = 0;
    passage.cut = lowest < 0 && graphemes->count > 0;
    for (int next = 0, y = 0; next < graphemes->count && y <= lowest; y += step) {
        Line line = take_line(graphemes, &next, box.width);
        bool is_last = y + step > lowest;
        if (is_last && (next < graphemes->count || arrange(graphemes, line) > box.width)) {
            line = cut_line(graphemes, line.first, box.width, font_glyph(font, box.face, ELLIPSIS));
            passage.cut = true;
        }
        line.y = y;
        line.width = arrange(graphemes, line);
        passage.lines =
            memory_reserve(passage.lines, &capacity, (size_t)passage.line_count + 1, sizeof line);
        passage.lines[passage.line_count++] = line;
        passage.width = MAX(passage.width, line.width);
        passage.height = y + FACES[box.face].height;
    }
    return passage;
}

static void forget(Kept *kept) {
    buffer_free(&kept->text);
    graphemes_free(&kept->passage.graphemes);
    free(kept->passage.lines);
}

Typesetter *typesetter_create(Font *font) {
    Typesetter *typesetter = memory_zeroed(1, sizeof *typesetter);
    typesetter->font = font;
    return typesetter;
}

void typesetter_destroy(Typesetter *typesetter) {
    if (!typesetter) {
        return;
    }
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        for (int place = 0; place < SHELF_PLACES; place++) {
            forget(&typesetter->shelves[shelf][place]);
        }
    }
    free(typesetter);
}

static bool holds(const Kept *kept, const char *text, TextBox box) {
    return kept->text.data && kept->box.face == box.face && kept->box.width == box.width &&
           kept->box.height == box.height && strcmp((const char *)kept->text.data, text) == 0;
}

const Passage *typeset(Typesetter *typesetter, const char *text, TextBox box) {
    Kept *shelf = typesetter->shelves[bytes_hash(text_bytes(text), (uint64_t)box.width) % SHELVES];
    Kept *oldest = shelf;
    for (Kept *kept = shelf; kept < shelf + SHELF_PLACES; kept++) {
        if (holds(kept, text, box)) {
            kept->last_use = ++typesetter->uses;
            return &kept->passage;
        }
        oldest = kept->last_use < oldest->last_use ? kept : oldest;
    }
    forget(oldest);
    *oldest = (Kept){.box = box,
                     .last_use = ++typesetter->uses,
                     .passage = set_passage(typesetter->font, text, box)};
    buffer_print(&oldest->text, "%s", text);
    return &oldest->passage;
}
