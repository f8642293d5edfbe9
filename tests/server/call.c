#include "server/call.h"

#include "server/http/dispatch.h"
#include "server/http/router.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool answered;
} caller;

static void deliver(exchange *ex) {
    caller *waiter = ex->transport;
    pthread_mutex_lock(&waiter->lock);
    waiter->answered = true;
    pthread_cond_signal(&waiter->changed);
    pthread_mutex_unlock(&waiter->lock);
}

static void wait_for_answer(exchange *ex) {
    caller waiter = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    ex->transport = &waiter;
    ex->deliver = deliver;
    dispatch(ex);
    pthread_mutex_lock(&waiter.lock);
    while (!waiter.answered) {
        pthread_cond_wait(&waiter.changed, &waiter.lock);
    }
    pthread_mutex_unlock(&waiter.lock);
    ex->transport = NULL;
}

server_answer server_call(server *host, server_question question) {
    exchange *ex = exchange_new(host, question.target);
    if (question.token) {
        exchange_add_header(ex, "Authorization",
                            arena_format(&ex->asked.pool, "Bearer %s", question.token));
    }
    ip_address peer = {0};
    ip_address_parse(question.address ? question.address : "127.0.0.1", &peer);
    exchange_begin(ex, question.method, &peer);
    if (question.body) {
        exchange_add_body(ex, question.body,
                          question.body_size ? question.body_size : strlen(question.body));
    }
    if (!ex->status && dispatch_admit(ex)) {
        wait_for_answer(ex);
    }
    router_record(ex);

    size_t size = ex->events ? stream_unsent(ex->events) : ex->size;
    server_answer answer = {ex->status, NEW_ARRAY(char, size + 1), size};
    if (ex->events) {
        stream_read(ex->events, answer.body, size, NULL);
    } else if (size) {
        memcpy(answer.body, ex->lasting ?: ex->bytes, size);
    }
    answer.json = json_loadb(answer.body, size, 0, NULL);
    exchange_free(ex);
    return answer;
}

void server_answer_free(server_answer *answer) {
    json_decref(answer->json);
    free(answer->body);
    *answer = (server_answer){0};
}
