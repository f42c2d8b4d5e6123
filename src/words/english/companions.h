/* The words of content/sentences/companions.h. */
/* clang-format off */
