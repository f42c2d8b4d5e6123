/* Unicode's NFKC case folding, fixed at Unicode 15.0 whichever utf8proc is linked. Seeds are hashed
 * in this form, so it must never change. */
#pragma once

#include "base/bytes.h"

/* Appends the folded form of valid UTF-8. Characters that came after Unicode 15.0 pass through as
 * they are. False, naming it, for a character that the linked utf8proc is too old to fold. */
bool folding_apply(const char *text, Buffer *folded, Error *error);
