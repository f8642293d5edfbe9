// What one energy_read costs. The target is under 15 ns.
#include "energy/energy.h"
#include "platform/clock.h"

enum { READS = 20000000, ROUNDS = 5, TARGET_NS = 15 };

static const int64_t START = 1700000000;

static void measure(const char *name, int64_t recovery_quantity, int64_t used) {
    energy e;
    if (energy_init(&e, 100, 300, recovery_quantity, 0) != ENERGY_OK ||
        energy_use(&e, used, START, true) != ENERGY_OK) {
        abort();
    }
    int64_t best = INT64_MAX, sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int64_t began = clock_cpu_ns();
        for (int i = 0; i < READS; i++) {
            energy_reading reading;
            if (energy_read(&e, START + i % 4096, &reading) != ENERGY_OK) {
                abort();
            }
            sum += reading.current + reading.recover_in + reading.recover_fully_in;
        }
        int64_t took = clock_cpu_ns() - began;
        best = MIN(best, took);
    }
    double nanoseconds = (double)best / READS;
    printf("%-28s %5.1f ns a read, target %d %s (checksum %" PRId64 ")\n", name, nanoseconds,
           TARGET_NS, nanoseconds < TARGET_NS ? "met" : "MISSED", sum);
}

int main(void) {
    measure("full", 1, 0);
    measure("recovering", 1, 90);
    measure("recovering, 3 at a time", 3, 90);
    measure("in debt, 3 at a time", 3, 200);
    return EXIT_SUCCESS;
}
