/* SOUND(id, files, takes, bus), for sea. */
/* clang-format off */
