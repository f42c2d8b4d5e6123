/* Windows 10 and later. Paths go to the system as UTF-16 with the prefix \\?\, which lifts its
 * limit of 260 characters. Scanners, indexers and sync tools open files behind our back and forbid
 * others to touch them meanwhile, so a call that is refused for that reason is tried again. */
#define WIN32_LEAN_AND_MEAN

#include "base/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <signal.h>
#include <string.h>
#include <windows.h>

#include <bcrypt.h>
#include <shellapi.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/random.h"

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    PAUSE_MILLISECONDS_MAX = 512, /* pauses double from 1, so all of them take a second */
    NANOSECONDS_PER_FILE_TICK = 100,
    UTF8_BYTES_PER_UNIT = 3,
    STREAM_BUFFER_BYTES = 4096,
};

#define FILE_TICKS_BEFORE_1970 INT64_C(116444736000000000)

const char SYSTEM_SEPARATORS[] = "/\\";
const char OS_HOME_VARIABLE[] = "USERPROFILE";

typedef struct {
    wchar_t text[PATH_BYTES + sizeof "\\\\?\\UNC"];
} Wide;

static bool narrow(char *text, size_t size, const wchar_t *wide) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0;
}

static bool starts(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

/* Names such as CON and NUL become devices, which start with \\.\ . A path that cannot be converted
 * becomes empty, which every call refuses. */
static Wide wide_path(const char *path) {
    Wide given;
    Wide full;
    Wide whole = {{0}};
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, PATH_BYTES)) {
        return whole;
    }
    DWORD length = GetFullPathNameW(given.text, PATH_BYTES, full.text, NULL);
    if (length == 0 || length >= PATH_BYTES) {
        return whole;
    }
    if (starts(full.text, L"\\\\?\\") || starts(full.text, L"\\\\.\\")) {
        return full;
    }
    bool shared = starts(full.text, L"\\\\");
    size_t start = wcslen(wcsncpy(whole.text, shared ? L"\\\\?\\UNC" : L"\\\\?\\", PATH_BYTES));
    wcsncpy(whole.text + start, full.text + shared, PATH_BYTES);
    return whole;
}

