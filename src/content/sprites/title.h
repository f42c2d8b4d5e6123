/* The sprites of title.png: id, x, y, width, height, cells, ticks a frame. */
/* clang-format off */
SPRITE(TITLE,                 0,   0, 313,  62,  1, 0)
