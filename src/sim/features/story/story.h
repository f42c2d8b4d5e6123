/* The Long Watch: twelve towers, the keepers who come home to them, and the tree where the bearings
 * cross. It counts its own towers from wherever the chain of beacons had got to. */
#pragma once

#include "content/tale.h"
#include "sim/features/threads/threads.h"

enum { BEARINGS = 3, STORY_WORD_PARTS = 2 };

/* The subjects of EVENT_STORY. The comments say what `amount` holds. */
typedef enum {
    STORY_KEEPER_HOME, /* KeeperId, at the tile */
    STORY_BEARING,     /* how many there are now */
    STORY_SCENE_TOLD,  /* SceneId; after SCENE_ENDING comes the finale */
    STORY_NEED_MET,    /* NeedId */
} StoryMoment;

typedef struct {
    int32_t told; /* towers lit, up to TOWERS */
    TilePoint towers[TOWERS];
    int32_t briefings; /* that Wren has given of what the tower that is sought lacks, up to WAVES */
    bool lingering;    /* she is still at the last one; or, at the end, everyone is at the tree */
    bool welcoming;    /* the last one's gift and sequel are yet to come */
    bool calling;      /* a scene is to begin by itself */
    bool has_tree, tree_pointed, tree_reached, watch_over;
    TilePoint tree;
    TilePoint found_at; /* where the keeper who was last sought is sitting, or one is visiting */
    SceneId left;       /* the last that the player walked out of */
    IdSet due, seen;    /* SceneIds */
} Story;

typedef struct {
    TilePoint from, toward; /* a line that runs on past `toward`, which is not to be shown */
} Bearing;

typedef struct {
    int32_t count;
    NeedId list[THREADS_MAX + WAVES * WAVE_TROUBLES + 1 /* an ember */];
} Lacks;

extern const Feature STORY_FEATURE;

static inline Story *story_of(const Sim *sim) {
    return sim_state(sim, &STORY_FEATURE);
}

static inline bool story_has_seen(const Sim *sim, SceneId scene) {
    return id_set_has(&story_of(sim)->seen, scene);
}

static inline bool story_has_ended(const Sim *sim) {
    return story_has_seen(sim, SCENE_ENDING);
}

/* From 1. */
int32_t story_chapter(const Sim *sim);
/* Whether the tower that is sought has troubles, of which Wren has yet to tell. */
bool story_needs_briefing(const Sim *sim);
/* What it is known to lack: what there are threads for, and once Wren has been met there, what she
 * has yet to find out about. */
Lacks story_lacks(const Sim *sim);
Saying story_lacks_saying(const Sim *sim);
/* Whether Wren has yet to find out about some of it. */
bool story_has_untold(const Sim *sim);
/* Whether all three bearings are drawn, and the last vault is yet to be finished. */
bool story_seeks_tree(const Sim *sim);
size_t story_bearings(const Sim *sim, Bearing bearings[BEARINGS]);
/* The seed of another world, as places in THING_WORDS. */
void story_word(const Sim *sim, int32_t parts[STORY_WORD_PARTS]);
/* What there is to do apart from any thread: the next tower, or the tree. */
Goal story_goal(const Sim *sim);

/* False while they are nowhere to be found. */
bool story_keeper_tile(const Sim *sim, KeeperId keeper, TilePoint *tile);
bool story_has_news(const Sim *sim, KeeperId keeper);
/* Whether a way down is open under a beacon or a great tree. */
bool story_opens_vault(const Sim *sim, Landmark landmark);

/* The rest is for talk and for threads. */
/* Opens the troubles of the tower that is sought, if that is what Wren is there for. */
bool story_brief(Sim *sim);
/* Of a vault, from 1: where the lens of the tower that is sought lies. */
int32_t story_lens_room(const Sim *sim);
/* Whether she follows that scene with the whole list, since the threads are only part of it. */
bool story_lists_after(const Sim *sim, SceneId scene);
/* The earliest that is due, or SCENE_NONE. */
SceneId story_next_scene(const Sim *sim);
void story_finish_scene(Sim *sim, SceneId scene);
/* It has been told if it is left at its end, or for the second time. */
void story_leave_scene(Sim *sim, SceneId scene, bool for_good);
/* What was asked as the last tower was lit, if this is that; otherwise NULL. */
const Sequel *story_sequel_of(const Sim *sim, const Thread *thread);
/* A keeper to whom the player was sent has an errand for them. */
void story_hear_asked(Sim *sim, KeeperId keeper);
void story_hear_closed(Sim *sim, const Thread *thread);
/* Says that the tower has what it needed, and how much is left. */
void story_tell_progress(Sim *sim, const Thread *closed);
void story_point_to_tree(Sim *sim);
