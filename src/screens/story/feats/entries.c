#include "screens/story/feats/entries.h"

#include "sim/features/feats/feats.h"
#include "words/words.h"

enum { BAR_INSET = 5, BAR_HEIGHT = 5 };

static void tell_feat(const Sim *sim, RelicId relic, Entry *entry) {
    Words task = words_for(sim, feat_task(relic));
    Words power = words_for(sim, feat_power(relic));
    entry->name = wording_capitalised(RELICS[relic].name);
    if (sim_has_relic(sim, relic)) {
        text_format(entry->about, sizeof entry->about, KEY_WORDS("%s") "\n%s", power.text,
                    RELICS[relic].has_power ? "" : RELICS[relic].about);
    } else {
        text_format(entry->about, sizeof entry->about, "%s\nSo far: %d of %d.\nOnce earned: %s",
                    task.text, (int)feat_progress(sim, relic), (int)FEATS[relic].goal, power.text);
    }
}

Entry entries_get(const Sim *sim, CollectionId collection, int index) {
    Entry entry = COLLECTIONS[collection].entry(&sim->journal, index);
    if (feats_of(sim) && collection == COLLECTION_RELICS) {
        tell_feat(sim, (RelicId)index, &entry);
    } else if (feats_of(sim) && collection == COLLECTION_LANDMARKS && entry.small.found &&
               LANDMARKS[index].offer.relic) {
        text_format(entry.about, sizeof entry.about, "Somebody left crystals here, and a verse.");
    }
    return entry;
}

void entries_draw_progress(App *app, SDL_Rect box, CollectionId collection, int index) {
    const Sim *sim = app->sim;
    RelicId relic = (RelicId)index;
    if (collection != COLLECTION_RELICS || !feats_of(sim) || sim_has_relic(sim, relic)) {
        return;
    }
    SDL_Rect bar = {box.x + BAR_INSET, box.y + box.h - BAR_INSET - BAR_HEIGHT,
                    box.w - 2 * BAR_INSET, BAR_HEIGHT};
    canvas_fill(app->canvas, bar, COLOUR_EARTH_3);
    bar = ui_inset(bar, 1);
    canvas_fill(app->canvas, bar, COLOUR_SAND_2);
    bar.w = bar.w * feat_progress(sim, relic) / FEATS[relic].goal;
    canvas_fill(app->canvas, bar, COLOUR_RED_0);
}
