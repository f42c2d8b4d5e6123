/* The words of content/sentences/people.h. */
/* clang-format off */

SAYS(TALK_TO, "Talk to {person}"),
SAYS(TALK_TO_STRANGER, "Say hello"),
SAYS(KNOCK, "Knock"),
SAYS(NOT_TALKING, "Nobody is asking."),
SAYS(LINE, "{line}"),
SAYS(FIRST_MEETING,
    "A walker! Come in out of the weather, whatever it is. I'm *{person}*. Take these, I've "
      "plenty.|"
    "*{person}*. I don't get visitors, and it's been going well. Here, you look half fed.|"
    "I thought someone would come today. I think it most days. I'm *{person}*, and these seem "
      "to be yours.|"
    "*{person}*. Boots off the step, please. Wood, berries, there you are. What else?|"
    "Well, look at you! All that way, on those. I'm *{person}*. No, put your purse away.|"
    "If you're selling, no. If you're lost, yes, you are. *{person}*. Take these and don't "
      "thank me.|"
    "You walk like someone in a story. I'm *{person}*. I put these by for a stranger, years "
      "ago.|"
    "New face. Good. I'm *{person}*, I've five minutes, and this is the usual parcel."),
SAYS(GREETING,
    "There you are! I was just saying so to the kettle.|"
    "You again.|"
    "Oh, it's you. I was miles off. It was nice there.|"
    "Back already? Good. Go on.|"
    "Hello, dear. You've a leaf in your hair. No, leave it.|"
    "Hm. Still alive, then.|"
    "The clouds have been doing sheep all day.|"
    "Quickly, now, I've something on the boil."),
SAYS(GREETING_FRIEND,
    "My favourite walker! I tell everyone about you. Well, the hens.|"
    "Oh. It's you. That's all right, then.|"
    "I dreamt you'd come, and you had antlers. This is nearly as good.|"
    "Ah, someone reliable. What can I do for you?"),
SAYS(GREETING_NIGHT,
    "At this hour? You poor thing, you must be frozen.|"
    "Do you know what time it is? Nor do I. It's dark.|"
    "I was awake. The moon makes such a noise.|"
    "I'm in my nightcap, so be brief."),
SAYS(GREETING_RAIN,
    "You're wet through! Stand under the eave.|"
    "It's raining. In case you hadn't noticed.|"
    "Listen. Every leaf has a different note.|"
    "Don't drip on the step."),
SAYS(GREETING_NEIGHBOUR,
    "Morning, neighbour! I still go round patting the walls.|"
    "Roof holds. Door shuts. I've been trying to find something wrong.|"
    "I woke up and didn't know where I was, and it was lovely.|"
    "All unpacked and open for business. Good house."),
SAYS(GREETING_PEDLAR,
    "Wares, lovely wares! Some of them I even know the use of.|"
    "Buy something or carry something.|"
    "I set out to sell one spoon, and the road kept going.|"
    "Three things today, all different tomorrow. Look sharp."),
SAYS(HOUSE_GONE,
    "My house seems to have gone, dear. Never mind. I'll be at the old hut.|"
    "No walls. I'm going home.|"
    "I had a house here, didn't I? I'll go and look for it at the hut.|"
    "No room, no neighbour. You'll find me at the hut."),
SAYS(KEEPER_GREETING,
    "I'm all ears. It's the haircut.|"
    "I was about to start on something. Save me from it.|"
    "Well? I'm not getting any less busy.|"
    "Mm.|"
    "You are eleven paces from where I expected you.|"
    "Did I ever tell you how I towed an island? Good, I'll have time to think of it.|"
    "Softly, if you would.|"
    "Sit down, you make the place look like a journey.|"
    "I've been practising standing like a keeper. Is it working?|"
    "That's a good hammer you've got. I miss it. It was my fourth favourite.|"
    "Whatever it is, it wants more water or less.|"
    "Fish are about.|"
    "I have been checking north. It is still there.|"
    "A fair wind to you! I ordered it specially.|"
    "Is it night yet? No. I'll wait.|"
    "I keep waking with my arm in the air."),
SAYS(ANYTHING_ELSE,
    "Anything else, dear?|"
    "That all?|"
    "Was there more? There's usually more.|"
    "Next?"),
