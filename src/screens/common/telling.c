/* What must not be missed, even if the game is about to end. */
#include "screens/common/wording.h"
#include "screens/context.h"

void app_tell(App *app, const char *news) {
    fprintf(stderr, "%s\n", news);
    saves_tell(&app->news, "%s", news);
}

void app_fail_at_exit(App *app, const Error *error) {
    error_set(&app->failure, "%s%s%s", app->failure.message, app->failed ? "; " : "",
              error->message);
    app->failure.wrong_call = error->wrong_call;
    app->failed = true;
}

void app_mention_unknown(App *app, const SaveList *list) {
    size_t count = 0;
    Error reason = {0};
    for (size_t index = 0; index < list->count; index++) {
        SaveEntry *entry = &list->entries[index];
        if (!saves_is_known(entry) && !entry->deleted && count++ == 0) {
            saves_examine(entry, &reason);
        }
    }
    if (count > 0) {
        error_set(&reason, "%s in the library cannot be opened. %s",
                  wording_count((int64_t)count, "save").text, reason.message);
        app_tell(app, reason.message);
    }
}
