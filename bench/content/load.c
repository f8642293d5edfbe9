// How long the base game takes to load, which every start and every script pays.
#include "content/content.h"
#include "platform/clock.h"

enum { ROUNDS = 300 };

int main(void) {
    size_t bytes = 0;
    int64_t start = clock_cpu_ns();
    for (int round = 0; round < ROUNDS; round++) {
        reason why;
        content *data = content_load(NULL, 0, &why);
        if (!data) {
            fprintf(stderr, "%s\n", why.text);
            return EXIT_FAILURE;
        }
        for (int i = 0; i < data->source_count && round == 0; i++) {
            bytes += strlen(data->sources[i].text);
        }
        content_free(data);
    }
    printf("Loading the base game (%zu kB of YAML): %.2f ms of CPU\n", bytes / 1024,
           (double)(clock_cpu_ns() - start) / ROUNDS / 1e6);
    return EXIT_SUCCESS;
}
