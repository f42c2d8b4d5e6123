#include "screens/play/target.h"

#include "screens/common/strip.h"
#include "screens/play/bar.h"
#include "screens/play/hud.h"
#include "sim/features/games/games.h"

enum {
    PROMPT_TICKS = 6, /* before one target earns a prompt, so that passing trees do not flicker */
    NAGGING_TICKS = 5 * TICKS_PER_SECOND / 2, /* after which it stops saying what cannot be done */
};

/* While there is something to do to oneself, such as eating, the player's own figure stands for
 * their tile. */
TilePoint target_picked_tile(const App *app) {
    SDL_Point at = input_pointer(app->input).at;
    SDL_Rect player = scene_player_rect(app->scene);
    TilePoint here = sim_tile(app->sim);
    bool own = SDL_PointInRect(&at, &player) && sim_prospect_at(app->sim, here).on_oneself;
    return own ? here : scene_picked_tile(app->scene, at);
}

/* Beneath both the target and the player, since what stands on a tile rises above it. */
static void show_beside(App *app, const Strip *strip, TilePoint tile) {
    const Game *game = games_playing(app->sim);
    if (game && game_has_numbers(game->match.id)) {
        bar_show_beside(app, strip);
        return;
    }
    SDL_Rect target = scene_tile_rect(app->scene, tile);
    SDL_Rect player = scene_player_rect(app->scene);
    if (tile_distance(tile, sim_tile(app->sim)) <= 2) {
        SDL_UnionRect(&target, &player, &target);
        target.h += 4;
    }
    int y = target.y + target.h + 4;
    if (y + 2 * STRIP_HEIGHT + HUD_BAR_HEIGHT >= canvas_bounds(app->canvas).h) {
        y = target.y - STRIP_HEIGHT - TILE_PIXELS;
    }
    strip_show(app, strip, target.x + target.w / 2, y, ALIGN_CENTRE);
}

void target_tick(Target *target) {
    target->ticks = MIN(target->ticks + 1, NAGGING_TICKS);
}

void target_draw_prompt(Target *target, App *app, const Prospect *prospect,
                        const Notices *notices) {
    if (prospect->verb == VERB_NONE || app->sim->player.moving ||
        !tile_equal(prospect->tile, target->tile)) {
        target->tile = prospect->tile;
        target->ticks = 0;
    }
    if (notices->refusal_left > 0) {
        show_beside(app, &(Strip){.text = notices->refusal}, sim_tile(app->sim));
    } else if (target->ticks >= PROMPT_TICKS && !notices_speak_of(notices, prospect->tile) &&
               (prospect->possible || target->ticks < NAGGING_TICKS)) {
        Words label = words_for(app->sim, prospect->label);
        Strip strip = {.text = label.text, .dim = !prospect->possible};
        if (prospect->possible) {
            bool by_key = input_device(app->input) != DEVICE_MOUSE;
            strip.keys[0] = by_key ? input_label(app->input, ACTION_USE) : (Label){""};
            strip.cost = prospect->cost;
        }
        if (prospect->verb == VERB_EAT) {
            strip.text = "Eat";
            bar_show_beside(app, &strip); /* clear of the animals that berries bring */
        } else {
            show_beside(app, &strip, prospect->tile);
        }
    }
}
