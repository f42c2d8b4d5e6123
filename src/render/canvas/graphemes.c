#include "render/canvas/graphemes.h"

#include <linebreak.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"

/* A text's code points and what is known of each, in the parallel arrays that the libraries take.
 */
typedef struct {
    FriBidiChar *points;
    FriBidiCharType *types;
    FriBidiBracketType *brackets;
    FriBidiArabicProp *joins;
    FriBidiLevel *levels;
    int count;
} Characters;

static Characters characters_create(size_t room) {
    return (Characters){.points = memory_zeroed(room, sizeof(FriBidiChar)),
                        .types = memory_zeroed(room, sizeof(FriBidiCharType)),
                        .brackets = memory_zeroed(room, sizeof(FriBidiBracketType)),
                        .joins = memory_zeroed(room, sizeof(FriBidiArabicProp)),
                        .levels = memory_zeroed(room, sizeof(FriBidiLevel))};
}

static void characters_free(Characters *characters) {
    free(characters->points);
    free(characters->types);
    free(characters->brackets);
    free(characters->joins);
    free(characters->levels);
}

/* Appends the code points from `offset` to `end`, with accents composed where Unicode can. */
static void append_composed(Characters *characters, const char *text, size_t offset, size_t end) {
    int32_t *points = (int32_t *)characters->points + characters->count;
    int count = 0;
    while (offset < end) {
        points[count++] = text_next_character(text, &offset);
    }
    characters->count +=
        (int)utf8proc_normalize_utf32(points, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

/* Each code point is to have the stamp of the same index. */
static void split(const char *text, Graphemes *graphemes, Characters *characters) {
    bool marked = false;
    for (size_t offset = 0, end = 0; text[offset] != '\0'; offset = end) {
        end = text_grapheme_end(text, offset);
        if (text[offset] == TEXT_MARK[0]) {
            marked = !marked;
            continue;
        }
        int first = characters->count;
        append_composed(characters, text, offset, end);
        graphemes->items[graphemes->count++] = (Grapheme){.offset = offset,
                                                          .first_stamp = first,
                                                          .stamp_count = characters->count - first,
                                                          .marked = marked,
                                                          .is_space = text[offset] == ' ',
                                                          .is_newline = text[end - 1] == '\n'};
    }
    graphemes->stamp_count = characters->count;
}

/* Gives levels to the graphemes from `first` to `last`, which are one paragraph. */
static void direct(Characters *characters, Grapheme *first, Grapheme *last) {
    int start = first->first_stamp;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (!fribidi_get_par_embedding_levels_ex(characters->types + start,
                                             characters->brackets + start,
                                             last->first_stamp + last->stamp_count - start,
                                             &direction, characters->levels + start)) {
        abort(); /* out of memory, as in base/memory.h */
    }
    for (Grapheme *grapheme = first; grapheme <= last; grapheme++) {
        grapheme->type = characters->types[grapheme->first_stamp];
        grapheme->level = characters->levels[grapheme->first_stamp];
        grapheme->paragraph_level = (FriBidiLevel)FRIBIDI_DIR_TO_LEVEL(direction);
    }
}

static void find_directions(Characters *characters, Graphemes *graphemes) {
    fribidi_get_bidi_types(characters->points, characters->count, characters->types);
    fribidi_get_bracket_types(characters->points, characters->count, characters->types,
                              characters->brackets);
    for (int first = 0, last = 0; last < graphemes->count; last++) {
        if (graphemes->items[last].is_newline || last == graphemes->count - 1) {
            direct(characters, &graphemes->items[first], &graphemes->items[last]);
            first = last + 1;
        }
    }
}

/* libunibreak 1.1 aborts on flags and on U+FFFF, and takes other emoji for letters. Unicode now
 * breaks round emoji as round ideographs, so it is shown one of those instead. */
static utf32_t for_breaking(FriBidiChar point) {
    enum { IDEOGRAPH = 0x4e00, NOT_A_CHARACTER = 0xffff, EMOJI_FIRST = 0x1f000 };
    return point == NOT_A_CHARACTER || point >= EMOJI_FIRST ? IDEOGRAPH : point;
}

static void find_breaks(const Characters *characters, Graphemes *graphemes) {
    size_t count = (size_t)graphemes->count;
    utf32_t *bases = memory_zeroed(count + 1, sizeof *bases);
    char *breaks = memory_zeroed(count + 1, sizeof *breaks);
    for (size_t index = 0; index < count; index++) {
        bases[index] = for_breaking(characters->points[graphemes->items[index].first_stamp]);
    }
    init_linebreak();
    set_linebreaks_utf32(bases, count, NULL, breaks);
    for (size_t index = 0; index < count; index++) {
        graphemes->items[index].may_break_after =
            breaks[index] == LINEBREAK_ALLOWBREAK || breaks[index] == LINEBREAK_MUSTBREAK;
    }
    free(bases);
    free(breaks);
}

/* Swaps Arabic letters for their joined forms, and right-to-left brackets for their mirrors. */
static void join_and_mirror(Characters *characters) {
    fribidi_get_joining_types(characters->points, characters->count, characters->joins);
    fribidi_join_arabic(characters->types, characters->count, characters->levels,
                        characters->joins);
    fribidi_shape(FRIBIDI_FLAGS_DEFAULT | FRIBIDI_FLAGS_ARABIC, characters->levels,
                  characters->count, characters->joins, characters->points);
}

/* One of our accents that no recipe puts on this letter: centred, and clear of it. */
static Stamp accent_on(const Stamp *letter, const Glyph *accent) {
    int y = accent->top > 0 ? letter->y - 1 - accent->height : -accent->top;
    return (Stamp){accent, letter->x + (letter->glyph->width - accent->width) / 2, y};
}

static void stamp(Font *font, Face face, const Characters *characters, Grapheme *grapheme,
                  Stamp *stamps) {
    int first = grapheme->first_stamp;
    for (int index = first; index < first + grapheme->stamp_count; index++) {
        const Glyph *glyph = font_glyph(font, face, (int32_t)characters->points[index]);
        if (glyph->source == GLYPH_OURS && index > first &&
            characters->types[index] == FRIBIDI_TYPE_NSM) {
            stamps[index] = accent_on(&stamps[first], glyph);
        } else {
            /* Unifont's accents reach back from the pen, except those of right-to-left scripts. */
            bool reaches_forward = glyph->advance == 0 && glyph->left >= 0;
            int pen = reaches_forward ? 0 : grapheme->width;
            stamps[index] = (Stamp){glyph, pen + glyph->left, -glyph->top};
            grapheme->width += glyph->advance;
        }
    }
}

/* Digits keep their width so that figures line up; spaces and hyphens, so that they part things. */
static bool may_kern(const Grapheme *grapheme) {
    return grapheme->level == 0 && grapheme->stamp_count == 1 && !grapheme->is_space &&
           grapheme->type != FRIBIDI_TYPE_EN && grapheme->type != FRIBIDI_TYPE_ES;
}

static void fit_pair(const Characters *characters, const Stamp *stamps, Grapheme *first,
                     Grapheme *second) {
    const Glyph *before = stamps[first->first_stamp].glyph;
    bool has_letter = first->type == FRIBIDI_TYPE_LTR || second->type == FRIBIDI_TYPE_LTR;
    if (has_letter && may_kern(first) && may_kern(second)) {
        first->width -= glyphs_stand_apart(before, stamps[second->first_stamp].glyph);
    } else if (second->is_space && before->source == GLYPH_UNIFONT) {
        /* Its letters are set so loosely that our space would not part the words. */
        second->width = UNIFONT_SPACE;
    } else if (characters->joins[first->first_stamp] & FRIBIDI_MASK_LIGATURED) {
        /* Lam and alef are one glyph, which they share so that a caret can stand between them. */
        first->width = second->width / 2;
        second->width -= first->width;
    }
}

Graphemes graphemes_of(Font *font, Face face, const char *text) {
    size_t room = strlen(text) + 1;
    Graphemes graphemes = {.items = memory_zeroed(room, sizeof(Grapheme)),
                           .stamps = memory_zeroed(room, sizeof(Stamp))};
    Characters characters = characters_create(room);
    split(text, &graphemes, &characters);
    find_directions(&characters, &graphemes);
    find_breaks(&characters, &graphemes);
    join_and_mirror(&characters);
    for (int index = 0; index < graphemes.count; index++) {
        Grapheme *grapheme = &graphemes.items[index];
        stamp(font, face, &characters, grapheme, graphemes.stamps);
        if (index > 0) {
            fit_pair(&characters, graphemes.stamps, grapheme - 1, grapheme);
        }
    }
    characters_free(&characters);
    return graphemes;
}

void graphemes_free(Graphemes *graphemes) {
    free(graphemes->items);
    free(graphemes->stamps);
}

void graphemes_cut(Graphemes *graphemes, int index, const Glyph *ellipsis) {
    Grapheme *last = &graphemes->items[index];
    graphemes->stamps[last->first_stamp] = (Stamp){ellipsis, ellipsis->left, -ellipsis->top};
    last->stamp_count = 1;
    last->width = ellipsis->advance;
    last->level = last->paragraph_level;
    graphemes->count = index + 1;
}

bool reads_right_to_left(const char *text) {
    size_t size = strlen(text);
    Characters characters = characters_create(size + 1);
    append_composed(&characters, text, 0, size);
    fribidi_get_bidi_types(characters.points, characters.count, characters.types);
    FriBidiParType direction = fribidi_get_par_direction(characters.types, characters.count);
    characters_free(&characters);
    return direction == FRIBIDI_PAR_RTL;
}
