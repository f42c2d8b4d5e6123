#include "platform/folders.h"

#include <SDL.h>

bool folders_assets(const char *asked, char folder[PATH_BYTES], Error *error) {
    if (asked) {
        os_path_append(folder, asked, "");
        return true;
    }
    char base[PATH_BYTES];
    if (!os_executable_folder(base, error)) {
        return false;
    }
    char installed[PATH_BYTES];
    os_path_join(installed, base, "../share/wanderseed");
    os_path_join(folder, base, "assets");
    if (os_path_kind(folder) != PATH_FOLDER && os_path_kind(installed) == PATH_FOLDER) {
        os_path_resolve(folder, installed);
    }
    return true;
}

bool folders_saves(const char *asked, char folder[PATH_BYTES], Error *error) {
    if (asked) {
        os_path_append(folder, asked, "");
        PathKind kind = os_path_kind(folder);
        return kind == PATH_FOLDER || kind == PATH_MISSING ||
               error_set(error, "%s is not a folder, so saves cannot go there", asked);
    }
    if (!os_executable_folder(folder, error)) {
        return false;
    }
    os_path_join(folder, folder, "saves");
    if (os_path_kind(folder) != PATH_FOLDER) {
        char *own = SDL_GetPrefPath("", "wanderseed");
        if (!own) {
            return error_set(error, "There is no folder for saves (%s): name one with --saves",
                             SDL_GetError());
        }
        os_path_append(folder, own, "");
        SDL_free(own);
    }
    os_path_resolve(folder, folder);
    return true;
}

static const char *home_folder(void) {
    const char *home = SDL_getenv(OS_HOME_VARIABLE);
    return home && *home ? home : ".";
}

bool folders_read(const char *typed, char folder[PATH_BYTES], Error *error) {
    static const char AROUND[] = " \""; /* Windows's "Copy as path" adds quotes */
    typed += strspn(typed, AROUND);
    bool from_home = typed[0] == '~' && strchr("/\\", typed[1]);
    os_path_append(folder, from_home ? home_folder() : "", typed + from_home);
    for (size_t size = strlen(folder); size && strchr(AROUND, folder[size - 1]); size--) {
        folder[size - 1] = '\0';
    }
    return *folder || error_set(error, "Name a folder");
}

void folders_refuge(char folder[PATH_BYTES]) {
    os_path_join(folder, home_folder(), "Wanderseed saves");
}

void folders_downloads(char folder[PATH_BYTES]) {
    os_path_join(folder, home_folder(), "Downloads");
    if (os_path_kind(folder) != PATH_FOLDER) {
        os_path_append(folder, home_folder(), "");
    }
}

bool folders_show(const char *path) {
    Buffer address = {0};
    os_path_address(&address, path);
    bool shown = SDL_OpenURL((const char *)address.data) == 0;
    buffer_free(&address);
    return shown;
}
