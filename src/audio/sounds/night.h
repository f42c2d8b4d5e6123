/* SOUND(id, files, takes, bus), for night. */
/* clang-format off */
