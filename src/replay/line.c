#include "replay/line.h"

#include <inttypes.h>
#include <string.h>

#include "replay/scan.h"

/* What follows a line's first word, in this order. */
typedef enum {
    HAS_VALUE = 1 << 0, /* the command's own number, which is no count of repeats */
    HAS_DIRECTION = 1 << 1,
    HAS_SLOT = 1 << 2,
    HAS_POINT = 1 << 3,
    HAS_CORNER = 1 << 4,
    HAS_NUMBER = 1 << 5,
    MAY_REPEAT = 1 << 6,
    MAY_RUN = 1 << 7,
    HAS_DIGEST = 1 << 8,
    HAS_ROW = 1 << 9,
    HAS_TEXT = 1 << 10,
    RUNS = 1 << 11, /* the word itself means running */
} Parts;

typedef struct {
    const char *word;
    const char *usage;
    LineKind line;
    CommandKind command;
    unsigned parts;
} Spelling;

/* clang-format off */
static const Spelling SPELLINGS[] = {
    {"move", "DIRECTION TICKS", LINE_COMMAND, COMMAND_MOVE, HAS_DIRECTION | HAS_NUMBER},
    {"run", "DIRECTION TICKS", LINE_COMMAND, COMMAND_MOVE, HAS_DIRECTION | HAS_NUMBER | RUNS},
    {"wait", "TICKS", LINE_COMMAND, COMMAND_WAIT, HAS_NUMBER},
    {"use", "[TIMES]", LINE_COMMAND, COMMAND_USE, MAY_REPEAT},
    {"goto", "X,Y [run]", LINE_WALK, COMMAND_GOTO, HAS_POINT | MAY_RUN},
    {"visit", "X,Y [run]", LINE_WALK, COMMAND_VISIT, HAS_POINT | MAY_RUN},
    {"click", "X,Y [run]", LINE_COMMAND, COMMAND_GOTO, HAS_POINT | MAY_RUN},
    {"approach", "X,Y [run]", LINE_COMMAND, COMMAND_VISIT, HAS_POINT | MAY_RUN},
    {"stop", "", LINE_COMMAND, COMMAND_STOP, 0},
    {"face", "DIRECTION", LINE_COMMAND, COMMAND_FACE, HAS_DIRECTION},
    {"select", "ITEM", LINE_COMMAND, COMMAND_SELECT, HAS_SLOT},
    {"travel", "X,Y", LINE_COMMAND, COMMAND_TRAVEL, HAS_POINT},
    {"home", "", LINE_HOME, COMMAND_TRAVEL, 0},
    {"write", "X,Y TEXT", LINE_COMMAND, COMMAND_WRITE, HAS_POINT | HAS_TEXT},
    {"pin", "X,Y NAME", LINE_COMMAND, COMMAND_PIN, HAS_POINT | HAS_TEXT},
    {"unpin", "X,Y", LINE_COMMAND, COMMAND_UNPIN, HAS_POINT},
    {"point", "X,Y", LINE_COMMAND, COMMAND_POINT, HAS_POINT},
    {"unpoint", "", LINE_COMMAND, COMMAND_UNPOINT, 0},
    {"story", "", LINE_COMMAND, COMMAND_STORY, 0},
    {"lay", "X,Y X,Y", LINE_COMMAND, COMMAND_LAY, HAS_POINT | HAS_CORNER},
    {"clear", "X,Y X,Y", LINE_COMMAND, COMMAND_CLEAR, HAS_POINT | HAS_CORNER},
    {"arrange", "SLOT ITEM", LINE_COMMAND, COMMAND_ARRANGE, HAS_VALUE | HAS_SLOT},
    {"reel", "TICKS", LINE_COMMAND, COMMAND_REEL, HAS_NUMBER},
    {"ease", "LEVEL", LINE_COMMAND, COMMAND_EASE, HAS_VALUE},
    {"call", "COMPANION", LINE_COMMAND, COMMAND_CALL, HAS_VALUE},
    {"name", "COMPANION NAME", LINE_COMMAND, COMMAND_NAME, HAS_VALUE | HAS_TEXT},
    {"ponder", "X,Y", LINE_COMMAND, COMMAND_PONDER, HAS_POINT},
    {"step", "DIRECTION [TIMES]", LINE_COMMAND, COMMAND_STEP, HAS_DIRECTION | MAY_REPEAT},
    {"act", "[TIMES]", LINE_COMMAND, COMMAND_ACT, MAY_REPEAT},
    {"undo", "MOVES", LINE_COMMAND, COMMAND_UNDO, HAS_VALUE},
    {"reset", "", LINE_COMMAND, COMMAND_RESET, 0},
    {"grade", "GRADE", LINE_COMMAND, COMMAND_GRADE, HAS_VALUE},
    {"hint", "", LINE_COMMAND, COMMAND_HINT, 0},
    {"onward", "", LINE_COMMAND, COMMAND_ONWARD, 0},
    {"leave", "", LINE_COMMAND, COMMAND_LEAVE, 0},
    {"say", "CHOICE", LINE_COMMAND, COMMAND_SAY, HAS_VALUE},
    {"follow", "THREAD", LINE_COMMAND, COMMAND_FOLLOW, HAS_VALUE},
    {"wonder", "THREAD", LINE_COMMAND, COMMAND_WONDER, HAS_VALUE},
    {"drop", "THREAD", LINE_COMMAND, COMMAND_DROP, HAS_VALUE},
    {"postcard", "", LINE_COMMAND, COMMAND_POSTCARD, 0},
    {"pencil", "X,Y", LINE_COMMAND, COMMAND_PENCIL, HAS_POINT},
    {"search", "X,Y", LINE_COMMAND, COMMAND_SEARCH, HAS_POINT},
    {"deduce", "", LINE_COMMAND, COMMAND_DEDUCE, 0},
    {"change", "KEY VALUE", LINE_CHANGE, .parts = HAS_ROW},
    {"digest", "TICK HEX", LINE_DIGEST, .parts = HAS_NUMBER | HAS_DIGEST},
    {"format", "NUMBER", LINE_FORMAT, .parts = HAS_NUMBER},
    {"generator", "NUMBER", LINE_GENERATOR, .parts = HAS_NUMBER},
    {"rules", "NUMBER", LINE_RULES, .parts = HAS_NUMBER},
    {"seed", "TEXT", LINE_SEED, .parts = HAS_TEXT},
    {"room", "GX,GY", LINE_ROOM, .parts = HAS_POINT},
    {"start", "X,Y", LINE_START, .parts = HAS_POINT},
    {"state", "KEY VALUE", LINE_STATE, .parts = HAS_ROW},
};
/* clang-format on */

