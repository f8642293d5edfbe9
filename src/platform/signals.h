// Signals turned into a queue, so that a main loop deals with them between its steps.
#pragma once

#include "base/base.h"

#include <signal.h>

void signals_catch(int number);
// Catches SIGINT, SIGTERM and SIGHUP, and makes a broken pipe an error rather than a signal.
void signals_catch_stops(void);
bool signals_is_stop(int number);

int signals_next(void);       // 0 when none is waiting
int signals_descriptor(void); // readable while one is
