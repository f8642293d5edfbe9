// A page gets no signals.
#include "platform/signals.h"

void signals_let_writes_fail(void) {
}
