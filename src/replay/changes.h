/* The state that a recording carries. At each checkpoint it holds the rows that have changed, each
 * deflated with its value before as the dictionary, which makes a long row that gained a few bytes
 * cost a few bytes. Both sides keep a ledger of the state so far, to deflate and inflate against.
 */
#pragma once

#include "world/ledger.h"

/* Appends the packed value to `packed`, and puts the row in `so_far`. A row that is erased, with a
 * NULL value.data, packs to nothing. */
void change_pack(Ledger *so_far, Bytes key, Bytes value, Buffer *packed);
bool change_unpack(Ledger *so_far, Bytes key, Bytes packed, Error *error);
