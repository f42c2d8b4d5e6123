#include "screens/story/people/recap.h"

#include <string.h>

#include "screens/common/wording.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "words/tale.h"

enum { TOWER_SPACING = 15 };

bool recap_is_due(const Sim *sim) {
    return sim->mode == MODE_STORY && sim->tick > 0 && !talk_is_on(sim);
}

static void add_line(Words *words, const char *heading, const char *line) {
    size_t length = strlen(words->text);
    text_format(words->text + length, sizeof words->text - length, "\n" KEY_WORDS("%s") " %s",
                heading, line);
}

Words recap_words(const Sim *sim) {
    Words words;
    text_format(words.text, sizeof words.text, "%s",
                story_has_ended(sim) ? "Avis is home, and the chain of towers runs on."
                                     : RECAPS[story_of(sim)->told]);
    if (vaults_inside(sim)) {
        add_line(&words, "Now:", "a vault, just as you left it.");
        return words;
    }
    add_line(&words, "Now:", words_for(sim, sim_goal(sim).line).text);
    if (threads_of(sim)->count > 1) {
        add_line(&words, "In your journal:", wording_count(threads_of(sim)->count, "errand").text);
    }
    return words;
}

void recap_draw_chapter(App *app, SDL_Rect *area) {
    SDL_Rect line = ui_cut_top(area, UI_ROW, 0);
    SDL_Rect towers = ui_cut_right(&line, TOWERS * TOWER_SPACING, TEXT_NARROW);
    for (int32_t tower = 0; tower < TOWERS; tower++) {
        bool lit = tower < story_of(app->sim)->told;
        canvas_sprite_styled(app->canvas, lit ? SPRITE_MARK_LIT_BEACON : SPRITE_MARK_LANDMARKS,
                             lit ? 0 : LANDMARK_BEACON, towers.x + tower * TOWER_SPACING,
                             towers.y - 2,
                             (SpriteStyle){.tint = COLOUR_SAND_0, .tint_alpha = lit ? 0 : OPAQUE});
    }
    int32_t chapter = story_chapter(app->sim);
    char heading[64] = "The ordinary watch";
    if (!story_has_ended(app->sim)) {
        text_format(heading, sizeof heading, "Chapter %d: %s", chapter, CHAPTER_NAMES[chapter - 1]);
    }
    ui_heading(app->ui, &line, heading);
}