SAYS(CHOICE_ERRAND, "Can I help with anything?"),
SAYS(CHOICE_NEWS, "What is there round here?"),
SAYS(CHOICE_TRADE, "What do you trade?"),
SAYS(CHOICE_REMIND, "What was I to do?"),
SAYS(CHOICE_OTHER_WAY, "Is there another way?"),
SAYS(CHOICE_SEND_FOR, "Buy the {phrase} for {count} crystals"),
SAYS(CHOICE_BYE, "Goodbye"),
SAYS(CHOICE_YES, "I'll do it"),
SAYS(CHOICE_NO, "Not just now"),
SAYS(CHOICE_DONE, "That's all"),
SAYS(CHOICE_BUY, "Buy {count} {item}"),
SAYS(CHOICE_SELL, "Sell {count} {item}"),
SAYS(CHOICE_LEARN, "Learn to make: {recipe}"),
SAYS(NO_ERRAND,
    "Not a thing, bless you. Ask me tomorrow.|"
    "No. Tomorrow, maybe.|"
    "There was something. It may come back to me tomorrow.|"
    "Nothing on the list. Try tomorrow."),
SAYS(TOO_BUSY,
    "You've enough on your plate, dear. Finish something first.|"
    "You've promised half the country already.|"
    "You're carrying so many errands, I can hear them.|"
    "Your list's full. Cross something off."),
SAYS(THANKS,
    "Oh, you *dear*. I knew you would. Here, and no arguing.|"
    "Hm. That's properly done. Take this before I think better of it.|"
    "You did it! I'd half thought I made it up. This is for you.|"
    "Done, and in good time. Here's what it's worth.|"
    "I could kiss you, but I've been handling onions. Have this instead.|"
    "Didn't think you'd come back. Most don't. Here.|"
    "So that's how it ends. I do like an ending. Take this.|"
    "That's one off the list. Payment, as is right."),
SAYS(LETTER_READ,
    "For me? From *{person}*? Oh, I must sit down. Here, for your trouble.|"
    "*{person}*. Hm. Still can't spell. ...Still, good of you. Here.|"
    "*{person}* writes just like talking. I can hear the pauses. Take this.|"
    "From *{person}*? About time. No reply. Here's the postage."),
SAYS(KEEPER_THANKS, "That's it! That's exactly it."),
SAYS(NEED_GIVEN, "That is the *{phrase}* for {place}."),
SAYS(MOVES_IN,
    "*{person}* has gone to fetch the bedding, and is back before you have turned round."),
SAYS(INVITE, "Invite {person} to live here"),
SAYS(HOUSE_NEEDS_BED, "A neighbour would want a bed"),

SAYS(SHOP_WOODCUTTER,
    "Every stick of it asked first.|"
    "It's wood. It burns or it doesn't.|"
    "I only take the ones that look tired.|"
    "Cut, dried and stacked. Crystals, please."),
SAYS(SHOP_POTTER,
    "Mud, mostly, but it's been loved.|"
    "Break it and it's yours.|"
    "It all wants to be a bowl, you know. I only listen.|"
    "Clay, glass, and something to put in the pot."),
SAYS(SHOP_WEAVER,
    "Feel that. Go on. Isn't it kind?|"
    "Don't finger it.|"
    "I wove a thing once that I couldn't find the edge of.|"
    "By the bundle. No offcuts."),
SAYS(SHOP_FISHER,
    "All fresh, except the driftwood.|"
    "What the water gave. Take it or don't.|"
    "The sea sends me things. I've never known what it wants back.|"
    "Today's catch, today's price."),
SAYS(SHOP_GARDENER,
    "Plant them near the house, they like the company.|"
    "Pointy end up. People get that wrong.|"
    "There's a whole summer folded in each of these.|"
    "Three to a packet. They all come up."),
SAYS(SHOP_MASON,
    "Good honest stone, and it'll see us all out.|"
    "Heavy. That's the point.|"
    "I like to think they're only resting.|"
    "Squared and counted. You carry."),
SAYS(SHOP_PEDLAR,
    "Have a rummage, I won't look.|"
    "That's the price. I walked it here.|"
    "I forget where I got these. Somewhere with bells.|"
    "Going once."),

SAYS(NEWS_VAULT,
    "They say there's a vault under *{place}*, {way}. I never had the head for them.|"
    "*{place}*, {way}. Stairs under it. Nothing down there but thinking.|"
    "Something under *{place}* goes click in the night. It's {way}.|"
    "Unfinished vault under *{place}*, {way}. Pays in crystals."),
