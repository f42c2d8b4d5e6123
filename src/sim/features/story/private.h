/* What the story's files share, grouped by the file that defines it. */
#pragma once

#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"

/* scenes.c */
/* Unless it has been seen, or is SCENE_NONE. */
void scenes_make_due(Sim *sim, SceneId scene);

/* towers.c */
/* One more of the story's own is lit, at that tile. */
void towers_advance(Sim *sim, TilePoint tile);
/* What turns up with that need of the tower that is sought, or SCENE_NONE. */
SceneId towers_find(const Sim *sim, NeedId need);
/* The gift and the errand that follow on the last tower's being lit, if they are yet to come. */
void towers_welcome(Sim *sim);
bool towers_consider_lighting(const Sim *sim, Prospect *prospect);

/* rope.c */
bool rope_consider_descending(const Sim *sim, Prospect *prospect);
void rope_descend(Sim *sim, const Prospect *prospect);
bool rope_consider_ascending(const Sim *sim, Prospect *prospect);
void rope_ascend(Sim *sim, const Prospect *prospect);

/* tree.c */
void tree_choose(Sim *sim);
void tree_tick(Sim *sim);
