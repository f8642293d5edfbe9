// One call's dealings with libcurl, on the client's worker. Private to this folder.
#pragma once

#include "net/http.h"
#include "net/library.h"
#include "platform/worker.h"

struct net_call {
    net_client *client;
    worker *worker; // the client's
    net_peer peer;
    char *method, *url, *body, *header;
    int timeout_ms;
    size_t max_bytes;
    bool streamed;

    // The worker's own.
    CURL *easy;
    struct curl_slist *headers;
    int64_t heard_at; // when bytes last moved, either way
    curl_off_t moved;
    bool too_long;
    char detail[CURL_ERROR_SIZE];

    // Under its lock.
    char *received;
    bool flowing; // a stream that was accepted
    bool ended;   // the worker has let go, and `answer` is filled in
    bool closed;  // the caller has let go
    net_answer answer;
};

// Nothing may be sent unless it gives CURLE_OK.
CURLcode transfer_begin(net_call *call);
void transfer_judge(net_call *call, CURLcode result);
void transfer_end(net_call *call);
