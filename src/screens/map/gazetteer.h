/* The player's own places, searched and put in order. A Gazetteer owns its rows; zero is empty. */
#pragma once

#include "screens/map/spots.h"

typedef enum { PLACES_NEAREST, PLACES_BY_NAME, PLACE_ORDER_COUNT } PlaceOrder;

typedef struct {
    Spot spot;
    int64_t distance; /* rooms, as the list gives it */
    int64_t tiles_away;
    int64_t from_home; /* tiles */
    int number;        /* among those of one name, outward from home; 0 if it has no namesake */
} PlaceRow;

typedef struct {
    PlaceRow *rows;
    size_t count;
} Gazetteer;

/* Those with `search` in their names, in any letter case. */
Gazetteer gazetteer_make(const Sim *sim, const char *search, PlaceOrder order);
void gazetteer_free(Gazetteer *gazetteer);
Phrase gazetteer_title(const PlaceRow *row);
