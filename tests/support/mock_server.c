#include "support/mock_server.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/threads.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_REQUEST_BYTES = 65536 };

struct mock_server {
    int listener, port;
    bool listening;
    pthread_t thread;
    int *hanging;
    char lent[MAX_REQUEST_BYTES];

    pthread_mutex_t lock; // over the rest
    char *reply;
    char request[MAX_REQUEST_BYTES];
    int requests;
};

static bool read_request(int connection, char *out) {
    for (size_t size = 0;;) {
        ssize_t more = read(connection, out + size, MAX_REQUEST_BYTES - 1 - size);
        if (more <= 0) {
            return false;
        }
        size += (size_t)more;
        out[size] = '\0';
        const char *body = strstr(out, "\r\n\r\n"), *length = strstr(out, "Content-Length:");
        if (body && (!length || strlen(body + 4) >= strtoul(strchr(length, ' '), NULL, 10))) {
            return true;
        }
    }
}

static void *serve(void *context) {
    mock_server *self = context;
    char *request = NEW_ARRAY(char, MAX_REQUEST_BYTES);
    for (int connection; (connection = accept(self->listener, NULL, NULL)) >= 0;) {
        if (!read_request(connection, request)) {
            close(connection);
            continue;
        }
        pthread_mutex_lock(&self->lock);
        text_copy(self->request, sizeof self->request, request);
        self->requests++;
        char *reply = self->reply ? memory_copy_text(self->reply) : NULL;
        pthread_mutex_unlock(&self->lock);
        if (reply) {
            send(connection, reply, strlen(reply), MSG_NOSIGNAL);
            close(connection);
        } else {
            arrput(self->hanging, connection);
        }
        free(reply);
    }
    free(request);
    return NULL;
}

mock_server *mock_open(void) {
    mock_server *self = NEW(mock_server);
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    self->listener = socket(AF_INET, SOCK_STREAM, 0);
    if (self->listener < 0 || bind(self->listener, (struct sockaddr *)&address, size) != 0 ||
        getsockname(self->listener, (struct sockaddr *)&address, &size) != 0) {
        abort();
    }
    self->port = ntohs(address.sin_port);
    pthread_mutex_init(&self->lock, NULL);
    return self;
}

void mock_close(mock_server *self) {
    if (self->listening) {
        shutdown(self->listener, SHUT_RDWR);
        pthread_join(self->thread, NULL);
    }
    close(self->listener);
    for (int i = 0; i < LENGTH(self->hanging); i++) {
        close(self->hanging[i]);
    }
    arrfree(self->hanging);
    free(self->reply);
    free(self);
}

formatted mock_url(const mock_server *self) {
    formatted url;
    text_format(url.text, sizeof url.text, "http://127.0.0.1:%d", self->port);
    return url;
}

void mock_say(mock_server *self, const char *bytes) {
    pthread_mutex_lock(&self->lock);
    free(self->reply);
    self->reply = bytes ? memory_copy_text(bytes) : NULL;
    pthread_mutex_unlock(&self->lock);
    if (!self->listening) {
        listen(self->listener, SOMAXCONN);
        self->thread = thread_start(serve, self);
        self->listening = true;
    }
}

void mock_say_json(mock_server *self, int status, const char *body) {
    size_t size = strlen(body) + 128;
    char *reply = NEW_ARRAY(char, size);
    text_format(reply, size, "HTTP/1.1 %d X\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s",
                status, strlen(body), body);
    mock_say(self, reply);
    free(reply);
}

void mock_refuse(mock_server *self, int status, const char *error) {
    char body[256];
    text_format(body, sizeof body, "{\"server\":\"starjar\",\"error\":\"%s\"}", error);
    mock_say_json(self, status, body);
}

int mock_request_count(mock_server *self) {
    pthread_mutex_lock(&self->lock);
    int count = self->requests;
    pthread_mutex_unlock(&self->lock);
    return count;
}

const char *mock_last_request(mock_server *self) {
    pthread_mutex_lock(&self->lock);
    text_copy(self->lent, sizeof self->lent, self->request);
    pthread_mutex_unlock(&self->lock);
    return self->lent;
}
