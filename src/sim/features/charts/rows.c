/* A chart as it is stored. */
#include "sim/features/charts/charts.h"

static void code_claim(Codec *codec, Claim *claim) {
    claim->kind = codec_choice(codec, claim->kind, CLAIM_KIND_COUNT);
    claim->denied = codec_number(codec, claim->denied, 0, claim_can_be_denied(claim->kind)) != 0;
    claim->symbol = (Symbol)codec_number(codec, claim->symbol, SYMBOL_WATER, SYMBOL_COUNT - 1);
    if (claim_has_other(claim->kind)) {
        claim->other = (Symbol)codec_number(codec, claim->other, SYMBOL_WATER, SYMBOL_COUNT - 1);
    }
    codec_count(codec, &claim->number, CLAIM_NUMBER_MAX);
}

static void code_note(Codec *codec, ChartNote *note, ChartClue *clue, TilePoint base) {
    note->place.kind = codec_choice(codec, note->place.kind, LANDMARK_COUNT + 1);
    codec_tile_from(codec, &note->place.tile, base);
    codec_tile_from(codec, &note->tile, note->place.tile);
    note->state = codec_choice(codec, note->state, NOTE_STATE_COUNT);
    clue->form = codec_choice(codec, clue->form, CLUE_FORM_COUNT);
    code_claim(codec, &clue->claims[0]);
    if (clue->form != CLUE_PLAIN) {
        code_claim(codec, &clue->claims[1]);
    }
}

void chart_code(Codec *codec, Chart *chart) {
    ChartPuzzle *puzzle = &chart->puzzle;
    codec_count(codec, &puzzle->grid.side, CHART_SIDE_MAX);
    if (puzzle->grid.side == 0) {
        return;
    }
    TilePoint origin = room_origin(chart->corner);
    codec_tile(codec, &origin);
    chart->corner = tile_room(origin);
    codec_count(codec, &chart->level, CHART_LEVELS - 1);
    Squares all = grid_all(&puzzle->grid);
    EACH_SQUARE(square, all) {
        uint8_t *symbol = &puzzle->grid.symbols[square];
        *symbol = (uint8_t)codec_choice(codec, *symbol, SYMBOL_COUNT);
        codec_count(codec, &chart->spots[square], ROOM_TILES - 1);
    }
    codec_count(codec, &puzzle->answer, CHART_SQUARES - 1);
    codec_count(codec, &puzzle->count, CHART_CLUES_MAX);
    for (int32_t i = 0; i < puzzle->count; i++) {
        code_note(codec, &chart->notes[i], &puzzle->clues[i], origin);
    }
    codec_word(codec, &chart->pencilled);
    codec_word(codec, &chart->searched);
    chart->chosen =
        (ChartSquare)codec_number(codec, chart->chosen, CHART_NO_SQUARE, CHART_SQUARES - 1);
}

bool chart_is_sound(const Chart *chart) {
    const ChartPuzzle *puzzle = &chart->puzzle;
    int32_t last = puzzle->grid.side - 1;
    Squares all = grid_all(&puzzle->grid);
    Squares left = all;
    for (int32_t i = 0; i < puzzle->count; i++) {
        left &= clue_allows(&puzzle->grid, puzzle->clues[i]);
    }
    return puzzle->grid.side >= CHART_SIDE_LEAST && left == bit_at(puzzle->answer) &&
           room_in_world((RoomPoint){chart->corner.gx + last, chart->corner.gy + last}) &&
           !((chart->pencilled | chart->searched) & ~all) && !(chart->searched & left) &&
           (chart->chosen == CHART_NO_SQUARE ||
            (chart_allows_digging(chart) && squares_have(all & ~chart->searched, chart->chosen) &&
             chart_ruled_out_by(chart, chart->chosen, NOTE_INKED) < 0));
}
