#include "words/words.h"

#include <inttypes.h>
#include <string.h>

#include "content/catches.h"
#include "words/lore.h"
#include "words/sentence.h"
#include "words/tale.h"

/* The sayings of a speech that are still to be written. */
typedef struct {
    const Saying *next, *end;
} Rest;

/* One saying being put into words. */
typedef struct {
    const Generator *generator;
    const Saying *saying;
    Words *words;
    Rest *rest; /* NULL outside a speech */
} Writing;

static void write_saying(Writing writing, Saying saying);
static void write_wording(Writing writing, const char *wording);

static void write_bytes(Writing writing, const char *text, size_t size) {
    size_t used = strlen(writing.words->text);
    text_format(writing.words->text + used, WORDS_BYTES - used, "%.*s", (int)size, text);
}

static void write_text(Writing writing, const char *text) {
    write_bytes(writing, text, strlen(text));
}

/* `skip` earlier ones of the kind are passed over. */
static Fact find_fact(const Saying *saying, FactKind kind, int skip) {
    for (size_t i = 0; i < FACTS_MAX; i++) {
        Fact found = saying->facts[i];
        if ((found.kind == kind || (kind == FACT_PLACE && found.kind == FACT_SOMEWHERE)) &&
            skip-- == 0) {
            return found;
        }
    }
    return (Fact){0};
}

static void write_count(Writing writing, Fact given) {
    char digits[24];
    text_format(digits, sizeof digits, "%" PRId64, given.value);
    write_text(writing, digits);
}

static void write_item(Writing writing, Fact given) {
    write_text(writing, ITEMS[given.value].name);
}

static void write_object(Writing writing, Fact given) {
    write_text(writing, OBJECTS[given.value].name);
}

static void write_recipe(Writing writing, Fact given) {
    write_text(writing, RECIPES[given.value].name);
}

static void write_animal(Writing writing, Fact given) {
    write_text(writing, ANIMALS[given.value].name);
}

static void write_catch(Writing writing, Fact given) {
    write_text(writing, CATCHES[given.value].name);
}

static void write_person(Writing writing, Fact given) {
    write_text(writing, person_name((int32_t)given.value));
}

static void write_line(Writing writing, Fact given) {
    write_wording(writing,
                  TALE[given.value / SCENE_LINES_MAX].lines[given.value % SCENE_LINES_MAX]);
}

static void write_relic(Writing writing, Fact given) {
    write_text(writing, RELICS[given.value].name);
}

static void write_power(Writing writing, Fact given) {
    write_text(writing, RELICS[given.value].about);
}

static void write_biome(Writing writing, Fact given) {
    write_text(writing, BIOMES[given.value].name);
}

static void write_where(Writing writing, Fact given) {
    bool on = given.value == BIOME_COAST || given.value == BIOME_ISLANDS ||
              given.value == BIOME_SNOWFIELD;
    write_saying(writing, SAYING_OF(on ? SAY_ON_BIOME : SAY_IN_BIOME, given));
}

static void write_bearing(Writing writing, Fact given) {
    write_text(writing, DIRECTIONS[given.value].name);
}

static void write_phrase(Writing writing, Fact given) {
    write_saying(writing, SAYING((SentenceId)given.value));
}

static void write_place(Writing writing, Fact given) {
    if (given.kind == FACT_SOMEWHERE) {
        write_phrase(writing, given);
        return;
    }
    char name[LANDMARK_NAME_BYTES];
    gen_landmark_name(writing.generator, (Landmark){(LandmarkKind)given.value, given.tile}, name);
    write_text(writing, name);
}

static void write_kind(Writing writing, Fact given) {
    write_text(writing, LANDMARKS[given.value].name);
}

static void write_way(Writing writing, Fact given) {
    int64_t rooms = room_distance(tile_room(given.tile), tile_room(given.to));
    bool close = rooms == 0 || tile_distance(given.tile, given.to) <= CLOSE_TILES;
    write_saying(writing, SAYING_OF(close ? SAY_WAY_CLOSE : SAY_WAY_ROOMS,
                                    fact(FACT_BEARING, tile_bearing(given.tile, given.to)),
                                    fact(FACT_COUNT, rooms)));
}

