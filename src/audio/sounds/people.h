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
