/* Something that the rules have to say: which sentence, and the facts that go in it. The rules hold
 * no language; words/ turns a Saying into text. A plain value; zero says nothing. */
#pragma once

#include "content/sentences.h"
#include "gen/gen.h"

/* The comments say what `value` holds. */
typedef enum {
    FACT_NONE,
    FACT_COUNT,     /* a number; the first also decides between singular and plural */
    FACT_ITEM,      /* ItemId */
    FACT_OBJECT,    /* ObjectId */
    FACT_RECIPE,    /* RecipeId */
    FACT_ANIMAL,    /* AnimalId */
    FACT_RELIC,     /* RelicId */
    FACT_BIOME,     /* BiomeId */
    FACT_BEARING,   /* Direction */
    FACT_PHRASE,    /* a SentenceId that takes no facts */
    FACT_PLACE,     /* LandmarkKind, at `tile` */
    FACT_SOMEWHERE, /* a SentenceId that takes no facts, and stands where a place would */
    FACT_WAY,       /* nothing: it is from `tile` to `to` */
    FACT_CATCH,     /* CatchId */
    FACT_PERSON,    /* a name, as person_name takes it */
    FACT_LINE,      /* of the tale: its SceneId times SCENE_LINES_MAX, and its place in that */
    FACT_WORDING,   /* any number, which picks among a sentence's wordings */
    FACT_LORE,      /* any number, which picks a line of the history of the saying's first place */
} FactKind;

typedef struct {
    FactKind kind;
    int64_t value;
    TilePoint tile, to;
} Fact;

enum {
    FACTS_MAX = 10,
    SPEECH_SAYINGS_MAX = 8,
    CLOSE_TILES = 10, /* a way that is no longer is "close by" */
};

typedef struct {
    SentenceId sentence;
    Fact facts[FACTS_MAX];
} Saying;

/* Several, to be read together. */
typedef struct {
    Saying sayings[SPEECH_SAYINGS_MAX];
    size_t count;
} Speech;

#define SAYING(id) ((Saying){.sentence = (id)})
#define SAYING_OF(id, ...) ((Saying){(id), {__VA_ARGS__}})

static inline Fact fact(FactKind kind, int64_t value) {
    return (Fact){.kind = kind, .value = value};
}

static inline Fact fact_place(Landmark landmark) {
    return (Fact){FACT_PLACE, landmark.kind, .tile = landmark.tile};
}

static inline Fact fact_way(TilePoint from, TilePoint to) {
    return (Fact){FACT_WAY, 0, from, to};
}
