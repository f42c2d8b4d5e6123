/* SOUND(id, files, takes, bus), for vaults. */
/* clang-format off */