enum { QUOTED_BYTES_MAX = 40 }; /* of a wrong word, in a message */

static bool text_allowed(Command command, Error *error) {
    Bytes text = text_bytes(command.text ? command.text : "");
    if (command.kind == COMMAND_PIN) {
        return text_check(text, PIN_CHARACTERS_MAX, "a pin's name", error);
    }
    if (command.kind == COMMAND_NAME) {
        return text_check(text, NAME_CHARACTERS_MAX, "a companion's name", error);
    }
    return command.kind != COMMAND_WRITE || text_check(text, SIGN_CHARACTERS_MAX, "a sign", error);
}

static bool scan_direction(const char **at, Direction *direction) {
    for (Direction each = 0; each < DIRECTION_COUNT; each++) {
        if (scan_word(at, DIRECTIONS[each].letters) || scan_word(at, DIRECTIONS[each].name)) {
            *direction = each;
            return true;
        }
    }
    return false;
}

/* A name may be several words, and may begin with another name. */
static void try_held(const char *at, Held held, const char **end, Held *found) {
    for (const char *name = held_name(held); *name; name += strspn(name, " ")) {
        char word[QUOTED_BYTES_MAX];
        size_t size = strcspn(name, " ");
        text_format(word, sizeof word, "%.*s", (int)size, name);
        if (!scan_word(&at, word)) {
            return;
        }
        name += size;
    }
    if (at > *end) {
        *end = at;
        *found = held;
    }
}

