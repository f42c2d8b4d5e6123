#include "verify/charting.h"

#include "sim/features/charts/charts.h"

/* A talk that begins on the way can cut a walk short. */
enum { TRIPS_MAX = 3 * (CHART_CLUES_MAX + 1) };

void bot_follow_chart(Bot bot) {
    for (int32_t trips = 0; trips < TRIPS_MAX && charts_is_open(bot.sim); trips++) {
        const Chart *chart = charts_current(bot.sim);
        Squares left = chart_left_by(chart, NOTE_READ) & chart_left_by(chart, NOTE_INKED);
        if (chart_is_ready(chart) && chart->chosen != bits_first(left)) {
            bot_order(bot, (Command){COMMAND_SEARCH, .tile = chart_spot(chart, bits_first(left))});
        }
        TilePoint tile = charts_goal(bot.sim).tile;
        if (!bot_go(bot, tile, NULL)) {
            return;
        }
        /* Coming up to it may have been enough. */
        Goal goal = charts_goal(bot.sim);
        if (!goal.unpointed && tile_equal(goal.tile, tile)) {
            bot_click(bot, COMMAND_VISIT, tile);
        }
    }
}
