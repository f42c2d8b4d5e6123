/* The words of content/sentences/vaults.h. */
/* clang-format off */
