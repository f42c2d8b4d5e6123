/* The words of content/sentences/night.h. */
/* clang-format off */

SAYS(COLLECT, "Pick up {item}"),
SAYS(COLLECT_PLANT, "Pick {item}"),
SAYS(WONDER_NOTED, "A wonder"),

SAYS(HAUNT_BIOME, "Look *{where}*."),
SAYS(HAUNT_BIOMES, "Look *{where}* or *{where2}*."),
SAYS(HAUNT_DAY, "It is about *by day*."),
SAYS(HAUNT_TWILIGHT, "It stirs at *dawn and dusk*."),
SAYS(HAUNT_NIGHT, "It waits for *night*."),
SAYS(HAUNT_FAIR, "It likes *fair weather*."),
SAYS(HAUNT_RAIN, "It comes with the *rain*."),

SAYS(HINT_LANTERN, "Stand still with your lantern, or better, by a lamp."),
SAYS(HINT_FALLS, "Listen, and see where it comes down."),
SAYS(HINT_GROWS, "Look for it in the open, and pick it."),
SAYS(HINT_SHY, "Stand still close by."),
SAYS(HINT_LEADS, "Go up to it, and follow."),

SAYS(WONDER_MOTHS, "They have mistaken you for the moon, and are too polite to leave."),
SAYS(WONDER_STAR, "Smaller than it looked, and still warm."),
SAYS(WONDER_MOONFLOWER, "It keeps the opposite hours to everyone, and is never tired."),
SAYS(WONDER_MOON_MOTH, "It has no mouth, one week, and somewhere to show you."),
SAYS(WONDER_WISP, "It has a bad name, and has only ever wanted company."),
SAYS(WONDER_GLOW_WORMS, "A village, seen from a great height."),
SAYS(WONDER_OWL, "It has heard that it is wise, and says little in case."),
SAYS(WONDER_JERBOA, "Ears, legs and a tail, with a mouse to hold them together."),
SAYS(WONDER_RAINCAP, "It puts up its own umbrella, and then stands in the wet."),
SAYS(WONDER_SNAIL, "It set out last spring, and is making good time."),
SAYS(WONDER_TOAD, "It knows one song, and this is the weather for it."),
SAYS(WONDER_NEWT, "A very small dragon, on a very small errand."),
