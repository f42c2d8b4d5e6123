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

void folders_refuge(char folder[PATH_BYTES]) {
    const char *home = SDL_getenv("HOME");
    os_path_join(folder, home && *home ? home : ".", "Wanderseed saves");
}
