#include "words/lore.h"

/* clang-format off */
const char *const LORE[LANDMARK_COUNT][LORE_LINES] = {
    [LANDMARK_BEACON] = {
        "Its last keeper left the kindling stacked and dry.",
        "The steps are worn deepest on the side that faces the next tower.",
        "Swifts have kept the watch since the keepers went.",
        "A tally on the wall stops at nine thousand nights.",
        "It was built by people who never met their neighbours, only answered them.",
        "The door was never given a lock."},
    [LANDMARK_RUIN] = {
        "This was a school for keepers. The first lesson was waiting.",
        "The roof went to mend a boat, and the boat went further on.",
        "A market met here whenever two beacons burned on the same night.",
        "Mapmakers lived here until they ran out of wall.",
        "Nobody sacked it. They only wondered what lay over the hill.",
        "The last feast is still laid, for ants."},
    [LANDMARK_CIRCLE] = {
        "Each stone was carried from somewhere its bearer missed.",
        "The runes list the words that have been tried as worlds.",
        "Count the stones twice and you will get two answers.",
        "Walkers met here to trade directions, some of them true.",
        "At midsummer the shadows all point to the same stone.",
        "The runes say: you are here. They have never been wrong."},
    [LANDMARK_SHIPWRECK] = {
        "She sailed to find the edge of the sea, and found this instead.",
        "She came in on the first night that the beacons were dark.",
        "The crew waded ashore, liked it, and kept walking.",
        "Her cargo was seeds. Look around you.",
        "The log's last entry reads: 'Land, rather suddenly.'",
        "She was built far inland, by an optimist."},
    [LANDMARK_HUT] = {
        "A note on the table: 'Gone to see. Take what you need.'",
        "A charcoal burner lived here and knew each tree by its smoke.",
        "Every guest has added one shingle to the roof.",
        "The height of a child is notched on the door, and then of a goat.",
        "Someone keeps the lamp filled, and is always just out.",
        "Forty pairs of worn boots stand in a row, all one size."},
    [LANDMARK_WELL] = {
        "The water shows the land as a bird would see it.",
        "It was dug by two sisters, one from each end.",
        "A word called down it comes back a day later, kinder.",
        "The rope has been replaced so often that it is now a tradition.",
        "Keepers drew from it before a long watch.",
        "There are stars in it at noon."},
    [LANDMARK_GREAT_TREE] = {
        "It was a walking stick until someone left it overnight.",
        "The first beacon was sighted from its top branch.",
        "Nine kinds of bird live here and have never all met.",
        "Its roots are said to hold two rivers apart.",
        "Children's rope ladders have grown into the bark.",
        "It drops one seed a century, and takes care where."},
    [LANDMARK_GROVE] = {
        "Each tree was planted for someone who came home.",
        "No axe was carried here, so the berries grew bold.",
        "Deer bring their young to be shown to the shrine.",
        "The candle has been nearly out for three hundred years.",
        "Walkers leave what they can spare, and it takes root.",
        "It rains here last and stops here first."},
    [LANDMARK_LOOKOUT] = {
        "It was raised to settle an argument about a lake.",
        "The watcher drew each sunset, then ran out of red.",
        "From here the keepers checked that the world still went on.",
        "It gained a storey whenever the trees did.",
        "Carved on the rail: 'There is more.'",
        "A heron has the lease now."},
    [LANDMARK_OBELISK] = {
        "It marks the middle of the world, as do all the others.",
        "Its four faces give the distance to four forgotten towns.",
        "The surveyors stopped here for lunch, and wished it remembered.",
        "A treaty is cut on it, between a people and a swamp.",
        "It was the needle of a sundial a day's walk wide.",
        "The masons left their spare blocks, meaning to come back."},
    [LANDMARK_STATUE] = {
        "The first walker, shown about to leave.",
        "A keeper who carried an ember through nine days of rain.",
        "The ferrywoman who taught boats to fold.",
        "Nobody knows who it is. Everyone thinks it looks like an aunt.",
        "Raised to the inventor of the short cut, at some distance from the road.",
        "The sculptor asked for no fee but a place to sit."},
};
/* clang-format on */
