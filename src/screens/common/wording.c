#include "screens/common/wording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "words/words.h"

Phrase wording_capitalised(const char *name) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s", name);
    if (name[0] >= 'a' && name[0] <= 'z') {
        phrase.text[0] = (char)(name[0] - 'a' + 'A');
    }
    return phrase;
}

Phrase wording_duration(int64_t ticks) {
    int64_t seconds = ticks / TICKS_PER_SECOND;
    Phrase phrase;
    if (seconds < 3600) {
        text_format(phrase.text, sizeof phrase.text, "%" PRId64 ":%02" PRId64, seconds / 60,
                    seconds % 60);
    } else {
        text_format(phrase.text, sizeof phrase.text, "%" PRId64 ":%02" PRId64 ":%02" PRId64,
                    seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return phrase;
}

Phrase wording_age(int64_t then, int64_t now) {
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
    int64_t seconds = now / NANOSECONDS_PER_SECOND - then / NANOSECONDS_PER_SECOND;
    if (seconds < MINUTE) {
        return (Phrase){"just now"};
    }
    Phrase span = seconds < HOUR      ? wording_count(seconds / MINUTE, "minute")
                  : seconds < 2 * DAY ? wording_count(seconds / HOUR, "hour")
                                      : wording_count(seconds / DAY, "day");
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s ago", span.text);
    return phrase;
}

Phrase wording_date(int64_t when) {
    static const char *const MONTHS[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    char digits[LOCAL_TIME_BYTES];
    os_local_time(when, digits);
    char *rest = digits;
    long year = strtol(rest, &rest, 10);
    long month = labs(strtol(rest, &rest, 10)); /* its dash reads as a minus */
    long day = labs(strtol(rest, &rest, 10));
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%ld %s %ld,%s", day,
                MONTHS[CLAMP(month, 1, 12) - 1], year, rest);
    return phrase;
}

Phrase wording_number(int64_t count) {
    int64_t unit = 1;
    while (count / unit >= 1000) {
        unit *= 1000;
    }
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%" PRId64, count / unit);
    for (unit /= 1000; unit; unit /= 1000) {
        size_t size = strlen(phrase.text);
        text_format(phrase.text + size, sizeof phrase.text - size, ",%03d",
                    (int)(count / unit % 1000));
    }
    return phrase;
}

Phrase wording_count(int64_t count, const char *noun) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s %s%s", wording_number(count).text, noun,
                count == 1 ? "" : "s");
    return phrase;
}

Phrase wording_progress(int64_t rooms, int64_t ticks) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s, %s", wording_count(rooms, "room").text,
                wording_duration(ticks).text);
    return phrase;
}

Phrase wording_way(TilePoint from, TilePoint to) {
    Phrase phrase = {"right here"};
    if (tile_distance(from, to) > 1) {
        text_format(phrase.text, sizeof phrase.text, "%s", words_of_way(from, to).text);
    }
    return phrase;
}

Phrase wording_landmark(const Sim *sim, Landmark landmark) {
    Phrase phrase;
    gen_landmark_name(world_generator(sim->world), landmark, phrase.text);
    return phrase;
}
