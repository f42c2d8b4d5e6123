/* Fishing on the play screen: the one button, clicks on the water, and what is shown of a catch. */
#include "screens/play/activity.h"

#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "screens/play/hud.h"
#include "screens/story/fishing/gauge.h"
#include "sim/features/fishing/fishing.h"
#include "words/words.h"

enum {
    CARD_TICKS = 5 * TICKS_PER_SECOND,
    CARD_WIDTH = 220,
    CARD_PADDING = 12,
    OFFER_TICKS = 8 * TICKS_PER_SECOND,
    EXCUSE_TICKS = 3 * TICKS_PER_SECOND,
    OFFER_MISSES = 2,
    SETTLE_TICKS = 70, /* after a fight, in which a hand still at work on the button does nothing */
    RISE_PIXELS = 11,  /* round its middle, that a click means it */
    FLOAT_TILES = 2,   /* round the float, in which a click does not walk away */
    LEARNT_KINDS = 2,  /* after which the button is no longer named */
};

typedef struct {
    Command order; /* for the next tick; COMMAND_WAIT for none */
    bool going;    /* to `stand`, to cast from it */
    Stand stand;
    int64_t card_until, offer_until, excuse_until, settled_at; /* ticks */
    SentenceId excuse;                                         /* for there being no fish */
    CatchId catch;
    int32_t size, feats;
} Angler;

static bool by_mouse(const App *app) {
    return input_device(app->input) == DEVICE_MOUSE;
}

static TilePoint pointed_tile(const App *app) {
    return scene_world_tile(app->scene, input_pointer(app->input).at);
}

static bool can_point(const App *app) {
    return by_mouse(app) && !app->playback && sim_has(app->sim, ITEM_ROD) &&
           !line_is_out(&fishing_of(app->sim)->line) && fishing_has_hands_free(app->sim);
}

static bool find_pointed_rise(const App *app, Rise *rise) {
    PixelPoint at = scene_world_pixel(app->scene, input_pointer(app->input).at);
    PatchPoint patch;
    for (int32_t i = 0; patch_next(tile_surroundings(pixel_tile(at), 1, 1), &i, &patch);) {
        if (waters_rise(app->sim, patch, rise)) {
            PixelPoint middle = tile_middle(rise->tile);
            if (MAX(ABS(at.x - middle.x), ABS(at.y - middle.y)) <= RISE_PIXELS) {
                return true;
            }
        }
    }
    return false;
}

/* The rules would cast from a click on the water just ahead, but with a boat it means to row. */
static bool points_to_row(const App *app) {
    const Sim *sim = app->sim;
    return sim_has(sim, ITEM_BOAT) && sim_held(sim).item != ITEM_ROD &&
           sim_prospect_at(sim, pointed_tile(app)).verb == VERB_CAST;
}

static unsigned takes(const void *state, const App *app) {
    const Angler *angler = state;
    const FishingLine *line = &fishing_of(app->sim)->line;
    Rise rise;
    if (line->phase == LINE_BITTEN || line->phase == LINE_HOOKED ||
        app->sim->tick < angler->settled_at) {
        return TAKES_PROMPT | TAKES_CLICKS;
    }
    if (line_is_out(line)) {
        bool near = tile_distance(pointed_tile(app), line->tile) <= FLOAT_TILES;
        return TAKES_PROMPT | (near ? TAKES_CLICKS : TAKES_NOTHING);
    }
    if (can_point(app) && (find_pointed_rise(app, &rise) || points_to_row(app))) {
        return TAKES_PROMPT | TAKES_CLICKS;
    }
    return line->phase == LINE_LANDED ? TAKES_PROMPT : TAKES_NOTHING;
}

static bool give(Commands *commands, Command command) {
    commands->list[commands->count++] = command;
    return true;
}

/* Casts, once a click's walk has brought the player to the stand. */
static bool arrive(Angler *angler, const Sim *sim, Commands *commands) {
    angler->going = false;
    if (!tile_equal(sim_tile(sim), angler->stand.tile)) {
        return false;
    }
    Sim turned = *sim;
    turned.player.facing = angler->stand.facing;
    turned.player.moving = false;
    return sim_prospect(&turned).verb == VERB_CAST &&
           give(commands, (Command){COMMAND_FACE, .direction = angler->stand.facing}) &&
           give(commands, (Command){.kind = COMMAND_USE});
}