static void write_lore(Writing writing, Fact given) {
    uint64_t turn = hash_stream(gen_seed(writing.generator), STREAM_LORE) % LORE_LINES;
    int64_t kind = find_fact(writing.saying, FACT_PLACE, 0).value;
    write_text(writing, LORE[kind][((uint64_t)given.value + turn) % LORE_LINES]);
}

static const struct {
    const char *name;
    FactKind fact;
    void (*write)(Writing writing, Fact given);
} PLACES[] = {
    {"count", FACT_COUNT, write_count},    {"item", FACT_ITEM, write_item},
    {"object", FACT_OBJECT, write_object}, {"recipe", FACT_RECIPE, write_recipe},
    {"animal", FACT_ANIMAL, write_animal}, {"relic", FACT_RELIC, write_relic},
    {"power", FACT_RELIC, write_power},    {"biome", FACT_BIOME, write_biome},
    {"where", FACT_BIOME, write_where},    {"bearing", FACT_BEARING, write_bearing},
    {"phrase", FACT_PHRASE, write_phrase}, {"place", FACT_PLACE, write_place},
    {"kind", FACT_PLACE, write_kind},      {"way", FACT_WAY, write_way},
    {"lore", FACT_LORE, write_lore},       {"catch", FACT_CATCH, write_catch},
    {"person", FACT_PERSON, write_person}, {"line", FACT_LINE, write_line},
};

/* `name` is what stands between the braces. One that cannot be filled is left as it is. */
static void fill_place(Writing writing, const char *name, size_t size) {
    Rest *rest = writing.rest;
    if (rest && rest->next < rest->end && strncmp(name, "clause}", size + 1) == 0) {
        write_saying(writing, *rest->next++);
        return;
    }
    bool numbered = name[size - 1] >= '2' && name[size - 1] <= '9';
    int32_t skipped = numbered ? name[size - 1] - '1' : 0;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        if (strlen(PLACES[i].name) == size - numbered &&
            memcmp(PLACES[i].name, name, size - numbered) == 0) {
            Fact given = find_fact(writing.saying, PLACES[i].fact, skipped);
            if (given.kind != FACT_NONE) {
                PLACES[i].write(writing, given);
                return;
            }
        }
    }
    write_bytes(writing, name - 1, size + 2);
}

/* Up to the next bar, if there is one. */
static void write_wording(Writing writing, const char *wording) {
    for (const char *at = wording; *at && *at != '|';) {
        size_t size = strcspn(at, "*{|");
        if (size > 0) {
            write_bytes(writing, at, size);
        } else if (*at == '*') {
            write_text(writing, TEXT_MARK);
            size = 1;
        } else {
            size = strcspn(at, "}") + 1;
            fill_place(writing, at + 1, size - 2);
        }
        at += size;
    }
}

static const char *pick_wording(const char *text, uint64_t number) {
    uint64_t count = 1;
    for (const char *bar = strchr(text, '|'); bar; bar = strchr(bar + 1, '|')) {
        count++;
    }
    for (number %= count; number > 0; number--) {
        text += strcspn(text, "|") + 1;
    }
    return text;
}

static void write_saying(Writing writing, Saying saying) {
    const Sentence *sentence = &ENGLISH[saying.sentence];
    bool one = sentence->singular && find_fact(&saying, FACT_COUNT, 0).value == 1;
    writing.saying = &saying;
    write_wording(writing, pick_wording(one ? sentence->singular : sentence->text,
                                        (uint64_t)find_fact(&saying, FACT_WORDING, 0).value));
}

Words words_of(const Generator *generator, Saying saying) {
    Words words = {""};
    write_saying((Writing){generator, .words = &words}, saying);
    return words;
}

Words words_of_speech(const Generator *generator, const Speech *speech) {
    Words words = {""};
    Rest rest = {speech->sayings, speech->sayings + speech->count};
    Writing writing = {generator, .words = &words, .rest = &rest};
    while (rest.next < rest.end) {
        write_text(writing, rest.next > speech->sayings ? " " : "");
        write_saying(writing, *rest.next++);
    }
    return words;
}

Words words_of_way(TilePoint from, TilePoint to) {
    Words words = {""};
    write_way((Writing){.words = &words}, fact_way(from, to));
    return words;
}
