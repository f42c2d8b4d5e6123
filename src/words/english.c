#include "words/sentence.h"

#define SAYS(id, words) [SAY_##id] = {.text = (words)}

/* clang-format off */
const Sentence ENGLISH[SENTENCE_COUNT] = {
    SAYS(NOTHING, ""),
#include "words/english/charts.h"
#include "words/english/companions.h"
#include "words/english/feats.h"
#include "words/english/fishing.h"
#include "words/english/games.h"
#include "words/english/garden.h"
#include "words/english/home.h"
#include "words/english/night.h"
#include "words/english/people.h"
#include "words/english/sea.h"
#include "words/english/vaults.h"
#include "words/english/wander.h"
};
/* clang-format on */
