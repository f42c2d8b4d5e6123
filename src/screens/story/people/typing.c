#include "screens/story/people/typing.h"

#include <string.h>

enum { STOP_TICKS = 12, COMMA_TICKS = 5, SYLLABLE_LETTERS = 5 };

static bool takes_no_room(char byte) {
    return byte == TEXT_MARK[0] || ((unsigned char)byte & 0xc0) == 0x80;
}

bool typing_tick(Typing *typing) {
    const char *text = typing->words.text;
    if (typing->rest > 0 || typing_is_done(typing)) {
        typing->rest -= typing->rest > 0;
        return false;
    }
    char letter = text[typing->offset];
    do {
        typing->offset++;
    } while (takes_no_room(text[typing->offset]));
    if (text[typing->offset] == ' ' || text[typing->offset] == '.') {
        typing->rest = strchr(".?!", letter) ? STOP_TICKS : strchr(",:;", letter) ? COMMA_TICKS : 0;
    }
    bool sounds = typing->letters++ % SYLLABLE_LETTERS == 0 && letter != '.';
    if (typing_is_done(typing)) {
        typing_finish(typing);
    }
    return sounds;
}

void typing_finish(Typing *typing) {
    typing->offset = strlen(typing->words.text);
    typing->letters = WORDS_BYTES;
    typing->rest = 0;
}
