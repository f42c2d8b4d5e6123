#include "store/ancestry.h"

#include <string.h>

#include "base/os.h"

Ancestry ancestry_of_root(uint64_t digest) {
    return (Ancestry){.count = 1, .milestones = {{digest, 0}}};
}

static void begin_run(Ancestry *ancestry, uint64_t run) {
    if (ancestry->count == ANCESTRY_RUNS_MAX) {
        memmove(ancestry->milestones, ancestry->milestones + 1,
                (size_t)--ancestry->count * sizeof(Milestone));
    }
    ancestry->milestones[ancestry->count++] = (Milestone){run, 0};
}

void ancestry_advance(Ancestry *ancestry) {
    if (!ancestry->running) {
        begin_run(ancestry, os_entropy());
        ancestry->running = true;
    }
    ancestry->milestones[ancestry->count - 1].step++;
}

bool ancestry_descends(const Ancestry *later, const Ancestry *earlier) {
    for (int32_t i = 0; earlier->count > 0 && i < later->count; i++) {
        Milestone sought = earlier->milestones[earlier->count - 1];
        if (later->milestones[i].run == sought.run) {
            return later->milestones[i].step >= sought.step;
        }
    }
    return false;
}

void ancestry_encode(const Ancestry *ancestry, uint64_t digest, Buffer *bytes) {
    buffer_append_varint(bytes, (int64_t)digest);
    for (int32_t i = 0; i < ancestry->count; i++) {
        buffer_append_varint(bytes, (int64_t)ancestry->milestones[i].run);
        buffer_append_varint(bytes, ancestry->milestones[i].step);
    }
}

Ancestry ancestry_decode(Bytes bytes, uint64_t digest) {
    Ancestry ancestry = {0};
    int64_t number = 0;
    bool sound = varint_read(&bytes, &number) && bytes.size > 0;
    bool played_on = (uint64_t)number != digest;
    while (sound && bytes.size > 0 && ancestry.count < ANCESTRY_RUNS_MAX) {
        Milestone *milestone = &ancestry.milestones[ancestry.count++];
        sound = varint_read(&bytes, &number) && varint_read(&bytes, &milestone->step);
        milestone->run = (uint64_t)number;
    }
    if (played_on) {
        begin_run(&ancestry, digest);
    }
    return sound && bytes.size == 0 ? ancestry : ancestry_of_root(digest);
}
