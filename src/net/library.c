#include "net/library.h"

#include <pthread.h>

static CURLcode outcome;

static void start(void) {
    outcome = curl_global_init(CURL_GLOBAL_DEFAULT);
}

CURLcode net_library_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
    return outcome;
}
