#include "screens/story/home/caption.h"

#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "screens/play/hud.h"
#include "sim/features/home/plan.h"
#include "words/words.h"

static Phrase title_of(const Sim *sim, const Plan *plan) {
    RecipeId recipe = sim_held(sim).recipe;
    Phrase title = wording_capitalised(RECIPES[recipe].name);
    if (!recipe) {
        Saying saying =
            plan->done == 1 && plan->list[0].fate == FATE_DONE
                ? SAYING_OF(SAY_TAKE_UP_PIECE, fact(FACT_RECIPE, plan->list[0].piece.recipe))
                : SAYING_OF(SAY_TAKE_UP_PIECES, fact(FACT_COUNT, plan->done));
        title = wording_capitalised(words_for(sim, saying).text);
    } else if (plan->area.width * plan->area.height > 1) {
        size_t used = strlen(title.text);
        text_format(title.text + used, sizeof title.text - used, " " KEY_WORDS("%d × %d"),
                    plan->area.width, plan->area.height);
    }
    return title;
}

/* Beneath the area, or where there is no room, above all that will stand on it. */
void caption_draw(App *app, const Stretch *stretch) {
    Plan plan;
    plan_of_hand(&plan, app->sim, stretch->from, stretch->to);
    Phrase title = title_of(app->sim, &plan);
    Words trouble = words_for(app->sim, plan.trouble);
    Strip strips[] = {{.text = title.text, .cost = plan.cost}, {.text = trouble.text, .dim = true}};
    bool asking = stretch->phase == STRETCH_ASKING;
    if (asking && stretch->by_mouse) {
        strips[1] = (Strip){.text = "Click on it to be sure"};
    } else if (asking) {
        strips[1] =
            (Strip){.keys = {input_label(app->input, ACTION_USE)}, .text = "Yes, all of it"};
    }
    int first = plan.done == 0 && plan.cost.stacks[0].count == 0;
    int end = plan.trouble.sentence || asking ? 2 : 1;
    SDL_Rect top = scene_tile_rect(app->scene, (TilePoint){plan.area.x, plan.area.y});
    SDL_Rect bottom = scene_tile_rect(app->scene, (TilePoint){plan.area.x + plan.area.width - 1,
                                                              plan.area.y + plan.area.height - 1});
    int height = (end - first) * (STRIP_HEIGHT + 1);
    int y = bottom.y + bottom.h + UI_GAP;
    if (y + height + STRIP_HEIGHT + HUD_BAR_HEIGHT > canvas_bounds(app->canvas).h) {
        y = MAX(top.y - top.h - height, UI_GAP);
    }
    for (int i = first; i < end; i++, y += STRIP_HEIGHT + 1) {
        strip_show(app, &strips[i], (top.x + bottom.x + bottom.w) / 2, y, ALIGN_CENTRE);
    }
}

void caption_draw_tip(App *app, const Stretch *stretch, Fader *fader) {
    RecipeId recipe = sim_held(app->sim).recipe;
    bool lone = recipe && RECIPES[recipe].shape <= SHAPE_INSET;
    Strip tip = {.text = lone ? "Click to build. The right button walks"
                              : "Drag over an area. The right button walks"};
    if (stretch->phase != STRETCH_NONE) {
        tip = (Strip){.keys = {input_label(app->input, ACTION_BACK)}, .text = "Think again"};
    } else if (input_device(app->input) != DEVICE_MOUSE) {
        tip =
            (Strip){.keys = {input_label(app->input, ACTION_USE)},
                    .text = lone ? "Hold, and steer it into place" : "Hold, and steer to stretch"};
    }
    /* Beneath where the game's first tips go. */
    fader_show_strip(fader, app, &tip,
                     strip_area(app, &tip, canvas_bounds(app->canvas).w / 2,
                                STRIP_HEIGHT + 2 * UI_GAP, ALIGN_CENTRE),
                     0);
}
