#include "screens/play/tips.h"

#include "screens/common/strip.h"
#include "screens/play/hud.h"
#include "sim/core/sky.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/companions/companions.h"
#include "sim/features/threads/threads.h"

enum {
    TIP_TICKS = 10 * TICKS_PER_SECOND,
    FIRST_TIP_TICKS = 40 * TICKS_PER_SECOND,
    REST_TICKS = 8 * TICKS_PER_SECOND,
    WATER_TILES = 3,
    FIRST_REST_TICKS = TICKS_PER_SECOND / 2,
};

#define SLOT_ACTION(slot) ((Action)(ACTION_SLOT_1 + (slot)))

typedef struct {
    Action action; /* whose key it shows; ACTION_COUNT for none */
    SpriteId icon; /* to click, in place of the key */
    const char *text;
    const char *click; /* the text for a mouse, where it differs */
} Tip;

/* clang-format off */
static const Tip TIPS[TIP_COUNT] = {
    [TIP_MOVE] = {ACTION_NORTH, .text = "Walk; or click, or hold the mouse"},
    [TIP_SIGNPOST] = {ACTION_USE, .text = "Read the " KEY_WORDS("signpost") " when you face it",
        .click = "Click the " KEY_WORDS("signpost") " to read it"},
    [TIP_CHOP] = {ACTION_USE, .text = "Chop a " KEY_WORDS("tree") ": beacons burn wood",
        .click = "Click a " KEY_WORDS("tree") " to chop it: beacons burn wood"},
    [TIP_BOAT] = {ACTION_COUNT, .text = "Walk into " KEY_WORDS("water") " to row your boat"},
    [TIP_BRIDGE] = {SLOT_ACTION(SLOT_BRIDGE), SPRITE_ICON_BRIDGE,
        .text = "Build a " KEY_WORDS("bridge") " on shallow water"},
    [TIP_RUN] = {ACTION_RUN, .text = KEY_WORDS("Run") " to get there sooner",
        .click = KEY_WORDS("Right-click") " or double-click to run"},
    [TIP_MAP] = {ACTION_MAP, SPRITE_ICON_MAP,
        .text = "Your " KEY_WORDS("map") " fills in as you walk"},
    [TIP_PICK] = {ACTION_USE, .text = "Your pick cuts a way through " KEY_WORDS("rock"),
        .click = "Click " KEY_WORDS("rock") " to cut a way through it"},
    [TIP_TRAVEL] = {ACTION_MAP, SPRITE_ICON_MAP,
        .text = KEY_WORDS("Travel") " to camp or a lit beacon by map"},
    [TIP_TORCH] = {SLOT_ACTION(SLOT_TORCH), SPRITE_ICON_TORCH,
        .text = "Build a " KEY_WORDS("torch") ", or rest at a fire"},
    [TIP_BERRIES] = {SLOT_ACTION(SLOT_BERRIES), SPRITE_ICON_BERRIES,
        .text = KEY_WORDS("Berries") " lure animals, or speed you up"},
    [TIP_JOURNAL] = {ACTION_JOURNAL, SPRITE_ICON_JOURNAL,
        .text = "Your " KEY_WORDS("journal") " keeps the clue and finds"},
    [TIP_SAVE] = {ACTION_SAVES, SPRITE_ICON_MENU,
        .text = "Play saves itself. A " KEY_WORDS("checkpoint") " keeps a moment"},
    [TIP_POSTCARD] = {ACTION_POSTCARD, SPRITE_ICON_POSTCARD,
        .text = "A " KEY_WORDS("postcard") " brings a friend here"},
    [TIP_HELP] = {ACTION_HELP, SPRITE_ICON_MENU,
        .text = KEY_WORDS("Help") " is in the menu, whenever you want it"},
    [TIP_STORY] = {ACTION_PAUSE, SPRITE_ICON_MENU,
        .text = "This land has a " KEY_WORDS("story") ": begin it from the menu"},
    [TIP_WISH] = {ACTION_USE, .text = KEY_WORDS("Offer") " an animal the food that it thinks of",
        .click = "Click an animal to " KEY_WORDS("offer") " the food that it thinks of"},
    [TIP_ROD] = {ACTION_USE, .text = "Face water to " KEY_WORDS("cast") ": rings show a fish",
        .click = "Click the rings of a fish to " KEY_WORDS("cast") " to it"},
    [TIP_SITTER] = {ACTION_POSTCARD, SPRITE_ICON_POSTCARD,
        .text = "Take the " KEY_WORDS("postcard") " with the animal in view"},
};
/* clang-format on */

