/* The sprites of vaults.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */
