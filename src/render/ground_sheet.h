/* The layout of assets/art/ground.png. */
#pragma once

enum { GROUND_SHEET_WIDTH = 512, GROUND_SHEET_HEIGHT = 272 };
