#include "render/story/vaults/chamber.h"

#include <string.h>

enum { DEAL_TICKS = 14 };

static void place(Chamber *chamber, const Board *board) {
    *chamber = (Chamber){.placed = true,
                         .before = *board,
                         .now = *board,
                         .facing = chamber->placed ? chamber->facing : MOVE_SOUTH,
                         .ticks = chamber->ticks,
                         .dealt_at = chamber->dealt_at,
                         .moved_at = chamber->ticks - TICKS_PER_SECOND * 60};
}

void chamber_hear(Chamber *chamber, const Sim *sim, Event event) {
    const VaultRoom *room = vaults_inside(sim) ? vaults_room(sim) : NULL;
    if (event.kind == EVENT_ARRIVED) {
        chamber->placed = false;
    }
    if (event.kind != EVENT_VAULT || !room || event.subject == VAULT_SOLVED) {
        return;
    }
    Board before = chamber->placed ? chamber->now : room->attempt.now;
    place(chamber, &room->attempt.now);
    if (event.subject == VAULT_DEALT || event.subject == VAULT_RESET) {
        chamber->dealt_at = chamber->ticks;
        chamber->facing = MOVE_SOUTH;
    } else if (event.subject != VAULT_UNDONE) {
        chamber->before = before;
        chamber->happenings = happenings_between(&before, &chamber->now);
        chamber->facing = event.amount == MOVE_ACT ? MOVE_SOUTH : (Move)event.amount;
        chamber->bumped = event.subject == VAULT_BUMPED && event.amount != MOVE_ACT;
        chamber->steps = room->attempt.count;
        chamber->moved_at = chamber->ticks;
    }
}

const Happening *chamber_happening(const Chamber *chamber, HappeningKind kind) {
    for (int32_t i = 0; i < chamber->happenings.count; i++) {
        if (chamber->happenings.list[i].kind == kind) {
            return &chamber->happenings.list[i];
        }
    }
    return NULL;
}

int chamber_delay(const Chamber *chamber, Happening happening) {
    const Happening *push = chamber_happening(chamber, HAPPENED_PUSHED);
    int pushing = push ? vault_move_ticks(push->from, push->to) : 0;
    int going = vault_move_ticks(chamber->before.player, chamber->now.player);
    switch ((HappeningKind)happening.kind) {
    case HAPPENED_PUSHED:
    case HAPPENED_PLATE_COVERED:
    case HAPPENED_CRYSTAL_LIT:
        return pushing;
    case HAPPENED_ICE_BROKE:
        return vault_move_ticks(chamber->before.player, happening.from) + 2;
    case HAPPENED_TILE_LIT:
        return vault_move_ticks(chamber->before.player, happening.from) / 2;
    case HAPPENED_SLID:
        return going;
    case HAPPENED_WON:
        return MAX(going, pushing);
    default:
        return 0;
    }
}

static void hold_back(Stage *stage) {
    const Chamber *chamber = stage->chamber;
    for (int32_t i = 0; i < chamber->happenings.count; i++) {
        Happening happening = chamber->happenings.list[i];
        float since = stage->age - (float)chamber_delay(chamber, happening);
        bool in_place = happening.kind == HAPPENED_ICE_BROKE || happening.kind == HAPPENED_TILE_LIT;
        if (since < 0 && (in_place || happening.kind == HAPPENED_PUSHED)) {
            stage->board.cells[happening.to] = chamber->before.cells[happening.to];
        } else if (happening.kind == HAPPENED_WON) {
            stage->glory = since;
        }
    }
}

/* In place, from the bottom right, so that no pixel is read after it is written. */
static void enlarge(Canvas *canvas, int scale) {
    for (int y = (canvas->height - 1) / scale * scale; y >= 0 && scale > 1; y -= scale) {
        const Colour *from = canvas_row(canvas, y / scale);
        Colour *to = canvas_row(canvas, y);
        for (int x = (canvas->width - 1) / scale; x >= 0; x--) {
            Colour colour = from[x];
            for (int copy = x * scale; copy < MIN((x + 1) * scale, canvas->width); copy++) {
                to[copy] = colour;
            }
        }
        for (int row = y + 1; row < MIN(y + scale, canvas->height); row++) {
            memcpy(canvas_row(canvas, row), to, (size_t)canvas->width * sizeof *to);
        }
    }
}

void chamber_draw(Chamber *chamber, const Drawing *drawing) {
    Canvas *canvas = drawing->canvas;
    const VaultRoom *room = vaults_room(drawing->sim);
    if (!room) {
        canvas_fill(canvas, canvas_bounds(canvas), COLOUR_INK);
        return;
    }
    if (!chamber->placed || !board_equal(&chamber->now, &room->attempt.now)) {
        place(chamber, &room->attempt.now);
        chamber->dealt_at = chamber->moved_at;
    }
    Stage stage = {
        chamber,
        drawing,
        canvas,
        board_view(canvas_bounds(canvas), &chamber->now),
        chamber->now,
        .calm = drawing->options.reduced_motion,
        .age = MAX((float)(chamber->ticks - chamber->moved_at - 1) + drawing->fraction, 0.0F),
        .glory = puzzle_status(&chamber->now) == PUZZLE_WON ? 1000 : -1};
    hold_back(&stage);
    beam_trace(&stage.board, &stage.beam);

    SDL_Rect picture = {0, 0, stage.view.size.x, stage.view.size.y};
    SDL_Rect clip = canvas_clip(canvas, picture);
    masonry_draw(&stage);
    masonry_shade(&stage);
    beams_draw(&stage);
    pieces_draw(&stage);
    flourishes_draw(&stage);
    int64_t dealing = DEAL_TICKS - MIN(chamber->ticks - chamber->dealt_at, DEAL_TICKS);
    canvas_blend(canvas, picture, COLOUR_INK, (int)(OPAQUE * dealing / DEAL_TICKS));
    canvas_unclip(canvas, clip);
    enlarge(canvas, stage.view.scale);
}
