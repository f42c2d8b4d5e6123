/* Who lives in the story: the keepers, and the trades and tempers of everyone else. Saves hold
 * these ids: add to them, never renumber. */
#pragma once

#include "content/items.h"
#include "content/sentences.h"

typedef enum {
    KEEPER_WREN = 0, /* the apprentice, who goes ahead to each tower */
    KEEPER_TULL = 1,
    KEEPER_SORREL = 2,
    KEEPER_OSK = 3,
    KEEPER_PERPETUA = 4,
    KEEPER_MARISOL = 5,
    KEEPER_QUILL = 6,
    KEEPER_AVIS = 7, /* who is still at the watch */
    KEEPER_COUNT
} KeeperId;

typedef struct {
    const char *name;
    const char *about;
    int32_t tower; /* of the story's, from 1, that they return to; 0 for none */
    ItemId gift;
} KeeperInfo;

typedef enum {
    TRADE_WOODCUTTER = 0,
    TRADE_POTTER = 1,
    TRADE_WEAVER = 2,
    TRADE_FISHER = 3,
    TRADE_GARDENER = 4,
    TRADE_MASON = 5,
    TRADE_PEDLAR = 6, /* who has no hut */
    TRADE_COUNT
} TradeId;

/* A sentence that people say has its wordings in this order, as many times over as it likes. */
typedef enum {
    TEMPER_WARM = 0,
    TEMPER_GRUFF = 1,
    TEMPER_DREAMY = 2,
    TEMPER_BRISK = 3,
    TEMPER_COUNT
} Temper;

/* Goods for crystals, one way or the other. */
typedef struct {
    Stack goods;
    int32_t crystals;
} Deal;

enum { SALES = 3, PURCHASES = 2, RECIPE_PRICE = 6, PEDLAR_WARES = 16 };

typedef struct {
    const char *name;
    SentenceId shop_talk;
    Deal sells[SALES]; /* a pedlar's come from PEDLAR_PACK instead */
    Deal buys[PURCHASES];
} TradeInfo;

extern const KeeperInfo KEEPERS[KEEPER_COUNT];
extern const TradeInfo TRADES[TRADE_COUNT];
extern const Deal PEDLAR_PACK[PEDLAR_WARES];

/* A number that stands for a name: one of GIVEN_NAMES, or after those a keeper's. */
int32_t keeper_name(KeeperId keeper);
const char *person_name(int32_t name);
