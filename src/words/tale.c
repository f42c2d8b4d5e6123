#include "words/tale.h"

const char *const CHAPTER_NAMES[CHAPTERS] = {"Cold towers", "Coming home", "Anyone there",
                                             "The whole chain"};

/* clang-format off */
const char *const RECAPS[TOWERS + 1] = {
    "The beacons are dark, and their keepers gone.",
    "Wren's aunt Avis went to look at a strange light, and the other keepers followed.",
    "A light answered from where no tower stood. The keepers went to see, and did not return.",
    "The keepers lost their way home. Each tower that you light brings one back.",
    "Avis has left pages of her log along the way. The light is sending a message.",
    "The keepers left to find a strange light. Its first word is \"anyone\".",
    "The strange light asks \"anyone there\". Three bearings will find it, and you have one.",
    "The strange light is a tower in another world. Wren's aunt Avis found it, and answered.",
    "A keeper in another world is all alone. Avis stayed to answer, and Wren is cross with her.",
    "Avis holds up a lamp every night for a lone keeper in another world. You have two bearings.",
    "Avis cannot come home while another world needs her lamp. Twelve fires might do instead.",
    "One more tower, and the chain will be bright enough to let Avis come home.",
    "Twelve fires are lit. Avis is under a great tree, where the three bearings cross.",
};