/* By its name, or the key that chooses it. */
static bool scan_held(const char **at, Command *command) {
    int64_t key = 0;
    if (scan_integer(at, 1, SLOT_COUNT, &key)) {
        command->slot = (SlotId)(key - 1);
        return true;
    }
    const char *start = *at;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        try_held(start, (Held){.item = item}, at, &command->held);
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        try_held(start, (Held){.recipe = recipe}, at, &command->held);
    }
    return *at != start;
}

static bool scan_digest(const char **at, Line *line) {
    if (scan_peek(*at).size != 2 * sizeof line->digest || !scan_hex(at, &line->bytes)) {
        return false;
    }
    for (size_t i = 0; i < line->bytes.size; i++) {
        line->digest = line->digest << 8 | line->bytes.data[i];
    }
    return true;
}

static bool scan_row(const char **at, Line *line) {
    bool has_key = scan_hex(at, &line->bytes) && line->bytes.size > 0;
    line->number = (int64_t)line->bytes.size;
    return has_key && scan_hex(at, &line->bytes);
}

/* Returns what should have come at *at, or NULL if all is well. */
static const char *scan_parts(const char **at, unsigned parts, Line *line) {
    int64_t value = 0;
    if ((parts & HAS_VALUE) && !scan_integer(at, 0, INT32_MAX, &value)) {
        return "a whole number from 0 to 2^31-1";
    }
    line->command.number = (int32_t)value;
    if ((parts & HAS_DIRECTION) && !scan_direction(at, &line->command.direction)) {
        return "one of n ne e se s sw w nw";
    }
    if ((parts & HAS_SLOT) && !scan_held(at, &line->command)) {
        return "the name of something on the hotbar, or its number";
    }
    TilePoint *to = &line->command.to;
    if (((parts & HAS_POINT) && !scan_pair(at, ',', &line->point.x, &line->point.y)) ||
        ((parts & HAS_CORNER) && !scan_pair(at, ',', &to->x, &to->y))) {
        return "two whole numbers with a comma between";
    }
    bool counted = (parts & HAS_NUMBER) || ((parts & MAY_REPEAT) && !scan_end(*at));
    if (counted && !scan_integer(at, 0, INT64_MAX, &line->number)) {
        return "a whole number from 0 to 2^63-1";
    }
    line->command.run = (parts & RUNS) || ((parts & MAY_RUN) && scan_word(at, "run"));
    if ((parts & HAS_DIGEST) && !scan_digest(at, line)) {
        return "16 hexadecimal digits";
    }
    if ((parts & HAS_ROW) && !scan_row(at, line)) {
        return "pairs of hexadecimal digits";
    }
    if ((parts & HAS_TEXT) && !scan_text(at, &line->bytes)) {
        return "text whose quote is closed";
    }
    return scan_end(*at) ? NULL : "the end of the line";
}

static void quote_word(const char *at, char quoted[QUOTED_BYTES_MAX]) {
    Bytes word = scan_peek(at);
    text_format(quoted, QUOTED_BYTES_MAX, "%.*s", (int)word.size, (const char *)word.data);
}

