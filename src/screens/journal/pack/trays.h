/* How the inventory is sorted: what lies in each tray of a page. All are plain values. */
#pragma once

#include "screens/journal/exhibit.h"

/* Wander has so little that its first page holds it all. */
typedef enum { PACK_CARRIED, PACK_TO_BUILD, PACK_PAGE_COUNT } PackPage;

/* An item or a recipe; or if `held` is empty, a relic. */
typedef struct {
    Held held;
    RelicId relic;
} Ware;

enum { TRAYS_MAX = 8, TRAY_WARES_MAX = MAX((int)ITEM_COUNT, (int)RECIPE_COUNT) };

typedef struct {
    const char *name;
    int count;
    Ware wares[TRAY_WARES_MAX];
} Tray;

typedef struct {
    int count;
    Tray list[TRAYS_MAX];
} Trays;

void trays_fill(Trays *trays, const Sim *sim, PackPage page);

/* Carried, known or found. */
bool ware_is_owned(const Sim *sim, Ware ware);
/* Its icon, which is a silhouette until it is owned. */
Exhibit ware_exhibit(const Sim *sim, Ware ware);
