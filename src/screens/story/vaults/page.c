#include "screens/journal/story_page.h"

const StoryPage VAULTS_PAGE = {.name = "Vaults", .icon = SPRITE_ICON_JOURNAL};