SAYS(NEWS_HUT,
    "You must call at *{place}*, {way}. Say I sent you, and that I want my dish back.|"
    "There's somebody at *{place}*, {way}. We don't speak. No quarrel.|"
    "I see the smoke from *{place}* some evenings, {way}. We wave, I think.|"
    "Nearest neighbour's at *{place}*, {way}. Fair prices."),
SAYS(NEWS_PLACE,
    "Have you seen *{place}*? It's {way}, and worth the blisters.|"
    "There's a {kind} {way}. *{place}*. People go and look at it.|"
    "I keep meaning to go to *{place}*. It's {way}. It may be better as it is.|"
    "*{place}*: {way}. You haven't been. You should."),
SAYS(NEWS_NONE,
    "You've seen more of it than I have, dear.|"
    "Nothing you haven't trodden on.|"
    "It's all news, if you look slowly.|"
    "Nothing to report."),

SAYS(HAS_NEED,
    "The tower's {phrase}? I've been keeping it safe! It's yours, only I've a favour to ask.|"
    "I've got the {phrase}. It'll cost you a favour.|"
    "The {phrase}... yes, I've been using it to think with. I'll swap it for a kindness.|"
    "One {phrase}, held since the keepers left. Yours for one errand."),
SAYS(ASKED_LETTER,
    "I've written eleven pages and there's nobody to carry them.|"
    "Letter. Don't read it. It's about a ladder.|"
    "I wrote to someone, to see what I'd say.|"
    "This should have gone last week."),
SAYS(ASKED_BRING,
    "I've set my heart on some {item}, and there's none to be had at my door.|"
    "Need {item}. Knees won't go.|"
    "I keep thinking about {item}. Perhaps if I had some I could stop.|"
    "I'm out of {item}, and it's holding everything up."),
SAYS(ASKED_STRAY,
    "My {animal} has gone off, and without any breakfast.|"
    "The {animal}'s out again. Good riddance. ...Go and find it.|"
    "My {animal} went to look at something. I do understand, but it's been days.|"
    "One {animal}, missing since Tuesday. Answers to nothing."),
SAYS(ASKED_POSTCARD,
    "I've a bare patch of wall that's just the shape of a {animal}.|"
    "They tell me there's such a thing as a {animal}. I'll believe it when I see it.|"
    "I saw a {animal} once, and I'm afraid I've worn the memory out.|"
    "I'm compiling a list of local animals. I need proof of the {animal}."),
SAYS(ASKED_BRIDGE,
    "I do so hate wet stockings, and there's a stream I have to cross.|"
    "Forty years I've waded that water. I've had enough.|"
    "The two banks have been looking at each other for so long.|"
    "There's a crossing that costs me ten minutes a day. I've pegged it out."),
SAYS(ASKED_SKETCH,
    "Grandmother buried something and left us only a drawing. She thought it was funny.|"
    "Buried a thing. Drew where. Can't read my own drawing.|"
    "I drew this in my sleep, and I think there's something under it.|"
    "Item, buried. Map, attached. Spade, yours."),
SAYS(ASKED_RIDDLE,
    "My father hid something and left a riddle, and I've never liked to guess.|"
    "Found this scratched on the mantel. I don't do riddles.|"
    "This has been going round my head for years. You have a turn.|"
    "A riddle. I haven't time for it, and I can't stop until it's solved."),
SAYS(ASKED_FISH,
    "I've promised a pie, and I've only the crust.|"
    "Fish. I don't care what sort.|"
    "I'd like to meet some fish. Briefly.|"
    "Supper's at seven and I've nothing in."),
SAYS(ASKED_CHART,
    "My sisters and I buried our savings, and each remembered a bit. They've both left notes, "
      "bless them.|"
    "Buried it. Didn't trust myself with the whole of where. Left notes.|"
    "I hid something so well that only the facts are left.|"
    "One chart, several notes, one hole. It's purely a matter of elimination."),
SAYS(ASKED_SEEK,
    "The keeper? Poor lamb, yes. I took out some soup.|"
    "Saw your keeper. Going the wrong way. I didn't like to say.|"
    "Someone came by, walking as if they were still asleep.|"
    "Keeper. Yes. Passed here, stopped there, hasn't moved since."),

SAYS(TOLD_LETTER, "Take the letter to *{person2}* at {place}, *{way}*."),
SAYS(TOLD_BRING, "Bring *{count} {item}* to {person}. There is some *{way}*."),
SAYS(TOLD_STRAY, "{person}'s *{animal}* was last seen near *{place}*, {way}."),
SAYS(TOLD_POSTCARD,
    "Take a *postcard* with a *{animal}* in it, for {person}. One lives *{way}*."),