static bool is_balked_by_sail(const Sim *sim) {
    return sim->player.rowing && !sim->player.moving && sim_has(sim, ITEM_ROD) &&
           sim_has(sim, ITEM_SAIL) && sim_prospect(sim).verb == VERB_NONE;
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Angler *angler = state;
    const Walk *walk = &app->sim->player.walk;
    const FishingLine *line = &fishing_of(app->sim)->line;
    if (angler->order.kind != COMMAND_WAIT) {
        give(commands, angler->order);
        angler->order = (Command){0};
        return give(commands, (Command){.kind = COMMAND_WAIT});
    }
    if (hands.use_tapped && is_balked_by_sail(app->sim)) {
        angler->excuse = SAY_CAST_UNDER_SAIL;
        angler->excuse_until = app->sim->tick + EXCUSE_TICKS;
    }
    angler->going = angler->going && !hands.moving;
    if (angler->going && !walk->active && arrive(angler, app->sim, commands)) {
        return true;
    }
    bool leaving = line->phase != LINE_HOOKED && (hands.moving || walk->active);
    if (leaving || (!line_is_out(line) && app->sim->tick >= angler->settled_at)) {
        return false;
    }
    bool held = hands.use_held || hands.use_tapped || hands.button_held ||
                input_pointer(app->input).pressed[MOUSE_LEFT];
    return give(commands,
                (Command){.kind = held && line_is_out(line) ? COMMAND_REEL : COMMAND_WAIT});
}

static void hear(void *state, App *app, const Events *events) {
    Angler *angler = state;
    const Fishing *fishing = fishing_of(app->sim);
    int64_t now = app->sim->tick;
    for (size_t i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind != EVENT_FISHING) {
            continue;
        }
        if (event.subject == FISHING_CAUGHT) {
            *angler = (Angler){.card_until = now + CARD_TICKS,
                               .settled_at = now + SETTLE_TICKS,
                               .catch = fishing->line.fight.catch,
                               .size = fishing->line.size,
                               .feats = event.amount};
        } else if (event.subject == FISHING_LOST) {
            bool offered = event.amount >= OFFER_MISSES && fishing->ease < EASE_MAX;
            *angler = (Angler){.offer_until = offered ? now + OFFER_TICKS : 0,
                               .excuse_until = offered ? 0 : now + EXCUSE_TICKS,
                               .excuse = SAY_GOT_AWAY,
                               .settled_at = now + SETTLE_TICKS};
        } else if (event.subject == FISHING_BITE) {
            angler->card_until = 0;
            angler->offer_until = 0;
        }
    }
}

/* Beside the player, on the side away from the water if there is room there. */
static SDL_Rect place_aside(const App *app, int width, int height) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect player = scene_player_rect(app->scene);
    int gap = 2 * player.w + 4;
    int left = player.x - gap - width;
    int right = player.x + player.w + gap;
    const FishingLine *line = &fishing_of(app->sim)->line;
    int64_t water = line->phase == LINE_IN ? DIRECTIONS[app->sim->player.facing].x
                                           : line->tile.x - sim_tile(app->sim).x;
    bool on_left = right + width > bounds.w || (water >= 0 && left >= 0);
    int lowest = bounds.h - HUD_BAR_HEIGHT - 2 * STRIP_HEIGHT - height;
    return (SDL_Rect){on_left ? left : right,
                      CLAMP(player.y - height / 2, STRIP_HEIGHT + 8, lowest), width, height};
}

static void draw_card(const Angler *angler, App *app) {
    const CatchInfo *info = &CATCHES[angler->catch];
    int row = text_line_height(FACE_TEXT);
    int inner = CARD_WIDTH - 2 * CARD_PADDING;
    Words about = words_for(app->sim, SAYING(info->about));
    int about_height = text_wrapped_size(app->canvas, FACE_TEXT, about.text, inner).y;
    SentenceId feat = angler->feats & FEAT_FIRST    ? SAY_CATCH_FIRST
                      : angler->feats & FEAT_RECORD ? SAY_CATCH_RECORD
                      : angler->feats & FEAT_CLEAN  ? SAY_CATCH_CLEAN
                                                    : SAY_NOTHING;
    SDL_Rect area = place_aside(app, CARD_WIDTH,
                                (feat ? 2 : 1) * row + about_height + 2 * CARD_PADDING + UI_GAP);
    ui_panel(app->ui, area, PANEL_PARCHMENT);
    if (angler->feats & FEAT_CLEAN) {
        canvas_sprite(app->canvas, SPRITE_CLEAN_STAR, 0, area.x - 6, area.y - 6);
    }
    area = ui_inset(area, CARD_PADDING);
    ui_pair(app->ui, ui_cut_top(&area, row, 0), wording_capitalised(info->name).text, INK_HEADING,
            words_for(app->sim, SAYING_OF(SAY_CATCH_SIZE, fact(FACT_COUNT, angler->size))).text,
            INK_HEADING);
    if (feat) {
        ui_label(app->ui, ui_cut_top(&area, row, 0), words_for(app->sim, SAYING(feat)).text,
                 INK_GOOD);
    }
    ui_cut_top(&area, UI_GAP, 0);
    ui_paragraph(app->ui, area, about.text, INK_PLAIN);
}

