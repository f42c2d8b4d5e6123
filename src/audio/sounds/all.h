/* The sounds of the story's features, for a file that has defined SOUND. */
#include "audio/sounds/companions.h"
#include "audio/sounds/fishing.h"
#include "audio/sounds/garden.h"
#include "audio/sounds/home.h"
#include "audio/sounds/night.h"
#include "audio/sounds/people.h"
#include "audio/sounds/sea.h"
#include "audio/sounds/vaults.h"
