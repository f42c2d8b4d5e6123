/* The puzzles of the land on the play screen: what the mouse means in them, and the bells' slate.
 */
#include "screens/play/activity.h"

#include "screens/play/target.h"
#include "screens/story/games/orders.h"
#include "screens/story/games/slate.h"
#include "sim/features/games/meadow.h"
#include "sim/features/talk/talk.h"

enum {
    POLE_PIXELS = 11, /* round the middle of a head, that a click means it */
    SPAN_PIXELS = 9,  /* and each side of the way between two */
    DASH_PIXELS = 3,
};

typedef struct {
    Orders orders;
    Slate slate;
    int32_t dragged; /* 1 more than the place of the pole that the button went down on, or 0 */
} Puzzler;

/* NULL unless there are moves to be made in one. */
static const Game *puzzle_of(const App *app) {
    const Game *game = games_playing(app->sim);
    return game && game_is_a_puzzle(game->match.id) && game_score(game) < game->count ? game : NULL;
}

static PixelPoint pointer_from(const App *app, TilePoint tile) {
    PixelPoint at = scene_world_pixel(app->scene, input_pointer(app->input).at);
    return (PixelPoint){at.x - tile_middle(tile).x, at.y - tile_middle(tile).y};
}

static int32_t pointed_pole(const App *app, const Game *game) {
    for (int32_t pole = 0; pole < game->count && game->match.id == GAME_STRINGS; pole++) {
        PixelPoint off = pointer_from(app, game->pieces[pole].tile);
        if (MAX(ABS(off.x), ABS(off.y)) <= POLE_PIXELS) {
            return pole;
        }
    }
    return NO_POLE;
}

/* Where two cross, the nearer; and never one that is barred. */
static bool find_pointed_span(const App *app, const Game *game, Order *order) {
    int64_t least = SPAN_PIXELS + 1;
    for (int32_t i = 0; i < game->count * STRUNG_WAYS; i++) {
        Span span = {i / STRUNG_WAYS, (StrungWay)(i % STRUNG_WAYS)};
        if (strings_far_pole(game, span) == NO_POLE) {
            continue;
        }
        Order ends = order_for_span(game, span);
        PixelPoint from = pointer_from(app, ends.tile);
        PixelPoint to = pointer_from(app, ends.other);
        bool east = span.way == STRUNG_EAST;
        bool between = east ? from.x > 0 && to.x < 0 : from.y > 0 && to.y < 0;
        int64_t aside = ABS(east ? from.y : from.x);
        if (between && aside < least && !strings_is_barred(game, span)) {
            least = aside;
            *order = ends;
        }
    }
    return least <= SPAN_PIXELS;
}

/* A drag need only set off the right way. */
static bool find_dragged_span(const Puzzler *puzzler, const App *app, const Game *game,
                              Order *order) {
    int32_t pole = puzzler->dragged - 1;
    PixelPoint off = pointer_from(app, game->pieces[pole].tile);
    Direction way = ABS(off.x) > ABS(off.y) ? (off.x > 0 ? EAST : WEST) : off.y > 0 ? SOUTH : NORTH;
    Span span;
    if (pointed_pole(app, game) == pole || !strings_span_toward(game, pole, way, &span)) {
        return false;
    }
    *order = order_for_span(game, span);
    return true;
}

/* What a click would ask for, or letting go of a drag. */
static bool find_order(const Puzzler *puzzler, const App *app, const Game *game, Order *order) {
    int32_t pole = pointed_pole(app, game);
    if (puzzler->dragged > 0 && pole != puzzler->dragged - 1) {
        return find_dragged_span(puzzler, app, game, order);
    }
    if (game->match.id == GAME_STRINGS && pole == NO_POLE) {
        return find_pointed_span(app, game, order);
    }
    order->tile = order->other =
        pole != NO_POLE ? game->pieces[pole].tile : target_picked_tile(app);
    /* What has been asked for already may make it possible. */
    return orders_can_use(app->sim, order->tile) ||
           (game->match.id == GAME_MEADOW && orders_are_pending(&puzzler->orders, app->sim) &&
            sim_prospect_at(app->sim, order->tile).verb == VERB_NONE);
}

static bool is_pointing(const App *app) {
    return input_device(app->input) == DEVICE_MOUSE && input_pointer(app->input).inside &&
           !app->playback && !talk_is_on(app->sim);
}

/* A click that misses, among others that are waiting, does not throw them away. */
static unsigned takes(const void *state, const App *app) {
    const Puzzler *puzzler = state;
    const Game *game = puzzle_of(app);
    Order order;
    if (!game || !is_pointing(app) || input_pointer(app->input).pressed[MOUSE_RIGHT]) {
        return TAKES_NOTHING;
    }
    if (!find_order(puzzler, app, game, &order)) {
        return orders_are_pending(&puzzler->orders, app->sim) ? TAKES_CLICKS : TAKES_NOTHING;
    }
    return TAKES_CLICKS | (tile_equal(order.tile, order.other) ? TAKES_NOTHING : TAKES_PROMPT);
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Puzzler *puzzler = state;
    if (hands.moving || hands.use_tapped) {
        puzzler->orders.count = 0;
    }
    if (!orders_next(&puzzler->orders, app->sim, &commands->list[0])) {
        return false;
    }
    commands->list[1] = (Command){.kind = COMMAND_WAIT};
    commands->count = 2;
    return true;
}

