/* Unicode never changes how it folds the characters that it has already assigned. So utf8proc is
 * given only those of version 15.0, a run at a time. */
#include "base/folding.h"

#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/repertoire.h"

/* Not asked of pkg-config, which gives some builds' library number in place of their version. */
_Static_assert(UTF8PROC_VERSION_MAJOR * 100 + UTF8PROC_VERSION_MINOR >= 207,
               "Wanderseed needs utf8proc 2.7 or later");

/* What Unicode 15.0 added that folds or combines, which utf8proc 2.7 would leave as it is. */
static const CharacterRange FOLDED_SINCE_15[] = {{0x10efd, 0x10eff},
                                                 {0x11f41, 0x11f42},
                                                 {0x1e030, 0x1e06d},
                                                 {0x1e08f, 0x1e08f},
                                                 {0x1e4ec, 0x1e4ef}};

static const utf8proc_option_t NFKC_CASEFOLD =
    UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;

static bool is_too_new(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_CN &&
           repertoire_ranges_hold(FOLDED_SINCE_15, COUNT_OF(FOLDED_SINCE_15), character);
}

/* utf8proc 2.8 takes the old Hangul vowel O-YAE for "no final consonant", and drops it after a
 * modern initial and vowel. Later ones keep it, but those seeds already have their worlds. */
static utf8proc_ssize_t drop_o_yae(int32_t *characters, utf8proc_ssize_t count) {
    enum { INITIAL_FIRST = 0x1100, INITIAL_LAST = 0x1112 };
    enum { VOWEL_FIRST = 0x1161, VOWEL_LAST = 0x1175, O_YAE = 0x11a7 };
    utf8proc_ssize_t kept = 0;
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        bool after_syllable = kept >= 2 && characters[kept - 2] >= INITIAL_FIRST &&
                              characters[kept - 2] <= INITIAL_LAST &&
                              characters[kept - 1] >= VOWEL_FIRST &&
                              characters[kept - 1] <= VOWEL_LAST;
        if (characters[i] != O_YAE || !after_syllable) {
            characters[kept++] = characters[i];
        }
    }
    return kept;
}

static void fold_run(const uint8_t *start, const uint8_t *end, Buffer *folded) {
    utf8proc_ssize_t count = utf8proc_decompose(start, end - start, NULL, 0, NFKC_CASEFOLD);
    int32_t *characters = memory_zeroed((size_t)count + 1, sizeof *characters);
    utf8proc_decompose(start, end - start, characters, count, NFKC_CASEFOLD);
    count = drop_o_yae(characters, count);
    buffer_append(folded, characters, (size_t)utf8proc_reencode(characters, count, NFKC_CASEFOLD));
    free(characters);
}

bool folding_apply(const char *text, Buffer *folded, Error *error) {
    const uint8_t *run = (const uint8_t *)text;
    const uint8_t *at = run;
    while (*at) {
        int32_t character = 0;
        size_t size = (size_t)utf8proc_iterate(at, -1, &character);
        if (is_too_new(character)) {
            return error_set(error, "The character U+%X needs utf8proc 2.8, and this system has %s",
                             (unsigned)character, utf8proc_version());
        }
        if (!repertoire_has(character)) {
            fold_run(run, at, folded);
            buffer_append(folded, at, size);
            run = at + size;
        }
        at += size;
    }
    fold_run(run, at, folded);
    return true;
}
