#include "platform/settings_file.h"

#include "base/os.h"
#include "base/text.h"
#include "replay/scan.h"

#define SETTINGS_FILE "settings.txt"
#define UNREAD_FILE "settings-unread-%d.txt"

enum { SETTINGS_BYTES_MAX = 64 * 1024, LINES_NAMED_MAX = 8 };

/* A line that was understood. */
typedef struct {
    int setting;         /* or SETTING_NONE if it holds at most a comment */
    const char *comment; /* in the line, with the space before it; may be empty */
} Entry;

/* A missing file is an empty one. */
static bool read_file(const char *path, Buffer *text, Error *error) {
    buffer_append(text, "", 0);
    if (os_path_kind(path) != PATH_FILE) {
        return true;
    }
    if (!os_read_file(path, SETTINGS_BYTES_MAX, text, error)) {
        return false;
    }
    return (!text_is_utf16(buffer_bytes(text)) && !memchr(text->data, '\0', text->size)) ||
           error_set(error, SETTINGS_FILE " was not read: save it as UTF-8");
}

/* Ends the next line with a NUL and returns it, or NULL if there is none. */
static char *take_line(char **rest) {
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    if (!*line) {
        return NULL;
    }
    *rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    *end = '\0';
    return line;
}

/* Some keys' names look like a comment or a quote, so the text is tried just as it stands before
 * those are taken off. */
static bool read_value(Settings *settings, const char *text, Entry *entry, Error *error) {
    Buffer value = {0};
    scan_rest(text, &value);
    entry->comment = "";
    bool read = setting_read(settings, entry->setting, (const char *)value.data, error);
    if (!read) {
        value.size = 0;
        entry->comment = text;
        read = scan_text(&entry->comment, &value) &&
               setting_read(settings, entry->setting, (const char *)value.data, error);
    }
    buffer_free(&value);
    return read;
}

static bool read_line(Settings *settings, char *line, Entry *entry, Error *error) {
    *entry = (Entry){SETTING_NONE, line};
    if (scan_end(line)) {
        return true;
    }
    char *equals = strchr(line, '=');
    if (!equals) {
        return error_set(error, "the form is name = value");
    }
    Buffer name = {0};
    *equals = '\0';
    scan_rest(line, &name);
    *equals = '=';
    entry->setting = setting_find((const char *)name.data);
    bool read = entry->setting == SETTING_NONE
                    ? error_set(error, "no option is named '%s'", (const char *)name.data)
                    : read_value(settings, equals + 1, entry, error);
    buffer_free(&name);
    return read;
}

/* Only the first has its reason given, since the whole must fit in a toast. */
static void blame_line(Error *error, int number, int earlier_faults, const Error *reason) {
    if (earlier_faults == 0) {
        error_set(error, SETTINGS_FILE ", line %d, was not read: %s", number, reason->message);
    } else if (earlier_faults < LINES_NAMED_MAX) {
        error_set(error, "%s%s line %d", error->message,
                  earlier_faults == 1 ? ". Also not read:" : ",", number);
    } else if (earlier_faults == LINES_NAMED_MAX) {
        error_set(error, "%s and more", error->message);
    }
}

static bool read_lines(Settings *settings, char *text, Error *error) {
    int faults = 0;
    int number = 1;
    for (char *line = take_line(&text); line; line = take_line(&text), number++) {
        Entry entry;
        Error reason;
        if (!read_line(settings, line, &entry, &reason)) {
            blame_line(error, number, faults++, &reason);
        }
    }
    return faults == 0;
}

bool settings_load(const char *folder, Settings *settings, Error *error) {
    *settings = settings_default();
    char path[PATH_BYTES];
    os_path_join(path, folder, SETTINGS_FILE);
    Buffer text = {0};
    bool read = read_file(path, &text, error) && read_lines(settings, (char *)text.data, error);
    buffer_free(&text);
    return read;
}

static void write_entry(const Settings *settings, Entry entry, Buffer *out) {
    if (entry.setting != SETTING_NONE && setting_is_kept(settings, entry.setting)) {
        SettingText value = setting_value(settings, entry.setting);
        const char *quote = *entry.comment && strpbrk(value.text, "#'") ? "\"" : "";
        buffer_print(out, "%s = %s%s%s%s%s\n", setting_name(entry.setting).text, quote, value.text,
                     quote, *entry.comment == '#' ? " " : "", entry.comment);
    } else if (entry.setting == SETTING_NONE || *entry.comment) {
        buffer_print(out, "%s\n", entry.comment);
    }
}

static void rewrite(const Settings *settings, char *old, Buffer *out) {
    bool written[SETTING_COUNT] = {false};
    Settings outdated = *settings;
    for (char *line = take_line(&old); line; line = take_line(&old)) {
        Entry entry;
        Error reason;
        if (!read_line(&outdated, line, &entry, &reason)) {
            buffer_print(out, "# Not read: %s\n", line);
            continue;
        }
        write_entry(settings, entry, out);
        if (entry.setting != SETTING_NONE) {
            written[entry.setting] = true;
        }
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (!written[setting]) {
            write_entry(settings, (Entry){setting, ""}, out);
        }
    }
}

static bool move_aside(const char *folder, const char *path, Error *error) {
    char aside[PATH_BYTES];
    int number = 0;
    do {
        char name[64];
        text_format(name, sizeof name, UNREAD_FILE, ++number);
        os_path_join(aside, folder, name);
    } while (os_path_kind(aside) != PATH_MISSING);
    return os_rename(path, aside, error);
}

bool settings_save(const Settings *settings, const char *folder, Error *error) {
    char path[PATH_BYTES];
    os_path_join(path, folder, SETTINGS_FILE);
    Buffer old = {0};
    Buffer text = {0};
    bool readable = read_file(path, &old, error);
    rewrite(settings, readable ? (char *)old.data : (char[]){""}, &text);
    bool saved = (readable || move_aside(folder, path, error)) && os_make_folder(folder, error) &&
                 os_write_file(path, buffer_bytes(&text), error);
    buffer_free(&old);
    buffer_free(&text);
    return saved;
}
