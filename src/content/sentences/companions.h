/* What can be said of companions. */
/* clang-format off */