static bool has_done(const Sim *sim, Verb verb) {
    return id_set_has(&sim->journal.verbs, verb);
}

static bool sees_a_wish(const Sim *sim) {
    Wish wish = companions_wish(sim);
    return wish.kind == WISH_FOOD && companions_would_take_food(sim, COMPANIONS[wish.id].animal);
}

static bool faces_shallows(const Sim *sim) {
    Tile ahead =
        world_tile(sim->world, sim->player.level, tile_toward(sim_tile(sim), sim->player.facing));
    return ahead.ground == GROUND_SHALLOW && tile_footing(ahead) == FOOTING_WATER;
}

static bool is_near_water(const Sim *sim) {
    TileArea near = tile_surroundings(sim_tile(sim), WATER_TILES, WATER_TILES);
    for (int32_t i = 0; i < area_count(near); i++) {
        if (tile_footing(sim_tile_at(sim, area_tile(near, i))) == FOOTING_WATER) {
            return true;
        }
    }
    return false;
}

static bool is_near_a_sitter(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    for (int32_t i = 0; threads && i < threads->count; i++) {
        const Thread *thread = &threads->list[i];
        if (thread->kind == ERRAND_POSTCARD && thread->stage == STAGE_OPEN &&
            tile_distance(thread->target, sim_tile(sim)) <= POSTCARD_ACROSS) {
            return true;
        }
    }
    return false;
}

/* Whether a tip could still teach something. Most belong to one stage of the first expedition. */
static bool is_open(TipId tip, const Sim *sim) {
    int32_t lit = beacons_of(sim)->lit;
    switch (tip) {
    case TIP_MOVE:
        return sim->journal.steps < 4 && lit == 0 && sim->explored <= 2;
    case TIP_SIGNPOST:
        return !has_done(sim, VERB_READ) && lit == 0 && sim_outdoors(sim) &&
               room_equal(sim->player.position.room, (RoomPoint){0, 0});
    case TIP_CHOP:
        return !has_done(sim, VERB_CHOP) && lit == 0 && sim_outdoors(sim);
    case TIP_BRIDGE:
    case TIP_TORCH:
        return !has_done(sim, VERB_BUILD) && lit < EXPEDITION_BEACONS;
    case TIP_BERRIES:
        return !has_done(sim, VERB_EAT) && id_set_count(&sim->journal.friends) == 0 &&
               lit < EXPEDITION_BEACONS;
    case TIP_PICK:
        return !has_done(sim, VERB_MINE) && lit == 1;
    case TIP_TRAVEL:
    case TIP_SAVE:
        return lit == 1;
    case TIP_STORY:
        return sim->mode == MODE_WANDER;
    case TIP_WISH:
        return sim->mode == MODE_STORY && !companions_of(sim)->guest.beast.id;
    case TIP_SITTER:
        return is_near_a_sitter(sim);
    case TIP_ROD:
        return sim_has(sim, ITEM_ROD) && !has_done(sim, VERB_CAST);
    case TIP_BOAT:
    case TIP_POSTCARD:
        return lit == 2;
    default:
        return lit == 0;
    }
}

static bool is_timely(TipId tip, const Sim *sim) {
    const int32_t *items = sim->player.items;
    bool outdoors = sim_outdoors(sim);
    switch (tip) {
    case TIP_BRIDGE:
        return !items[ITEM_BOAT] && faces_shallows(sim);
    case TIP_TORCH:
        return items[ITEM_WOOD] > 0 && outdoors && sky_now(sim).daylight == 0;
    case TIP_BERRIES:
        return items[ITEM_BERRIES] > 0;
    case TIP_WISH:
        return sees_a_wish(sim);
    case TIP_ROD:
        return is_near_water(sim);
    case TIP_STORY:
        return true;
    case TIP_RUN:
        return sim->explored >= 2;
    case TIP_MAP:
        return sim->explored >= 4;
    case TIP_JOURNAL:
        return sim->explored >= 6;
    case TIP_HELP:
        return sim->explored >= 8;
    default:
        return outdoors;
    }
}

/* The signpost and the wood are the way into each new world, and an errand's postcard has no other
 * prompt, so they are never remembered. */
static void learn(Tips *tips, TipId tip) {
    if (tip == TIP_STORY) {
        tips->offers_story = false;
        return;
    }
    *(tip == TIP_SIGNPOST || tip == TIP_CHOP || tip == TIP_SITTER ? &tips->seen_here
                                                                  : tips->seen) |= 1 << tip;
}

static bool is_wanted(const Tips *tips, TipId tip, const Sim *sim) {
    if (tip == TIP_STORY) {
        return tips->offers_story;
    }
    return !tips->offers_story && !((tips->seen_here | *tips->seen) >> tip & 1) &&
           is_open(tip, sim);
}

void tips_hear_action(Tips *tips, Action action) {
    for (TipId tip = TIP_MOVE; tip < TIP_COUNT; tip++) {
        if (TIPS[tip].action == action &&
            ((tip != TIP_TRAVEL && tip != TIP_STORY && tip != TIP_SITTER) ||
             tips->showing == tip)) {
            learn(tips, tip);
        }
    }
}

void tips_tick(Tips *tips, const Sim *sim) {
    tips->offers_story &= is_open(TIP_STORY, sim);
    if (sim->player.running) {
        learn(tips, TIP_RUN);
    }
    if (sim->player.rowing) {
        learn(tips, TIP_BOAT);
    }
    if (tips->showing) {
        tips->age++;
        if (!is_wanted(tips, tips->showing, sim)) {
            tips->left = MIN(tips->left, FADE_TICKS);
        }
        if (--tips->left == 0) {
            learn(tips, tips->showing);
            tips->rest = tips->showing < TIP_CHOP ? FIRST_REST_TICKS : REST_TICKS;
            tips->showing = TIP_NONE;
        }
        return;
    }
    tips->rest = MAX(tips->rest - 1, 0);
    for (TipId tip = TIP_MOVE; tip < TIP_COUNT && !tips->showing; tip++) {
        if ((tips->rest == 0 || tip == TIP_BRIDGE || tip == TIP_WISH || tip == TIP_SITTER) &&
            is_wanted(tips, tip, sim) && is_timely(tip, sim)) {
            tips->showing = tip;
            tips->age = 0;
            tips->left = tip <= TIP_CHOP ? FIRST_TIP_TICKS : TIP_TICKS;
        }
    }
}

static Strip tip_strip(const App *app, TipId id) {
    const Tip *tip = &TIPS[id];
    Device device = input_device(app->input);
    Strip strip = {.text = tip->text};
    if (device == DEVICE_MOUSE && id != TIP_MOVE) {
        strip.text = tip->click ? tip->click : tip->text;
        strip.icon = tip->icon;
    } else if (id == TIP_MOVE && device == DEVICE_PAD) {
        strip = (Strip){.keys = {{"Left stick"}}, .text = "Walk"};
    } else if (id == TIP_MOVE) {
        for (int i = 0; i < STRIP_KEYS_MAX; i++) {
            strip.keys[i] = input_label(app->input, (Action)(ACTION_NORTH + i));
        }
    } else if (tip->action != ACTION_COUNT) {
        strip.keys[0] = input_label(app->input, tip->action);
        if (!strip.keys[0].text[0] && tip->action >= ACTION_SLOT_1) {
            strip.keys[0] = input_label(app->input, ACTION_NEXT_SLOT);
            strip.icon = tip->icon;
        }
    }
    return strip;
}

void tips_draw(Tips *tips, App *app) {
    if (!tips->showing) {
        return;
    }
    SDL_Rect bounds = canvas_bounds(app->canvas);
    Strip strip = tip_strip(app, tips->showing);
    SDL_Rect area = strip_area(app, &strip, bounds.w / 2,
                               bounds.h - HUD_BAR_HEIGHT - STRIP_HEIGHT - 2, ALIGN_CENTRE);
    tips->fader.reach = 2 * TILE_PIXELS; /* it lies across the way south */
    fader_show_strip(&tips->fader, app, &strip, area, fader_fade(tips->age, tips->left));
}
