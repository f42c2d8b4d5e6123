/* The words of content/sentences/fishing.h. */
/* clang-format off */
