// A client whose link leads nowhere, for screens that a test hands its events to.
#pragma once

#include "ui/core/client.h"

client *idle_client_open(void);
void idle_client_close(client *self);
