#include "screens/journal/story_page.h"

const StoryPage FISHING_PAGE = {.name = "Catches", .icon = SPRITE_ICON_JOURNAL};
