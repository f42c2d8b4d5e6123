#include "content/catches.h"

const CatchInfo CATCHES[CATCH_COUNT] = {{"nothing"}};
