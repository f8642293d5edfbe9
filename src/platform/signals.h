// Signals turned into a queue, so that a main loop deals with them between its steps.
#pragma once

#include "base/base.h"

#include <signal.h>

void signals_catch(int number);
// Catches SIGINT, SIGTERM and SIGHUP, and lets writes fail.
void signals_catch_stops(void);
bool signals_is_stop(int number);
bool signals_is_interrupt(int number); // Ctrl-C: the one stop that leaves someone there to ask
// A write to a broken pipe, or past a limit on file size, then fails and doesn't end the program.
void signals_let_writes_fail(void);

int signals_next(void);       // 0 when none is waiting
int signals_descriptor(void); // readable while one is
