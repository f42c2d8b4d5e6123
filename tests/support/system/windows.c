#define WIN32_LEAN_AND_MEAN

#include "support/system.h"

#include <inttypes.h>
#include <windows.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"
#include "support/timing.h"

enum { PIPE_BYTES = 65536, STATUS_KILLED = 99 };

/* Windows counts a thread's own time only in steps of 15 ms. */
int64_t thread_time(void) {
    return os_now();
}

struct Pipe {
    HANDLE server;
};

Pipe *pipe_open(char path[PATH_BYTES]) {
    Pipe *ends = memory_zeroed(1, sizeof *ends);
    snprintf(path, PATH_BYTES, "\\\\.\\pipe\\wanderseed-%" PRIx64, os_entropy());
    ends->server = CreateNamedPipeA(path, PIPE_ACCESS_INBOUND, 0, 1, 0, PIPE_BYTES, 0, NULL);
    assert_true(ends->server != INVALID_HANDLE_VALUE);
    return ends;
}

void pipe_close(Pipe *ends) {
    CloseHandle(ends->server);
    free(ends);
}

struct Child {
    HANDLE process, output;
};

Child *child_start(const char *first, const char *second) {
    Child *child = memory_zeroed(1, sizeof *child);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    assert_true(CreatePipe(&child->output, &start.hStdOutput, &inherited, PIPE_BYTES));
    SetHandleInformation(child->output, HANDLE_FLAG_INHERIT, 0);
    char program[PATH_BYTES];
    char line[PATH_BYTES];
    PROCESS_INFORMATION made;
    GetModuleFileNameA(NULL, program, sizeof program);
    text_format(line, sizeof line, "child \"%s\" \"%s\"", first, second);
    assert_true(CreateProcessA(program, line, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL,
                               &start, &made));
    CloseHandle(start.hStdOutput);
    CloseHandle(made.hThread);
    child->process = made.hProcess;
    return child;
}

bool child_read(Child *child, void *bytes, size_t size) {
    DWORD count = 0;
    return ReadFile(child->output, bytes, (DWORD)size, &count, NULL) && count == size;
}

void child_kill(Child *child) {
    DWORD status = 0;
    TerminateProcess(child->process, STATUS_KILLED);
    WaitForSingleObject(child->process, INFINITE);
    GetExitCodeProcess(child->process, &status);
    assert_int_equal(status, STATUS_KILLED);
}

void child_free(Child *child) {
    CloseHandle(child->process);
    CloseHandle(child->output);
    free(child);
}
