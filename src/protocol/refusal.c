#include "protocol/refusal.h"

#include "base/text.h"
#include "protocol/wire.h"

// In the body, since a proxy may drop headers or keep them on an error page of its own.
void refusal_sign(json_t *body) {
    wire_put_text(body, "server", "starjar");
}

bool refusal_is_verdict(const json_t *body) {
    return text_equal(wire_text(body, "server"), "starjar") && !wire_bool(body, "no_route");
}