/* Clicks that followed a mistake were made in the same belief. */
static void hear(void *state, App *app, const Events *events) {
    Puzzler *puzzler = state;
    for (const Event *each = events->list; each < events->list + events->count; each++) {
        GameMoment moment = (GameMoment)each->subject;
        bool ours = each->kind == EVENT_GAME;
        bool won = ours && (moment == GAME_ROUND_WON || moment == GAME_WON);
        if (won || (ours && moment == GAME_TRIED)) {
            puzzler->slate.marked_at = app->sim->tick;
        }
        if (each->kind == EVENT_NO_PATH || won ||
            (ours && (moment == GAME_SLIPPED || moment == GAME_ROUND_BEGUN))) {
            puzzler->orders.count = puzzler->dragged = 0;
        }
    }
}

/* A frame round a tile, or dashes from one pole to the other. */
static void mark_order(App *app, Order order, Colour colour) {
    SDL_Rect from = scene_tile_rect(app->scene, order.tile);
    SDL_Rect to = scene_tile_rect(app->scene, order.other);
    if (tile_equal(order.tile, order.other)) {
        canvas_outline(app->canvas, ui_inset(from, -1), COLOUR_INK);
        canvas_outline(app->canvas, from, colour);
        return;
    }
    bool east = from.y == to.y;
    for (int along = from.w + 2; along + DASH_PIXELS < to.x - from.x + to.y - from.y;
         along += 2 * DASH_PIXELS) {
        SDL_Rect dash = east ? (SDL_Rect){from.x + along, from.y + from.h / 2, DASH_PIXELS, 1}
                             : (SDL_Rect){from.x + from.w / 2, from.y + along, 1, DASH_PIXELS};
        canvas_blend(app->canvas, ui_inset(dash, -1), COLOUR_INK, OPAQUE / 2);
        canvas_fill(app->canvas, dash, colour);
    }
}

/* Where a meadow's numbers do not count the usual eight, those of the one being looked at. */
static void mark_counted(App *app, const Game *game) {
    TileArea meadow = meadow_area(game->match);
    TilePoint tile = is_pointing(app) ? target_picked_tile(app)
                                      : tile_toward(sim_tile(app->sim), app->sim->player.facing);
    for (int32_t way = 0; way < MEADOW_WAYS && area_contains(meadow, tile); way++) {
        TilePoint counted = meadow_beside(game, tile, way);
        if (area_contains(meadow, counted)) {
            mark_order(app, (Order){counted, counted}, COLOUR_WATER_5);
        }
    }
}

/* On a pole the button counts as it comes up, since it may be the start of a drag. */
static void take_mouse(Puzzler *puzzler, App *app, const Game *game) {
    Pointer pointer = input_pointer(app->input);
    Order order;
    if (pointer.pressed[MOUSE_LEFT]) {
        puzzler->dragged = pointed_pole(app, game) + 1;
    }
    bool ends = puzzler->dragged > 0 ? !pointer.held[MOUSE_LEFT] : pointer.pressed[MOUSE_LEFT];
    if (find_order(puzzler, app, game, &order)) {
        if (!tile_equal(order.tile, order.other)) {
            mark_order(app, order, COLOUR_WHITE);
        }
        if (ends) {
            orders_add(&puzzler->orders, app->sim, order);
        }
    }
    puzzler->dragged = ends ? 0 : puzzler->dragged;
}

static Transition draw(void *state, App *app) {
    Puzzler *puzzler = state;
    const Game *game = games_playing(app->sim);
    if (puzzle_of(app) && game_has_twist(game, TWIST_CROSSWISE | TWIST_LEAPS)) {
        mark_counted(app, game);
    }
    for (int32_t i = 0; i < puzzler->orders.count; i++) {
        mark_order(app, puzzler->orders.list[i], COLOUR_FLAME_1);
    }
    if (puzzle_of(app) && is_pointing(app) && !ui_has_pointer(app->ui) && !ui_covered(app->ui)) {
        take_mouse(puzzler, app, game);
    } else {
        puzzler->dragged = 0;
    }
    if (game && game->match.id == GAME_BELLS && game->count > 0) {
        slate_draw(&puzzler->slate, app, game);
    }
    return SCREEN_STAY;
}

const Activity GAMES_ACTIVITY = {&GAMES_FEATURE, sizeof(Puzzler), takes, tick, hear, .draw = draw};
