#include "screens/journal/story_page.h"

const StoryPage GARDEN_PAGE = {.name = "Garden", .icon = SPRITE_ICON_JOURNAL};
