#include "replay/changes.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    RAW_WINDOW = -15, /* 32 KiB, with no header: the checkpoint's digest is the check */
    MEMORY_LEVEL = 4, /* rows are small, and a larger table takes longer to clear than to use */
    PACKED_BYTES_MAX = ROW_VALUE_BYTES_MAX + 1024,
};

void change_pack(Ledger *so_far, Bytes key, Bytes value, Buffer *packed) {
    if (value.data) {
        Bytes before = ledger_stored(so_far, key);
        uint8_t bytes[PACKED_BYTES_MAX];
        z_stream stream = {.next_in = value.data,
                           .avail_in = (uInt)value.size,
                           .next_out = bytes,
                           .avail_out = sizeof bytes};
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY);
        deflateSetDictionary(&stream, before.data, (uInt)before.size);
        deflate(&stream, Z_FINISH);
        buffer_append(packed, bytes, stream.total_out);
        deflateEnd(&stream);
    }
    Error unused; /* the key is a ledger's own */
    ledger_replace(so_far, key, value, &unused);
}

bool change_unpack(Ledger *so_far, Bytes key, Bytes packed, Error *error) {
    if (packed.size == 0) {
        return ledger_replace(so_far, key, (Bytes){0}, error);
    }
    Bytes before = ledger_stored(so_far, key);
    uint8_t bytes[ROW_VALUE_BYTES_MAX];
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = bytes,
                       .avail_out = sizeof bytes};
    bool whole = inflateInit2(&stream, RAW_WINDOW) == Z_OK &&
                 (before.size == 0 ||
                  inflateSetDictionary(&stream, before.data, (uInt)before.size) == Z_OK) &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END;
    Bytes value = {bytes, stream.total_out};
    inflateEnd(&stream);
    return whole ? ledger_replace(so_far, key, value, error)
                 : error_set(error, "this change is damaged");
}
