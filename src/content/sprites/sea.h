/* The sprites of sea.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */
