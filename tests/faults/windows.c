/* Takes the place of Windows's calls in the program's table of imports. Flushing a file keeps its
 * contents and its name, a move that writes through keeps the names in its folder, and nothing
 * keeps a deletion. */
#define WIN32_LEAN_AND_MEAN

#include "faults/calls.h"

#include <errno.h>
#include <string.h>
#include <windows.h>

enum { FILE_TICKS_PER_SECOND = 10000000, HANDLES_MAX = 1024 };

static __typeof__(CreateFileW) *real_CreateFileW;
static __typeof__(WriteFile) *real_WriteFile;
static __typeof__(SetEndOfFile) *real_SetEndOfFile;
static __typeof__(FlushFileBuffers) *real_FlushFileBuffers;
static __typeof__(MoveFileExW) *real_MoveFileExW;
static __typeof__(DeleteFileW) *real_DeleteFileW;
static __typeof__(GetSystemTimePreciseAsFileTime) *real_GetSystemTimePreciseAsFileTime;

/* The manifest makes the narrow calls take UTF-8. */
uint64_t system_file_number(const char *path) {
    BY_HANDLE_FILE_INFORMATION status = {0};
    HANDLE file = CreateFileA(path, 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    return (uint64_t)status.nFileIndexHigh << 32 | status.nFileIndexLow;
}

/* Asking Windows to resolve each path would take most of the tests' time. */
static void narrow(char path[PATH_BYTES], const wchar_t *wide) {
    static const wchar_t PREFIX[] = L"\\\\?\\";
    wide += wcsncmp(wide, PREFIX, wcslen(PREFIX)) == 0 ? wcslen(PREFIX) : 0;
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_BYTES, NULL, NULL);
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

/* Handles are small multiples of four. */
static char *path_of(HANDLE file) {
    static char paths[HANDLES_MAX][PATH_BYTES];
    return paths[(uintptr_t)file / 4 % HANDLES_MAX];
}

static HANDLE WINAPI our_CreateFileW(const wchar_t *wide, DWORD access, DWORD sharing,
                                     SECURITY_ATTRIBUTES *security, DWORD creation, DWORD flags,
                                     HANDLE model) {
    HANDLE file = real_CreateFileW(wide, access, sharing, security, creation, flags, model);
    if (file != INVALID_HANDLE_VALUE) {
        DWORD remark = GetLastError();
        narrow(path_of(file), wide);
        SetLastError(remark);
    }
    return file;
}

static BOOL refuse(void) {
    SetLastError(disk_cause() == ENOSPC ? ERROR_DISK_FULL : ERROR_IO_DEVICE);
    return FALSE;
}

static BOOL WINAPI our_WriteFile(HANDLE file, const void *data, DWORD size, DWORD *count,
                                 OVERLAPPED *place) {
    size_t allowed = size;
    bool failing = disk_fails_write(path_of(file), &allowed);
    BOOL written = real_WriteFile(file, data, (DWORD)allowed, count, place);
    return failing ? refuse() : written;
}

static BOOL WINAPI our_SetEndOfFile(HANDLE file) {
    return disk_fails(path_of(file)) ? refuse() : real_SetEndOfFile(file);
}

/* No flush reaches the real disk, whose own honesty is not under test. */
static BOOL WINAPI our_FlushFileBuffers(HANDLE file) {
    const char *path = path_of(file);
    if (disk_fails_sync(path)) {
        return refuse();
    }
    disk_keep_contents(path);
    disk_keep_name(path);
    return TRUE;
}

static BOOL WINAPI our_MoveFileExW(const wchar_t *wide_from, const wchar_t *wide_to, DWORD flags) {
    char from[PATH_BYTES];
    char to[PATH_BYTES];
    narrow(from, wide_from);
    narrow(to, wide_to);
    if (disk_fails_naming(from, to)) {
        return refuse();
    }
    if (!real_MoveFileExW(wide_from, wide_to, flags)) {
        return FALSE;
    }
    if (flags & MOVEFILE_WRITE_THROUGH) {
        /* It is the move, then a sync, which may fail by itself. */
        os_path_folder(to, to);
        if (disk_fails_sync(to)) {
            return refuse();
        }
        disk_keep_names(to);
    }
    return TRUE;
}

static BOOL WINAPI our_DeleteFileW(const wchar_t *wide) {
    char path[PATH_BYTES];
    narrow(path, wide);
    return disk_fails_naming(path, path) ? refuse() : real_DeleteFileW(wide);
}

static void WINAPI our_GetSystemTimePreciseAsFileTime(FILETIME *time) {
    real_GetSystemTimePreciseAsFileTime(time);
    int64_t ticks = ((int64_t)time->dwHighDateTime << 32 | time->dwLowDateTime) +
                    clock_offset() * FILE_TICKS_PER_SECOND;
    *time = (FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)};
}

#define TAKE_OVER(call)                                                                            \
    do {                                                                                           \
        extern __typeof__(call) *__imp_##call;                                                     \
        VirtualProtect((void *)&__imp_##call, sizeof(void *), PAGE_READWRITE, &(DWORD){0});        \
        real_##call = __imp_##call;                                                                \
        __imp_##call = our_##call;                                                                 \
    } while (false)

__attribute__((constructor)) static void take_over(void) {
    TAKE_OVER(CreateFileW);
    TAKE_OVER(WriteFile);
    TAKE_OVER(SetEndOfFile);
    TAKE_OVER(FlushFileBuffers);
    TAKE_OVER(MoveFileExW);
    TAKE_OVER(DeleteFileW);
    TAKE_OVER(GetSystemTimePreciseAsFileTime);
}
