/* The words of content/sentences/sea.h. */
/* clang-format off */