SAYS(TOLD_BRIDGE, "Lay a *bridge* between the pegs, *{way}*. It takes {count} planks."),
SAYS(TOLD_SKETCH,
    "Find the place in {person}'s *sketch*, and dig there. The journal's *Sketches* page shows "
      "it, and says where to look."),
SAYS(TOLD_RIDDLE,
    "\"{phrase2}. I am the only one within twelve paces of *{place}*.\" That is {way}. Search "
      "there."),
SAYS(TOLD_FISH, "Bring *{count} fish* to {person}. Cast where the water rings."),
SAYS(TOLD_CHART,
    "Something is buried in one square of {person}'s *chart*. Each *note* left round about gives "
      "a true clue. The journal's *Chart* page is the place to think."),
SAYS(TOLD_SEEK, "*{person2}* is sitting by *{place}*, {way}."),
SAYS(TOLD_STAIR,
    "The stair has fallen in. Bring *{count} {item}* to {person}. There is some *{way}*."),
SAYS(TOLD_VAULT,
    "The *{phrase}* is in room {count} of the vault under *{place}*, {way}.|"
    "A keeper signed for the *{phrase}*, and put it down {count} rooms into the vault under "
      "*{place}*, {way}.|"
    "Something round and heavy was rolled to *{place}*, {way}. The *{phrase}* will be in room "
      "{count} of the vault.|"
    "On clear nights there is a glint under *{place}*, {way}. That is the *{phrase}*, {count} "
      "rooms down.|"
    "The receipt for the *{phrase}* is stamped *{place}*, room {count}. That is {way}."),
SAYS(TOLD_CELLAR,
    "The *{phrase}* is in room {count} of the *cellar* under {place}. The stairs are at the "
      "tower's foot."),
SAYS(TOLD_FLAME,
    "Carry a *flame* from {place}, {way}. It lasts {count} seconds. A *campfire* on the way "
      "renews it, and keeps your place."),
SAYS(TOLD_RUMOUR, "{person} thinks that *{place}*, {way}, is worth a look when you have time."),
SAYS(TOLD_HEARD,
    "*{person}* at {place}, {way}, will know about the *{phrase}*.|"
    "The last that anyone heard of the *{phrase}*, it was with *{person}* at {place}, {way}.|"
    "A chalked note says to ask *{person}* about the *{phrase}*. That is at {place}, {way}.|"
    "*{person}*, at {place}, {way}, goes quiet whenever the *{phrase}* is mentioned.|"
    "For the *{phrase}*, try *{person}* at {place}, {way}. Wipe your feet."),
SAYS(TOLD_DONE, "It is done. Go back and tell *{person}*, {way}."),
SAYS(TOLD_MAKESHIFT,
    "That was the plan, until I went and looked. Here's a better one."),
SAYS(CHART_PUT_BY,
    "One chart is enough. {person}'s goes back by the pedlar, and can be asked for again."),
SAYS(TOLD_HINT_OBJECT, "The answer is: *{object}*."),
SAYS(TOLD_HINT_BEARING, "It is *{bearing}* of there."),
SAYS(BRIEF_LETTER, "A letter for {person2}: *{way}*"),
SAYS(BRIEF_BRING, "{count2} of {count} {item}: *{way}*"),
SAYS(BRIEF_STRAY, "The strayed {animal}: *{way}*"),
SAYS(BRIEF_POSTCARD, "A postcard of a {animal}: *{way}*"),
SAYS(BRIEF_BRIDGE, "A bridge between the pegs: *{way}*"),
SAYS(BRIEF_SKETCH, "Dig where *{person}'s sketch* shows"),
SAYS(BRIEF_RIDDLE, "A riddle at {place}: *{way}*"),
SAYS(BRIEF_FISH, "Fish for {person}: *{count2} of {count}*"),
SAYS(BRIEF_SEEK, "{person2}, by {place}: *{way}*"),
SAYS(BRIEF_STAIR, "{count2} of {count} {item}: *{way}*"),
SAYS(BRIEF_VAULT, "The {phrase}, under {place}: *{way}*"),
SAYS(BRIEF_CELLAR, "The {phrase}, in the cellar: *{way}*"),
SAYS(BRIEF_FLAME, "Take a flame from {place}: *{way}*"),
SAYS(BRIEF_RUMOUR, "{place}: *{way}*"),
SAYS(BRIEF_HEARD, "Ask {person} about the {phrase}: *{way}*"),
SAYS(BRIEF_DONE, "Back to {person}: *{way}*"),
SAYS(BRIEF_CARRYING, "Carry the flame to {place}: *{way}*"),
SAYS(BRIEF_RELIGHT, "Light the flame again at the last campfire: *{way}*"),

