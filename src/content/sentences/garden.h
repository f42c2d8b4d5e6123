/* What can be said of materials and the garden. */
/* clang-format off */
