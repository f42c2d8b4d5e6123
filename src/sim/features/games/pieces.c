/* What the pieces of every game can do. */
#include "sim/features/games/private.h"

GamePiece piece_at(TilePoint tile) {
    return (GamePiece){tile, tile, .left = 0};
}

PixelPoint piece_pixel(const GamePiece *piece) {
    PixelPoint to = tile_middle(piece->tile);
    PixelPoint from = tile_middle(piece->from);
    return (PixelPoint){to.x + (from.x - to.x) * piece->left / STEP_FULL,
                        to.y + (from.y - to.y) * piece->left / STEP_FULL};
}

void piece_send(GamePiece *piece, TilePoint to, int32_t pace) {
    int64_t pixels =
        tile_distance((TilePoint){0, 0}, (TilePoint){(to.x - piece->tile.x) * TILE_PIXELS,
                                                     (to.y - piece->tile.y) * TILE_PIXELS});
    piece->from = piece->tile;
    piece->tile = to;
    piece->left = pixels > 0 ? STEP_FULL : 0;
    piece->pace = (int32_t)MAX(pace * TILE_PIXELS / MAX(pixels, TILE_PIXELS), 1);
}

bool piece_advance(GamePiece *piece) {
    piece->left = MAX(piece->left - MAX(piece->pace, 1), 0);
    return piece->left == 0;
}

TilePoint piece_offset(const Sim *sim, const GamePiece *piece) {
    PixelPoint there = piece_pixel(piece);
    PixelPoint feet = position_pixel(sim->player.position);
    return (TilePoint){there.x - feet.x, there.y - feet.y};
}

bool piece_is_within(const Sim *sim, const GamePiece *piece, int32_t pixels) {
    return tile_distance_squared(piece_offset(sim, piece), (TilePoint){0, 0}) <=
           (uint64_t)pixels * (uint64_t)pixels;
}

static int32_t place_of(const Sim *sim, const GamePiece *piece) {
    return (int32_t)(piece - games_of(sim)->game.pieces);
}

void piece_tell(Sim *sim, const GamePiece *piece, GameMoment moment) {
    sim_emit(sim, EVENT_GAME, pixel_tile(piece_pixel(piece)), (int32_t)moment,
             place_of(sim, piece));
}

void piece_score(Sim *sim, GamePiece *piece) {
    piece->done = true;
    piece_tell(sim, piece, GAME_SCORED);
}

void piece_slip(Sim *sim, const GamePiece *piece) {
    Game *game = &games_of(sim)->game;
    game->slips = MIN(game->slips + 1, SLIPS_MAX);
    piece_tell(sim, piece, GAME_SLIPPED);
}

Random piece_dice(const Sim *sim, const GamePiece *piece) {
    return random_at(sim->seed.number, STREAM_GAMES, sim->tick, place_of(sim, piece));
}