SAYS(COAX, "Coax the {animal}"),
SAYS(STRAY_FOUND, "The {animal} looks as if it had been about to go home anyway, and goes."),
SAYS(SEARCH_HERE, "Search here"),
SAYS(RIDDLE_SOLVED, "Something is wrapped in oilcloth, just underneath."),
SAYS(BRIDGE_DONE, "The pegs are joined. It will do very well."),
SAYS(POSTCARD_DONE, "The {animal} has come out nicely."),
SAYS(TAKE_FLAME, "Take a flame"),
SAYS(FLAME_OUT, "The flame has gone out. A campfire on the way would have renewed it."),
SAYS(FLAME_WAITS, "The flame has gone out. But the last campfire has kept some of it."),
SAYS(FLAME_SNUFFED, "The flame must be carried the whole way, under the sky."),
SAYS(NO_SUCH_THREAD, "There is no such errand."),
SAYS(CANNOT_DROP, "A tower needs that. If it beats you for long, Wren may know another way."),
SAYS(CANNOT_AFFORD, "You have not enough for that."),
SAYS(OTHER_WAY,
    "There's usually a spare of everything in the cellar. Behind a puzzle, of course."),
SAYS(OTHER_WAY_FREE, "Oh, look. That seems to have sorted itself out. Things do."),
SAYS(SENT_FOR,
    "*Buy* one? Aunt Avis would never... Give them here. There. One {phrase}. The pedlar was "
      "behind the tower.|"
    "One shop {phrase}. I'll scuff it a bit, and we needn't mention it.|"
    "It came by return of goose. It's a perfectly good {phrase}. It just has no stories."),

SAYS(PROLOGUE,
    "The beacons have been dark since the spring. But there is smoke from *{place}*, "
      "*{way}*, about as much as a kettle makes."),
SAYS(CLUE_TROUBLES, "*Wren* keeps the list of its other troubles."),
SAYS(WREN_GOES_AHEAD, "You go on. I'll get my breath, and be at the next tower before you."),
SAYS(WREN_AWAITS,
    "Next is the *{phrase}*. By the time you're back, I'll know about the rest.|"
    "I'm still asking about the rest. You see to the *{phrase}*.|"
    "The *{phrase}* first. I can only worry about so much at once."),
SAYS(DUG_UP, "The spade strikes something. It is the *{phrase}*!"),
SAYS(ASK_WREN, "Talk to Wren first"),
SAYS(TOWER_LACKS, "It still lacks its {phrase}"),
SAYS(GOAL_WREN, "Talk to Wren at {place}: *{way}*"),
SAYS(GOAL_WREN_AGAIN, "Back to Wren: the journal has a *short cut*"),
SAYS(GOAL_CROSSING, "Find where the *three bearings* cross"),
SAYS(GOAL_TREE, "The last vault, under {place}: *{way}*"),
SAYS(GOAL_AVIS, "Talk to Avis: *{way}*"),
SAYS(GO_DOWN_CELLAR, "Go down to the cellar"),
SAYS(AT_ANY_TOWER,
    "Another one! I've made a list.|"
    "This one's worse than it looks, and it looks dreadful.|"
    "I got here first. I've been tutting.|"
    "Somebody has been at this one with a very small screwdriver."),

SAYS(NEED_LENS, "lens"),
SAYS(NEED_OIL, "oil"),
SAYS(NEED_WICK, "wick"),
SAYS(NEED_KEY, "key"),
SAYS(NEED_FIRE_IRON, "fire-iron"),
SAYS(NEED_STAIR, "stair"),
SAYS(NEED_FLAME, "flame"),
SAYS(NEED_KEEPER, "keeper"),
SAYS(NEED_HATCH, "hatch"),
SAYS(NEED_ROPE, "rope"),
SAYS(NEED_BELL, "bell"),
SAYS(NEED_BELLOWS, "bellows"),

