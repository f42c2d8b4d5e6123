/* SOUND(id, files, takes, bus), for garden. */
/* clang-format off */
