/* What can be said of fishing. */
/* clang-format off */
