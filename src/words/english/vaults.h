/* The words of content/sentences/vaults.h. */
/* clang-format off */

SAYS(DELVE, "Go down into the vault"),
SAYS(DELVE_AGAIN, "Go down to room {count} of the vault"),
SAYS(NOT_IN_VAULT, "That is for the puzzles in vaults."),
SAYS(VAULT_SHUT, "The way on opens when the puzzle is solved."),
