/* A postcard is a PNG that carries a place code in a text chunk. Whoever draws the picture also
 * puts the code in its caption, since chat programs strip chunks. */
#pragma once

#include "gen/seed.h"
#include "image/image.h"

enum { POSTCARD_BYTES_MAX = 64 << 20 };

#define POSTCARD_KEY "Wanderseed place"
/* For any picture that gives no code. */
#define POSTCARD_ADVICE "If it is a postcard, type the code in its caption as the seed"

bool postcard_save(const Image *picture, const char *code, const char *path, Error *error);

/* Both give the code alone, and keep no pixels. */
bool postcard_decode(Bytes png, Seed *seed, Error *error);
bool postcard_load(const char *path, Seed *seed, Error *error);
