#include "support/village.h"

#include "sim/features/home/floors.h"
#include "sim/features/home/rooms.h"
#include "support/stage.h"

typedef struct {
    ObjectId object;
    GroundId ground; /* 0 for grass */
    FloorId floor;
} Meaning;

/* clang-format off */
static const Meaning LEGEND[128] = {
    ['D'] = {.object = OBJECT_HOUSE_DOOR},   ['w'] = {.object = OBJECT_WINDOW},       ['W'] = {.object = OBJECT_GLASS_WINDOW},
    ['S'] = {.object = OBJECT_STAINED_WINDOW},
    ['-'] = {.object = OBJECT_RAIL_FENCE},   ['!'] = {.object = OBJECT_PICKET_FENCE}, ['='] = {.object = OBJECT_DRY_WALL},
    ['%'] = {.object = OBJECT_HEDGE},        ['G'] = {.object = OBJECT_GATE},
    ['L'] = {.object = OBJECT_LAMP_POST},    ['l'] = {.object = OBJECT_PAPER_LANTERN}, ['p'] = {.object = OBJECT_PUMPKIN_LANTERN},
    ['*'] = {.object = OBJECT_STAR_LAMP},    ['('] = {.object = OBJECT_MOON_LAMP},    ['s'] = {.object = OBJECT_STOVE},
    ['H'] = {.object = OBJECT_HEARTHSTONE},  ['b'] = {.object = OBJECT_BED},          ['t'] = {.object = OBJECT_TABLE},
    ['c'] = {.object = OBJECT_CHAIR},        ['n'] = {.object = OBJECT_BENCH},        ['k'] = {.object = OBJECT_BOOKCASE},
    ['d'] = {.object = OBJECT_DRESSER},      ['r'] = {.object = OBJECT_RELIC_SHELF},  ['f'] = {.object = OBJECT_FISH_TANK},
    ['u'] = {.object = OBJECT_HAMMOCK},      ['o'] = {.object = OBJECT_FLOWER_POT},   ['C'] = {.object = OBJECT_CLOCK},
    ['x'] = {.object = OBJECT_SCARECROW},    ['h'] = {.object = OBJECT_BEEHIVE},      ['y'] = {.object = OBJECT_BIRD_BATH},
    ['i'] = {.object = OBJECT_WIND_CHIME},   ['F'] = {.object = OBJECT_BANNER},       ['m'] = {.object = OBJECT_TOADSTOOL},
    ['P'] = {.object = OBJECT_PARASOL},      ['M'] = {.object = OBJECT_MARKET_STALL},
    ['R'] = {.floor = FLOOR_RED_RUG}, ['B'] = {.floor = FLOOR_BLUE_RUG},
    ['_'] = {.floor = FLOOR_FLAGSTONES},
    [':'] = {.object = OBJECT_PAVING},
    ['O'] = {.object = OBJECT_OAK},          ['A'] = {.object = OBJECT_APPLE_TREE},   ['Y'] = {.object = OBJECT_BLOSSOM_TREE},
    ['I'] = {.object = OBJECT_BIRCH},        ['^'] = {.object = OBJECT_PINE},         ['Q'] = {.object = OBJECT_WILLOW},
    ['&'] = {.object = OBJECT_BERRY_BUSH},   [','] = {.object = OBJECT_FLOWERS},      ['\''] = {.object = OBJECT_TUFT},
    [';'] = {.ground = GROUND_DIRT}, ['`'] = {.ground = GROUND_SAND},
    ['|'] = {.object = OBJECT_REEDS, .ground = GROUND_SAND},
    ['~'] = {.ground = GROUND_SHALLOW},
    ['@'] = {.object = OBJECT_LILIES, .ground = GROUND_SHALLOW},
    ['J'] = {.object = OBJECT_JETTY, .ground = GROUND_SHALLOW},
};

/* A digit is a bed of that crop. */
static const char *const LANES[] = {
    "O.^..O....I....^..O...^..A....^...O..Y....Y...Y.",
    ".........O..............O..O......^....,......,Y",
    "^..........I........................'...........",
    "..........'............&..,A.'..................",
    ".........A......................................",
    "O......................------.................Y.",
    "...........h...........-112x-...................",
    "..........h.,..........-1122-...................",
    ".,o..;.o,,.............-5588-.........l..;..l.,.",
    "!!!!!G!!!!..,.;,o.&,...--G---.,.,:.o,.,,.;.,,...",
    ".'...;...L...;;.......L..;....===G===L...;...'..",
    ";;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;",
    ";;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;",
    ".'........;..,.;.....,...'..;...........'.,...&.",
    "..........;.!!!G!!..........;.M..M.F.P.Q..``````",
    "I.........;.!66.7!..........;_______...```~~~~~~",
    "..........;L!66.7!..........;___H___L`|~~~@~~~~~",
    "..........;.!88.7!..........;_______`~~~~~~~~~~~",
    "..........;.!88x5!..........;,.nn```|~~~~~~~~~~~",
    "..........;.!!!!!!..........;,L``~~~~~~~~JJJ~~~~",
    ".,o.;..y.,;..,...'..........;;;`JJJJJJJJJJJJ~~~~",
    ".%%%G%%%%.;.A..u..I.........;.``~~~~~~~~~JJJ~~~~",
    "....;;;;;;;;..,.....,p.;.o,.;.`~~~@~~~~~~~~~~~~~",
    ".333444x..,;;;;;;;;;;;;;;;;;;`|~~~~~~~~~~~~~~~~~",
    ".333444.p.....'.m.,.......l.`|~~@~~~~~~~~~~~~~~~",
    "........'..,..&...,,..&....``~~~~~~~~~~~~~~~~~~~",
    "..............,..'.........``~~~~~~~~~~~~~~~~~~~",
    NULL};

