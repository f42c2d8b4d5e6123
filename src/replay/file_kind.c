#include "replay/file_kind.h"

#include <errno.h>
#include <string.h>

#include "store/save.h"

static const char PNG_SIGNATURE[] = "\x89PNG";

bool file_kind(const char *path, FileKind *kind, Error *error) {
    if (os_path_kind(path) == PATH_OTHER) {
        return error_set(error, "%s is not an ordinary file", path);
    }
    if (save_is_save(path)) {
        *kind = FILE_SAVE;
        return true;
    }
    char head[256] = {0};
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(head, 1, sizeof head, file) : 0;
    int failure = !file || ferror(file) ? errno : 0;
    if (file) {
        fclose(file);
    }
    if (failure != 0) {
        return error_set(error, "Cannot read %s: %s", path, strerror(failure));
    }
    if (memcmp(head, PNG_SIGNATURE, strlen(PNG_SIGNATURE)) == 0) {
        *kind = FILE_POSTCARD;
    } else if (os_path_ends(path, SAVE_SUFFIX)) {
        *kind = FILE_SAVE;
    } else if (size > 0 && !memchr(head, '\0', size)) {
        *kind = FILE_RECORDING;
    } else {
        return error_set(error, "%s is not a save, a PNG postcard or a recording", path);
    }
    return true;
}
