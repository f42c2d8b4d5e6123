/* The words of content/sentences/feats.h. */
/* clang-format off */

SAYS(RELIC_EARNED, "You have earned a relic: *{relic}*."),
SAYS(RELIC_VERSE, "A verse here tells how the *{relic}* is earned."),
SAYS(RELICS_ALL, "That is *all {count}*. They hum together like old friends, "
     "and from now on *flowers spring up where you walk*."),

SAYS(TASK_COMPASS, "Dig up what *{count} sketches* show."),
SAYS(TASK_BELL, "Light *{count} beacons*."),
SAYS(TASK_BEE, "Harvest *{count} different crops*."),
SAYS(TASK_SHELL, "Catch *{count} gusts in a row* under sail."),
SAYS(TASK_FLUTE, "Make friends with *{count} kinds of animal*."),
SAYS(TASK_ACORN, "Build a *closed room*, and walk in at its door."),
SAYS(TASK_CHART, "Solve a room in each of the *{count} kinds of vault*."),
SAYS(TASK_COMB, "Win *{count} companions*."),
SAYS(TASK_FLOAT, "Pick up *{count} pieces of flotsam* from the sea."),
SAYS(TASK_CROWN, "Solve *all {count} rooms* of one vault."),
SAYS(TASK_HOURGLASS, "Land *{count} different catches*."),
SAYS(TASK_FROG, "Note *{count} wonders that only rain brings*."),
SAYS(TASK_SPYGLASS, "Visit *{count} biomes*."),
SAYS(TASK_MASK, "Note *{count} wonders of the night*."),
SAYS(TASK_FEATHER, "Finish *{count} errands*."),
SAYS(TASK_SEED, "Help someone, build them a room with a bed, and *ask them to move in*."),

SAYS(POWER_COMPASS, "Your spade finds a sketch's cross from twice as far."),
SAYS(POWER_BELL, "You go faster over land near a lit beacon."),
SAYS(POWER_SHELL, "A full sail always pulls hard, whatever the wind."),
SAYS(POWER_COMB, "A companion that finds things finds them twice as often."),
SAYS(POWER_HOURGLASS, "Fish bite in half the time."),
SAYS(POWER_FROG, "Every garden bed is watered, wherever it lies."),
SAYS(POWER_MASK, "Moths and shy wonders trust you twice as soon."),
SAYS(POWER_SEED, "Every harvest gives back one more seed."),
