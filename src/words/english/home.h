/* The words of content/sentences/home.h. */
/* clang-format off */