SAYS(RIDDLE_OAK, "I keep a thousand cups and never drink"),
SAYS(RIDDLE_BIRCH, "I dress in paper and have never read a word"),
SAYS(RIDDLE_PINE, "I have more needles than any tailor and go about unhemmed"),
SAYS(RIDDLE_APPLE_TREE, "I blush all autumn, and drop things"),
SAYS(RIDDLE_WILLOW, "I weep all day, though nothing is the matter"),
SAYS(RIDDLE_PALM, "I am named for a hand and have no fingers"),
SAYS(RIDDLE_CACTUS, "I hold my arms out, and nobody comes"),
SAYS(RIDDLE_DEAD_TREE, "I have lost every leaf and still stand about"),
SAYS(RIDDLE_BOULDER, "I am a pebble that never stopped eating"),
SAYS(RIDDLE_LOG, "I stood for a century and am now having a lie down"),
SAYS(RIDDLE_BERRY_BUSH, "I wear red beads and the birds steal them"),
SAYS(RIDDLE_MUSHROOMS, "I have a cap and no head, and came up overnight"),
SAYS(RIDDLE_BONES, "I walked here once, with more on"),
SAYS(RIDDLE_STUMP, "I have many rings and no fingers left"),

SAYS(ASKED_PAGES,
    "I put my recipes out to air, and now the whole parish has them.|"
    "Opened a window. Thirty years of accounts.|"
    "My poem has got out. It was only a matter of time.|"
    "The wind's had my filing. I want it back, in any order."),
SAYS(ASKED_FLOCK,
    "My sheep are out, the lambs, and they won't come in for asking.|"
    "Sheep. Everywhere. They do it on purpose.|"
    "I counted my sheep to get to sleep, and they took offence.|"
    "Flock's out, fold's empty, and I've a loaf in."),
SAYS(ASKED_LAMPS,
    "I like the lamps all lit for anyone passing, but the first is out before I reach the "
      "last.|"
    "Lamps. All at once. I could do it when I had ankles.|"
    "Just once I should like to see every lamp awake at the same time.|"
    "The lamps are to be lit together. It's a matter of routing."),
SAYS(ASKED_SURVEY,
    "I buried the spoons when the keepers left, and then I got muddled.|"
    "The family silver's in that field. Don't ask where. If I knew where I'd have it.|"
    "I planted some things to see if they'd come up. They haven't.|"
    "Several items, one field, no map. I've pegs and string."),
SAYS(ASKED_BELLS,
    "Mother locked her bells with a tune, and then she only ever hummed it.|"
    "Those bells open to a tune. I picked one nobody would think of. Including me.|"
    "The bells are thinking of something. They'll tell you if you're warm.|"
    "The bells have a combination. The slate marks your tries. Show your working."),
SAYS(ASKED_RACE,
    "There's a {animal} that wants a race every morning, and I do hate to disappoint it.|"
    "That {animal} thinks it's fast. Take it down a peg.|"
    "I dreamt that you raced a {animal}. I woke before the end.|"
    "I've a crystal on you against the {animal}. Don't dawdle."),
SAYS(ASKED_REGATTA,
    "We used to have a regatta. Now there's only the {animal}, and it wins every year.|"
    "The {animal}'s had the cup nine years. It sleeps in it.|"
    "I put the buoys out, and a {animal} turned up. It seems to expect something.|"
    "Regatta's today. Entries: one {animal}. You make two."),
SAYS(ASKED_TRAIL,
    "My {animal} has gone for a walk, and left me only its feet. The marks, I mean.|"
    "The {animal}'s off. Left prints. Careless.|"
    "My {animal} has been writing on the ground. I'd love to know how it ends.|"
    "One {animal}, absconded. The trail's fresh."),
SAYS(ASKED_SOW,
    "I've the seeds and the sunshine, dear, but not the back.|"
    "Seeds. Ground. Introduce them.|"
    "These have been asleep in a drawer so long. I think they're dreaming of a field.|"
    "One row, dug and sown. You may keep what comes up."),
SAYS(ASKED_FRIEND,
    "There's a {animal} that comes to the edge of things and looks. It needs somebody.|"
    "A {animal} keeps hanging about. I'm not having it. You have it.|"
    "A {animal} asked after you. Not in words.|"
    "Surplus {animal}, needs a situation. You'll do."),
SAYS(TOLD_PAGES, "{person}'s *pages* are blowing about a field, *{way}*. Catch them all."),
SAYS(TOLD_FLOCK, "A *flock* is loose, *{way}*. Bring every one into the fold."),
SAYS(TOLD_LAMPS, "There is a field of *lamps*, *{way}*. Have them all alight at once."),
SAYS(TOLD_SURVEY,
    "Several things are *buried* in one field, *{way}*. Pegs and string will find them."),
