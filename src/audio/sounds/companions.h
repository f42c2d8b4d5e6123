/* SOUND(id, files, takes, bus), for companions. */
/* clang-format off */
