#include "gen/code.h"

#include <string.h>

#include "base/random.h"
#include "gen/gen.h"

/* A code is digits of five bits: the version, the seed with a flag for the camp, x and y, and the
 * check. x and y are zigzagged and share a length, which is odd so that every group is full. Later
 * versions may change all but the first digit and the check. */
enum {
    DIGIT_BITS = 5,
    DIGIT_MASK = (1 << DIGIT_BITS) - 1,
    SEED_DIGITS = 13,
    CAMP_FLAG = 1 << 4, /* the one bit of the seed's digits that 64 leave over */
    AXIS_DIGITS_MIN = 3,
    AXIS_DIGITS_MAX = 11,
    CHECK_DIGITS = 4,
    FIXED_DIGITS = 1 + SEED_DIGITS + CHECK_DIGITS,
    DIGITS_MIN = FIXED_DIGITS + 2 * AXIS_DIGITS_MIN,
    DIGITS_MAX = FIXED_DIGITS + 2 * AXIS_DIGITS_MAX,
    GROUP_DIGITS = 4,
    PREFIX_LENGTH = 2,
    RESEMBLING_DIGITS = 20,
    CHECK_POLYNOMIAL = 0x1c1acf,
    NOT_A_DIGIT = 0xff,
};

#define MISTYPED "That place code is mistyped: "

static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* Text as digits, without its separators. */
typedef struct {
    uint8_t values[SEED_CHARACTERS_MAX];
    size_t count;
    size_t strangers; /* how many are NOT_A_DIGIT */
} Digits;

/* A CRC notices any change within 20 bits running, and two neighbouring digits are only 10. It is
 * inverted at both ends, so that zeros added to a code are noticed too. */
static uint32_t checksum(const uint8_t *digits, size_t count) {
    enum { BITS = CHECK_DIGITS * DIGIT_BITS, ALL_ONES = (1 << BITS) - 1 };
    uint32_t sum = ALL_ONES;
    for (size_t i = 0; i < count; i++) {
        sum ^= (uint32_t)(digits[i] & DIGIT_MASK) << (BITS - DIGIT_BITS);
        for (int bit = 0; bit < DIGIT_BITS; bit++) {
            sum <<= 1;
            sum ^= (sum >> BITS) * CHECK_POLYNOMIAL;
        }
    }
    return sum ^ ALL_ONES;
}

/* Small seeds would be runs of zeros, which people miscount. This is its own inverse. */
static void scramble(uint8_t *digits, size_t count) {
    for (size_t i = 1; i < count - CHECK_DIGITS; i++) {
        digits[i] ^= (uint8_t)(hash_mix(0, i) & DIGIT_MASK);
    }
}

static void put_field(uint8_t *digits, size_t count, uint64_t value) {
    for (size_t i = count; i-- > 0; value >>= DIGIT_BITS) {
        digits[i] = value & DIGIT_MASK;
    }
}

static uint64_t get_field(const uint8_t *digits, size_t count) {
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << DIGIT_BITS | digits[i];
    }
    return value;
}

static bool passes_check(const uint8_t *digits, size_t count) {
    size_t checked = count - CHECK_DIGITS;
    return checksum(digits, checked) == get_field(digits + checked, CHECK_DIGITS);
}

static void write_code(uint64_t seed, bool at_camp, TilePoint tile, char code[CODE_BYTES]) {
    uint64_t x = zigzag(tile.x);
    uint64_t y = zigzag(tile.y);
    size_t axis = AXIS_DIGITS_MIN;
    while (axis < AXIS_DIGITS_MAX && (x | y) >> (axis * DIGIT_BITS) != 0) {
        axis += 2;
    }
    size_t count = FIXED_DIGITS + 2 * axis;
    uint8_t digits[DIGITS_MAX] = {GENERATOR_VERSION};
    put_field(digits + 1, SEED_DIGITS, seed);
    digits[1] |= at_camp ? CAMP_FLAG : 0;
    put_field(digits + 1 + SEED_DIGITS, axis, x);
    put_field(digits + 1 + SEED_DIGITS + axis, axis, y);
    scramble(digits, count);
    put_field(digits + count - CHECK_DIGITS, CHECK_DIGITS, checksum(digits, count - CHECK_DIGITS));

    *code++ = 'W';
    *code++ = 'S';
    for (size_t i = 0; i < count; i++) {
        if (i % GROUP_DIGITS == 0) {
            *code++ = '-';
        }
        *code++ = ALPHABET[digits[i]];
    }
    *code = '\0';
}