typedef struct {
    int x, y;
    FloorId floor;
    const char *const *rows;
} Cottage;

/* In the order of the walls' styles. */
static const Cottage COTTAGES[] = {
    {2, 3, FLOOR_STRAW_MAT, VILLAGE_ROWS(
        "#######",
        "#b.k.s#",
        "#.RR..#",
        "#o...c#",
        "#w#D#w#")},
    {2, 15, FLOOR_PALE_BOARDS, VILLAGE_ROWS(
        "#######",
        "#s.d.b#",
        "W..BB.#",
        "#ct..o#",
        "#WD#W##")},
    {19, 16, FLOOR_PALE_BOARDS, VILLAGE_ROWS(
        "#W#######",
        "#bCsfkrr#",
        "#.......#",
        "#.RRR...#",
        "#oRRRctc#",
        "##w#D#w##")},
    {12, 2, FLOOR_RED_BOARDS, VILLAGE_ROWS(
        "##########",
        "#b.k..d.s#",
        "#.BB.....#",
        "#.BB...tc#",
        "#....#W#W#",
        "#o...#    ",
        "#WD#W#    ")},
    {38, 3, FLOOR_SHELL_MOSAIC, VILLAGE_ROWS(
        "#######",
        "#b.f.l#",
        "#.....#",
        "#t...o#",
        "##wDw##")},
    {30, 4, FLOOR_CLAY_TILES, VILLAGE_ROWS(
        "#######",
        "#s.kkb#",
        "#.RR..#",
        "#ct..C#",
        "#S#D#S#")},
};
/* clang-format on */

static bool is_crop(char letter) {
    return letter >= '1' && letter < '0' + CROP_COUNT;
}

static int put(Sim *sim, TilePoint tile, char letter, ObjectId wall) {
    Meaning meaning = letter == '#' ? (Meaning){.object = wall} : LEGEND[(int)letter];
    world_edit(sim->world, (Place){OUTDOORS, tile}, meaning.ground ? meaning.ground : GROUND_GRASS,
               meaning.object);
    floors_put(sim, tile, meaning.floor);
    if (is_crop(letter)) {
        garden_plant(sim, tile, (CropId)(letter - '0'),
                     (tile.x + 2 * tile.y) % 5 == 0 ? GROWTH_BUDDING : GROWTH_RIPE);
    }
    return meaning.object > OBJECT_GARDEN_BED || meaning.floor != FLOOR_NONE;
}

int village_stamp(Sim *sim, TilePoint corner, ObjectId wall, FloorId floor,
                  const char *const *rows) {
    int pieces = 0;
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            pieces += rows[y][x] == ' ' ? 0 : put(sim, tile_offset(corner, x, y), rows[y][x], wall);
        }
    }
    for (int y = 0; rows[y] && floor != FLOOR_NONE; y++) {
        for (int x = 0; rows[y][x]; x++) {
            TilePoint tile = tile_offset(corner, x, y);
            Enclosure room;
            if (floors_at(sim, tile) == FLOOR_NONE && rooms_find(sim->world, tile, &room)) {
                floors_put(sim, tile, floor);
                pieces++;
            }
        }
    }
    return pieces;
}

VillageCount village_build(Sim *sim, TilePoint corner, int turn) {
    static const int STYLES[] = {0, 1, 2, 3, 4, 6};
    VillageCount count = {.pieces = village_stamp(sim, corner, OBJECT_NONE, FLOOR_NONE, LANES)};
    for (size_t index = 0; index < COUNT_OF(COTTAGES); index++) {
        const Cottage *cottage = &COTTAGES[index];
        int style = (STYLES[index] + turn) % (OBJECT_STONE_WALL - OBJECT_TIMBER_WALL + 1);
        count.pieces +=
            village_stamp(sim, tile_offset(corner, cottage->x, cottage->y),
                          (ObjectId)(OBJECT_TIMBER_WALL + style), cottage->floor, cottage->rows);
    }
    for (int index = 0; index < VILLAGE_WIDTH * VILLAGE_HEIGHT; index++) {
        count.crops += is_crop(LANES[index / VILLAGE_WIDTH][index % VILLAGE_WIDTH]);
    }
    return count;
}

TilePoint village_fireside(TilePoint corner) {
    return tile_offset(corner, 23, 19);
}
