/* Prints a digest of a board of each kind and grade, with its solution. It must match
 * data/boards.txt on every compiler and processor. Saves hold their boards, so unlike the catalogue
 * that file may be written again when a generator is improved on purpose. */
#include <inttypes.h>
#include <stdio.h>

#include "base/random.h"
#include "puzzles/encoding.h"

static uint64_t mix_bytes(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = hash_mix(hash, bytes[i]);
    }
    return hash;
}

int main(void) {
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        for (int32_t grade = 1; grade <= PUZZLE_GRADES; grade++) {
            Board board = puzzle_generate(kind, grade, UINT64_MAX);
            uint8_t bytes[BOARD_BYTES_MAX];
            size_t size = board_encode(&board, bytes);
            Moves solution;
            puzzle_solve(&board, &solution);
            printf("%s %d %016" PRIx64 "\n", PUZZLE_TYPES[kind]->key, (int)grade,
                   mix_bytes(mix_bytes(0, bytes, size), solution.list, (size_t)solution.count));
        }
    }
    return 0;
}
