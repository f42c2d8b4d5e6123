/* SOUND(id, files, takes, bus), for charts. */
/* clang-format off */
SOUND(CHART_NOTE, "actions/chart-note", 1, EFFECTS)
SOUND(CHART_PENCIL, "interface/pencil", 3, EFFECTS)
SOUND(CHART_MISSED, "actions/chart-missed", 1, EFFECTS)
SOUND(CHART_FOUND, "tunes/chart-found", 1, EFFECTS)
