// Runs a target without libFuzzer: fuzz_NAME COUNT [FILE...] tries the files, and then that many
// changed seeds, which are the same each time.
#include "fuzz/fuzz.h"

#include <signal.h>
#include <unistd.h>

static uint8_t input[FUZZ_MAX_BYTES];
static size_t input_size;

static void show_input(int number) {
    static const char heading[] = "The input was:\n";
    if (write(STDERR_FILENO, heading, sizeof heading - 1) > 0) {
        (void)!write(STDERR_FILENO, input, input_size);
    }
    _exit(128 + number);
}

static void try_file(const char *path) {
    reason why;
    char *bytes = file_read(path, sizeof input, &input_size, &why);
    REQUIRE(bytes, "%s", why.text);
    memcpy(input, bytes, input_size);
    free(bytes);
    fuzz_run(input, input_size);
}

static bool try_changed_seed(dice *luck) {
    const char *seed = fuzz_seeds[roll(luck, 0, LENGTH(fuzz_seeds) - 1)];
    input_size = strlen(seed);
    memcpy(input, seed, input_size);
    for (int64_t changes = roll(luck, 1, 2); changes; changes--) {
        input_size = fuzz_mutate(input, input_size, sizeof input, luck);
    }
    return fuzz_run(input, input_size);
}

int main(int argc, char **argv) {
    int64_t count = 0, accepted = 0;
    REQUIRE(argc > 1 && text_to_int(argv[1], &count), "Usage: %s COUNT [FILE...]", argv[0]);
    signal(SIGABRT, show_input);
    fuzz_start();
    for (int i = 2; i < argc; i++) {
        try_file(argv[i]);
    }
    dice luck = {1};
    for (int64_t i = 0; i < count; i++) {
        accepted += try_changed_seed(&luck);
    }
    printf("Accepted %" PRId64 " of %" PRId64 ", from %d seeds.\n", accepted, count,
           LENGTH(fuzz_seeds));
    // Seeds that had gone stale would all be refused, and would test little.
    return count && (accepted < count / 20 || accepted == count) ? EXIT_FAILURE : EXIT_SUCCESS;
}
