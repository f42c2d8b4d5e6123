#include "map/clusters.h"

#include "base/memory.h"
#include "map/survey.h"

typedef enum { ACROSS, DOWN } Axis;

/* Between the pieces before `at` and the rest, once they are in order along the axis. */
typedef struct {
    Axis axis;
    size_t at;
    double merit;
} Cut;

static int64_t along(TilePoint tile, Axis axis) {
    return axis == ACROSS ? tile.x : tile.y;
}

static int compare_along(const Cluster *a, const Cluster *b, Axis axis) {
    int order = SIGN(along(a->low, axis) - along(b->low, axis));
    return order != 0 ? order : SIGN(along(a->low, !axis) - along(b->low, !axis));
}

static int compare_across(const void *a, const void *b) {
    return compare_along(a, b, ACROSS);
}

static int compare_down(const void *a, const void *b) {
    return compare_along(a, b, DOWN);
}

static void sort_along(Cluster *pieces, size_t count, Axis axis) {
    qsort(pieces, count, sizeof *pieces, axis == ACROSS ? compare_across : compare_down);
}

/* A wide gap is best, and then an even division, which also keeps the tree shallow. */
static Cut best_cut(Cluster *pieces, size_t count, Axis axis) {
    sort_along(pieces, count, axis);
    Cut best = {.axis = axis};
    int64_t reached = along(pieces[0].high, axis);
    for (size_t at = 1; at < count; at++) {
        int64_t gap = MAX(1, along(pieces[at].low, axis) - reached);
        double merit = (double)gap * (double)MIN(at, count - at);
        if (merit > best.merit) {
            best = (Cut){axis, at, merit};
        }
        reached = MAX(reached, along(pieces[at].high, axis));
    }
    return best;
}

static Cluster *add_cluster(Clusters *clusters, Cluster *pieces, size_t count) {
    Cluster *whole = &clusters->list[clusters->count++];
    *whole = pieces[0];
    for (size_t i = 1; i < count; i++) {
        whole->low =
            (TilePoint){MIN(whole->low.x, pieces[i].low.x), MIN(whole->low.y, pieces[i].low.y)};
        whole->high =
            (TilePoint){MAX(whole->high.x, pieces[i].high.x), MAX(whole->high.y, pieces[i].high.y)};
    }
    if (count > 1) {
        Axis longer = whole->high.x - whole->low.x >= whole->high.y - whole->low.y ? ACROSS : DOWN;
        Cut other = best_cut(pieces, count, !longer);
        Cut cut = best_cut(pieces, count, longer);
        if (other.merit > cut.merit) {
            cut = other;
            sort_along(pieces, count, cut.axis);
        }
        whole->parts[0] = add_cluster(clusters, pieces, cut.at);
        whole->parts[1] = add_cluster(clusters, pieces + cut.at, count - cut.at);
    }
    return whole;
}

Clusters map_clusters_find(const Ledger *ledger, Level level) {
    size_t rows = ledger_count(ledger, ROW_EXPLORED);
    Cluster *pieces = memory_zeroed(rows, sizeof *pieces);
    size_t count = 0;
    for (size_t i = 0; i < rows; i++) {
        Row row = ledger_row(ledger, ROW_EXPLORED, i);
        count += level_equal(row.key.level, level) &&
                 map_block_bounds(row, &pieces[count].low, &pieces[count].high);
    }
    Clusters clusters = {.list = memory_zeroed(2 * count, sizeof(Cluster))};
    if (count > 0) {
        add_cluster(&clusters, pieces, count);
    }
    free(pieces);
    return clusters;
}

void map_clusters_free(Clusters *clusters) {
    free(clusters->list);
    *clusters = (Clusters){0};
}
