/* What can be said of the sea. */
/* clang-format off */
