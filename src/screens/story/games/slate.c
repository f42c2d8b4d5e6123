#include "screens/story/games/slate.h"

#include "screens/play/hud.h"
#include "sim/features/games/bells.h"
#include "words/words.h"

enum {
    WIDTH = 94, /* of the margin beside a field, in the smallest window */
    BORDER = 6,
    ROW = 20,
    KEY_ROW = 12,
    KEY_ROWS = 3,
    MARK_PIXELS = 9,
    MARK_COLUMNS = 3,
    MARKING_TICKS = 5,
    LEAST_TRIES = 3, /* that there are rows for */
};

static void draw_cell(Canvas *canvas, SpriteId sprite, int cell, SDL_Point middle) {
    canvas_sprite(canvas, sprite, cell, middle.x - SPRITES[sprite].width / 2,
                  middle.y - SPRITES[sprite].height / 2);
}

static void draw_mark(Canvas *canvas, PealMark mark, SDL_Point middle) {
    draw_cell(canvas, SPRITE_SLATE_MARK, (int)(PEAL_IN_PLACE - mark), middle);
}

/* Where marks are only counted they are heaped at the end of the row, and the bells close up. */
static SDL_Point bell_point(const Game *game, SDL_Rect row, int32_t place) {
    bool placed = bells_marks_are_placed(game);
    int room = placed ? row.w : row.w - MARK_COLUMNS * MARK_PIXELS;
    return (SDL_Point){row.x + room * (2 * place + 1) / (2 * bells_length(game)),
                       row.y + (placed ? 6 : ROW / 2)};
}

static SDL_Point mark_point(const Game *game, SDL_Rect row, int32_t place) {
    int columns = bells_length(game) == 4 ? 2 : MARK_COLUMNS;
    int rows = (bells_length(game) + columns - 1) / columns;
    if (bells_marks_are_placed(game)) {
        return (SDL_Point){bell_point(game, row, place).x, row.y + ROW - 5};
    }
    return (SDL_Point){row.x + row.w - (columns - place % columns) * MARK_PIXELS + 5,
                       row.y + ROW / 2 + (2 * (place / columns) + 1 - rows) * MARK_PIXELS / 2};
}

static void draw_try(Canvas *canvas, const Game *game, SDL_Rect row, const Peal *tried,
                     int32_t rung, int64_t marked) {
    PealMarks marks = bells_marks(game, &game->peal, tried);
    for (int32_t place = 0; place < bells_length(game); place++) {
        SDL_Point at = bell_point(game, row, place);
        if (place < rung) {
            draw_cell(canvas, SPRITE_EMBLEM, tried->bells[place], at);
        } else {
            canvas_fill(canvas, (SDL_Rect){at.x - 4, at.y + 4, 8, 1},
                        place == rung ? COLOUR_FLAME_1 : COLOUR_STONE_3);
        }
        if (place < marked) {
            draw_mark(canvas, marks.of[place], mark_point(game, row, place));
        }
    }
}

static void draw_key(App *app, SDL_Rect area) {
    static const SentenceId MEANINGS[] = {[PEAL_ABSENT] = SAY_MARK_ABSENT,
                                          [PEAL_ELSEWHERE] = SAY_MARK_ELSEWHERE,
                                          [PEAL_IN_PLACE] = SAY_MARK_IN_PLACE};
    canvas_fill(app->canvas, (SDL_Rect){area.x, area.y, area.w, 1}, COLOUR_STONE_2);
    for (PealMark mark = PEAL_ABSENT; mark <= PEAL_IN_PLACE; mark++) {
        int y = area.y + 1 + (int)(PEAL_IN_PLACE - mark) * KEY_ROW;
        draw_mark(app->canvas, mark, (SDL_Point){area.x + MARK_PIXELS / 2, y + TEXT_HEIGHT / 2});
        text_draw_fitted(app->canvas, words_for(app->sim, SAYING(MEANINGS[mark])).text,
                         area.x + MARK_PIXELS + 1, y, area.w - MARK_PIXELS - 1,
                         (TextStyle){.colour = COLOUR_STONE_5});
    }
}

/* Of the bells and the player. */
static int count_covered(const App *app, const Game *game, SDL_Rect area) {
    SDL_Rect player = scene_player_rect(app->scene);
    int count = (int)SDL_HasIntersection(&player, &area);
    for (int32_t i = 0; i < game->count; i++) {
        SDL_Rect bell = scene_tile_rect(app->scene, game->pieces[i].tile);
        bell = (SDL_Rect){bell.x, bell.y - 2 * bell.h, bell.w, 3 * bell.h};
        count += (int)SDL_HasIntersection(&bell, &area);
    }
    return count;
}

/* It keeps to one side until the other would cover less. */
static SDL_Rect place_slate(Slate *slate, const App *app, const Game *game, int rows) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect field = scene_field_rect(app->scene);
    int rest = 2 * BORDER + KEY_ROWS * KEY_ROW + 3;
    int top = (bounds.h - rest - (SLATE_TRIES + 1) * ROW) / 2 + HUD_EDGE;
    int left = field.x - WIDTH - 1;
    int right = field.x + field.w + 1;
    SDL_Rect sides[] = {
        {CLAMP(left, 1, bounds.w / 2), top, WIDTH, rest + rows * ROW},
        {CLAMP(right, bounds.w / 2, bounds.w - WIDTH - 1), top, WIDTH, rest + rows * ROW}};
    if (count_covered(app, game, sides[!slate->on_right]) <
        count_covered(app, game, sides[slate->on_right])) {
        slate->on_right = !slate->on_right;
    }
    return sides[slate->on_right];
}

void slate_draw(Slate *slate, App *app, const Game *game) {
    int32_t tries = bells_tries(game);
    int32_t length = bells_length(game);
    int64_t marked =
        app->settings.reduced_motion ? length : (app->sim->tick - slate->marked_at) / MARKING_TICKS;
    SDL_Rect area = place_slate(slate, app, game, MAX(tries, LEAST_TRIES) + 1);
    fader_begin(&slate->fader, app, area, 0);
    canvas_panel(app->canvas, SPRITE_PANEL_SLATE, area);
    area = ui_inset(area, BORDER);
    draw_key(app, ui_cut_bottom(&area, KEY_ROWS * KEY_ROW + 2, 0));
    for (int32_t i = 0; i < tries; i++) {
        SDL_Rect row = ui_cut_top(&area, ROW, 0);
        canvas_fill(app->canvas, (SDL_Rect){row.x, row.y + ROW - 1, row.w, 1}, COLOUR_STONE_1);
        draw_try(app->canvas, game, row, &game->slate[i], length,
                 i == tries - 1 && game->cheer == 0 ? marked : length);
    }
    draw_try(app->canvas, game, ui_cut_top(&area, ROW, 0), &game->ringing, game->rung,
             game->cheer > 0 ? marked : 0);
    fader_end(&slate->fader, app);
}
