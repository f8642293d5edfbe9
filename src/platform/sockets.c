#include "platform/sockets.h"

#include "base/hash.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} any_address;

static int listen_at(const struct addrinfo *address) {
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (descriptor < 0) {
        return -1;
    }
    // Or a restart would have to wait for the last run's connections to be forgotten.
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    return descriptor;
}

bool listening_open(const char *where, listening_socket *out, reason *why) {
    const char *colon = strrchr(where, ':');
    int64_t port = 0;
    if (!colon || colon == where || !text_to_int(colon + 1, &port) || port < 0 || port > 65535) {
        return REFUSE(why, "%s is not HOST:PORT, such as 127.0.0.1:7420.", where);
    }
    *out = (listening_socket){.descriptor = -1};
    int length = (int)(colon - where), bracket = where[0] == '[' && colon[-1] == ']';
    char host[sizeof out->host];
    text_format(out->host, sizeof out->host, "%.*s", length, where);
    text_format(host, sizeof host, "%.*s", length - 2 * bracket, where + bracket);

    struct addrinfo *found = NULL;
    int failure =
        getaddrinfo(host, colon + 1, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure) {
        return REFUSE(why, "Can't listen on %s: %s.", where, gai_strerror(failure));
    }
    for (const struct addrinfo *each = found; each && out->descriptor < 0; each = each->ai_next) {
        out->descriptor = listen_at(each);
    }
    int cause = errno;
    freeaddrinfo(found);
    if (out->descriptor < 0) {
        return REFUSE(why, "Can't listen on %s: %s. Name another address with --listen.", where,
                      strerror(cause));
    }
    any_address bound = {.v6 = {0}};
    getsockname(out->descriptor, &bound.any, &(socklen_t){sizeof bound});
    out->port = ntohs(bound.any.sa_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    out->loopback = ip_address_of(&bound.any).loopback;
    return true;
}

// 10/8, 172.16/12 and 192.168/16; link-local; and 100.64/10, which VPNs use.
static bool is_private_v4(const uint8_t *bytes) {
    return bytes[0] == 10 || (bytes[0] == 172 && (bytes[1] & 0xF0) == 16) ||
           (bytes[0] == 192 && bytes[1] == 168) || (bytes[0] == 169 && bytes[1] == 254) ||
           (bytes[0] == 100 && (bytes[1] & 0xC0) == 64);
}

static ip_address from_v4(const uint8_t *bytes) {
    ip_address address = {.loopback = bytes[0] == 127,
                          .is_private = is_private_v4(bytes),
                          .network = hash_bytes(0, bytes, 4)};
    inet_ntop(AF_INET, bytes, address.text, sizeof address.text);
    return address;
}

static ip_address from_v6(const struct in6_addr *bytes) {
    if (IN6_IS_ADDR_V4MAPPED(bytes)) {
        return from_v4(bytes->s6_addr + 12);
    }
    ip_address address = {.loopback = IN6_IS_ADDR_LOOPBACK(bytes),
                          .is_private =
                              (bytes->s6_addr[0] & 0xFE) == 0xFC || IN6_IS_ADDR_LINKLOCAL(bytes),
                          .network = hash_bytes(0, bytes, 8)};
    inet_ntop(AF_INET6, bytes, address.text, sizeof address.text);
    return address;
}

ip_address ip_address_of(const struct sockaddr *peer) {
    const void *bytes = peer;
    return peer->sa_family == AF_INET
               ? from_v4((const uint8_t *)&((const struct sockaddr_in *)bytes)->sin_addr)
               : from_v6(&((const struct sockaddr_in6 *)bytes)->sin6_addr);
}

bool ip_address_parse(const char *text, ip_address *out) {
    struct in6_addr bytes;
    if (inet_pton(AF_INET, text, &bytes) == 1) {
        *out = from_v4(bytes.s6_addr);
        return true;
    }
    if (inet_pton(AF_INET6, text, &bytes) == 1) {
        *out = from_v6(&bytes);
        return true;
    }
    return false;
}

void socket_limit_output(int descriptor, int bytes) {
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}

void socket_hang_up(int descriptor) {
    shutdown(descriptor, SHUT_RDWR);
}

int socket_keep(int descriptor) {
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

bool socket_discard_input(int descriptor) {
    char bytes[1 << 16];
    for (int i = 0; i < 64; i++) {
        ssize_t size = recv(descriptor, bytes, sizeof bytes, MSG_DONTWAIT);
        if (size <= 0) {
            return size < 0 && (errno == EAGAIN || errno == EINTR);
        }
    }
    return true;
}

void socket_close(int descriptor) {
    close(descriptor);
}

int64_t descriptors_raise_limit(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    getrlimit(RLIMIT_NOFILE, &limit);
    return (int64_t)MIN(limit.rlim_cur, (rlim_t)INT32_MAX);
}

bool descriptor_wait(int descriptor, bool to_write, int64_t ms) {
    struct pollfd watched = {descriptor, to_write ? POLLIN | POLLOUT : POLLIN, 0};
    return poll(&watched, 1, (int)CLAMP_TO(ms, 0, INT32_MAX)) > 0;
}
