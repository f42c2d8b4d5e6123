/* What can be said of what night and rain bring. */
/* clang-format off */
