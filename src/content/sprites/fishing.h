/* The sprites of fishing.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */
