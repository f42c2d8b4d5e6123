#include "screens/help/topics.h"

#include "base/numbers.h"
#include "base/text.h"

/* clang-format off */
const Topic TOPICS[] = {
    {"The journey", SPRITE_MARK_LIT_BEACON, .points = {
        {SPRITE_ICON_SIGN,
            .text = "The " KEY_WORDS("signpost") " at camp says where the first beacon stands. "
                "Wood lights it."},
        {SPRITE_MARK_LIT_BEACON,
            .text = "Each " KEY_WORDS("beacon") " fills in the map, gives the next clue, and can "
                "be travelled to."},
        {SPRITE_MARK_POINTER,
            .text = "The arrow on the compass points to your goal, unless finding it is the puzzle. "
                KEY_WORDS("Stand still") " to read what it is."},
        {.action = ACTION_JOURNAL,
            .text = "The " KEY_WORDS("journal") " keeps the clue, and all you have found."},
        {SPRITE_ICON_BERRIES,
            .text = "Nothing can hurt you, and there is no hurry."},
    }},
    {"Errands", SPRITE_ICON_ERRANDS, .story_only = true, .points = {
        {SPRITE_BUBBLE,
            .text = "Someone with this mark has news. Anyone with a hut may have an "
                KEY_WORDS("errand") "."},
        {.action = ACTION_JOURNAL,
            .text = "The journal lists them. " KEY_WORDS("Follow") " one, and the arrow leads "
                "there."},
        {SPRITE_MARK_POINTER,
            .text = "Riddles and sketches get " KEY_WORDS("no arrow") ". Ask the journal for a "
                KEY_WORDS("hint") ": each is warmer, and the last shows the place."},
        {SPRITE_ICON_SKETCH,
            .text = "A " KEY_WORDS("sketch") " that you follow stays in sight, and lies on the "
                "map. Find that land, and dig at the cross."},
    }},
    {"Getting about", SPRITE_ICON_BOOT, .points = {
        {.action = ACTION_NORTH,
            .text = KEY_WORDS("Walk") " with the movement keys or the left stick. Or click, or "
                "hold the mouse."},
        {.action = ACTION_RUN,
            .text = KEY_WORDS("Run.") " So does a right click. Options can make it a toggle."},
        {.action = ACTION_VIEW,
            .text = "See a room at a time, or have the view " KEY_WORDS("follow") " you."},
        {SPRITE_ICON_BOAT,
            .text = "Once you have the " KEY_WORDS("boat") ", walk into water to row."},
        {SPRITE_ICON_PICK,
            .text = "Once you have the " KEY_WORDS("pick") ", click far rock to dig toward it."},
    }},
    {"Gathering", SPRITE_ICON_AXE, .points = {
        {.action = ACTION_USE,
            .text = KEY_WORDS("Use") " what you face, or click it. The right tool comes to hand. "
                "Hold to keep working."},
        {SPRITE_ICON_WOOD,
            .text = "Trees give " KEY_WORDS("wood") ", and boulders give " KEY_WORDS("stone") "."},
        {SPRITE_ICON_BERRIES,
            .text = "Hold out " KEY_WORDS("berries") " and animals come to make friends. Eat them "
                "for speed."},
        {.action = ACTION_INVENTORY,
            .text = "The " KEY_WORDS("inventory") " shows all that you carry."},
    }},
    {"Building", SPRITE_ICON_CAMPFIRE, .points = {
        {SPRITE_ICON_BRIDGE,
            .text = "Hold a " KEY_WORDS("recipe") " from the hotbar. Its number is how many you "
                "can afford."},
        {.action = ACTION_USE,
            .text = KEY_WORDS("Build") " on the ground ahead, or click a tile. Hold it as you "
                "walk to lay a line."},
        {SPRITE_ICON_WOOD,
            .text = "A cost that is " KEY_WORDS("crossed out") " is one you cannot meet yet."},
        {SPRITE_ICON_TORCH,
            .text = "Use one of these while holding its recipe to " KEY_WORDS("take it up") " and get "
                "its cost back."},
        {SPRITE_ICON_CAMPFIRE,
            .text = "Rest at a " KEY_WORDS("campfire") " to skip the night."},
    }},
    {"Caves", SPRITE_ICON_CRYSTAL, .points = {
        {SPRITE_ICON_KEY,
            .text = "On each floor, find the " KEY_WORDS("key") " and unlock the door."},
        {SPRITE_ICON_EMBER,
            .text = "The hearth on the last floor has an " KEY_WORDS("ember") ", which some "
                "beacons need."},
        {SPRITE_ICON_CRYSTAL,
            .text = "Mine " KEY_WORDS("crystals") ". Drop one in a well, and it shows the land "
                "around."},
        {.action = ACTION_MAP,
            .text = "Lost? " KEY_WORDS("Travel") " from the map works underground too."},
    }},
    {"The map", SPRITE_ICON_MAP, .points = {
        {.action = ACTION_MAP,
            .text = "The " KEY_WORDS("map") " fills in as you walk. Drag it, and zoom with the "
                "wheel."},
        {SPRITE_MARK_LIT_BEACON,
            .text = "Choose the camp or a lit beacon to " KEY_WORDS("travel") " there."},
        {SPRITE_MARK_PIN,
            .text = "Choose anywhere to " KEY_WORDS("pin") " it, or to point the way to it."},
        {.action = ACTION_EXTRA_1,
            .text = KEY_WORDS("Places") " lists your beacons and pins, nearest first."},
    }},
    {"Vaults", SPRITE_ICON_PUZZLES, .story_only = true, .points = {
        {SPRITE_ICON_PUZZLES,
            .text = "Stairs lead down at each ruin, stone circle, obelisk and statue, to three "
                KEY_WORDS("puzzles") "."},
        {.action = ACTION_TAKE_BACK,
            .text = KEY_WORDS("Undo") ", as far back as you like."},
        {.action = ACTION_START_OVER,
            .text = KEY_WORDS("Start again.") " Every board can be solved."},
        {.action = ACTION_HINT,
            .text = "See a " KEY_WORDS("hint") ", and press again to follow it."},
        {.action = ACTION_ZOOM_OUT,
            .text = "Ask for an " KEY_WORDS("easier") " board."},
        {SPRITE_ICON_CRYSTAL,
            .text = "Boards pay crystals, materials and recipes."},
    }},
    {"A home", SPRITE_ICON_HAMMER, .story_only = true, .points = {
        {.action = ACTION_INVENTORY,
            .text = "With the hammer comes the " KEY_WORDS("Build book") ". Choose a wall there."},
        {.action = ACTION_USE,
            .text = "Hold, steer and let go, or drag, to " KEY_WORDS("stretch") " a line, a ring "
                "or a floor."},
        {SPRITE_ICON_WOOD,
            .text = "A closed ring of walls " KEY_WORDS("roofs itself") "."},
        {SPRITE_ICON_HAMMER,
            .text = "The " KEY_WORDS("hammer") " takes things up, and gives back all they cost."},
    }},
    {"The garden", SPRITE_ICON_CARROT, .story_only = true, .points = {
        {SPRITE_ICON_STRAW,
            .text = "Each biome has a " KEY_WORDS("material") " of its own. A wild crop sparkles, "
                "and gives seeds."},
        {SPRITE_ICON_SPADE,
            .text = "Hold the " KEY_WORDS("spade") " to dig a bed in any dry ground."},
        {.action = ACTION_USE,
            .text = "Use a bed to " KEY_WORDS("sow") " or " KEY_WORDS("harvest") ". Hold it and "
                "walk to do a row."},
        {SPRITE_ICON_CARROT,
            .text = "Crops need no care, and wait for ever once ripe."},
    }},
    {"Fishing", SPRITE_ICON_FISH, .story_only = true, .points = {
        {SPRITE_ICON_ROD,
            .text = "With the " KEY_WORDS("rod") " in your pack, face water and use it, or click "
                "a fish's rings."},
        {.action = ACTION_USE,
            .text = KEY_WORDS("Strike") " when the float goes under. Then hold to lift the ring, "
                "and keep the fish inside."},
        {.action = ACTION_JOURNAL,
            .text = "The " KEY_WORDS("Catches") " page says what bites where, and can make it "
                "easier."},
    }},
    {"The sea", SPRITE_ICON_SAIL, .story_only = true, .points = {
        {SPRITE_ICON_SAIL,
            .text = "The " KEY_WORDS("sail") " sets itself. Across the wind is quickest, and dark "
                KEY_WORDS("gusts") " drive you harder."},
        {SPRITE_ICON_BOAT,
            .text = "Pass over " KEY_WORDS("flotsam") " to take it."},
        {SPRITE_ICON_SKETCH,
            .text = "A bottle may hold a " KEY_WORDS("sketch") " of real land. The journal lays "
                "it beside your map."},
    }},
    {"Night and rain", SPRITE_WONDER_STAR, .story_only = true, .points = {
        {SPRITE_WONDER_STAR,
            .text = "Listen on a fair night for a " KEY_WORDS("falling star") ", and go to where "
                "it lands."},
        {SPRITE_ICON_TORCH,
            .text = KEY_WORDS("Stand still") " by a light, and moths come."},
        {.action = ACTION_JOURNAL,
            .text = "The " KEY_WORDS("Wonders") " page says where and when to look for each."},
    }},
    {"Companions", SPRITE_ICON_PAW, .story_only = true, .points = {
        {SPRITE_ICON_BERRIES,
            .text = "An animal " KEY_WORDS("thinks of its food") " when you carry some. Offer it. "
                "The journal says who eats what."},
        {SPRITE_ICON_PAW,
            .text = "It then plays a " KEY_WORDS("game") " of its own. Its bubble shows what it "
                "wants."},
        {.action = ACTION_JOURNAL,
            .text = "One comes along and helps. " KEY_WORDS("Call") " another from the Companions "
                "page."},
    }},
    {"Sharing", SPRITE_ICON_POSTCARD, .points = {
        {SPRITE_MARK_PEAK,
            .text = "The same " KEY_WORDS("seed") " grows the same world, for everyone."},
        {.action = ACTION_POSTCARD,
            .text = "Take a " KEY_WORDS("postcard") ". A friend who drops it on their window "
                "starts where you stood."},
        {.action = ACTION_PAUSE,
            .text = "The menu has this spot's " KEY_WORDS("place code") ", which can be typed as "
                "a seed."},
        {SPRITE_ICON_SKY,
            .text = "The " KEY_WORDS("daily") " world is a race to the third beacon."},
    }},
    {"Saving", SPRITE_ICON_JOURNAL, .points = {
        {SPRITE_ICON_JOURNAL,
            .text = "The world " KEY_WORDS("saves itself") " every ten seconds, and whenever you "
                "leave."},
        {.action = ACTION_SAVES,
            .text = "The " KEY_WORDS("library") " has your worlds, checkpoints and pictures."},
        {SPRITE_ICON_BAG,
            .text = "A deleted world can be " KEY_WORDS("restored") " for at least a month."},
    }},
};
/* clang-format on */

const int TOPIC_COUNT = COUNT_OF(TOPICS);
