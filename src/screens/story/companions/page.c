#include "screens/journal/story_page.h"

const StoryPage COMPANIONS_PAGE = {.name = "Companions", .icon = SPRITE_ICON_JOURNAL};
