/* Times every command that needs no window, as a whole process, on small and large inputs. Seeds
 * are drawn afresh unless one is given, so nothing can be tuned to them. Usage: [SEED] */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/os.h"
#include "base/text.h"

enum { TRIES = 3 };

typedef struct {
    const char *arguments; /* for the shell, in which $S is the seed */
    double amount;         /* of work, or 0 */
    const char *unit;
} Job;

static const Job JOBS[] = {
    {"seed $S", 0, ""},
    {"tiles --seed $S --at 0,0 --size 32x15", 0, ""},
    {"tiles --seed $S --at -8000,-8000 --size 16000x16000", 256e6, "tiles"},
    {"tiles --seed $S --at 320000000000000,0 --size 16000x16000", 256e6, "tiles"},
    {"tiles --seed $S --at 0,0 --size 1000000x120 --layer walk", 120e6, "tiles"},
    {"tiles --seed $S --at 0,0 --size 80x1000000", 80e6, "tiles"},
    {"landmarks --seed $S --radius 3", 0, ""},
    {"landmarks --seed $S --radius 300", 601 * 601, "rooms"},
    {"map --seed $S --at 0,0 --size 1024x1024 -o map.png", 1 << 20, "pixels"},
    {"map --seed $S --at 0,0 --size 65536x65536 --scale 64 -o map.png", 1 << 20, "pixels"},
    {"map --seed $S --at 0,0 --size 16384x16384 --scale 4 -o map.png", 1 << 24, "pixels"},
    {"solve --seed $S >solved.txt", 0, ""},
    {"solve --seed $S --room -99999999999,77777777777", 0, ""},
    {"replay solved.txt --save won.world --force", 0, ""},
    {"replay long.txt --seed $S", 1e6, "ticks"},
    {"replay long.txt --seed $S --trace", 1e6, "ticks"},
    {"info won.world", 0, ""},
    {"map --load won.world --explored --at -512,-512 --size 1024x1024 -o map.png", 0, ""},
    {"check --seeds $S-$((S + 19)) --threads 1", 20, "seeds"},
    {"find --seeds $S-$((S + 49999)) --radius 3 --landmark shipwreck --threads 1", 5e4, "seeds"},
    {"find --seeds $S-$((S + 49999)) --radius 3 --biome desert --threads 1", 5e4, "seeds"},
    {"find --seeds $S-$((S + 49999)) --radius 3 --biome islands --threads 1", 5e4, "seeds"},
    {"find --seeds $S-$((S + 9999)) --radius 100 --biome islands --threads 1", 1e4, "seeds"},
    {"puzzles --seed $S --kind ice --grade 1 --count 500 --threads 1", 500, "boards"},
    {"puzzles --seed $S --kind mirrors --grade 5 --count 10 --threads 1", 10, "boards"},
    {"solve --seed $S --ending >story.txt", 0, ""},
    {"replay story.txt", 0, ""},
};

static double seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Returns its processor time, which other work on the machine disturbs least. */
static double run(const char *line, long *peak_kib) {
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "Failed: %s\n", line);
        exit(EXIT_FAILURE);
    }
    *peak_kib = usage.ru_maxrss;
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

static void measure(const Job *job, uint64_t seed) {
    char line[PATH_BYTES];
    text_format(line, sizeof line, "S=%" PRIu64 "; exec >/dev/null '%s/wanderseed' %s", seed,
                BUILD_FOLDER, job->arguments);
    long peak_kib = 0;
    double best = run(line, &peak_kib);
    for (int i = 1; i < TRIES; i++) {
        double time = run(line, &peak_kib);
        best = time < best ? time : best;
    }
    char rate[64] = "";
    if (job->amount > 0) {
        text_format(rate, sizeof rate, "%.0f %s/s", job->amount / best, job->unit);
    }
    printf("%8.1f ms %5ld MiB %19s  %s\n", best * 1e3, peak_kib / 1024, rate, job->arguments);
    fflush(stdout);
}

static void remove_file(void *context, const char *path) {
    (void)context;
    os_remove(path);
}

static bool write_long_recording(Error *error) {
    static const char *const WAYS[] = {"e", "se", "n", "ne", "e", "s", "w"};
    Buffer text = {0};
    for (size_t i = 0; i < 10000; i++) {
        buffer_print(&text, "run %s 99\nuse\n", WAYS[i % COUNT_OF(WAYS)]);
    }
    bool written = os_write_file("long.txt", buffer_bytes(&text), error);
    buffer_free(&text);
    return written;
}

int main(int count, char **arguments) {
    uint64_t seed = count > 1 ? strtoull(arguments[1], NULL, 10) : os_entropy() >> 2;
    char folder[PATH_BYTES];
    Error error = {"Cannot enter a temporary folder", false};
    if (!os_make_temporary_folder(folder, &error) || chdir(folder) != 0 ||
        !write_long_recording(&error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    printf("S=%" PRIu64 "; processor time, best of %d, and peak memory\n", seed, TRIES);
    fflush(stdout);
    for (size_t i = 0; i < COUNT_OF(JOBS); i++) {
        measure(&JOBS[i], seed);
    }
    os_list_folder(folder, remove_file, NULL, &error);
    os_remove(folder);
    return EXIT_SUCCESS;
}
