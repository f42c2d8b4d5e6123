#include "screens/play/sights.h"

#include "render/story/people/speaker.h"
#include "render/story/vaults/view.h"
#include "sim/features/vaults/vaults.h"

enum { PERSON_WORTH = 64 /* pixels of a field, for each of theirs */ };

static SDL_Rect board_rect(const App *app, const Board *board) {
    BoardView view = board_view(canvas_bounds(app->land), board);
    SDL_Rect area = board_view_square(view, square_at(1, 1));
    area.w *= board->width - 2;
    area.h *= board->height - 2;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].piece == PIECE_LAMP) {
            SDL_Rect in_wall = board_view_square(view, square);
            SDL_UnionRect(&area, &in_wall, &area);
        }
    }
    return zoom_rect(canvas_zoom(app->land), area);
}

Sights sights_of(const App *app) {
    if (vaults_inside(app->sim)) {
        const VaultRoom *room = vaults_room(app->sim);
        return (Sights){.field = room ? board_rect(app, &room->attempt.now) : (SDL_Rect){0}};
    }
    Sights sights = {scene_player_rect(app->scene), .field = scene_field_rect(app->scene)};
    TilePoint tile;
    if (speaker_find(app->sim, speaker_now(app->sim), &tile)) {
        sights.speaker = scene_tile_rect(app->scene, tile);
        sights.speaker.y -= sights.speaker.h;
        sights.speaker.h *= 2;
    }
    return sights;
}

static int overlap(SDL_Rect sight, SDL_Rect panel) {
    SDL_Rect both;
    return SDL_IntersectRect(&sight, &panel, &both) ? both.w * both.h : 0;
}

int sights_lost(const Sights *sights, SDL_Rect panel) {
    return PERSON_WORTH * (overlap(sights->player, panel) + overlap(sights->speaker, panel)) +
           overlap(sights->field, panel);
}
