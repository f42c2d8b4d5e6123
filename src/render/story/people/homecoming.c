#include "render/story/people/homecoming.h"

#include "render/scene/props.h"
#include "render/story/people/speaker.h"
#include "sim/features/story/story.h"

enum {
    WALK_TILES = 6,  /* at most */
    TILE_TICKS = 26, /* to cross one */
    DUE_TICKS = 290, /* from the lighting: its flare is over, and the talk has begun */
    HURRY = 4,       /* times as fast, once it is their turn to speak */
    WELCOME_TICKS = 60,
    HOP_TICKS = 20,
    HOP_HEIGHT = 5,
    UNFURL_TICKS = 20,
    BANNER_HEIGHT = 14, /* pixels from the tower's foot to the bottom of its cell */
    HEAD_HEIGHT = 26,
};

static int open_tiles(const Sim *sim, TilePoint tile, Direction way) {
    int open = 0;
    for (; open < WALK_TILES; open++) {
        tile = tile_toward(tile, way);
        if (tile_footing(sim_tile_at(sim, tile)) != FOOTING_FREE) {
            break;
        }
    }
    return open;
}

void homecoming_hear(Homecoming *homecoming, const Effects *effects, const Sim *sim, Event event) {
    static const Direction WAYS[] = {EAST, SOUTH, SOUTH_EAST, SOUTH_WEST, NORTH_EAST};
    if (event.kind != EVENT_STORY || event.subject != STORY_KEEPER_HOME || effects->calm) {
        return;
    }
    *homecoming =
        (Homecoming){(KeeperId)event.amount, event.tile, SOUTH, 1, DUE_TICKS + WELCOME_TICKS};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        int open = open_tiles(sim, event.tile, WAYS[i]);
        homecoming->comes_from = open > homecoming->tiles ? WAYS[i] : homecoming->comes_from;
        homecoming->tiles = MAX(homecoming->tiles, open);
    }
}

static int ticks_away(const Homecoming *homecoming) {
    return MAX(homecoming->left - WELCOME_TICKS, 0);
}

void homecoming_tick(Homecoming *homecoming, Effects *effects, const Sim *sim) {
    if (ticks_away(homecoming) == 0) {
        homecoming->left -= homecoming->left > 0;
        return;
    }
    bool awaited = ticks_away(homecoming) <= DUE_TICKS - FLARE_TICKS &&
                   who_equal(speaker_now(sim), who_keeper(homecoming->keeper));
    homecoming->left -= MIN(awaited ? HURRY : 1, ticks_away(homecoming));
    if (ticks_away(homecoming) == 0) {
        PixelPoint tower = tile_middle(story_of(sim)->towers[story_of(sim)->told - 1]);
        effects_hearts(effects, tile_middle(homecoming->door), HEAD_HEIGHT);
        effects_twinkle(effects, (PixelPoint){tower.x + TILE_PIXELS / 2, tower.y - BANNER_HEIGHT},
                        8);
    }
}

int homecoming_walk(const Homecoming *homecoming, Bystander *one) {
    int away = ticks_away(homecoming);
    int whole = homecoming->tiles * TILE_TICKS;
    if (away == 0 || !who_equal(one->person.who, who_keeper(homecoming->keeper))) {
        return 0;
    }
    DirectionInfo way = DIRECTIONS[homecoming->comes_from];
    one->from = tile_offset(one->tile, way.x * homecoming->tiles, way.y * homecoming->tiles);
    one->along = ALONG_WHOLE * MAX(whole - away, 0) / whole;
    one->facing = tile_bearing(one->from, one->tile);
    return CLAMP(OPAQUE - OPAQUE * (whole - away) / TILE_TICKS, 0, OPAQUE);
}

int homecoming_hop(const Homecoming *homecoming, Who who) {
    int along = ticks_away(homecoming) == 0 && who_equal(who, who_keeper(KEEPER_WREN))
                    ? homecoming->left % HOP_TICKS
                    : 0;
    return 4 * HOP_HEIGHT * along * (HOP_TICKS - along) / (HOP_TICKS * HOP_TICKS);
}

void homecoming_add_banners(const Homecoming *homecoming, const Drawing *drawing,
                            Figures *figures) {
    const Story *story = story_of(drawing->sim);
    for (KeeperId keeper = 0; keeper < KEEPER_COUNT && sim_outdoors(drawing->sim); keeper++) {
        int32_t tower = KEEPERS[keeper].tower;
        if (tower == 0 || tower > story->told ||
            !area_contains(drawing->area, story->towers[tower - 1])) {
            continue;
        }
        SDL_Rect foot = props_footprint(drawing, OBJECT_LIT_BEACON, story->towers[tower - 1]);
        SDL_Point base = {foot.x + foot.w / 2, foot.y + foot.h - BANNER_HEIGHT};
        Figure banner = {blit_standing(drawing->canvas, SPRITE_TOWER_BANNER, (int)keeper, base),
                         .depth = foot.y + foot.h - TILE_PIXELS / 2, .screens = true};
        int furled =
            keeper == homecoming->keeper ? homecoming->left - (WELCOME_TICKS - UNFURL_TICKS) : 0;
        banner.blit.style.fade = OPAQUE * CLAMP(furled, 0, UNFURL_TICKS) / UNFURL_TICKS;
        figures_add(figures, drawing->canvas, &banner);
    }
}
