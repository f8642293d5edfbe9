// libcurl's start-up. Private to this folder.
#pragma once

#include <curl/curl.h>

#if !CURL_AT_LEAST_VERSION(7, 87, 0)
#error "libcurl 7.87 or later is needed, for its options and for a thread-safe start."
#endif

// Must come before any other use of libcurl, even of its URL functions. Any thread may call it.
static inline CURLcode net_library_start(void) {
    return curl_global_init(CURL_GLOBAL_DEFAULT); // only the first call does any work
}
