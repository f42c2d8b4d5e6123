#include "content/recipes.h"

/* clang-format off */
#define ROW(id, label, its_kind, its_shape, text, ...) \
    [RECIPE_##id] = {.name = (label), .icon = SPRITE_ICON_##id, .kind = BUILDS_##its_kind, \
                     .shape = SHAPE_##its_shape, .about = (text), __VA_ARGS__}
#define FIRST(id, label, shape, text, ...) ROW(id, label, TRAIL, shape, text, \
    .builds = OBJECT_##id, .known = KNOWN_ALWAYS, .cost = {{__VA_ARGS__}})
#define PIECE(id, label, kind, shape, text, ...) \
    ROW(id, label, kind, shape, text, .builds = OBJECT_##id, .cost = {{__VA_ARGS__}})
#define FLOOR(id, label, text, ...) \
    ROW(id, label, FLOOR, FILL, text, .lays = FLOOR_##id, .cost = {{__VA_ARGS__}})

const RecipeInfo RECIPES[RECIPE_COUNT] = {
    [RECIPE_NONE] = {"nothing", .about = ""},
    FIRST(BRIDGE, "bridge", FILL, "Carries you over shallow water.", {ITEM_WOOD, 2}),
    FIRST(PATH, "path", FILL, "Quicker underfoot. Hold use and walk to lay one.", {ITEM_STONE, 1}),
    FIRST(CAMPFIRE, "campfire", ONE, "Gives light, and a place to rest until morning.",
        {ITEM_WOOD, 3}, {ITEM_STONE, 2}),
    FIRST(TORCH, "torch", ONE, "A small light to find your way back by.", {ITEM_WOOD, 1}),
    FIRST(SIGN, "sign", ONE, "Says whatever you write on it.", {ITEM_WOOD, 2}),
    PIECE(JETTY, "jetty", TRAIL, FILL,
        "Stands in water of any depth, and goes as far as your wood does.", {ITEM_WOOD, 2}),

    PIECE(TIMBER_WALL, "timber wall", WALL, RING,
        "Close a ring of any wall, and the roof sees to itself.", {ITEM_WOOD, 1}),
    PIECE(BIRCH_WALL, "birch wall", WALL, RING, "Pale, and easy to find again after dark.",
        {ITEM_BIRCH, 1}),
    PIECE(PINE_WALL, "pine wall", WALL, RING, "Smells of the north for years.", {ITEM_PINE, 1}),
    PIECE(MAPLE_WALL, "maple wall", WALL, RING, "Autumn, whatever the weather.", {ITEM_MAPLE, 1}),
    PIECE(CHERRY_WALL, "cherry wall", WALL, RING, "Too good to hang a coat on.", {ITEM_CHERRY, 1}),
    PIECE(BRICK_WALL, "brick wall", WALL, RING, "Mud that has made something of itself.",
        {ITEM_CLAY, 1}),
    PIECE(STONE_WALL, "stone wall", WALL, RING, "Will make a fine ruin one day.", {ITEM_STONE, 1}),
    PIECE(HOUSE_DOOR, "door", WALL, INSET,
        "Set it straight into a wall. It has no lock, and needs none.", {ITEM_WOOD, 2}),
    PIECE(WINDOW, "window", WALL, INSET,
        "Set it straight into a wall. Lets in the view, and the moths.", {ITEM_WOOD, 2}),
    PIECE(GLASS_WINDOW, "glass window", WALL, INSET,
        "Set it into a wall, and rain becomes something to watch.",
        {ITEM_WOOD, 1}, {ITEM_GLASS, 1}),
    PIECE(STAINED_WINDOW, "stained window", WALL, INSET,
        "Set it into a wall. Improves on the daylight.",
        {ITEM_GLASS, 1}, {ITEM_WOAD, 1}, {ITEM_MADDER, 1}),

    FLOOR(BOARDS, "boards", "Like any floor, quick underfoot, and slides in under furniture.",
        {ITEM_WOOD, 1}),
    FLOOR(PALE_BOARDS, "pale boards", "Shows every footprint, and is worth it.", {ITEM_BIRCH, 1}),
    FLOOR(RED_BOARDS, "red boards", "A floor for dancing on, should anyone call.", {ITEM_MAPLE, 1}),
    FLOOR(CLAY_TILES, "clay tiles", "Keeps the afternoon's warmth until supper.", {ITEM_CLAY, 1}),
    FLOOR(FLAGSTONES, "flagstones", "For a kitchen, a yard or a village square.", {ITEM_SLATE, 1}),
    FLOOR(STRAW_MAT, "straw mat", "Boots off, please.", {ITEM_STRAW, 1}),
    FLOOR(SHELL_MOSAIC, "shell mosaic", "A beach, put in order.", {ITEM_SHELLS, 1}),
    FLOOR(RED_RUG, "red rug", "As large as you care to weave it.",
        {ITEM_WOOL, 1}, {ITEM_MADDER, 1}),
    FLOOR(BLUE_RUG, "blue rug", "Deep water that you can walk on.", {ITEM_WOOL, 1}, {ITEM_WOAD, 1}),

    PIECE(RAIL_FENCE, "rail fence", FENCE, RING,
        "Says where the garden ends. The weeds cannot read.", {ITEM_WOOD, 1}),
    PIECE(PICKET_FENCE, "picket fence", FENCE, RING, "Just the height for talking over.",
        {ITEM_BIRCH, 1}),
    PIECE(DRY_WALL, "dry wall", FENCE, RING, "Held together by patience.", {ITEM_SLATE, 1}),
    PIECE(HEDGE, "hedge", FENCE, RING, "A berry apiece, and it never needs clipping.",
        {ITEM_BERRIES, 1}),
    PIECE(GATE, "gate", FENCE, INSET, "Set it straight into a fence, a hedge or a dry wall.",
        {ITEM_WOOD, 2}),

    PIECE(LAMP_POST, "lamp post", LAMP, ONE, "Lights a good stretch of lane.",
        {ITEM_WOOD, 2}, {ITEM_GLASS, 1}),
    PIECE(PAPER_LANTERN, "paper lantern", LAMP, ONE,
        "A soft light. The moths feel they have a share in it.", {ITEM_CHERRY, 1}, {ITEM_SILK, 1}),
    PIECE(PUMPKIN_LANTERN, "pumpkin lantern", LAMP, ONE, "Pleased to see you, at any hour.",
        {ITEM_PUMPKIN, 1}),
    PIECE(STAR_LAMP, "star lamp", LAMP, ONE, "The brightest of lamps. It came a long way.",
        {ITEM_STAR, 1}, {ITEM_SLATE, 1}),
    PIECE(MOON_LAMP, "moon lamp", LAMP, ONE, "Always full.", {ITEM_MOONFLOWER, 1}, {ITEM_GLASS, 1}),

    PIECE(HEARTHSTONE, "hearthstone", FURNITURE, ONE,
        "Puts Home on your map, to travel to from anywhere.", {ITEM_STONE, 4}, {ITEM_CRYSTAL, 1}),
    PIECE(BED, "bed", FURNITURE, ONE, "Sleep until morning, or nap until dusk.", {ITEM_WOOD, 5}),
    PIECE(TABLE, "table", FURNITURE, ONE, "Three legs would have done, but here are four.",
        {ITEM_WOOD, 3}),
    PIECE(CHAIR, "chair", FURNITURE, ONE, "Sit down, and the hours slip by.", {ITEM_WOOD, 2}),
    PIECE(STOVE, "stove", FURNITURE, ONE, "Warms the hands and lights the room.",
        {ITEM_STONE, 4}, {ITEM_CLAY, 2}),
    PIECE(BOOKCASE, "bookcase", FURNITURE, ONE, "Comes with advice for builders.", {ITEM_MAPLE, 3}),
    PIECE(DRESSER, "dresser", FURNITURE, ONE, "For the good plates, which are never used.",
        {ITEM_CHERRY, 3}),
    PIECE(RELIC_SHELF, "relic shelf", FURNITURE, ONE, "Shows off the relics that you have found.",
        {ITEM_WOOD, 3}),
    PIECE(FISH_TANK, "fish tank", FURNITURE, ONE, "The one that did not get away.",
        {ITEM_GLASS, 3}, {ITEM_FISH, 1}),
    PIECE(CLOCK, "clock", FURNITURE, ONE, "Tells the hour, if you ask.",
        {ITEM_MAPLE, 2}, {ITEM_PEARL, 1}),
    PIECE(FLOWER_POT, "flower pot", FURNITURE, ONE, "A garden for those with little time.",
        {ITEM_CLAY, 1}, {ITEM_MARIGOLD, 1}),

    PIECE(BENCH, "bench", YARD, ONE, "Put it where the view is. Sit, and the hours slip by.",
        {ITEM_PINE, 2}),
    PIECE(HAMMOCK, "hammock", YARD, ONE, "As good as a bed, and harder to leave.",
        {ITEM_FRONDS, 3}),
    PIECE(SCARECROW, "scarecrow", YARD, ONE,
        "Frightens only sparrows, so crops near it leave more seed.",
        {ITEM_STRAW, 3}, {ITEM_TURNIP, 1}),
    PIECE(BEEHIVE, "beehive", YARD, ONE, "A village of its own. Crops near it give more.",
        {ITEM_STRAW, 4}),
    PIECE(BIRD_BATH, "bird bath", YARD, ONE,
        "The smallest lake on the map. Crops sown near it are quicker.",
        {ITEM_STONE, 2}, {ITEM_SHELLS, 1}),
    PIECE(WIND_CHIME, "wind chime", YARD, ONE, "Knows five notes. Touch it to hear them.",
        {ITEM_DRIFTWOOD, 1}, {ITEM_SHELLS, 2}),
    PIECE(BANNER, "banner", YARD, ONE, "Claims the land for nobody in particular.",
        {ITEM_FLAX, 2}, {ITEM_MADDER, 1}),
    PIECE(TOADSTOOL, "toadstool", YARD, ONE, "A seat. No toad has asked for it back.",
        {ITEM_RAINCAP, 2}),
    PIECE(PARASOL, "parasol", YARD, ONE, "Makes a holiday of any patch of sand.",
        {ITEM_FRONDS, 2}, {ITEM_DRIFTWOOD, 1}),
    PIECE(MARKET_STALL, "market stall", YARD, ONE,
        "Two houses and one of these, and you may call it a town.",
        {ITEM_WOOD, 2}, {ITEM_CARROT, 2}, {ITEM_MELON, 1}),
};
/* clang-format on */

RecipeId recipe_of(ObjectId object) {
    RecipeId recipe = object == OBJECT_NONE ? RECIPE_NONE : RECIPE_COUNT - 1;
    while (recipe != RECIPE_NONE && RECIPES[recipe].builds != object) {
        recipe--;
    }
    return recipe;
}

RecipeId recipe_of_floor(FloorId floor) {
    RecipeId recipe = floor == FLOOR_NONE ? RECIPE_NONE : RECIPE_COUNT - 1;
    while (recipe != RECIPE_NONE && RECIPES[recipe].lays != floor) {
        recipe--;
    }
    return recipe;
}
