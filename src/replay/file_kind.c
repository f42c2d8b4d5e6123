#include "replay/file_kind.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "image/postcard.h"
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
    uint8_t head[256] = {0};
    FILE *file = os_open(path, false);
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
    } else if (size > 0 && (!memchr(head, '\0', size) || text_is_utf16((Bytes){head, size}))) {
        *kind = FILE_RECORDING;
    } else {
        /* Chat programs turn postcards into JPEG, WebP and whatever comes next. */
        return error_set(error, "%s is not a save, a PNG or a UTF-8 recording. " POSTCARD_ADVICE,
                         os_path_name(path));
    }
    return true;
}
