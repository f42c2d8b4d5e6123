#include "screens/play/cards.h"

#include "screens/common/strip.h"
#include "screens/journal/pack/uses.h"
#include "screens/map/spots.h"
#include "screens/story/people/chapter.h"
#include "sim/features/story/story.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    CARD_TICKS = 260,
    CARD_TICKS_QUEUED = 180, /* when another waits... */
    GLANCE_TICKS = 80,       /* ...and for one with only a name to read */
    FRESH_TICKS = 4 * TICKS_PER_SECOND,
    SLIDE_TICKS = 20,
    MEDAL = 32,
    SPARK_ROOM = 22, /* round a card, for its medal and sparks */
    ABOUT_BYTES = 512,
    ABOUT_WIDTH = 200,
    SIGHT_MARGIN = 16, /* an animal nearer to the edge than this is not yet in the picture */
};

/* What has been won goes before any passing sight that is still to show. */
static void add_card(Cards *cards, Card card) {
    if (cards->count == CARDS_MAX) {
        return;
    }
    size_t at = cards->count++;
    for (; at > (cards->age > 0) && !card.stale_at && cards->list[at - 1].stale_at; at--) {
        cards->list[at] = cards->list[at - 1];
    }
    cards->list[at] = card;
}

static void add_sight(Cards *cards, const Sim *sim, Card card) {
    card.stale_at = sim->tick + FRESH_TICKS;
    add_card(cards, card);
}

static void drop_first(Cards *cards) {
    cards->age = 0;
    cards->count--;
    memmove(cards->list, cards->list + 1, cards->count * sizeof(Card));
}

static bool is_stale(const Card *card, const Sim *sim) {
    return (card->stale_at && card->stale_at < sim->tick) ||
           (card->item && !sim_has(sim, card->item));
}

static void drop_stale(Cards *cards, const Sim *sim) {
    while (cards->count > 0 && cards->age == 0 && is_stale(&cards->list[0], sim)) {
        drop_first(cards);
    }
}

void cards_init(Cards *cards, const Sim *sim) {
    for (ItemId item = 0; item < ITEM_COUNT; item++) {
        if (sim_has(sim, item)) {
            id_set_add(&cards->carried, item);
        }
    }
}

static Card animal_card(AnimalId animal, const char *heading) {
    return (Card){ANIMALS[animal].sprite, 0, heading, wording_capitalised(ANIMALS[animal].name),
                  .animal = animal};
}

static bool opens_chapter(const Sim *sim, SceneId scene) {
    int32_t towers = (story_chapter(sim) - 1) * CHAPTER_TOWERS;
    return towers > 0 && TOWER_PARTS[towers - 1].lit == scene;
}

static void hear_find(Cards *cards, const Sim *sim, Event event, bool prizes) {
    switch (event.kind) {
    case EVENT_GAINED:
        if (id_set_add(&cards->carried, (uint32_t)event.subject) &&
            (prizes || ITEMS[event.subject].most == 1)) {
            const ItemInfo *item = &ITEMS[event.subject];
            add_card(cards,
                     (Card){item->icon, 0, "New in your pack", wording_capitalised(item->name),
                            item->about, .item = (ItemId)event.subject, .sound = SOUND_DISCOVERY});
        }
        break;
    case EVENT_BIOME:
        add_sight(cards, sim,
                  (Card){SPRITE_MARK_TREES, 0, "New biome",
                         .name = wording_capitalised(BIOMES[event.subject].name)});
        break;
    case EVENT_ANIMAL:
        if (event.amount) {
            add_card(cards, animal_card((AnimalId)event.subject, "New friend"));
        } else {
            id_set_add(&cards->unseen, (uint32_t)event.subject);
        }
        break;
    case EVENT_RELIC:
        add_card(cards, (Card){SPRITE_ICON_RELICS, event.subject,
                               sim->mode == MODE_STORY ? "Relic earned" : "Relic found",
                               .name = wording_capitalised(RELICS[event.subject].name)});
        break;
    case EVENT_LANDMARK: {
        Spot spot = map_spot_of_landmark(sim, (Landmark){(LandmarkKind)event.subject, event.tile});
        add_sight(cards, sim,
                  (Card){spot.sprite, spot.cell, event.amount ? "New landmark" : NULL,
                         .name = spot.name});
        break;
    }
    case EVENT_STORY:
        if (event.subject == STORY_SCENE_TOLD && opens_chapter(sim, (SceneId)event.amount)) {
            add_card(cards, (Card){.sound = SOUND_REVEAL, .chapter = story_chapter(sim)});
        }
        break;
    case EVENT_REVEALED:
        add_sight(cards, sim, (Card){SPRITE_ICON_MAP, .name = {"Your map has grown"}});
        break;
    default:
        break;
    }
}

