#include "challenge/links.h"

#include "base/format.h"
#include "base/text.h"
#include "factory/share_code.h"

#define PUZZLE_MARK "puzzle="

static bool check_length(const char *code, reason *why) {
    return strlen(code) <= LINK_MAX_CODE ||
           REFUSE(why,
                  "The share code is too long for a link: it has %s characters, and the limit is "
                  "%s. It can still be copied, and pasted on the Blueprints page.",
                  format_count((int64_t)strlen(code)).text, format_count(LINK_MAX_CODE).text);
}

// Without the padding, which a code doesn't need and chats take for punctuation.
const char *link_to_code(arena *pool, const char *site, const char *code, reason *why) {
    return check_length(code, why)
               ? arena_format(pool, "%s#%.*s", site, (int)strcspn(code, "="), code)
               : NULL;
}

const char *link_to_puzzle(arena *pool, const char *site, const char *id) {
    return arena_format(pool, "%s#" PUZZLE_MARK "%s", site, id);
}

bool link_read(const char *fragment, link_target *out, reason *why) {
    if (text_starts_with(fragment, PUZZLE_MARK)) {
        *out = (link_target){.puzzle = fragment + strlen(PUZZLE_MARK)};
        return true;
    }
    *out = (link_target){.code = fragment};
    return share_code_is_in(fragment)
               ? check_length(fragment, why)
               : REFUSE(why, "What follows its # is neither a share code, which starts with SJ1, "
                             "nor " PUZZLE_MARK " and a puzzle's id.");
}
