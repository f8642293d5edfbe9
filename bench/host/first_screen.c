// The real terminal game in a pseudo-terminal: from starting it to its first screen.
#include "base/text.h"
#include "host/host.h"
#include "platform/paths.h"

#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 21 };

static double now_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "%s failed.\n", what);
        exit(EXIT_FAILURE);
    }
}

static void read_until(int terminal, const char *text) {
    static char seen[1 << 18];
    for (size_t length = 0; !memmem(seen, length, text, strlen(text));) {
        ssize_t count = read(terminal, seen + length, sizeof seen - length);
        require(count > 0, text);
        length += (size_t)count;
    }
}

static double peak_megabytes(pid_t game) {
    char path[64];
    text_format(path, sizeof path, "/proc/%d/status", game);
    char *status = file_read(path, 1 << 16, &(size_t){0}, NULL);
    const char *peak = status ? strstr(status, "VmHWM:") : NULL;
    require(peak, path);
    double megabytes = strtod(peak + strlen("VmHWM:"), NULL) / 1024;
    free(status);
    return megabytes;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// With `resume`, it presses Enter on the title and waits for the kitchen.
static void measure(const char *title, const char *save, bool resume) {
    file_path program = file_beside_program("starjar");
    double times[ROUNDS];
    double megabytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int terminal = -1;
        double start = now_ms();
        pid_t game = forkpty(&terminal, NULL, NULL, &(struct winsize){24, 80});
        require(game >= 0, "forkpty");
        if (game == 0) {
            execl(program.text, "starjar", "--ui", "terminal", "--save", save, NULL);
            _exit(EXIT_FAILURE);
        }
        read_until(terminal, "quit");
        if (resume) {
            require(write(terminal, "\r", 1) == 1, "Enter");
            read_until(terminal, "Clicks");
        }
        times[round] = now_ms() - start;
        double peak = peak_megabytes(game);
        megabytes = MAX(megabytes, peak);
        close(terminal);
        waitpid(game, NULL, 0);
    }
    qsort(times, ROUNDS, sizeof *times, ascending);
    printf("%-34s median %5.1f ms, slowest %5.1f ms, %4.1f MB\n", title, times[ROUNDS / 2],
           times[ROUNDS - 1], megabytes);
    fflush(stdout);
}

int main(void) {
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    file_path save = file_beside_program("first_screen.starjar");
    remove(save.text);
    puts("The targets are 50 ms and 25 MB.");
    fflush(stdout);
    measure("The title, for a new player", save.text, false);

    host *prepared = script_host_open(&(host_options){save.text}, NULL);
    require(prepared && script_host_close(prepared, NULL), "Saving");
    measure("The kitchen of a save", save.text, true);
    remove(save.text);
    return EXIT_SUCCESS;
}
