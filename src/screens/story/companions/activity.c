/* Asks for a name once an animal is won, and shows it when the animal is petted. */
#include "screens/play/activity.h"

#include "screens/story/companions/naming.h"
#include "sim/features/companions/companions.h"

enum {
    /* Keys that were held for the last round must not be typed into its name. */
    NAMING_TICKS = 100,
    TAG_TICKS = 90,
    TAG_HEIGHT = 40, /* pixels over its tile's middle */
};

typedef struct {
    CompanionId unnamed, tagged;
    int64_t won_at, tagged_at; /* ticks */
    TilePoint tile;            /* of the one that is tagged */
} Names;

static void hear(void *state, App *app, const Events *events) {
    Names *names = state;
    for (size_t i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind == EVENT_COMPANION && event.subject == COMPANION_WON && !app->playback) {
            names->unnamed = (CompanionId)event.amount;
            names->won_at = app->sim->tick;
        } else if (event.kind == EVENT_COMPANION && event.subject == COMPANION_PETTED) {
            names->tagged = (CompanionId)event.amount;
            names->tagged_at = app->sim->tick;
            names->tile = event.tile;
        }
    }
}

static Transition draw(void *state, App *app) {
    Names *names = state;
    const Sim *sim = app->sim;
    if (names->tagged && sim->tick - names->tagged_at < TAG_TICKS) {
        SDL_Point at = scene_canvas_point(app->scene, tile_middle(names->tile));
        text_draw_styled(
            app->canvas, companions_of(sim)->kept[names->tagged].name, at.x, at.y - TAG_HEIGHT,
            (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_INK, .align = ALIGN_CENTRE});
    }
    CompanionId id = names->unnamed;
    if (id && sim->tick - names->won_at >= NAMING_TICKS && !sim->player.moving &&
        !ui_covered(app->ui)) {
        names->unnamed = COMPANION_NONE;
        return SCREEN_PUSH(naming_screen(sim, id));
    }
    return SCREEN_STAY;
}

const Activity COMPANIONS_ACTIVITY = {&COMPANIONS_FEATURE, sizeof(Names), .hear = hear,
                                      .draw = draw};
