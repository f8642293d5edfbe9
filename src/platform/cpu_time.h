// What one thread has cost, whatever else the computer is busy with.
#pragma once

#include "base/base.h"

int64_t cpu_time_of_thread_ns(void);
