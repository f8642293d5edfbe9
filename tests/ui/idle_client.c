#include "idle_client.h"

static bool close_link(game_link *link, reason *why) {
    (void)link;
    (void)why;
    return true;
}

client *idle_client_open(void) {
    static game_link link = {.close = close_link};
    return client_open(&link, 0);
}

void idle_client_close(client *self) {
    reason why;
    client_close(self, &why);
}
