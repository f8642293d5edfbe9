// Sockets that take connections, and the addresses that those come from.
#pragma once

#include "base/reason.h"

#include <sys/socket.h>

typedef struct {
    int descriptor, port;
    char host[256]; // as a URL spells it
    bool loopback;
} listening_socket;

// At HOST:PORT, or [HOST]:PORT for IPv6. Port 0 picks a free one.
bool listening_open(const char *where, listening_socket *out, reason *why);

// An IP address in its usual spelling. One of IPv4 is spelt so even if it came by IPv6.
typedef struct {
    char text[46];
    bool loopback;
    bool is_private;  // on a home's or an office's network, which the internet can't reach
    uint64_t network; // the same for all addresses that one subscriber is likely to hold
} ip_address;

ip_address ip_address_of(const struct sockaddr *peer);
bool ip_address_parse(const char *text, ip_address *out);

// Keeps the system from growing the buffer for what is yet to be sent. Linux allows twice this.
void socket_limit_output(int descriptor, int bytes);
// Ends a connection that another thread is serving, which will find it closed.
void socket_hang_up(int descriptor);
// A second descriptor, which keeps the connection when the first is closed; or -1.
int socket_keep(int descriptor);
// Throws away some of what has arrived, without waiting. False once no more can come.
bool socket_discard_input(int descriptor);
void socket_close(int descriptor);

// Allows as many open descriptors as the system will, and says how many.
int64_t descriptors_raise_limit(void);
// Whether the descriptor became ready in time, or has failed.
bool descriptor_wait(int descriptor, bool to_write, int64_t ms);
