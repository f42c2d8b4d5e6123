/* What can be said of building a home. */
/* clang-format off */
