/* What can be said of vaults. */
/* clang-format off */
