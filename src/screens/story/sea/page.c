#include "screens/journal/story_page.h"

const StoryPage SEA_PAGE = {.name = "Sketches", .icon = SPRITE_ICON_JOURNAL};