static void draw_offer(Angler *angler, App *app) {
    Words words = words_for(app->sim, SAYING(SAY_CATCH_OFFER_EASE));
    Strip strip = {.text = words.text};
    if (!by_mouse(app)) {
        strip.keys[0] = input_label(app->input, ACTION_EXTRA_1);
    }
    SDL_Rect area = strip_area(app, &strip, 0, 0, ALIGN_LEFT);
    area = place_aside(app, area.w, area.h);
    strip_draw(app, &strip, area);
    if (ui_hotspot(app->ui, area).pressed || input_pressed(app->input, ACTION_EXTRA_1)) {
        angler->order =
            (Command){COMMAND_EASE, .number = MIN(fishing_of(app->sim)->ease + 1, EASE_MAX)};
        angler->offer_until = 0;
        ui_toast(app->ui, TOAST_NEWS, "Fishing is easier now. The journal can change it back.");
    }
}

static void show_under(App *app, SDL_Rect area, SentenceId text, bool keyed) {
    Words words = words_for(app->sim, SAYING(text));
    Strip strip = {.text = words.text};
    if (keyed && !by_mouse(app)) {
        strip.keys[0] = input_label(app->input, ACTION_USE);
    }
    SDL_Rect place =
        strip_area(app, &strip, area.x + area.w / 2, area.y + area.h + UI_GAP, ALIGN_CENTRE);
    SDL_Rect player = scene_player_rect(app->scene);
    /* After a cast to the north, the angler is what lies under the float. */
    place.y = SDL_HasIntersection(&place, &player) ? area.y - TILE_PIXELS - place.h : place.y;
    strip_draw(app, &strip, place);
}

/* A left click on a rise goes to where it can be cast to, and casts. Any other that was taken from
 * the play screen walks, as it would have. */
static void take_click(Angler *angler, App *app) {
    Rise rise;
    Stand stand;
    Pointer pointer = input_pointer(app->input);
    bool at_rise = find_pointed_rise(app, &rise);
    bool casts = at_rise && waters_stand(app->sim, rise, &stand);
    if (casts) {
        show_under(app, scene_tile_rect(app->scene, rise.tile), SAY_CAST_AT_RISE, false);
    }
    if (!pointer.pressed[MOUSE_LEFT] && !pointer.pressed[MOUSE_RIGHT]) {
        return;
    }
    angler->going = casts && pointer.pressed[MOUSE_LEFT];
    if (angler->going) {
        angler->stand = stand;
        angler->order = (Command){COMMAND_GOTO, .tile = stand.tile};
    } else if (at_rise || points_to_row(app)) {
        angler->order =
            (Command){COMMAND_GOTO, .tile = pointed_tile(app), .run = !pointer.pressed[MOUSE_LEFT]};
    }
}

static Transition draw(void *state, App *app) {
    Angler *angler = state;
    const FishingLine *line = &fishing_of(app->sim)->line;
    bool learning = fishing_kinds_caught(app->sim) < LEARNT_KINDS && !app->playback;
    if (line->phase == LINE_HOOKED) {
        SDL_Rect area = place_aside(app, GAUGE_WIDTH, GAUGE_HEIGHT);
        gauge_draw(app, area);
        if (learning) {
            show_under(app, area, SAY_HOLD_TO_LIFT, true);
        }
    } else if (line->phase == LINE_BITTEN && learning) {
        show_under(app, scene_tile_rect(app->scene, line->tile), SAY_STRIKE, true);
    } else if (line->phase == LINE_WAITING && learning) {
        show_under(app, scene_tile_rect(app->scene, line->tile), SAY_AWAIT_BITE, false);
    } else if (app->sim->tick < angler->excuse_until && !line_is_out(line)) {
        show_under(app, scene_tile_rect(app->scene, tile_toward(sim_tile(app->sim), SOUTH)),
                   angler->excuse, false);
    } else if (app->sim->tick < angler->card_until) {
        draw_card(angler, app);
    } else if (app->sim->tick < angler->offer_until && !app->playback) {
        draw_offer(angler, app);
    }
    if (can_point(app) && app->sim->tick >= angler->settled_at && !ui_has_pointer(app->ui)) {
        take_click(angler, app);
    }
    return SCREEN_STAY;
}

const Activity FISHING_ACTIVITY = {&FISHING_FEATURE, sizeof(Angler), takes, tick, hear,
                                   .draw = draw};