/* The reverse: C:/folder/file, or //server/share/file. */
static bool plain_path(char path[PATH_BYTES], const wchar_t *wide) {
    char text[PATH_BYTES];
    bool shared = starts(wide, L"\\\\?\\UNC\\");
    size_t prefix = shared ? wcslen(L"\\\\?\\UNC") : starts(wide, L"\\\\?\\") ? 4 : 0;
    if (!narrow(text, sizeof text, wide + prefix)) {
        return false;
    }
    for (char *slash = strchr(text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    os_path_append(path, shared ? "/" : "", text);
    return true;
}

void os_describe_failure(int code, char *text, size_t size) {
    wchar_t words[256];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, (DWORD)code, 0, words, COUNT_OF(words), NULL);
    while (length > 0 && wcschr(L". ", words[length - 1])) {
        words[--length] = L'\0';
    }
    if (length == 0 || !narrow(text, size, words)) {
        snprintf(text, size, "Windows error %d", code);
    }
}

static bool failed(Error *error, const char *verb, const char *path) {
    char reason[512];
    os_describe_failure((int)GetLastError(), reason, sizeof reason);
    return error_set(error, "Cannot %s %.800s: %s", verb, path, reason);
}

/* After a call has failed: if that is because the file is in use, pauses and says to try again.
 * `denial` is a further error that means so; *pause starts at 0. */
static bool waited(DWORD *pause, DWORD denial) {
    DWORD cause = GetLastError();
    if ((cause != ERROR_SHARING_VIOLATION && cause != denial) || *pause == PAUSE_MILLISECONDS_MAX) {
        return false;
    }
    *pause = MAX(2 * *pause, 1);
    Sleep(*pause);
    return true;
}

static bool is_open(HANDLE file) {
    return file != INVALID_HANDLE_VALUE;
}

static HANDLE open_now(const char *path, DWORD access, DWORD sharing, DWORD creation) {
    Wide wide = wide_path(path);
    DWORD folders_too = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    return CreateFileW(wide.text, access, sharing, NULL, creation, folders_too, NULL);
}

static HANDLE open_file(const char *path, DWORD access, DWORD creation) {
    for (DWORD pause = 0;;) {
        HANDLE file = open_now(path, access, SHARE_ALL, creation);
        if (is_open(file) || !waited(&pause, ERROR_LOCK_VIOLATION)) {
            return file;
        }
    }
}

/* Closes the file, keeping the last error as the first failure left it. */
static bool finish(HANDLE file, bool succeeded) {
    DWORD cause = GetLastError();
    bool closed = CloseHandle(file);
    if (!succeeded) {
        SetLastError(cause);
    }
    return succeeded && closed;
}

int64_t os_now(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * NANOSECONDS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NANOSECONDS_PER_SECOND / rate.QuadPart;
}

static int64_t wall_time_of(int64_t file_ticks) {
    return (int64_t)((uint64_t)(file_ticks - FILE_TICKS_BEFORE_1970) * NANOSECONDS_PER_FILE_TICK);
}

int64_t os_wall_time(void) {
    FILETIME time;
    GetSystemTimePreciseAsFileTime(&time);
    return wall_time_of((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

void os_sleep(int64_t nanoseconds) {
    enum { MILLISECOND = NANOSECONDS_PER_SECOND / 1000 };
    Sleep((DWORD)((MAX(nanoseconds, 0) + MILLISECOND - 1) / MILLISECOND));
}

struct tm system_calendar(int64_t wall_time, bool local) {
    time_t seconds = MAX(wall_time / NANOSECONDS_PER_SECOND, 0); /* it refuses earlier times */
    struct tm parts = {0};
    (local ? localtime_s : gmtime_s)(&parts, &seconds);
    return parts;
}

uint64_t os_entropy(void) {
    uint64_t bits = 0;
    BCryptGenRandom(NULL, (uint8_t *)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return hash_mix(bits, (uint64_t)os_wall_time());
}

int os_cpu_count(void) {
    DWORD_PTR ours = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
    return MAX(__builtin_popcountll(ours), 1);
}

static HANDLE handle_of(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): so the C library gives it */
    return _fileno(stream) < 0 ? NULL : (HANDLE)_get_osfhandle(_fileno(stream));
}

bool os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

static bool leads_somewhere(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

static UINT console_code_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

/* wanderseed.exe has no console of its own. Started from one, it uses that for whichever streams
 * were not redirected. */
static void prepare_streams(void) {
    FILE *streams[] = {stdin, stdout, stderr};
    bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        DWORD mode = 0;
        if (attached && !leads_somewhere(streams[i])) {
            freopen(i == 0 ? "CONIN$" : "CONOUT$", i == 0 ? "r" : "w+", streams[i]);
        }
        if (!GetConsoleMode(handle_of(streams[i]), &mode)) {
            _setmode(_fileno(streams[i]), _O_BINARY);
            /* The C library takes NUL for a terminal, and would write to it byte by byte. */
            setvbuf(streams[i], NULL, streams[i] == stderr ? _IONBF : _IOFBF, STREAM_BUFFER_BYTES);
        } else if (streams[i] != stdin) {
            SetConsoleMode(handle_of(streams[i]), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

char **os_start(int *count, char **arguments) {
    prepare_streams();
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error, not a dialogue */
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    arguments = memory_zeroed((size_t)*count + 1, sizeof *arguments);
    for (int i = 0; i < *count; i++) {
        size_t size = wcslen(wide[i]) * UTF8_BYTES_PER_UNIT + 1;
        arguments[i] = memory_zeroed(size, 1);
        narrow(arguments[i], size, wide[i]);
    }
    LocalFree((void *)wide);
    return arguments;
}

void os_tell_failure(const char *message) {
    Wide wide;
    if (leads_somewhere(stderr)) {
        fprintf(stderr, "wanderseed: %s\n", message);
    } else if (MultiByteToWideChar(CP_UTF8, 0, message, -1, wide.text, PATH_BYTES)) {
        MessageBoxW(NULL, wide.text, L"Wanderseed", MB_ICONERROR);
    }
}

/* The process ends when this returns, or after five seconds, so it waits for the game to save. */
static BOOL WINAPI ask_to_quit(DWORD event) {
    if (event == CTRL_C_EVENT) {
        return FALSE; /* which the C library makes SIGINT */
    }
    raise(SIGTERM);
    Sleep(INFINITE);
    return TRUE;
}

void os_quit_on_hangup(void) {
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

bool os_executable_folder(char folder[PATH_BYTES], Error *error) {
    Wide wide;
    if (!GetModuleFileNameW(NULL, wide.text, PATH_BYTES) || !plain_path(folder, wide.text)) {
        return failed(error, "find", "the game's own folder");
    }
    os_path_folder(folder, folder);
    return true;
}

size_t system_root_length(const char *path) {
    size_t drive = path[0] && path[1] == ':' ? 2 : 0;
    return drive + (path[drive] == '/' || path[drive] == '\\');
}

/* Opening a pipe would use it up, so devices are known by their names. */
static bool is_device(const char *path) {
    Wide wide = wide_path(path);
    return starts(wide.text, L"\\\\.\\") || strcmp(path, OS_STANDARD_INPUT) == 0;
}

/* Asking for no access, this neither hinders nor is hindered by others who have it open. */
static HANDLE open_to_look(const char *path) {
    return is_device(path) ? INVALID_HANDLE_VALUE : open_now(path, 0, SHARE_ALL, OPEN_EXISTING);
}

void os_path_resolve(char resolved[PATH_BYTES], const char *path) {
    Wide real;
    HANDLE file = open_to_look(path);
    DWORD length = is_open(file) ? GetFinalPathNameByHandleW(file, real.text, PATH_BYTES, 0) : 0;
    if (!is_open(file) || !finish(file, length > 0 && length < PATH_BYTES) ||
        !plain_path(resolved, real.text)) {
        os_path_append(resolved, path, "");
    }
}

void os_path_native(char native[PATH_BYTES], const char *path) {
    Wide wide = wide_path(path);
    if (!narrow(native, PATH_BYTES, wide.text)) {
        os_path_append(native, "\\\\?\\", "");
    }
}

void os_path_address(Buffer *address, const char *path) {
    char whole[PATH_BYTES];
    os_path_resolve(whole, path);
    for (const char *at = whole; *at; at++) {
        buffer_print(address, "%c", *at == '/' ? '\\' : *at);
    }
}

static bool look_at(const char *path, BY_HANDLE_FILE_INFORMATION *status) {
    HANDLE file = open_to_look(path);
    return is_open(file) && finish(file, GetFileInformationByHandle(file, status));
}

PathKind os_path_kind(const char *path) {
    BY_HANDLE_FILE_INFORMATION status;
    if (!look_at(path, &status)) {
        return is_device(path) ? PATH_OTHER : PATH_MISSING;
    }
    return status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

int64_t os_file_size(const char *path) {
    BY_HANDLE_FILE_INFORMATION status;
    return look_at(path, &status) ? (int64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow : 0;
}

int64_t os_file_wall_time(const char *path) {
    FILE_BASIC_INFO times = {0};
    HANDLE file = open_to_look(path);
    if (!is_open(file) ||
        !finish(file, GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))) {
        return 0;
    }
    /* FAT does not note when a file was moved. */
    return wall_time_of(MAX(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart));
}

static bool is_file(const char *path, const BY_HANDLE_FILE_INFORMATION *file) {
    BY_HANDLE_FILE_INFORMATION status;
    return look_at(path, &status) && status.dwVolumeSerialNumber == file->dwVolumeSerialNumber &&
           status.nFileIndexHigh == file->nFileIndexHigh &&
           status.nFileIndexLow == file->nFileIndexLow;
}

bool os_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION status;
    return look_at(a, &status) && is_file(b, &status);
}

FILE *os_open(const char *path, bool writing) {
    if (!writing && strcmp(path, OS_STANDARD_INPUT) == 0) {
        return _fdopen(_dup(_fileno(stdin)), "rb");
    }
    Wide wide = wide_path(path);
    for (DWORD pause = 0;;) {
        FILE *file = _wfopen(wide.text, writing ? L"wbN" : L"rbN");
        if (file || !waited(&pause, ERROR_LOCK_VIOLATION)) {
            errno = !file && os_path_kind(path) == PATH_FOLDER ? EISDIR : errno;
            return file;
        }
    }
}

size_t os_read_part(const char *path, int64_t offset, uint8_t *bytes, size_t size) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    HANDLE file =
        is_device(path) ? INVALID_HANDLE_VALUE : open_file(path, GENERIC_READ, OPEN_EXISTING);
    return is_open(file) && finish(file, ReadFile(file, bytes, (DWORD)size, &count, &place)) ? count
                                                                                             : 0;
}

static bool write_all(HANDLE file, Bytes contents) {
    DWORD count = 0;
    for (size_t done = 0; done < contents.size; done += count) {
        DWORD size = (DWORD)MIN(contents.size - done, INT32_MAX);
        if (!WriteFile(file, contents.data + done, size, &count, NULL)) {
            return false;
        }
    }
    return true;
}

/* Onto a file that someone has open, a move is "denied". Writing through is the only way that
 * Windows offers to make a new name durable. */
static bool move(const char *from, const char *to) {
    Wide source = wide_path(from);
    Wide target = wide_path(to);
    for (DWORD pause = 0;;) {
        bool moved = MoveFileExW(source.text, target.text,
                                 MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        if (moved || !waited(&pause, ERROR_ACCESS_DENIED)) {
            return moved;
        }
    }
}

bool os_write_file(const char *path, Bytes contents, Error *error) {
    BY_HANDLE_FILE_INFORMATION old;
    if (is_device(path)) {
        HANDLE stream = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
        return (is_open(stream) && finish(stream, write_all(stream, contents))) ||
               failed(error, "write", path);
    }
    if (look_at(path, &old) &&
        old.dwFileAttributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) {
        SetLastError(ERROR_ACCESS_DENIED);
        return failed(error, "write", path);
    }
    char target[PATH_BYTES];
    char draft[PATH_BYTES];
    os_path_resolve(target, path);
    path_of_draft(draft, target);
    HANDLE file = open_file(draft, GENERIC_WRITE, CREATE_NEW);
    if (!is_open(file) || !finish(file, write_all(file, contents) && FlushFileBuffers(file)) ||
        !move(draft, target)) {
        failed(error, "write", path);
        os_remove(draft);
        return false;
    }
    return true;
}

bool os_rename(const char *from, const char *to, Error *error) {
    return move(from, to) || failed(error, "move", from);
}

static bool was_missing(void) {
    return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
}

bool os_remove(const char *path) {
    Wide wide = wide_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return was_missing();
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);
    }
    for (DWORD pause = 0;;) {
        bool removed =
            (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW : DeleteFileW)(wide.text);
        if (removed || !waited(&pause, ERROR_LOCK_VIOLATION)) {
            return removed || was_missing();
        }
    }
}

bool os_make_folder(const char *path, Error *error) {
    char partial[PATH_BYTES];
    bool made = true;
    os_path_append(partial, path, "/");
    /* The first parts may be a drive or a server, which cannot be made: only the last counts. */
    for (char *end = partial; (end = strpbrk(end, SYSTEM_SEPARATORS)); *end++ = '/') {
        *end = '\0';
        Wide wide = wide_path(partial);
        made = CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS;
    }
    DWORD cause = GetLastError();
    if (os_path_kind(path) == PATH_FOLDER) {
        return true;
    }
    SetLastError(cause);
    return made ? error_set(error, "%s is not a folder", path)
                : failed(error, "make the folder", path);
}

bool os_make_temporary_folder(char path[PATH_BYTES], Error *error) {
    Wide wide;
    char name[32];
    if (!GetTempPathW(PATH_BYTES, wide.text) || !plain_path(path, wide.text)) {
        return failed(error, "find", "the folder for temporary files");
    }
    snprintf(name, sizeof name, "wanderseed-%012" PRIx64, os_entropy() >> 16);
    os_path_join(path, path, name);
    wide = wide_path(path);
    return CreateDirectoryW(wide.text, NULL) || failed(error, "make the folder", path);
}

bool os_list_folder(const char *folder, FolderVisitor *visit, void *context, Error *error) {
    char path[PATH_BYTES];
    WIN32_FIND_DATAW entry;
    os_path_join(path, folder, "*");
    Wide pattern = wide_path(path);
    HANDLE listing = FindFirstFileW(pattern.text, &entry);
    if (!is_open(listing)) {
        return was_missing() || failed(error, "read the folder", folder);
    }
    do {
        char name[MAX_PATH * UTF8_BYTES_PER_UNIT];
        if (narrow(name, sizeof name, entry.cFileName) && strcmp(name, ".") != 0 &&
            strcmp(name, "..") != 0) {
            os_path_join(path, folder, name);
            visit(context, path);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

/* To hold a lock is to have its file open for writing, and to share that with nobody. */
struct Lock {
    HANDLE file;
    char path[PATH_BYTES];
};

enum { SHARE_NO_WRITING = FILE_SHARE_READ | FILE_SHARE_DELETE };

Lock *os_lock(const char *path, Error *error) {
    for (DWORD pause = 0;;) {
        HANDLE file = open_now(path, GENERIC_WRITE, SHARE_NO_WRITING, OPEN_ALWAYS);
        if (is_open(file)) {
            Lock *lock = memory_zeroed(1, sizeof *lock);
            lock->file = file;
            os_path_append(lock->path, path, "");
            return lock;
        }
        DWORD cause = GetLastError();
        bool held = os_is_locked(path);
        SetLastError(cause);
        if (held || !waited(&pause, ERROR_DELETE_PENDING)) {
            char folder[PATH_BYTES];
            os_path_folder(folder, path);
            failed(error, held ? "lock" : "write in", held ? path : folder);
            return NULL;
        }
    }
}

bool os_lock_holds(const Lock *lock) {
    BY_HANDLE_FILE_INFORMATION status;
    return GetFileInformationByHandle(lock->file, &status) && is_file(lock->path, &status);
}

void os_unlock(Lock *lock) {
    if (lock) {
        if (os_lock_holds(lock)) {
            os_remove(lock->path);
        }
        CloseHandle(lock->file);
        free(lock);
    }
}

bool os_is_locked(const char *path) {
    HANDLE file = open_now(path, GENERIC_READ, SHARE_NO_WRITING, OPEN_EXISTING);
    if (is_open(file)) {
        CloseHandle(file);
        return false;
    }
    return GetLastError() == ERROR_SHARING_VIOLATION;
}
