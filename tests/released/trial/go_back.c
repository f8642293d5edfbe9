// go_back SAVE: what "Go back" does with a server's answer about a ranked career, which is on
// stdin.
#include "host/ranked.h"
#include "platform/clock.h"

int main(int argc, char **argv) {
    reason why = {"Name a save."};
    json_t *answer = json_loadf(stdin, 0, NULL);
    bool written = argc == 2 &&
                   ranked_save_write(argv[1], &(net_account){0}, answer, clock_calendar_ms(), &why);
    json_decref(answer);
    if (!written) {
        fprintf(stderr, "%s\n", why.text);
    }
    return !written;
}