SAYS(TOLD_BELLS, "A ring of *bells* stands *{way}*. Work out their secret peal."),
SAYS(TOLD_RACE, "A *{animal}* will race anyone round the flags. They start *{way}*."),
SAYS(TOLD_REGATTA, "A *{animal}* will race any boat round the buoys. They start *{way}*."),
SAYS(TOLD_TRAIL, "Track down the *{animal}*. Its *prints* begin *{way}*."),
SAYS(TOLD_SOW,
    "With the *spade* in hand, dig *{count} beds* by the pegs, *{way}*. Then sow them. You have"
      " the seeds."),
SAYS(TOLD_FRIEND, "Win the trust of a *{animal}*. One is *{way}*, and is fond of *{item}*."),
SAYS(TOLD_HOUSE,
    "Build a *closed room* by the pegs, *{way}*, with a *{object}* in it. Choose a *wall* in "
      "the pack's *Build book*, and lay it in a ring, with a *door*. You have the wood."),
SAYS(BRIEF_PAGES, "The loose pages: *{way}*"),
SAYS(BRIEF_FLOCK, "The flock: *{way}*"),
SAYS(BRIEF_LAMPS, "The field of lamps: *{way}*"),
SAYS(BRIEF_SURVEY, "The field to survey: *{way}*"),
SAYS(BRIEF_BELLS, "The bells: *{way}*"),
SAYS(BRIEF_RACE, "Race the {animal}: *{way}*"),
SAYS(BRIEF_REGATTA, "The regatta: *{way}*"),
SAYS(BRIEF_TRAIL, "The {animal}'s prints: *{way}*"),
SAYS(BRIEF_SOW, "Dig and sow {count} beds: *{way}*"),
SAYS(BRIEF_FRIEND, "Befriend the {animal}: *{way}*"),
SAYS(BRIEF_HOUSE, "A closed room with a {object}: *{way}*"),
SAYS(HOUSE_DONE, "Walls, a door and a {object}. It is a room, and no mistake."),
SAYS(SOWING_DONE, "The row is sown. Whatever comes up is yours."),
SAYS(NEED_BOOK, "book"),
SAYS(NEED_COMPASS, "compass"),
SAYS(NEED_EMBER, "ember"),
SAYS(LACKS_FIRST, "The *{phrase}* comes first. Wren will have the rest of the list at the tower."),
SAYS(NEEDS_NONE, "Now it wants only wood, and lighting."),
SAYS(LACKS,
    "The tower lacks only its *{phrase}*.|"
    "The tower lacks its *{phrase}* and *{phrase2}*.|"
    "The tower lacks its *{phrase}*, *{phrase2}* and *{phrase3}*.|"
    "The tower lacks its *{phrase}*, *{phrase2}*, *{phrase3}* and *{phrase4}*.|"
    "The tower lacks its *{phrase}*, *{phrase2}*, *{phrase3}*, *{phrase4}* and *{phrase5}*.|"
    "The tower lacks its *{phrase}*, *{phrase2}*, *{phrase3}*, *{phrase4}*, *{phrase5}* and "
      "*{phrase6}*.|"
    "The tower lacks its *{phrase}*, *{phrase2}*, *{phrase3}*, *{phrase4}*, *{phrase5}*, "
      "*{phrase6}* and *{phrase7}*."),
SAYS(WHOLE_LIST,
    "It's shorter than it sounds. You make a start, and I'll find out about the rest.|"
    "I've put the ones I know about at the top. The rest I shall have to be nosy about.|"
    "Don't look at it all at once. I did, and I had to have a biscuit.|"
    "That's the whole list. I know where some of it is, and I'll ask about the rest while you're "
      "out.|"
    "I counted twice. Begin with what I know about, and I'll have worked out the rest.|"
    "Any order you like. I'll be here, asking people about the bottom half.|"
    "If you've more crystals than patience, I can send away for some of it.|"
    "I did try leaving one off, but the tower noticed.|"
    "You take the ones with directions. I'll take the ones with question marks."),
SAYS(ROPE_DOWN, "Wren has left a rope, which goes straight down to the *hearth's* floor."),
SAYS(MENDED_CELLAR,
    "The {phrase} was on a shelf, with a note: WELL DONE. NOW PUT THE ROOM BACK.|"
    "The {phrase} has been keeping nicely down here, next to somebody's jam.|"
    "Behind the last door is the {phrase}, and a very small chair, for having a think in."),
SAYS(MENDED_PAGES,
    "You knock the pages together. Some are upside down, and read better.|"
    "The {phrase} is whole again, and thicker by several leaves, two of them oak."),