void code_of_tile(uint64_t seed, TilePoint tile, char code[CODE_BYTES]) {
    write_code(seed, false, tile, code);
}

void code_of_seed(const Seed *seed, char code[CODE_BYTES]) {
    write_code(seed->number, !seed->elsewhere, seed->elsewhere ? seed->tile : (TilePoint){0}, code);
}

static uint8_t digit_of(char letter) {
    if (letter == 'o') {
        return 0;
    }
    if (letter == 'i' || letter == 'l') {
        return 1;
    }
    int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    const char *found = memchr(ALPHABET, capital, sizeof ALPHABET - 1);
    return found ? (uint8_t)(found - ALPHABET) : NOT_A_DIGIT;
}

static bool is_letter_or_figure(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

static const char *after_quotes(const char *text) {
    return text + strspn(text, "\"'` ");
}

/* The prefix counts as two digits. Quotes around the text and full stops after it are left out. */
static Digits digits_of(const char *text) {
    text = after_quotes(text);
    size_t length = strlen(text);
    while (length > 0 && strchr("\"'`. ", text[length - 1])) {
        length--;
    }
    Digits digits = {0};
    for (size_t i = 0; i < length && digits.count < COUNT_OF(digits.values); i++) {
        bool continues_character = (text[i] & 0xc0) == 0x80;
        if (text[i] != ' ' && text[i] != '-' && !continues_character) {
            uint8_t digit = digit_of(text[i]);
            digits.values[digits.count++] = digit;
            digits.strangers += digit == NOT_A_DIGIT;
        }
    }
    return digits;
}

static bool is_prefix(const uint8_t *digits) {
    return digits[0] == digit_of('w') && digits[1] == digit_of('s');
}

static bool has_prefix(const Digits *digits) {
    return digits->count >= PREFIX_LENGTH && is_prefix(digits->values);
}

static bool is_code_length(size_t count) {
    return count >= DIGITS_MIN && count <= DIGITS_MAX && count % GROUP_DIGITS == 0;
}

/* Whether there are as many groups of four in a row, with dashes between, as any code has. */
static bool has_grouping(const char *text) {
    size_t groups = 0;
    size_t run = 0;
    for (const char *at = text; groups < DIGITS_MIN / GROUP_DIGITS; at++) {
        if (digit_of(*at) != NOT_A_DIGIT) {
            run++;
            continue;
        }
        groups = run == GROUP_DIGITS ? groups + 1 : 0;
        run = 0;
        if (*at != '-' && groups < DIGITS_MIN / GROUP_DIGITS) {
            groups = 0;
        }
        if (*at == '\0') {
            break;
        }
    }
    return groups > 0;
}

/* Whether a sound code is in there, whatever stands around it or between its groups. */
static bool holds_code(const char *text) {
    uint8_t digits[SEED_CHARACTERS_MAX];
    size_t count = 0;
    for (; *text && count < COUNT_OF(digits); text++) {
        digits[count] = digit_of(*text);
        count += digits[count] != NOT_A_DIGIT;
    }
    for (size_t first = PREFIX_LENGTH; first + DIGITS_MIN <= count; first++) {
        for (size_t length = DIGITS_MIN; is_code_length(length) && first + length <= count;
             length += GROUP_DIGITS) {
            if (is_prefix(digits + first - PREFIX_LENGTH) && passes_check(digits + first, length)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether some word starts as a code does, and is nearly as long as one. */
static bool has_code_word(const char *text) {
    for (const char *word = strstr(text, "ws"); word; word = strstr(word + 1, "ws")) {
        bool starts_word = word == text || !is_letter_or_figure(word[-1]);
        if (starts_word && (word[PREFIX_LENGTH] == '-' || word[PREFIX_LENGTH] == '1')) {
            size_t count = 0;
            for (const char *at = word; *at && *at != ' '; at++) {
                count += digit_of(*at) != NOT_A_DIGIT;
            }
            if (count >= RESEMBLING_DIGITS) {
                return true;
            }
        }
    }
    return false;
}

bool code_resembles(const char *folded) {
    if (strncmp(after_quotes(folded), "ws-", PREFIX_LENGTH + 1) == 0 || has_grouping(folded) ||
        has_code_word(folded) || holds_code(folded)) {
        return true;
    }
    Digits digits = digits_of(folded);
    if (has_prefix(&digits)) {
        return (digits.strangers == 0 && digits.count >= RESEMBLING_DIGITS) ||
               (digits.strangers == 1 && is_code_length(digits.count - PREFIX_LENGTH));
    }
    /* A code without its dashes, and sound but for its prefix and the digit beside that. */
    size_t prefix = digits.count % GROUP_DIGITS;
    digits.values[prefix] = GENERATOR_VERSION;
    return prefix <= PREFIX_LENGTH && is_code_length(digits.count - prefix) &&
           passes_check(digits.values + prefix, digits.count - prefix);
}

/* Whether a code that got this far would go on: in the same word, or with one more group. */
static bool goes_on(const char *at) {
    size_t run = 0;
    while (*at == '-' && is_letter_or_figure(at[1 + run])) {
        run++;
    }
    return is_letter_or_figure(*at) || run == GROUP_DIGITS;
}

/* Takes the sound code that starts just here, and returns what follows it, or NULL. Words can pass
 * for digits, so only the check tells where a code ends; the longest that passes is the one. */
static const char *take_code(const char *at, Digits *code) {
    const char *end = NULL;
    size_t count = 0;
    for (; count < COUNT_OF(code->values); at++) {
        at += strspn(at, " -");
        code->values[count] = digit_of(*at);
        if (code->values[count++] == NOT_A_DIGIT ||
            (count == PREFIX_LENGTH && !is_prefix(code->values))) {
            break;
        }
        if (count >= PREFIX_LENGTH + DIGITS_MIN && count % GROUP_DIGITS == PREFIX_LENGTH &&
            !goes_on(at + 1) && passes_check(code->values + PREFIX_LENGTH, count - PREFIX_LENGTH)) {
            code->count = count;
            end = at + 1;
        }
    }
    return end;
}

/* The same for the first sound code anywhere in the text. */
static const char *find_code(const char *text, Digits *code) {
    const char *end = NULL;
    for (const char *at = strchr(text, 'w'); at && !end; at = strchr(at + 1, 'w')) {
        end = take_code(at, code);
    }
    return end;
}

static bool decode(Digits code, Seed *seed, Error *error) {
    uint8_t *digits = code.values + PREFIX_LENGTH;
    size_t count = code.count - PREFIX_LENGTH;
    if (digits[0] > GENERATOR_VERSION) {
        return error_set(error, "That place code needs a newer Wanderseed, with generator %d",
                         digits[0]);
    }
    if (digits[0] != GENERATOR_VERSION || !is_code_length(count)) {
        return error_set(error, MISTYPED "a character is wrong or missing");
    }
    scramble(digits, count);
    size_t axis = (count - FIXED_DIGITS) / 2;
    TilePoint tile = {unzigzag(get_field(digits + 1 + SEED_DIGITS, axis)),
                      unzigzag(get_field(digits + 1 + SEED_DIGITS + axis, axis))};
    if (!tile_in_world(tile)) {
        return error_set(error, MISTYPED "it lies beyond the world's rim");
    }
    seed->kind = SEED_CODE;
    seed->number = get_field(digits + 1, SEED_DIGITS);
    seed->placed = true;
    seed->elsewhere = (digits[1] & CAMP_FLAG) == 0;
    seed->tile = seed->elsewhere ? tile : (TilePoint){0};
    return true;
}

bool code_read(const char *folded, Seed *seed, Error *error) {
    Digits code = {0};
    const char *rest = find_code(folded, &code);
    if (!rest) {
        return error_set(error, MISTYPED "%s",
                         strstr(folded, "ws") ? "a character is wrong or missing"
                                              : "a code starts WS-");
    }
    if (!decode(code, seed, error)) {
        return false;
    }
    for (rest = find_code(rest, &code); rest; rest = find_code(rest, &code)) {
        Seed other = {0};
        if (!decode(code, &other, error) || !seed_equal(seed, &other)) {
            return error_set(error, "There are two different place codes here: give just one");
        }
    }
    code_of_seed(seed, seed->typed);
    return true;
}
