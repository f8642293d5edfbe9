// Joins a target to libFuzzer. scripts/fuzz sets the two variables that are read here.
#include "base/hash.h"
#include "fuzz/fuzz.h"
#include "platform/paths.h"

#include <signal.h>
#include <time.h>

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max_size);

static int64_t processor_seconds = INT64_MAX;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    fuzz_start();
    const char *corpus = getenv("STARJAR_FUZZ_CORPUS"), *seconds = getenv("STARJAR_FUZZ_SECONDS");
    REQUIRE(!seconds || text_to_int(seconds, &processor_seconds), "%s is no number.", seconds);
    for (int i = 0; corpus && i < LENGTH(fuzz_seeds); i++) {
        const char *seed = fuzz_seeds[i];
        file_path path = path_format("%s/seed-%s", corpus, hash_format(hash_text(0, seed)).text);
        reason why;
        REQUIRE(file_exists(path.text) || file_write(path.text, seed, strlen(seed), &why), "%s",
                why.text);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_run(bytes, size);
    // Its own limit is by the wall clock, which says little on a busy machine.
    if (clock() / CLOCKS_PER_SEC >= processor_seconds) {
        raise(SIGUSR1);
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed) {
    dice luck = {seed};
    return roll(&luck, 0, 3) ? fuzz_mutate(bytes, size, max_size, &luck)
                             : LLVMFuzzerMutate(bytes, size, max_size);
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
