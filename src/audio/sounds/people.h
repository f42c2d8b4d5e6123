/* SOUND(id, files, takes, bus), for people and their errands. */
/* clang-format off */

/* A syllable of each keeper, in the order of their ids. Everyone else borrows one. */
SOUND(VOICE_WREN, "interface/voice-wren", 3, EFFECTS)
SOUND(VOICE_TULL, "interface/voice-tull", 3, EFFECTS)
SOUND(VOICE_SORREL, "interface/voice-sorrel", 3, EFFECTS)
SOUND(VOICE_OSK, "interface/voice-osk", 3, EFFECTS)
SOUND(VOICE_PERPETUA, "interface/voice-perpetua", 3, EFFECTS)
SOUND(VOICE_MARISOL, "interface/voice-marisol", 3, EFFECTS)
SOUND(VOICE_QUILL, "interface/voice-quill", 3, EFFECTS)
SOUND(VOICE_AVIS, "interface/voice-avis", 3, EFFECTS)
SOUND(PEN, "interface/pen", 3, EFFECTS)

SOUND(ERRAND_OPENED, "actions/errand-opened", 1, EFFECTS)
SOUND(ERRAND_ACHIEVED, "actions/errand-achieved", 1, EFFECTS)
SOUND(ERRAND_CLOSED, "actions/errand-closed", 1, EFFECTS)
SOUND(TRADE, "actions/trade", 1, EFFECTS)
SOUND(FLAME_OUT, "actions/flame-out", 1, EFFECTS)
SOUND(FAR_FIRE, "actions/far-fire", 1, EFFECTS)

/* The finale's piece, as two bars for each tower, so that it keeps step if hurried. */
SOUND(FIRES_A, "tunes/fires-a", 1, MUSIC)
SOUND(FIRES_B, "tunes/fires-b", 1, MUSIC)
SOUND(FIRES_C, "tunes/fires-c", 1, MUSIC)
SOUND(FIRES_D, "tunes/fires-d", 1, MUSIC)
SOUND(FIRES_E, "tunes/fires-e", 1, MUSIC)
SOUND(FIRES_F, "tunes/fires-f", 1, MUSIC)
SOUND(FIRES_G, "tunes/fires-g", 1, MUSIC)
SOUND(FIRES_H, "tunes/fires-h", 1, MUSIC)
SOUND(FIRES_I, "tunes/fires-i", 1, MUSIC)
SOUND(FIRES_J, "tunes/fires-j", 1, MUSIC)
SOUND(FIRES_K, "tunes/fires-k", 1, MUSIC)
SOUND(FIRES_L, "tunes/fires-l", 1, MUSIC)