SAYS(MENDED_FLOCK,
    "The guiltiest sheep gives up a handful of wool, and you twist it into a {phrase}.|"
    "When they are all in, the {phrase} turns out to have been under one of them."),
SAYS(MENDED_LAMPS,
    "All warm together, the old lamps loosen, and you pour off the {phrase}. It smells of "
      "summers.|"
    "The lamps hiss, and dry, and drip. There is just enough {phrase} to be going on with.|"
    "For once there is light enough in the field, and there in the grass is what you came for."),
SAYS(MENDED_SURVEY,
    "The pieces fit together, and are the {phrase}. There is one screw over.|"
    "Laid out on the grass, it is plainly a {phrase}. Somebody buried it in instalments.|"
    "The last piece is wrapped in a note: TOOK YOU LONG ENOUGH. Together they make the "
      "{phrase}."),
SAYS(MENDED_BELLS,
    "As the last note dies, something a long way off goes click. That will be the {phrase}.|"
    "The post has a little door in it, which the right tune opens. Inside is the {phrase}."),
SAYS(MENDED_RACE,
    "The {animal} drops the {phrase} at your feet, and says with its ears that it let you win.|"
    "The {animal} arrives, sees you, and pretends to have been out for a stroll. It leaves the "
      "{phrase}.|"
    "The {animal} hands over the {phrase}, and goes to lie down behind something."),
SAYS(MENDED_REGATTA,
    "The cup is presented by nobody, to no applause. The {phrase} is in it.|"
    "The {animal} lodges a protest, then eats it. The {phrase} is yours."),
SAYS(MENDED_TRAIL,
    "The {animal} is sitting on the {phrase}, and had hoped that you would be longer."),
SAYS(MENDED_FRIEND, "Your new friend goes off a little way, and comes back dragging the {phrase}."),
SAYS(MENDED_RIDDLE, "It is the {phrase}, and a second note, which says only: TOLD YOU."),
SAYS(MENDED_FLAME,
    "The flame steps off your hand onto the hearth, and looks round as if it had lived there."),
SAYS(HANDS_OVER,
    "And here's the tower's *{phrase}*. I've dusted it.|"
    "And the *{phrase}*. Don't drop it.|"
    "And the *{phrase}*. Tell it I said goodbye.|"
    "And one *{phrase}*, as agreed."),
SAYS(GOAL_BEYOND, "The tale is told. If you like, there is {place}: *{way}*"),
SAYS(ASKED_MEADOW,
    "The hay's ready, but so are the larks, and I can't bear to find one with a scythe.|"
    "Hay wants cutting. Full of larks. They don't pay rent.|"
    "The meadow sings when I go near it with the scythe. I think it's pleading.|"
    "One meadow, to be mown round the tenants. They leave numbers out."),
SAYS(ASKED_STRINGS,
    "We used to string lanterns for the keepers' supper. I've the poles, but I've lost the "
      "plan.|"
    "Poles. Each one fussy. I've tried it six ways and burnt the seventh.|"
    "Every pole wants so many hands to hold. I think it's rather sweet.|"
    "The lanterns need stringing to specification. There's only one way, which saves meetings."),
SAYS(TOLD_MEADOW, "A *meadow* is ready, *{way}*. Mow it, and spare the larks' nests."),
SAYS(TOLD_STRINGS, "*Lantern poles* are standing bare, *{way}*. String them as their numbers say."),
SAYS(BRIEF_MEADOW, "The meadow: *{way}*"),
SAYS(BRIEF_STRINGS, "The lantern poles: *{way}*"),
SAYS(MENDED_MEADOW,
    "The sweetest of the hay plaits into a {phrase}. The larks inspect it, and pass it.|"
    "In the last of the hay is the {phrase}. Something has been nesting in that, too.|"
    "The larks go up together. Where the fattest was sitting is the {phrase}, still warm."),
SAYS(MENDED_STRINGS,
    "The last lantern catches, and shows the {phrase}, on a nail that you have passed six "
      "times.|"
    "With every string in its place there is something over, and it is the {phrase}."),
SAYS(MENDED_CHART,
    "A biscuit tin, and in it the {phrase}. On the lid, in several hands, is written I KNEW IT "
      "WAS HERE.|"
    "The spade rings. It is the {phrase}, wrapped in an earlier and worse chart.|"
    "Exactly where it had to be, there is the {phrase}. It is very restful when that happens."),
