/* Each wander world offers the story once. A wander save can hold nothing new, so those that have
 * are listed in a file of their own: a line for each, with the name of its save. */
#include "screens/common/chores.h"

enum { LIST_BYTES_MAX = 1 << 20 };

typedef struct {
    char list[PATH_BYTES];
    char line[PATH_BYTES];
} Mention;

static void mention_of(const App *app, Mention *mention) {
    os_path_join(mention->list, app->saves_folder, "offered.txt");
    os_path_append(mention->line, os_path_name(session_path(app->session)), "\n");
}

/* One that cannot be read counts as empty: the worst that follows is a second offer. */
static Buffer read_list(const char *path) {
    Buffer text = {0};
    Error ignored;
    if (os_path_kind(path) != PATH_FILE || !os_read_file(path, LIST_BYTES_MAX, &text, &ignored)) {
        buffer_free(&text);
    }
    return text;
}

static bool is_listed(const Mention *mention) {
    Buffer text = read_list(mention->list);
    const char *first = text.size > 0 ? (const char *)text.data : "";
    const char *found = strstr(first, mention->line);
    while (found && found > first && found[-1] != '\n') {
        found = strstr(found + 1, mention->line);
    }
    bool listed = found != NULL;
    buffer_free(&text);
    return listed;
}

/* Its seed is a date. */
static bool is_race(const Seed *seed) {
    const char *text = seed->typed;
    return strlen(text) == strlen("2000-01-01") && text[4] == '-' && text[7] == '-' &&
           !text[strspn(text, "0123456789-")];
}

void app_consider_story(App *app) {
    Mention mention;
    mention_of(app, &mention);
    app->offers_story =
        app->sim->mode == MODE_WANDER && !is_race(&app->sim->seed) && !is_listed(&mention);
}

typedef struct {
    Chore chore;
    Mention mention;
} Noting;

static void add_to_list(Chore *chore) {
    const Mention *mention = &((Noting *)chore)->mention;
    Buffer text = read_list(mention->list);
    Error ignored;
    buffer_print(&text, "%s", mention->line);
    os_write_file(mention->list, buffer_bytes(&text), &ignored);
    buffer_free(&text);
}

void app_story_offered(App *app) {
    static const ChoreType TYPE = {.work = add_to_list};
    if (app->offers_story) {
        Noting *noting = chore_create(&TYPE, sizeof *noting);
        mention_of(app, &noting->mention);
        chore_start(app, &noting->chore);
        app->offers_story = false;
    }
}
