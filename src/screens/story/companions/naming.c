#include "screens/story/companions/naming.h"

#include "sim/features/companions/companions.h"

static bool give_name(App *app, void *context, const char *text, Error *error) {
    const CompanionInfo *info = context;
    return app_order(
        app, (Command){COMMAND_NAME, .number = (int32_t)(info - COMPANIONS), .text = text}, error);
}

Screen *naming_screen(const Sim *sim, CompanionId id) {
    char title[64];
    text_format(title, sizeof title, "A name for the %s", ANIMALS[COMPANIONS[id].animal].name);
    return prompt_screen((Prompt){title, companions_of(sim)->kept[id].name,
                                  "What does it answer to?", "Name", NAME_CHARACTERS_MAX, give_name,
                                  (void *)&COMPANIONS[id]});
}
