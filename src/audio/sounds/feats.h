/* SOUND(id, files, takes, bus), for feats. */
/* clang-format off */
