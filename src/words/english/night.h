/* The words of content/sentences/night.h. */
/* clang-format off */
