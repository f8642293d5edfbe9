#include "platform/bell.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

void bell_open(bell *self) {
    atomic_init(&self->rung, false);
    if (pipe(self->ends) != 0) {
        perror("pipe");
        abort();
    }
    for (int i = 0; i < 2; i++) {
        fcntl(self->ends[i], F_SETFD, FD_CLOEXEC);
    }
}

void bell_close(bell *self) {
    close(self->ends[0]);
    close(self->ends[1]);
}

// The pipe holds one byte at most, so this never blocks.
void bell_ring(bell *self) {
    if (!atomic_exchange(&self->rung, true) && write(self->ends[1], "", 1) != 1) {
        self->rung = false;
    }
}

void bell_wait_or_read(bell *self, int descriptor, int64_t most_ms) {
    struct pollfd watched[] = {{self->ends[0], POLLIN}, {descriptor, POLLIN}};
    char byte = 0;
    if (poll(watched, 2, (int)CLAMP_TO(most_ms, 0, INT32_MAX)) > 0 && watched[0].revents &&
        read(self->ends[0], &byte, 1) == 1) {
        self->rung = false;
    }
}

void bell_wait(bell *self, int64_t most_ms) {
    bell_wait_or_read(self, -1, most_ms);
}
