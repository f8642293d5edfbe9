// A player's stamina, kept between runs as a string.
//
//     cc stamina.c $(pkg-config --cflags --libs energy) -o stamina
//     saved=$(./stamina)         # spends 3 from a full gauge
//     saved=$(./stamina $saved)  # and 3 more
#include <energy.h>

#include <stdio.h>
#include <stdlib.h>

enum { MAX_STAMINA = 10, SECONDS_PER_POINT = 300, CLOCK_SKEW_SECONDS = 5, QUEST_COST = 3 };

static void check(energy_status status) {
    if (status != ENERGY_OK) {
        fprintf(stderr, "No quest: %s.\n", energy_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    energy stamina;
    check(argc > 1 ? energy_load(&stamina, argv[1])
                   : energy_init(&stamina, MAX_STAMINA, SECONDS_PER_POINT, 1, CLOCK_SKEW_SECONDS));

    int64_t now = energy_now();
    check(energy_use(&stamina, QUEST_COST, now, false));

    char text[ENERGY_TEXT_SIZE];
    check(energy_format(&stamina, now, 1, text, sizeof text));
    fprintf(stderr, "Quest done. %s\n", text);

    check(energy_save(&stamina, text, sizeof text));
    puts(text);
    return EXIT_SUCCESS;
}
