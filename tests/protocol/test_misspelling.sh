#!/usr/bin/env bash
# A screen that gets a message's name, field or type wrong does not compile.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

compile() {
    echo "#include \"ui/core/client.h\"
        void screen(client *link) { $1; }" | gcc -fsyntax-only -Werror -I "$root/src" -x c -
}

compile 'SEND(link, action_research_buy, .research = ROW(ASK(link, query_research_info)->research, 0)->name)'
expect_refusal 1 reserch compile 'ASK(link, query_research_info)->reserch'
expect_refusal 1 reserch compile 'SEND(link, action_research_buy, .reserch = "a")'
expect_refusal 1 action_research_by compile 'SEND(link, action_research_by, .research = "a")'
expect_refusal 1 int-conversion compile 'SEND(link, action_research_buy, .research = 3)'
