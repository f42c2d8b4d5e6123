/* A level's explored land as a tree. Each cluster is divided in two where it most readily falls
 * apart, down to what one block of the ledger holds. Clusters own their list. */
#pragma once

#include "world/ledger.h"

typedef struct Cluster {
    TilePoint low, high;      /* the tiles that hold it, both corners included */
    struct Cluster *parts[2]; /* west or north first; both NULL if it is not divided */
} Cluster;

typedef struct {
    Cluster *list; /* the whole comes first, and each cluster before its parts */
    size_t count;  /* zero if nothing is explored */
} Clusters;

Clusters map_clusters_find(const Ledger *ledger, Level level);
void map_clusters_free(Clusters *clusters);
