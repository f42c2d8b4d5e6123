#include "words/tale.h"

/* clang-format off */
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
        "Right. The kettle can mind itself. I know a keepers' short cut. I'll meet you there.",
    }},
    [SCENE_LIT_2] = {"A light where no tower stood", {
        "Two! That's nearly a chain.",
        "I saw it too, you know. A light answered, one night, from where there isn't a tower.",
        "What did it say?",
        "Were you frightened?",
        "I'd only got as far as the letter G.",
        "No. It looked more frightened than I was.",
        "The old builders left *vaults* under their ruins and stones. Aunt Avis said they were "
          "for teaching patience. I hate them. You might not.",
    }},
    [SCENE_LIT_3] = {"Tull comes home", {
        "Someone is coming up the path, with a door on his back.",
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
        "I start things beautifully. Fetch me something good to work with, and I swear I'll "
          "finish this one.",
    }},
    [SCENE_TULL_THANKS] = {"Finished", {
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
        "You found it! Bad news. The first three were only cold. From here on they've been "
          "*robbed*.",
        "Politely. Everything's been signed for. The keepers took their lenses with them, and "
          "dropped them in vaults along the way when they got heavy.",
    }},
    [SCENE_LOG_1] = {"The first page", {
        "A page was folded under the lens.",
        "First night out. The light came again, low down. Three long, one short. That is not in "
          "our book.",
        "Told Wren I'd be back by morning. It looks to be an hour's walk, no more.",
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
    }},
    [SCENE_LOG_3] = {"The third page", {
        "Twentieth night. We are five now, and have stopped asking each other who is minding "
          "the towers.",
        "The whole message is: *anyone there*. It sends it from dusk to dawn. I think it has "
          "been sending it for a very long time.",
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
        "I hid the next tower's key, and recorded the place as a riddle, for security.",
        "The system has proved entirely secure.",
    }},
    [SCENE_PERPETUA_THANKS] = {"Lost", {
        "*That* was it? But that's hardly accurate at all. I must have been in a mood.",
        "I was lost for a year, coming home. I had never been lost. I kept waiting for it to be "
          "dreadful.",
        "I saw a great many things that were not on the way to anything. I have left a corner "
          "of my map blank, to remember it by.",
    }},
    [SCENE_AT_7] = {"Too damp to strike", {
        "Nothing will catch. I've used up all my matches and most of my words.",
        "Marisol always said a damp tower wants fire that's already burning. Carried, by hand, "
          "from the one before.",
    }},
    [SCENE_LOG_4] = {"The fourth page", {
        "We have found it. It is under a tree. I will not try to draw it.",
        "I had the lamp in my hand before I had thought. I sent: *here*. It stopped dead. Then "
          "it sent so fast that none of us could read it.",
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
    }},
    [SCENE_LOG_5] = {"The fifth page", {
        "It is one keeper. Their world grew from another word than ours, and has no one else in "
          "it yet.",
        "They built a tower anyway. They built it by themselves, and lit it, on the chance.",
    }},
    [SCENE_LIT_8] = {"Wren is angry", {
        "I read those pages. The ones you left on the step.",
        "She could have come back. One night, to tell me. It's not so far. *We've* nearly done "
          "it.",
        "Perhaps she could not leave.",
        "You have a right to be cross.",
        "I know. That's the worst of it. I'd have stayed too.",
        "Thank you. I'm going to be, all the way to the next tower.",
        "Come on.",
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
        "I'd thought of the day as the part that was left over.",
        "I may get up for one. Not tomorrow. Here's your bell.",
    }},
    [SCENE_AT_10] = {"An idea", {
        "\"That'll be Wren.\" She said that. She didn't know about you, of course.",
        "I've been thinking. A hand lamp's too small to see. What about something bigger? No, "
          "wait. Let me finish thinking.",
    }},
    [SCENE_LOG_7] = {"The seventh page", {
        "I have been teaching them our words for things. They were very taken with *kettle*.",
        "They asked if I had anyone. I sent: one, about so high. She will be higher now.",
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
    [SCENE_AT_11] = {"Nearly", {
        "Tull sent a new kettle. Sorrel sent a leek. Osk sent a note, and it says \"Mm.\"",
        "They're all keeping their fires in. I can see four from the top.",
    }},
    [SCENE_LOG_8] = {"The eighth page", {
        "My arm is not what it was. I have made a sling for the lamp out of my good scarf.",
        "A fire showed tonight, far off, where mine used to be. Badly laid. Far too much "
          "kindling. I have never seen anything so fine.",
    }},
    [SCENE_LIT_11] = {"Rehearsing", {
        "I've been working out what to say to her. I have a cross one and a nice one.",
        "Say the cross one.",
        "Say the nice one.",
        "It's very good. It has three parts and a bit where I walk off.",
        "It's only \"hello\". I keep getting stuck after that.",
        "One more.",
    }},
    [SCENE_AT_12] = {"The last tower", {
        "This is the end of the chain, as the keepers count it. There are more beyond, but "
          "nobody's aunt is in them.",
        "It's in the worst state of all. I'm almost glad. I'm not quite ready.",
    }},
    [SCENE_LOG_9] = {"The last page", {
        "Left for whoever comes. Probably Wren.",
        "The way down is locked with all four of the old lessons at once. You always hated "
          "those. Bring a friend.",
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
        "It's morning.",
        "...So it is. You're higher.",
        "You can put it down, Aunt Avis. Look behind you. Look up the stair.",
        "Twelve fires come down between the roots, and strike the glass together. She lowers "
          "her arm.",
        "Far inside, one small light stands quite still. Then another is lit beside it. Then, a "
          "long way off, a third.",
        "Well. So there *were* others. They only wanted something big enough to walk toward.",
        "What are they sending?",
        "Is it over?",
        "Not \"anyone there\". Not any more. It's one word, over and over. I think it's their "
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