const SceneWords TALE[SCENE_COUNT] = {
    [SCENE_MEETING] = {"The kettle", {
        "Oh! A person. Sorry. I had a greeting ready, but that was in the spring.",
        "I'm Wren. Apprentice keeper. My aunt Avis said mind the kettle, she'd be back by "
          "morning.",
        "Which morning?",
        "Where did she go?",
        "That's what I should have asked.",
        "To look at a light. They all did, one tower after another.",
        "I'm not allowed to light a beacon until I'm sworn. Nobody said anything about *you*, "
          "though.",
    }},
    [SCENE_LIT_1] = {"Nobody answers", {
        "There. That's how it's meant to look. Now the next tower sees it, and answers.",
        "You both watch the horizon for a while.",
        "...It's meant to answer.",
        "Right. The kettle can mind itself. We'll go and see why.",
    }},
    [SCENE_WREN_ASKS] = {"Page one", {
        "Wait. There's a page in the Keeper's Book about what to do when nobody answers.",
        "She opens it. The wind has been waiting for this.",
        "That was the binding. We can't light the next one without it. You've longer legs!",
    }},
    [SCENE_WREN_THANKS] = {"The Keeper's Book", {
        "The last page is the one that she wanted.",
        "If the next tower does not answer, do not assume the worst. Assume the second worst, "
          "and take sandwiches.",
        "Go and light it yourself. The apprentice will go ahead, and put the kettle on.",
    }},
    [SCENE_AT_2] = {"The spare", {
        "There you are! I came by the keepers' short cut. I'm not allowed to say what it is.",
        "This one takes an *ember*. You're meant to fetch it from a cave, but there's a spare "
          "in the *cellar*.",
        "Only the old builders never made a door where a puzzle would do. I've been down. I "
          "came back up.",
    }},
    [SCENE_LIT_2] = {"A light where no tower stood", {
        "Two! That's nearly a chain. The book says nothing about sandwiches running out.",
        "This is how it began, you know. One night a light answered, from where there isn't a "
          "tower. That's what they went to see.",
        "What did it say?",
        "Were you frightened?",
        "I can't read lamp yet. I'd only been taught up to G.",
        "No. It looked more frightened than I was.",
        "You'd better have the keepers' *boat*. It floats, and it folds. Try not to let it do both at once.",
        "There are more puzzles like that one in *vaults*, under the ruins and stones. Aunt Avis "
          "said they were for teaching patience. I hate them. You might not.",
    }},
    [SCENE_WREN_BETS] = {"A small bet", {
        "Also, while you were downstairs, I got into an argument about you. With the "
          "wildlife.",
        "I said you were the fastest thing in the parish, and I bet the next tower's rope on "
          "it. *Run*, won't you?",
    }},
    [SCENE_AT_3] = {"Occupied", {
        "You rowed! I did wonder whether to tell you about the plank.",
        "The key's gone into one of those *vaults*. They're each a different sort of annoying.",
        "And there's no wick. We plait them out of hay, only the *meadow* is full of larks, and "
          "I can't face the looks they give me.",
        "When you're done, take the keepers' *short cut* back. It's in your journal. I haven't "
          "said what it is.",
    }},
    [SCENE_LIT_3] = {"Tull comes home", {
        "Someone is coming, slowly, with a door on his back.",
        "Saw my tower burning and thought, that's odd, I'm not in it. Tull. Joiner. Keeper, "
          "when I remember.",
        "Tull! Where have you *been*? Where's Aunt Avis?",
        "Ah. Well. We couldn't find the way back, see. Every one of us thought the next would "
          "stay and keep a fire in.",
        "She's well. She's busy. I promised I'd not say more, and I'm poor at promises, so "
          "don't lean on me.",
        "Light the rest and they'll come home by them, as I did. And take this *hammer*. I've "
          "nine.",
    }},
    [SCENE_TULL_ASKS] = {"Nine hammers", {
        "The next tower's got no hatch. I know, because I took it off to mend it. Eleven years "
          "ago.",
        "I'd finish it, only I've never had a *workshop*. I've started six.",
        "Four walls and a *table*. You'll have wood enough. Any shape you like, so long as it stops.",
    }},
    [SCENE_TULL_THANKS] = {"Finished", {
        "Tull has followed the sound of hammering, with the hatch under his arm. He lays it on "
          "the table.",
        "He planes, and squints, and planes. Then he puts the plane down and looks at his "
          "hands.",
        "That's it, then. That's finished. I always thought it would feel like losing "
          "something.",
        "How does it feel?",
        "Now start another.",
        "Like room on the bench.",
        "No. No, I think I'll sit and look at this one.",
    }},
    [SCENE_AT_4] = {"Stripped", {
        "You found it! Bad news. The others were only neglected. This one's been *robbed*.",
        "Politely. The keepers took their lenses with them, and dropped them in vaults when "
          "they got heavy. Aunt Avis left pages of her *log* with them, so we might find out where she "
          "went.",
        "And there's oil in the old field lamps, only it won't pour until they're all warm.",
    }},
    [SCENE_LOG_1] = {"The first page", {
        "A page was folded under the lens.",
        "First night out. The light came again, low down. Three long, one short. That is not in "
          "our book.",
        "Told Wren I'd be back by morning. It looks to be an hour's walk, no more.",
    }},
    [SCENE_MORE_4] = {"Nobody knew it all", {
        "Now for the key, which the keepers buried. It had to be a secret, so each "
          "of them was told just *one thing* about the place.",
        "Then they all wrote it down and left it lying about. Here's the *chart*.",
        "Why not just tell each other?",
        "What did they tell you?",
        "They weren't speaking. It was about a ladle.",
        "That it was somewhere. I've never told a soul.",
        "If there's ever a job that you can't face, ask me for *another way*. Or bring crystals. "
          "I won't tell.",
    }},
    [SCENE_FIND_MINUTES] = {"The minutes", {
        "There is a paper round the key. It is the minutes of the keepers' last supper together.",
        "\"Present: all. The light was discussed. Perpetua said that it could not be there. Osk "
          "said that it was.\"",
        "\"Resolved, seven to none: that nobody go and look. Avis then went to see about the "
          "kettle, and was observed to take her boots.\"",
    }},
    [SCENE_LIT_4] = {"Sorrel comes home", {
        "Who has been standing on my leeks?",
        "Sorrel! You're back!",
        "Evidently. Eleven thousand steps in the dark toward a fire that somebody took their "
          "time about.",
        "You're welcome.",
        "What did you find out there?",
        "I didn't say thank you. I was getting to it.",
        "Nothing that wanted watering. Ask somebody sentimental.",
        "You have the look of a person with no garden. Here is a *spade*. Don't bring it back "
          "clean.",
    }},
    [SCENE_SORREL_ASKS] = {"It is only an animal", {
        "An animal followed me home. I didn't encourage it. It has now wandered off with the "
          "next tower's wick.",
        "I want the wick. I have no feelings about the animal.",
    }},
    [SCENE_SORREL_THANKS] = {"Its name is Thursday", {
        "It got here before you did. It's eaten the leeks.",
        "She is scratching it behind the ear and does not seem to know.",
        "I walked off and left a whole garden to die, you know, for a light. It didn't die. I "
          "was rather put out.",
        "Here's your wick. Its name is Thursday. The animal's. Go away.",
    }},
    [SCENE_AT_5] = {"A keeper astray", {
        "This is Osk's. You can tell by the smell.",
        "He should have seen the last fire by now. But he walks looking at the water, so he "
          "could be anywhere.",
        "And something has been sleeping in his bellows and has taken them with it. I tried "
          "asking. I think you have to be *friends* first.",
    }},
    [SCENE_OSK_FOUND] = {"Osk", {
        "Mm.",
        "Are you Osk?",
        "Your tower needs you.",
        "Mostly.",
        "Does it. Never said.",
        "Sat down to think which way was home. Good spot. Kept sitting.",
        "You get it lit. I'll come.",
    }},
    [SCENE_LOG_2] = {"The second page", {
        "Ninth night. It is no nearer, and no further. Tull has caught me up, carrying a door. "
          "He cannot say why.",
        "I have the first word of it. It is the one we teach apprentices. It is *anyone*.",
    }},
    [SCENE_MORE_5] = {"Not nets", {
        "I moved his nets to sweep, and they aren't nets. They're the *lantern strings* from the "
          "keepers' supper, in one knot. The rope's in the middle. We'll have to put them all up "
          "to get it out.",
        "Aunt Avis says a tower is only a habit with stairs in it. I thought that was wise until "
          "I had to dust one.",
    }},
    [SCENE_LIT_5] = {"Osk comes home", {
        "Good fire.",
        "Osk, please. What is it? What's out there?",
        "Know when there's a fish on? Can't see it. Only the line, going tight.",
        "Like that. Something on the other end.",
        "He gives you a *rod*. This appears to be the rest of the explanation.",
    }},
    [SCENE_OSK_ASKS] = {"Somewhere safe", {
        "Next tower's fire-iron. Borrowed it. Buried it, to be safe.",
        "Drew a picture. Then put the picture somewhere safe. Took a while, finding that.",
    }},
    [SCENE_OSK_THANKS] = {"A long speech", {
        "That's the one. Keep it.",
        "I talked to it, you know. The light. Four nights running, on my turn. Told it about my "
          "brother. The boat. All of it.",
        "Never said so much to anybody.",
        "Couldn't understand a word, I expect. Good listener.",
    }},
    [SCENE_AT_6] = {"Everything labelled", {
        "Perpetua's tower. Everything has a label. The labels have numbers.",
        "The oil jar says OIL, and under that, in pencil, NONE.",
        "There was a book that explained the numbers. I opened it outdoors. I know. I *know*.",
    }},
    [SCENE_LOG_3] = {"The third page", {
        "Twentieth night. We are five now, and have stopped asking each other who is minding "
          "the towers.",
        "The whole message is: *anyone there*. It sends it from dusk to dawn. I think it has "
          "been sending it for a very long time.",
    }},
    [SCENE_MORE_6] = {"Appendix", {
        "There's a label here that says HATCH, IN FOUR PARTS, SEE FIELD.",
        "Which part of the field?",
        "She sounds thorough.",
        "It says \"derive\".",
        "She once sent back a sunset for being early.",
        "She's left pegs and string. I think it's meant as a treat.",
    }},
    [SCENE_FIND_LABEL] = {"A label", {
        "The hatch has a label. \"Item 212. Dismantled so that nobody should get in, and find "
          "that I had gone off without knowing where to.\"",
        "On the back, much smaller: \"I am rather excited. Do not file this.\"",
    }},
    [SCENE_LIT_6] = {"The first bearing", {
        "Four minutes late, by my reckoning, but it was a poor reckoning. Perpetua. Surveyor. "
          "You have a map? Show me. Oh dear.",
        "You know where it is. You measure everything.",
        "I measured it from nine places, child, and it was in nine places. Until one is under "
          "it, it keeps its distance like the moon.",
        "But a *bearing* from a lit tower holds. There. I have ruled it on your map.",
        "So we follow the line?",
        "One line is not much.",
        "For ever, if you like. It takes three to make a place.",
        "It is a third of everything. Light more towers.",
    }},
    [SCENE_PERPETUA_ASKS] = {"A secure system", {
        "I hid the next tower's key behind a *problem*, for security. It has exactly one "
          "solution. I did not keep a copy.",
        "The system has proved entirely secure.",
    }},
    [SCENE_PERPETUA_THANKS] = {"Lost", {
        "*That* was the answer? But it's not even a round number. I must have been in a mood.",
        "I was lost for a year, coming home. I had never been lost. I kept waiting for it to be "
          "dreadful.",
        "I saw a great many things that were not on the way to anything. I have left a corner of "
          "my map blank, to remember it by.",
    }},
    [SCENE_AT_7] = {"Too damp to strike", {
        "Nothing will catch. I've used up all my matches and most of my words.",
        "Marisol always said a damp tower wants fire that's already burning. Carried, by hand, "
          "from the one before. We'll do that last.",
        "She hung her compass on a *sheep*, so as always to know where one of them was.",
        "And from here on they carried the lenses right down to the *inner room*. They must have "
          "been getting their second wind.",
    }},
    [SCENE_FIND_WALL_1] = {"The builders", {
        "On the last wall of the vault, low down, some words were cut. They were older than the "
          "moss.",
        "WE SAW A LIGHT, AND HAD NOTHING TO ANSWER IT WITH.",
        "BY THE TIME THAT WE HAD FOUND SOME DRY WOOD, IT HAD STOPPED.",
    }},
    [SCENE_LOG_4] = {"The fourth page", {
        "We have found it. It is under a tree. I will not try to draw it.",
        "I had the lamp in my hand before I had thought. I sent: *here*. It stopped dead. Then "
          "it sent so fast that none of us could read it.",
    }},
    [SCENE_FIND_COMPASS] = {"Not north", {
        "The compass does not point north. It has been bent, with care, to point somewhere else.",
        "Inside the lid is scratched a list of all the things that its owner has fought. Under "
          "that, and gone over many times: \"Could just go round and knock.\"",
    }},
    [SCENE_MORE_7] = {"Nearly dry", {
        "I've been fanning the walls with a hat. It's made the hat damp.",
        "Have a word with Tull, and then it's the flame. A *campfire* on the way keeps it going, "
          "and keeps your place if it doesn't.",
    }},
    [SCENE_MORE_7_WET] = {"Drier than it was", {
        "I tried carrying the flame here myself, to save you the walk. It went out. So did the "
          "next one, and then I sat down for a bit.",
        "But I've been fanning the walls with a hat, and it's working. A really good "
          "*fire-iron* would do it now. Don't tell Marisol.",
        "Have a word with Tull, too. He's been finishing things, and it's gone to his head.",
    }},
    [SCENE_TULL_AGAIN] = {"On a roll", {
        "I've finished four things since you were here. One of them was lunch, but still.",
        "So I put up some poles, for *lanterns*. A thing that's no use at all until every bit of "
          "it's finished. Only my knees have finished too.",
        "String them for me, and I'll have the next tower's ladder-rope spliced by the time "
          "you're back.",
    }},
    [SCENE_TULL_AGAIN_THANKS] = {"No ends over", {
        "All joined up? No ends over? Well, I never.",
        "You know why I carried that door? I thought, wherever we're going, they might not have "
          "one. And then how would we knock?",
    }},
    [SCENE_LIT_7] = {"Marisol comes home", {
        "Ahoy the tower! I saw that flame from sixty leagues off, through a gale, with a whale "
          "under each arm!",
        "She was behind that bush.",
        "It was a large bush. Now, who's this, rowing everywhere like a beetle in a bath? Take "
          "a *sail*. I won it from a cloud.",
        "What is the light, really?",
        "Is any of that true?",
        "It's a tower. Like ours. Only it isn't in this world at all.",
        "Not a word. Here's one that is: that light's a tower, and it isn't in this world.",
        "There. The one true thing I know, and nobody will ever believe me.",
    }},
    [SCENE_MARISOL_ASKS] = {"A short letter", {
        "I left someone holding a rope once. Said I'd be a moment. It's the next tower's rope, "
          "as it happens.",
        "I've written a letter. It's only four words, and none of them's a whale. Would you?",
    }},
    [SCENE_MARISOL_THANKS] = {"Four words", {
        "The letter is read twice, and then turned over in case there is more.",
        "It says: I should have said.",
        "You are given the rope. It has been kept dry, and coiled, on a hook by the door.",
    }},
    [SCENE_AT_8] = {"An empty tower", {
        "Nobody's coming home to this one. Its keeper retired before all this, and keeps bees.",
        "Another world. I keep trying to think it, and it keeps sliding off. Do you suppose "
          "they have kettles?",
        "Marisol has bet the oil on you, in a race. She says she taught you everything. Did she"
          " say anything at all?",
    }},
    [SCENE_FIND_WALL_2] = {"Hence the floor", {
        "The builders had been at this vault's wall too.",
        "IT MAY BE A LONG TIME BEFORE THERE IS ANOTHER. WE SHALL WANT PEOPLE WHO CAN SIT WITH A "
          "THING THAT DOES NOT BUDGE. HENCE THE FLOOR.",
        "Underneath, in chalk, at about the height of a six-year-old: I HATE IT. W.",
    }},
    [SCENE_LOG_5] = {"The fifth page", {
        "It is one keeper. Their world grew from another word than ours, and has no one else in "
          "it yet.",
        "They built a tower anyway. They built it by themselves, and lit it, on the chance.",
    }},
    [SCENE_MORE_8] = {"Bees", {
        "The old keeper came by to say it was like that when he left. He gave me some honey and "
          "a look.",
        "He says Sorrel had his bell. She used it to frighten pigeons.",
    }},
    [SCENE_SORREL_AGAIN] = {"Not a present", {
        "The bell? Thursday's wearing it. You may have it when you've built me a *room*, with a"
          " *bed*.",
        "For nobody. If a certain old fool comes home with her arm worn out, it's merely a bed "
          "that exists.",
    }},
    [SCENE_SORREL_AGAIN_THANKS] = {"Forty years", {
        "Sorrel happens to be passing, with a bell, and a pillow.",
        "That will do.",
        "Forty years she and I have signalled every night, and never once agreed. I haven't had"
          " a decent quarrel since I left.",
        "You miss her.",
        "She will be back.",
        "I miss being right.",
        "She had better. I've thought of a reply.",
    }},
    [SCENE_LIT_8] = {"Wren is angry", {
        "I read those pages. The ones you left on the step.",
        "She could have come back. One night, to tell me. It's not so far. *We've* nearly done "
          "it.",
        "Perhaps she could not leave.",
        "You have a right to be cross.",
        "I know. That's the worst of it. I'd have stayed too.",
        "Thank you. I'm going to be, all the way to the next tower.",
        "Come on. I'm not waiting.",
    }},
    [SCENE_WREN_RUNS] = {"Something to run at", {
        "No, wait. Something has the next tower's fire-iron, and it's sitting there looking "
          "*smug*.",
        "Race it for me. I'd do it myself, only I can't see very well just now. It's the smoke.",
    }},
    [SCENE_AT_9] = {"The night watch", {
        "Quill keeps this one. Nights only. I've known him all my life and I've never seen him "
          "with his eyes properly open.",
        "He'll have got this far and been caught out by the sunrise.",
    }},
    [SCENE_QUILL_FOUND] = {"Quill", {
        "Softly, please. Is it always this... yellow?",
        "I took all the night watches, under the tree. Then there were no days to sleep "
          "through, down there, so I took those too.",
        "Your tower is close.",
        "You look tired.",
        "Is it? Light it, and I'll walk toward it with my eyes shut.",
        "Thank you. Nobody has noticed in years.",
    }},
    [SCENE_LOG_6] = {"The sixth page", {
        "We tried leaving. One night only, all of us, as far as the stream.",
        "When we came back it was sending *anyone there* again. Slowly. We shall not do that "
          "twice.",
    }},
    [SCENE_MORE_9] = {"In the dark", {
        "I can't find anything in here. He's painted the windows.",
        "I did find a note from Osk. It says \"Borrowed.\" It doesn't say what, but I've "
          "narrowed it down.",
        "And the hatch opens to a tune. Quill says it's the only sort of key you can find with "
          "your eyes shut.",
    }},
    [SCENE_OSK_AGAIN] = {"Company", {
        "The wick. Yes.",
        "Brother's coming. Wrote to him. After I told the light, seemed silly not to tell him.",
        "Need supper for two. Hands won't keep still.",
    }},
    [SCENE_OSK_AGAIN_THANKS] = {"It went well", {
        "He came. While you were out.",
        "What did you say?",
        "How did it go?",
        "\"Mm.\" So did he.",
        "Sat on the step. Three hours. Not a word.",
        "Best talk we ever had.",
    }},
    [SCENE_LIT_9] = {"The second bearing", {
        "Ah. That's a kind sort of light. It doesn't insist.",
        "Now you know why we stayed. One can't just stop answering. But a hand lamp is so "
          "small, and they can barely see it. Someone must hold it right to the glass.",
        "And she's been holding it. All this time. While the rest of you came home.",
        "She sent us, one by one, whenever a fire showed. She said, that'll be Wren.",
        "I could point to it in my sleep, and have. Here is your *second bearing*.",
    }},
    [SCENE_QUILL_ASKS] = {"By daylight", {
        "They asked me once what lives here, and I could only tell them owls.",
        "Would you bring me a picture of something with the sun on it? I have the next tower's "
          "bell. I stuffed it with socks.",
    }},
    [SCENE_QUILL_THANKS] = {"So that is what colour it is", {
        "Oh. Oh, look at it. It's just standing there, being looked at.",
        "And up all day, I suppose. I'd thought of the day as the part that was left over.",
        "I may get up for one. Not tomorrow. Here's your bell.",
    }},
    [SCENE_AT_10] = {"An idea", {
        "\"That'll be Wren.\" She said that. She didn't know about you, of course.",
        "I've been thinking. A hand lamp's too small to see. What about something bigger? No, "
          "wait. Let me finish thinking.",
    }},
    [SCENE_FIND_WALL_3] = {"For ships", {
        "There was one more piece of the builders' writing, behind the lens.",
        "WE HAVE TOLD THE KEEPERS THAT THE TOWERS ARE FOR SHIPS.",
        "THERE ARE NO SHIPS. THEY HAVE BEEN VERY GOOD ABOUT IT.",
    }},
    [SCENE_LOG_7] = {"The seventh page", {
        "I have been teaching them our words for things. They were very taken with *kettle*.",
        "They asked if I had anyone. I sent: one, about so high. She will be higher now.",
    }},
    [SCENE_MORE_10] = {"Still thinking", {
        "Don't talk to me, I've nearly got it. It's to do with the lenses.",
        "The angles are in the tower's book. The tower's book is *somewhere on this chart*. I'm "
          "beginning to see why nobody ever got anything done.",
        "And Perpetua has the key, and wants to show you something. She wouldn't say how big.",
    }},
    [SCENE_PERPETUA_AGAIN] = {"Not to scale", {
        "I have taken up *sketching*. No grid. I simply look at a thing and have feelings about "
          "it.",
        "I buried the key you want at the spot, to see whether anyone could tell where it was "
          "meant to be. Be honest.",
    }},
    [SCENE_PERPETUA_AGAIN_THANKS] = {"A likeness", {
        "You recognised it! From the drawing alone! With no coordinates!",
        "I have fixed four thousand points in my life, and nobody ever said, oh, I know that "
          "place.",
        "I may do a tree next. I shall not count the leaves. I shall only estimate.",
    }},
    [SCENE_FIND_HEIGHTS] = {"The angles", {
        "The book gives the angle of every lens. They are all the same angle.",
        "The last page has been held against a door frame, year after year, and marked. \"W., "
          "four. W., five. W., six, on tiptoe, disallowed.\"",
        "There is one more mark, well above the rest. It says \"W., by now?\"",
    }},
    [SCENE_LIT_10] = {"The whole chain", {
        "I've finished thinking.",
        "The lenses all point the same way. Did you notice? Whatever we do, they swing round. "
          "Toward the tree.",
        "One fire's nothing. But *twelve*, all at once, every night? They'd see that without "
          "anyone holding anything.",
        "Then she could come home.",
        "Did the builders know?",
        "Then she could come home.",
        "They left twelve towers and a lot of lessons in patience. I think they hoped.",
    }},
    [SCENE_WREN_TRIES] = {"Trying it small", {
        "I want to try it small first. Twelve towers is a lot to be wrong with.",
        "There's a field of lamps. Light them *all at once*, and watch the horizon. I can't "
          "look. I'll hunt for the next tower's bellows.",
    }},
    [SCENE_WREN_TRIED] = {"It works", {
        "The lamps burn together, and for a moment every flame leans the same way.",
        "Low down, where there is no tower, something blinks. Twice.",
        "From a long way behind you comes the sound of somebody dropping a pair of bellows.",
    }},
    [SCENE_AT_11] = {"Nearly", {
        "Tull sent a new kettle. Sorrel sent a leek. Osk sent a note, and it says \"Mm.\"",
        "They're all keeping their fires in. I can see four from the top.",
    }},
    [SCENE_LOG_8] = {"The eighth page", {
        "My arm is not what it was. I have made a sling for the lamp out of my good scarf.",
        "A fire showed tonight, far off, where mine used to be. Badly laid. Far too much "
          "kindling. I have never seen anything so fine.",
    }},
    [SCENE_MORE_11] = {"Putting it off", {
        "The key's gone back to the regatta committee. I may have given it to them.",
        "I could have made this one quicker. I know.",
        "It's only that there's one tower left after this, and then I find out if she's sorry.",
    }},
    [SCENE_MARISOL_AGAIN] = {"A small true thing", {
        "I got an answer to my letter. Two words. \"Then say.\"",
        "So I'm giving up whales. I want to send something small that's actually so. Get me a "
          "picture of an ordinary animal, doing nothing much.",
    }},
    [SCENE_MARISOL_AGAIN_THANKS] = {"Actual size", {
        "Look at it. It's no size at all. It isn't even on fire.",
        "She writes on the back, crosses out \"enormous\", and writes it again, smaller, and "
          "crosses that out.",
        "\"Saw this. Thought of you.\" There. Oh, that's terrifying. Take your oil.",
    }},
    [SCENE_LIT_11] = {"Rehearsing", {
        "I've been working out what to say to her. I have a cross one and a nice one.",
        "Say the cross one.",
        "Say the nice one.",
        "It's very good. It has three parts and a bit where I walk off.",
        "It's only \"hello\". I keep getting stuck after that.",
        "One more.",
    }},
    [SCENE_WREN_RINGS] = {"Telling everyone", {
        "The others ought to know it's nearly time. There's a peal for that. It's never been "
          "rung.",
        "Ring it, and bring me whichever bell goes best, for the last tower.",
    }},
    [SCENE_WREN_RANG] = {"The answer", {
        "The last note goes out over the country. Then, tower by tower, the others ring it "
          "back.",
        "One is early, one is exact, and one is a single low note that may be \"Mm.\"",
    }},
    [SCENE_AT_12] = {"The last tower", {
        "This is the end of the chain, as the keepers count it. There are more beyond, but "
          "nobody's aunt is in them.",
        "It's in the worst state of all. I'm almost glad. I'm not quite ready.",
        "The *chart* for the key is in her writing. She's put a little kettle in the corner.",
    }},
    [SCENE_LOG_9] = {"The last page", {
        "Left for whoever comes. Probably Wren.",
        "The way down is locked with all four of the old lessons at once. You always hated "
          "those. Bring a friend.",
    }},
    [SCENE_FIND_OATH] = {"The oath", {
        "The key is tied to a card, in the same hand as the log.",
        "The keeper's oath, in case I am late. It is not long. Say: I will look up, and if there "
          "is anyone, I will answer.",
        "That is all there is to it. The rest is dusting.",
    }},
    [SCENE_MORE_12] = {"The last of the list", {
        "That's the front of every list and the back of every list. This is the edge.",
        "The last oil's in the supper lanterns. *String them all*, for eight and one over. I "
          "want it to look as though we meant it.",
    }},
    [SCENE_QUILL_AGAIN] = {"Up since noon", {
        "I have been up since *noon*. It's extraordinary. Things have shadows on only one side.",
        "I made a friend, and it left, with the last tower's hatch-pin round its neck. I'm told "
          "that's usual in the daytime.",
    }},
    [SCENE_QUILL_AGAIN_THANKS] = {"The day watch", {
        "It came back and fell asleep on my foot. I've been keeping very still for it. I'm good "
          "at that.",
        "When Avis comes home, I shall ask for the dawn watch. It seems to be where the two "
          "halves are introduced.",
    }},
    [SCENE_LAST_FLAME] = {"So it knows the way", {
        "There's nothing left on it. I keep turning it over. There's only the fire.",
        "I asked Aunt Avis once why we carry the last flame by hand, when there are matches. "
          "She said, so it knows the way.",
    }},
    [SCENE_LAST_FLAME_WET] = {"The long way round", {
        "There's nothing left on it. I keep turning it over. There's only the fire.",
        "The last flame's meant to come by hand from the tower before, so it knows the way. "
          "Nobody could get one here alight. I've tried.",
        "So we'll strike a new one, with a proper *fire-iron*, and I'll tell it the way myself.",
    }},
    [SCENE_LIT_12] = {"The third bearing", {
        "The lens swings round by itself, and lays a line of light across the country.",
        "That's three. Get the map out. Where they *cross*. There'll be a great tree.",
        "Find it. I'll be there. I'm going to walk very slowly.",
    }},
    [SCENE_AT_TREE] = {"Under the tree", {
        "There's a stair between the roots. I can see lamplight.",
        "All four lessons at once. I had a look, and then I had a sit down.",
        "You go first. Please.",
    }},
    [SCENE_ENDING] = {"The long watch", {
        "At the bottom is a pane of old glass as tall as a door, and a small woman holding a "
          "lamp to it.",
        "Mind the step. Who is it? I can't turn round.",
        "You said you'd be back by morning.",
        "...So I did. You're higher.",
        "You can put it down, Aunt Avis. Look behind you. Look up the stair.",
        "Twelve fires come down between the roots, and strike the glass together. She lowers "
          "her arm.",
        "Far inside, one small light stands quite still. Then another is lit beside it. Then, a "
          "long way off, a third.",
        "Well. So there *were* others. They only wanted something big enough to walk toward.",
        "What are they sending?",
        "Is it over?",
        "Not \"anyone there\". Not any more. It's the same thing, over and over. I think it's their "
          "name.",
        "The long watch is. The ordinary one goes on. And they're sending something new: I "
          "think it's their name.",
        "Every world grows from a word. Somebody might go and say hello, somebody with good "
          "boots.",
        "Wren, you're sworn. The towers are yours, and I shall keep this one, sitting down. "
          "Now, did you mind the kettle?",
        "No.",
        "Good girl.",
    }},
};
/* clang-format on */