void cards_hear(Cards *cards, const Sim *sim, const Events *events, bool prizes) {
    int recipes = 0;
    for (size_t i = 0; i < events->count; i++) {
        hear_find(cards, sim, events->list[i], prizes);
        recipes += events->list[i].kind == EVENT_RECIPE;
    }
    if (recipes > 0 && prizes) {
        const RecipeInfo *recipe = &RECIPES[events_find(events, EVENT_RECIPE)->subject];
        add_card(cards, (Card){recipe->icon, 0, "New recipe", wording_capitalised(recipe->name),
                               recipe->about, .others = recipes - 1});
    }
}

/* Where the nearest of that kind has its feet, if any is well inside the picture. */
static bool find_animal(const App *app, AnimalId kind, SDL_Point *feet) {
    const Wildlife *wildlife = wildlife_of(app->sim);
    SDL_Rect picture = ui_inset(canvas_bounds(app->canvas), SIGHT_MARGIN);
    ui_cut_top(&picture, 2 * SIGHT_MARGIN, 0);
    int64_t least = INT64_MAX;
    for (const Animal *animal = wildlife->animals; animal < wildlife->animals + ANIMALS_MAX;
         animal++) {
        if (animal->kind != kind || !sim_outdoors(app->sim)) {
            continue;
        }
        SDL_Point at = scene_canvas_point(app->scene, position_pixel(animal->position));
        int64_t distance = tile_distance(position_tile(animal->position), sim_tile(app->sim));
        if (SDL_PointInRect(&at, &picture) && distance < least) {
            least = distance;
            *feet = at;
        }
    }
    return least < INT64_MAX;
}

/* Only into an empty queue, since the animal will not wait its turn. */
static void look_for_unseen(Cards *cards, const App *app) {
    IdSet still = {0};
    for (AnimalId kind = ANIMAL_NONE + 1; kind < ANIMAL_COUNT; kind++) {
        SDL_Point feet;
        if (!id_set_has(&cards->unseen, kind)) {
            continue;
        }
        if (cards->count == 0 && find_animal(app, kind, &feet)) {
            add_sight(cards, app->sim, animal_card(kind, "New animal"));
        } else {
            id_set_add(&still, kind);
        }
    }
    cards->unseen = still;
}

void cards_tick(Cards *cards, const App *app) {
    drop_stale(cards, app->sim);
    look_for_unseen(cards, app);
    if (cards->count == 0) {
        return;
    }
    const Card *card = &cards->list[0];
    if (cards->age == SLIDE_TICKS && card->sound) {
        ui_sound(app->ui, card->sound);
    }
    bool hurried = cards->count > 1 && !card->chapter &&
                   cards->age >= (card->about ? CARD_TICKS_QUEUED : GLANCE_TICKS);
    if (hurried || (card->item && !sim_has(app->sim, card->item))) {
        cards_skip(cards);
    }
    if (++cards->age == CARD_TICKS) {
        drop_first(cards);
    }
}

void cards_wait(Cards *cards, const Sim *sim) {
    if (cards->age > 0 && (cards->list[0].stale_at || cards->age >= GLANCE_TICKS)) {
        drop_first(cards);
    }
    cards->age = 0;
    drop_stale(cards, sim);
}

bool cards_skip(Cards *cards) {
    if (cards->count > 0) {
        cards->age = MAX(cards->age, CARD_TICKS - FADE_TICKS);
    }
    return cards->count > 0;
}

/* From 1 to 0, by way of a little less. */
static float springing(int32_t age) {
    float left = 1 - (float)CLAMP(age, 0, SLIDE_TICKS) / SLIDE_TICKS;
    return left * left * (3 * left - 2);
}

static void draw_medal(App *app, const Card *card, SDL_Point corner, int32_t age) {
    static const SDL_Point SPARKS[] = {{-4, -4}, {20, -6}, {-2, 20}, {22, 18}};
    const SpriteInfo *icon = &SPRITES[card->icon];
    const SpriteInfo *spark = &SPRITES[SPRITE_SPARKLE];
    canvas_sprite(app->canvas, SPRITE_MEDAL, 0, corner.x, corner.y);
    canvas_sprite(app->canvas, card->icon, card->cell, corner.x + (MEDAL - icon->width) / 2,
                  corner.y + (MEDAL - icon->height) / 2 -
                      (int)(10 * springing(age - SLIDE_TICKS / 2)));
    for (int i = 0; i < (int)COUNT_OF(SPARKS); i++) {
        int since = age - SLIDE_TICKS - 11 * i;
        if (since >= 0 && since < spark->count * spark->frame_ticks) {
            canvas_sprite(app->canvas, SPRITE_SPARKLE, since / spark->frame_ticks,
                          corner.x + SPARKS[i].x, corner.y + SPARKS[i].y);
        }
    }
}

