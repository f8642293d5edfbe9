// The Chain. The answers are worked out in protocol/chain/.
#include "protocol/chain/forecaster.h"
#include "protocol/messages/shared.h"

static void answer_flow(session *self) {
    json_array_append_new(self->events,
                          forecast_ask(self, ANSWER_FLOW) ?: ENCODE(career_flow, .ready = false));
}

static void answer_bottlenecks(session *self) {
    json_array_append_new(self->events, forecast_ask(self, ANSWER_BOTTLENECKS)
                                            ?: ENCODE(career_bottlenecks, .ready = false));
}

#define MESSAGE_LIST "protocol/messages/flow.def"
#include "protocol/message_group.inc"
const message_group flow_messages = {"The Chain", messages, events};