bool line_read(const char *text, Line *line, Error *error) {
    *line = (Line){.number = 1, .bytes = line->bytes};
    line->bytes.size = 0;
    if (scan_end(text)) {
        return true;
    }
    char found[QUOTED_BYTES_MAX];
    const Spelling *spelling = SPELLINGS;
    while (!scan_word(&text, spelling->word)) {
        if (++spelling == SPELLINGS + COUNT_OF(SPELLINGS)) {
            quote_word(text, found);
            return error_set(error, "'%s' is not a command", found);
        }
    }
    const char *wanted = scan_parts(&text, spelling->parts, line);
    if (wanted) {
        quote_word(text, found);
        return error_set(error, "expected %s, found '%s' (the form is: %s%s%s)", wanted, found,
                         spelling->word, *spelling->usage ? " " : "", spelling->usage);
    }
    line->kind = spelling->line;
    line->command.kind = spelling->command;
    line->command.tile = line->point;
    line->command.text = (spelling->parts & HAS_TEXT) ? (const char *)line->bytes.data : NULL;
    return text_allowed(line->command, error);
}

Bytes line_row_key(const Line *line) {
    return (Bytes){line->bytes.data, (size_t)line->number};
}

Bytes line_row_value(const Line *line) {
    return (Bytes){line->bytes.data + line->number, line->bytes.size - (size_t)line->number};
}

static void write_quoted(Buffer *out, const char *text) {
    buffer_append(out, " \"", 2);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            buffer_append(out, "\\", 1);
        }
        buffer_append(out, text, 1);
    }
    buffer_append(out, "\"", 1);
}

static const Spelling *spelling_of(Command command) {
    bool runs = command.kind == COMMAND_MOVE && command.run;
    const Spelling *spelling = SPELLINGS;
    while (spelling->line != LINE_COMMAND || spelling->command != command.kind ||
           ((spelling->parts & RUNS) != 0) != runs) {
        spelling++;
    }
    return spelling;
}

void line_write_command(Buffer *out, Command command, int64_t times) {
    Error refusal;
    if (!text_allowed(command, &refusal)) {
        return;
    }
    const Spelling *spelling = spelling_of(command);
    unsigned parts = spelling->parts;
    buffer_print(out, "%s", spelling->word);
    if (parts & HAS_VALUE) {
        buffer_print(out, " %d", command.number);
    }
    if (parts & HAS_DIRECTION) {
        buffer_print(out, " %s", DIRECTIONS[command.direction].letters);
    }
    if ((parts & HAS_SLOT) && held_is_empty(command.held)) {
        buffer_print(out, " %d", command.slot + 1);
    } else if (parts & HAS_SLOT) {
        buffer_print(out, " %s", held_name(command.held));
    }
    if (parts & HAS_POINT) {
        buffer_print(out, " %" PRId64 ",%" PRId64, command.tile.x, command.tile.y);
    }
    if (parts & HAS_CORNER) {
        buffer_print(out, " %" PRId64 ",%" PRId64, command.to.x, command.to.y);
    }
    if ((parts & HAS_NUMBER) || times > 1) {
        buffer_print(out, " %" PRId64, times);
    }
    if ((parts & MAY_RUN) && command.run) {
        buffer_print(out, " run");
    }
    if (parts & HAS_TEXT) {
        write_quoted(out, command.text ? command.text : "");
    }
    buffer_append(out, "\n", 1);
}

void line_write_seed(Buffer *out, const char *typed) {
    buffer_print(out, "seed");
    if (strspn(typed, "0123456789") != strlen(typed)) {
        write_quoted(out, typed);
    } else {
        buffer_print(out, " %s", typed);
    }
    buffer_append(out, "\n", 1);
}

static void write_hex(Buffer *out, Bytes bytes) {
    static const char DIGITS[] = "0123456789abcdef";
    buffer_append(out, " ", bytes.size > 0);
    for (size_t i = 0; i < bytes.size; i++) {
        char pair[] = {DIGITS[bytes.data[i] >> 4], DIGITS[bytes.data[i] & 0xf]};
        buffer_append(out, pair, sizeof pair);
    }
}

void line_write_row(Buffer *out, LineKind kind, Bytes key, Bytes value) {
    buffer_print(out, kind == LINE_STATE ? "state" : "change");
    write_hex(out, key);
    write_hex(out, value);
    buffer_append(out, "\n", 1);
}