static void tell_about(const Sim *sim, const Card *card, char about[ABOUT_BYTES]) {
    if (card->others > 0) {
        text_format(about, ABOUT_BYTES, "and %d more", card->others);
    } else if (card->item) {
        Phrase built = uses_built(sim, card->item);
        Phrase wanted = uses_wanted(sim, card->item);
        text_format(about, ABOUT_BYTES, "%s%s%s%s%s", card->about, *built.text ? "\n" : "",
                    built.text, *wanted.text ? "\n" : "", wanted.text);
    } else {
        text_format(about, ABOUT_BYTES, "%s", card->about ? card->about : "");
    }
}

static void draw_reward(Cards *cards, App *app, SDL_Point corner, int fade) {
    Canvas *canvas = app->canvas;
    const Card *card = &cards->list[0];
    int32_t age = app->settings.reduced_motion ? CARD_TICKS : cards->age;
    char about[ABOUT_BYTES];
    tell_about(app->sim, card, about);
    int width = MAX(text_width(canvas, FACE_HEADING, card->name.text),
                    text_width(canvas, FACE_TEXT, card->heading));
    SDL_Point more = text_wrapped_size(canvas, FACE_TEXT, about, MAX(width, ABOUT_WIDTH));
    SDL_Rect tag = {corner.x + MEDAL / 2 - (int)(60 * springing(age)), corner.y,
                    MEDAL / 2 + MAX(width, more.x) + 12,
                    TEXT_HEIGHT + text_line_height(FACE_HEADING) + more.y + 7};
    cards->fader.reach = -SPARK_ROOM;
    fader_begin(&cards->fader, app, ui_inset(tag, -SPARK_ROOM), fade);
    canvas_panel(canvas, SPRITE_PANEL_PARCHMENT, tag);
    int x = tag.x + MEDAL / 2 + 4;
    TextStyle name = ui_ink_on(app->ui, PANEL_PARCHMENT, INK_HEADING);
    name.face = FACE_HEADING;
    text_draw_styled(canvas, card->heading, x, tag.y + 3,
                     ui_ink_on(app->ui, PANEL_PARCHMENT, INK_SOFT));
    text_draw_styled(canvas, card->name.text, x, tag.y + TEXT_HEIGHT + 2, name);
    text_draw_wrapped(canvas, about,
                      (SDL_Rect){x, tag.y + tag.h - more.y - 5, MAX(width, ABOUT_WIDTH), more.y},
                      ui_ink_on(app->ui, PANEL_PARCHMENT, INK_PLAIN));
    draw_medal(app, card, (SDL_Point){tag.x - MEDAL / 2, tag.y + 3}, age);
    fader_end(&cards->fader, app);
}

static void draw_title(Cards *cards, App *app, int fade) {
    if (cards->age < FADE_TICKS || cards->band.w != canvas_bounds(app->canvas).w) {
        cards->band = chapter_place(app);
    }
    cards->fader.reach = 0;
    fader_begin(&cards->fader, app, cards->band, fade);
    chapter_draw(app, cards->list[0].chapter, cards->band,
                 app->settings.reduced_motion ? CARD_TICKS : cards->age);
    fader_end(&cards->fader, app);
}

void cards_draw(Cards *cards, App *app, SDL_Rect above) {
    if (cards->count == 0) {
        return;
    }
    const Card *card = &cards->list[0];
    SDL_Point corner = {above.x + 1, above.y + above.h + UI_GAP};
    int fade = fader_fade(cards->age, CARD_TICKS - cards->age);
    SDL_Point feet;
    if (card->chapter) {
        draw_title(cards, app, fade);
    } else if (card->heading) {
        draw_reward(cards, app, corner, fade);
    } else {
        Strip strip = {.icon = card->icon, .cell = card->cell, .text = card->name.text};
        SDL_Rect area = strip_area(app, &strip, corner.x, corner.y, ALIGN_LEFT);
        cards->fader.reach = 0;
        fader_show_strip(&cards->fader, app, &strip, area, fade);
    }
    if (card->animal && find_animal(app, card->animal, &feet)) {
        int bob = app->settings.reduced_motion ? 0 : ABS(cards->age / 8 % 4 - 2);
        int height =
            zoom_rect(canvas_zoom(app->land), (SDL_Rect){.h = SPRITES[card->icon].height}).h;
        canvas_sprite_styled(app->canvas, SPRITE_MARK_POINTER, SOUTH, feet.x - 8,
                             feet.y - height - 14 - bob, (SpriteStyle){.fade = fade});
    }
}
