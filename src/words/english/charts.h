/* The words of content/sentences/charts.h. */
/* clang-format off */

SAYS(CLUE_PLAIN, "It {clause}."),
SAYS(CLUE_EITHER, "Either it {clause}, or it {clause}, but *not both*."),
SAYS(CLUE_IF, "*If* it {clause}, *then* it {clause}."),

SAYS(CLAIM_TOUCHES, "touches {clause}"),
SAYS(CLAIM_APART, "does not touch {clause}"),
SAYS(CLAIM_IN_LINE, "shares a row or column with {clause}"),
SAYS(CLAIM_OUT_OF_LINE, "shares neither row nor column with {clause}"),
SAYS(CLAIM_STEPS, "is exactly {count} steps from {clause}"),
SAYS(CLAIM_WITHIN, "is {count} steps or fewer from {clause}"),
SAYS(CLAIM_FAR, "is more than {count} steps from {clause}"),
SAYS(CLAIM_NEARER, "is fewer steps from {clause} than from {clause}"),
SAYS(CLAIM_BEYOND, "is further {bearing} than {clause}"),
SAYS(CLAIM_TOUCH_COUNT, "touches exactly {count} {clause}"),
SAYS(CLAIM_BETWEEN, "lies between {clause} and {clause}, all in one row or column"),
SAYS(CLAIM_DIAGONAL, "is on a diagonal with {clause}, near or far"),
SAYS(CLAIM_AS_NEAR, "is just as many steps from {clause} as from {clause}"),
SAYS(CLAIM_TOUCHES_MORE, "touches more {clause} than {clause}"),
SAYS(CLAIM_ROW_RICHER, "has more {clause} in its row than in its column"),

SAYS(WHICH_THE, "the {phrase}"),
SAYS(WHICH_ONE, "some {phrase}"),
SAYS(WHICH_SOME, "at least one {phrase}"),
SAYS(WHICH_ANY, "any {phrase}"),
SAYS(WHICH_EVERY, "every {phrase}"),
SAYS(WHICH_NEAREST, "the nearest {phrase}"),

SAYS(SYMBOL_WATER, "*water square*"),
SAYS(SYMBOL_CRAG, "*crag*"),
SAYS(SYMBOL_MARSH, "*marsh*"),
SAYS(SYMBOL_WOOD, "*wood*"),
SAYS(SYMBOL_SAND, "*dune*"),
SAYS(SYMBOL_LANDMARK, "*landmark*"),
SAYS(SYMBOL_CAMP, "*camp*"),
SAYS(SYMBOL_BEACON, "*beacon*"),
SAYS(SYMBOL_CAVE, "*cave*"),
SAYS(SYMBOL_RUIN, "*ruin*"),
SAYS(SYMBOL_CIRCLE, "*stone circle*"),
SAYS(SYMBOL_SHIPWRECK, "*shipwreck*"),
SAYS(SYMBOL_HUT, "*hut*"),
SAYS(SYMBOL_WELL, "*well*"),
SAYS(SYMBOL_GREAT_TREE, "*great tree*"),
SAYS(SYMBOL_GROVE, "*grove*"),
SAYS(SYMBOL_LOOKOUT, "*lookout*"),
SAYS(SYMBOL_OBELISK, "*obelisk*"),
SAYS(SYMBOL_STATUE, "*statue*"),

SAYS(SYMBOLS_WATER, "*water squares*"),
SAYS(SYMBOLS_CRAG, "*crags*"),
SAYS(SYMBOLS_MARSH, "*marshes*"),
SAYS(SYMBOLS_WOOD, "*woods*"),
SAYS(SYMBOLS_SAND, "*dunes*"),
SAYS(SYMBOLS_LANDMARK, "*landmarks*"),

SAYS(CHART_CLUE, "*Clue {count}* for your chart:"),
SAYS(CHART_POSTSCRIPT,
    "I checked twice, and got two answers, and checked again.|"
    "I would just tell you, but then anyone would know.|"
    "Please leave this for the next person.|"
    "Excuse the jam.|"
    "This is the last of the good pencil.|"
    "If you are me: honestly, again?|"
    "It seemed a clever place at the time.|"
    "Written in the rain, but true in all weathers.|"
    "You are doing very well, whoever you are.|"
    "A goat has read this, and was none the wiser.|"
    "I paced it out myself, in the wrong boots.|"
    "Sit down for a moment. It isn't going anywhere.|"
    "My sister says that this one gives it away.|"
    "The Keeper's Book says to write things down. It does not say where."),
SAYS(CHART_INKED, "You read it slowly this time, and ink it in on the chart."),
SAYS(CHART_NOTHING,
    "Nothing. It is a very nice spot, though. This square breaks *clue {count}*:|"
    "A beetle, who knows nothing about it. This square breaks *clue {count}*:|"
    "Nothing here, and it has been here some time. This square breaks *clue {count}*:|"
    "You look twice, and find the same nothing. This square breaks *clue {count}*:|"
    "It would have been a good place, but this square breaks *clue {count}*:"),
SAYS(CHART_GO_BACK, "You had better go back and read it again."),
SAYS(CHART_UNLUCKY,
    "Nothing, though it fits every clue that you have read. The bonus is lost. "
    "Find *all the notes* before you dig again."),
SAYS(CHART_READ, "Read the note"),
SAYS(CHART_SEARCH, "Dig here"),
SAYS(CHART_GO_READ, "A note at *{place}*: {way}"),
SAYS(CHART_GO_REREAD, "Read the note at *{place}* again: {way}"),
SAYS(CHART_GO_READ_POST, "A note on a post: {way}"),
SAYS(CHART_GO_REREAD_POST, "Read the note on the post again: {way}"),
SAYS(CHART_GO_SEARCH, "Dig in the square that you chose: {way}"),
SAYS(CHART_WORK_IT_OUT, "Work it out on the *chart*, in your journal"),
SAYS(CHART_NONE, "You have no chart"),
SAYS(CHART_OFF_IT, "That is off the chart"),
SAYS(CHART_SEARCHED, "You have dug there"),
SAYS(CHART_RULED_OUT, "Clue {count} rules that out"),
SAYS(CHART_READ_FIRST, "Find all the notes before you dig again"),
SAYS(CHART_REREAD_FIRST, "Go back and read that note again first"),
SAYS(CHART_NO_HINT, "There is no clue to ink in yet"),
