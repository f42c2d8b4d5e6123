/* SOUND(id, files, takes, bus), for home. */
/* clang-format off */
