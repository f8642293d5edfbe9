#include "server/worlds/guards.h"

#include "factory/view.h"
#include "server/worlds/limits.h"

static int64_t parts_owned(const player *captain) {
    int64_t parts = 0;
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        parts += floor_part_count(captain->plots[i].floor) + LENGTH(captain->plots[i].planned);
    }
    return parts;
}

// A removal that finds no part fails the whole command, so each one may be counted.
static int64_t parts_added(const json_t *edits) {
    int64_t added = 0;
    for (size_t i = 0; i < json_array_size(edits); i++) {
        const json_t *edit = json_array_get(edits, i);
        if (json_object_get(edit, "build")) {
            added++;
        } else if (json_object_get(edit, "remove")) {
            added--;
        }
    }
    return added;
}

static bool admit_edits(const player *captain, allowance *allowed, const json_t *edits,
                        reason *why) {
    int64_t added = parts_added(edits);
    if (added > 0 && parts_owned(captain) + added > WORLDS_PARTS) {
        return REFUSE(why,
                      "In a shared world a player may have %d parts, and you have %" PRId64 ".",
                      WORLDS_PARTS, parts_owned(captain));
    }
    // More than a burst is for the rules to refuse: waiting would not help.
    int64_t count = MIN((int64_t)json_array_size(edits), WORLDS_EDITS_BURST);
    if (!allowance_covers(allowed, SPEND_EDITS, count, why)) {
        return false;
    }
    allowance_spend(allowed, SPEND_EDITS, count);
    return true;
}

bool guards_admit(const player *captain, allowance *allowed, const request *asked, reason *why) {
    switch (asked->def->command) {
    case COMMAND_JOIN:
        return text_equal(asked->command.name, captain->name) ||
               REFUSE(why, "You are logged in as %s, and can't play as anyone else.",
                      captain->name);
    case COMMAND_EDIT_FLOOR:
    case COMMAND_PLAN:
    case COMMAND_CANCEL_PLAN:
        return admit_edits(captain, allowed, asked->command.plot.edits, why);
    default:
        return !text_equal(asked->def->name, "query.world.hash") ||
               REFUSE(why, "A shared world keeps its hash to itself, since it covers the seed "
                           "and everyone's affairs.");
    }
}
