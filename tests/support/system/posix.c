#include "support/system.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/test.h"
#include "support/timing.h"

int64_t thread_time(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec;
}

struct Pipe {
    int files[2];
};

Pipe *pipe_open(char path[PATH_BYTES]) {
    Pipe *ends = memory_zeroed(1, sizeof *ends);
    assert_int_equal(pipe(ends->files), 0);
    signal(SIGPIPE, SIG_IGN);
    snprintf(path, PATH_BYTES, "/dev/fd/%d", ends->files[1]);
    return ends;
}

void pipe_close(Pipe *ends) {
    close(ends->files[0]);
    close(ends->files[1]);
    free(ends);
}

struct Child {
    pid_t process;
    int output;
};

Child *child_start(const char *first, const char *second) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Child *child = memory_zeroed(1, sizeof *child);
    *child = (Child){fork(), ends[0]};
    assert_true(child->process >= 0);
    if (child->process == 0) {
        close(ends[0]);
        dup2(ends[1], STDOUT_FILENO);
        execl("/proc/self/exe", "child", first, second, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return child;
}

bool child_read(Child *child, void *bytes, size_t size) {
    return read(child->output, bytes, size) == (ssize_t)size;
}

void child_kill(Child *child) {
    int status = 0;
    kill(child->process, SIGKILL);
    waitpid(child->process, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

void child_free(Child *child) {
    close(child->output);
    free(child);
}
