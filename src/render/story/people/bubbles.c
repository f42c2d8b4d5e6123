#include "render/story/people/bubbles.h"

#include "render/story/companions/thoughts.h"
#include "sim/features/talk/talk.h"

enum { HEAD_HEIGHT = 27, EAVES_HEIGHT = 22 }; /* pixels */

static void draw_over(const Drawing *drawing, const Person *person, SDL_Point over) {
    if (talk_is_wanted(drawing->sim, person->who)) {
        int bob = drawing->options.reduced_motion ? 0 : (int)(2 * drawing_wave(drawing, 70, 0));
        canvas_sprite(drawing->canvas, SPRITE_BUBBLE, 0, over.x - TILE_PIXELS / 2,
                      over.y - TILE_PIXELS - 1 + bob);
    } else if (talk_has_errand(drawing->sim, person)) {
        thoughts_draw_bubble(drawing, SPRITE_ICON_ERRANDS, 0, over);
    }
}

void bubbles_draw(const Drawing *drawing, const Person *person, SDL_Point feet) {
    draw_over(drawing, person, (SDL_Point){feet.x, feet.y - HEAD_HEIGHT});
}

static bool is_outside(const Bystanders *outside, Who who) {
    for (size_t i = 0; i < outside->count; i++) {
        if (who_equal(outside->list[i].person.who, who)) {
            return true;
        }
    }
    return false;
}

void bubbles_draw_huts(const Drawing *drawing, const Bystanders *outside) {
    for (int index = 0; index < area_count(drawing->area); index++) {
        if (drawing->tiles[index].object != OBJECT_HUT) {
            continue;
        }
        TilePoint hut = area_tile(drawing->area, index);
        Person person = people_get(drawing->sim, who_dweller(hut));
        if (!person.moved && !is_outside(outside, person.who)) {
            SDL_Point door = drawing_point(drawing, tile_middle(hut));
            draw_over(drawing, &person, (SDL_Point){door.x, door.y - EAVES_HEIGHT});
        }
    }
}
