#include "ui/core/world_content.h"

#include "base/memory.h"

content *world_content_load(stage *on, reason *unreadable) {
    const json_t *answer =
        client_ask(on->client, stage_message("query.world.content", "{}"), 0).data;
    if (!answer || *unreadable->text) {
        return NULL;
    }
    int count = wire_count(answer, "files");
    content_source *sources = NEW_ARRAY(content_source, count);
    for (int i = 0; i < count; i++) {
        const json_t *file = wire_row(answer, "files", i);
        const char *pack = wire_text(file, "pack");
        sources[i] = (content_source){pack, pack, wire_text(file, "text")};
    }
    content *data = content_from_sources(sources, count, unreadable);
    free(sources);
    return data;
}
