/* The words of content/sentences/garden.h. */
/* clang-format off */
