/* SOUND(id, files, takes, bus), for fishing. */
/* clang-format off */
