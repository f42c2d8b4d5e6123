/* What makes a world a story: its chapters. */
#pragma once

#include "sim/feature.h"

enum { CHAPTERS = 4, CHAPTER_BEACONS = 3 };

extern const Feature STORY_FEATURE;

/* From 1. */
int32_t story_chapter(const Sim *sim);
