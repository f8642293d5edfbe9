#include "platform/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

// A pipe, since a signal may be delivered to any thread.
static int queue[2] = {-1, -1};

static void enqueue(int number) {
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t written = write(queue[1], &byte, 1); // if it is full, the loop has signals enough
    (void)written;
    errno = saved;
}

void signals_catch(int number) {
    if (queue[0] < 0 && pipe2(queue, O_CLOEXEC | O_NONBLOCK) != 0) {
        return; // the signal keeps its usual effect
    }
    struct sigaction action = {.sa_handler = enqueue, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

void signals_catch_stops(void) {
    signals_catch(SIGINT);
    signals_catch(SIGTERM);
    signals_catch(SIGHUP);
    signals_let_writes_fail();
}

void signals_let_writes_fail(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool signals_is_stop(int number) {
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

bool signals_is_interrupt(int number) {
    return number == SIGINT;
}

int signals_next(void) {
    unsigned char byte = 0;
    return read(queue[0], &byte, 1) == 1 ? byte : 0;
}

int signals_descriptor(void) {
    return queue[0];
}
