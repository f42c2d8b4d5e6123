#include "audio/cues/cues.h"

#include "sim/features/charts/charts.h"

SoundId charts_cue(const Sim *sim, Event event) {
    static const SoundId MOMENTS[CHART_MOMENT_COUNT] = {
        [CHART_NOTE_READ] = SOUND_CHART_NOTE,   [CHART_NOTE_REREAD] = SOUND_CHART_NOTE,
        [CHART_PENCILLED] = SOUND_CHART_PENCIL, [CHART_HINTED] = SOUND_CHART_NOTE,
        [CHART_CHOSEN] = SOUND_UI_ACCEPT,       [CHART_MISSED] = SOUND_CHART_MISSED};
    (void)sim;
    if (event.kind == EVENT_CHART_FOUND) {
        return SOUND_CHART_FOUND;
    }
    return event.kind == EVENT_CHART ? MOMENTS[event.subject] : SOUND_NONE;
}
