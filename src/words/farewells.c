#include "words/farewells.h"

const Farewell FAREWELLS[TOWERS] = {
    {'w', "The kettle had boiled dry. I've put it on again."},
    {CAST_NARRATOR, "Someone has left sandwiches on the step, in case of the second worst."},
    {'t', "Got the door hung at last. I'll be leaving it open, mind."},
    {'s', "The leeks have survived you. Thank you. There, I got to it."},
    {'o', "Something on the other end. Said so."},
    {'p', "Twelve fires, each in one place. I have checked twice, for pleasure."},
    {'m', "I shall tell this one just as it happened. It can't be improved."},
    {CAST_BEEKEEPER, "I'm still retired. The bees like the warm, that's all."},
    {'q', "All those nights with one light to watch. Now I keep losing count."},
    {'w', "This is where I thought of it. I'm going to stand here sometimes."},
    {CAST_NARRATOR, "Nobody keeps this one. Everybody happens to be passing, about dusk."},
    {'w', "I never did say the cross one. I'm keeping it, though. It has three parts."},
};
