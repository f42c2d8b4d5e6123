/* A save's contents as they are behind its checksums: keys and values, each after its length. */
#pragma once

#include "sim/sim.h"

void rows_pack(Sim *sim, Buffer *input);
/* The caller's to destroy. Rows that it would refuse are left out. */
Ledger *rows_unpack(Bytes input);

/* Changes one row of `input`, mostly by one of its numbers, perhaps borrowing from `other`. Changes
 * to bare bytes would break a length or a range nearly every time. */
void rows_mutate(Bytes input, Bytes other, uint64_t seed, Buffer *out);
