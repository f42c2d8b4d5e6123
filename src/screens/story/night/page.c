#include "screens/journal/story_page.h"

const StoryPage NIGHT_PAGE = {.name = "Wonders", .icon = SPRITE_ICON_JOURNAL};
