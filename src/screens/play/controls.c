#include "screens/play/controls.h"

#include "sim/core/path.h"

enum {
    HOLD_TICKS = 24, /* a longer click is a hold */
    STEER_TICKS = 8, /* between searches for a path while holding */
    LEAD_TILES = 4,
};

Hands controls_hands(const Input *input) {
    Pointer pointer = input_pointer(input);
    Hands hands = {.run = input_running(input),
                   .use_tapped = input_tapped(input, ACTION_USE),
                   .use_held = input_held(input, ACTION_USE),
                   .button_held = pointer.held[MOUSE_LEFT] || pointer.held[MOUSE_RIGHT]};
    hands.moving = input_direction(input, &hands.direction);
    hands.across_tapped = input_tapped(input, ACTION_WEST) || input_tapped(input, ACTION_EAST);
    hands.down_tapped = input_tapped(input, ACTION_NORTH) || input_tapped(input, ACTION_SOUTH);
    return hands;
}

static bool uses_now(Controls *controls, const Sim *sim, Hands hands) {
    controls->use_in = MAX(controls->use_in - 1, 0);
    if (!hands.use_tapped && (!hands.use_held || controls->use_in > 0)) {
        return false;
    }
    Prospect prospect = sim_prospect(sim);
    if (hands.use_tapped) {
        controls->verb = prospect.verb;
    } else if (!prospect.possible || !verb_follows(controls->verb, prospect.verb)) {
        return false;
    }
    controls->use_in = verb_ticks(prospect.verb);
    return true;
}

/* A path takes all its diagonal steps together, so a mouse that keeps its place in a view that
 * follows would lead ever further to one side. Over open ground it leads to a point a little way
 * along the line that it first pointed out. */
static TilePoint keep_to_line(Controls *controls, const Sim *sim, TilePoint pointed) {
    TilePoint here = sim_tile(sim);
    TilePoint ahead = tile_offset(pointed, -here.x, -here.y);
    int64_t far = tile_distance(here, pointed);
    if (far < 2 * LEAD_TILES || tile_distance(ahead, controls->ahead) > 1) {
        controls->from = here;
        controls->ahead = ahead;
        return pointed;
    }
    TilePoint line = controls->ahead;
    int64_t whole = line.x * line.x + line.y * line.y;
    int64_t along = (here.x - controls->from.x) * line.x + (here.y - controls->from.y) * line.y +
                    whole * LEAD_TILES / far;
    TilePoint lead = tile_offset(controls->from, line.x * along / whole, line.y * along / whole);
    return path_passable(world_tile(sim->world, sim->player.level, lead),
                         sim->player.items[ITEM_BOAT] > 0)
               ? lead
               : pointed;
}

/* A held button leads the player after the mouse, and letting go stops them. */
static void steer(Controls *controls, const Sim *sim, Hands hands, Commands *commands) {
    bool holding = controls->held_ticks >= HOLD_TICKS;
    if (!hands.button_held || hands.moving) {
        controls->clicked = false;
        if (holding && sim->player.walk.active && !sim->player.walk.use) {
            commands->list[commands->count++] = (Command){.kind = COMMAND_STOP};
        }
        return;
    }
    TilePoint lead = holding && controls->held_ticks % STEER_TICKS == 0
                         ? keep_to_line(controls, sim, hands.pointed)
                         : controls->steered;
    if (!tile_equal(lead, controls->steered)) {
        controls->steered = lead;
        commands->list[commands->count++] =
            (Command){COMMAND_GOTO, .tile = lead, .run = controls->run || hands.run};
    }
    controls->held_ticks++;
}

Commands controls_tick(Controls *controls, const Sim *sim, Hands hands) {
    Commands commands = {0};
    if (controls->clicked) {
        steer(controls, sim, hands, &commands);
    }
    Command last = {.kind = COMMAND_WAIT};
    if (uses_now(controls, sim, hands)) {
        if (hands.moving && hands.use_tapped && hands.direction != sim->player.facing) {
            commands.list[commands.count++] = (Command){COMMAND_FACE, .direction = hands.direction};
        }
        last.kind = COMMAND_USE;
    } else if (hands.moving) {
        last = (Command){COMMAND_MOVE, .direction = hands.direction, .run = hands.run};
    }
    commands.list[commands.count++] = last;
    return commands;
}

Command controls_click(Controls *controls, const Sim *sim, TilePoint tile, bool walk_only,
                       bool run) {
    controls->clicked = true;
    controls->run = run;
    controls->held_ticks = 0;
    controls->steered = tile;
    controls->ahead = (TilePoint){0, 0};
    Prospect prospect = sim_prospect_at(sim, tile);
    /* With a recipe in hand, ground that cannot take it can still be walked to. */
    bool uses = !walk_only && prospect.verb != VERB_NONE &&
                (prospect.verb != VERB_BUILD || prospect.possible);
    if (!uses && prospect.verb == VERB_TALK) { /* up to them, and not onto them */
        tile = tile_toward(tile, tile_bearing(tile, sim_tile(sim)));
    }
    return (Command){uses ? COMMAND_VISIT : COMMAND_GOTO, .tile = tile, .run = run};
}
