/* All that the rules can say, by name. The words are in words/english/. These ids are never
 * stored, so they can be put in any order. */
#pragma once

typedef enum {
    SAY_NOTHING,
#include "content/sentences/charts.h"
#include "content/sentences/companions.h"
#include "content/sentences/feats.h"
#include "content/sentences/fishing.h"
#include "content/sentences/games.h"
#include "content/sentences/garden.h"
#include "content/sentences/home.h"
#include "content/sentences/night.h"
#include "content/sentences/people.h"
#include "content/sentences/sea.h"
#include "content/sentences/vaults.h"
#include "content/sentences/wander.h"
    SENTENCE_COUNT
} SentenceId;
