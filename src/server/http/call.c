#include "server/http/call.h"

#include "server/http/dispatch.h"
#include "server/http/router.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool answered;
} caller;

static void deliver(exchange *trade) {
    caller *waiter = trade->carrier;
    pthread_mutex_lock(&waiter->lock);
    waiter->answered = true;
    pthread_cond_signal(&waiter->changed);
    pthread_mutex_unlock(&waiter->lock);
}

static void wait_for_answer(exchange *trade) {
    caller waiter = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    trade->carrier = &waiter;
    trade->deliver = deliver;
    dispatch(trade);
    pthread_mutex_lock(&waiter.lock);
    while (!waiter.answered) {
        pthread_cond_wait(&waiter.changed, &waiter.lock);
    }
    pthread_mutex_unlock(&waiter.lock);
    trade->carrier = NULL;
}

server_answer server_call(server *host, server_question question) {
    exchange *trade = exchange_new(host, question.target);
    if (question.token) {
        exchange_add_header(trade, "Authorization",
                            arena_format(&trade->asked.pool, "Bearer %s", question.token));
    }
    ip_address peer = {0};
    ip_address_parse(question.address ? question.address : "127.0.0.1", &peer);
    exchange_begin(trade, question.method, &peer);
    if (question.body) {
        exchange_add_body(trade, question.body,
                          question.body_size ? question.body_size : strlen(question.body));
    }
    if (!trade->status && dispatch_admit(trade)) {
        wait_for_answer(trade);
    }
    router_record(trade);

    size_t size = trade->events ? stream_unsent(trade->events) : trade->size;
    server_answer answer = {trade->status, NEW_ARRAY(char, size + 1), size};
    if (trade->events) {
        stream_read(trade->events, answer.body, size, NULL);
    } else if (size) {
        memcpy(answer.body, trade->bytes, size);
    }
    answer.json = json_loadb(answer.body, size, 0, NULL);
    exchange_free(trade);
    return answer;
}

void server_answer_free(server_answer *answer) {
    json_decref(answer->json);
    free(answer->body);
    *answer = (server_answer){0};
}
