#include "ui/core/world_content.h"

#include "base/memory.h"

content *world_content_load(stage *on, reason *unreadable) {
    const world_content *answer = ASK_EVERY(on->client, 0, query_world_content);
    if (!answer->stamp.arrived || *unreadable->text) {
        return NULL;
    }
    int count = answer->files.count;
    content_source *sources = NEW_ARRAY(content_source, count);
    for (int i = 0; i < count; i++) {
        const content_file_row *file = ROW(answer->files, i);
        sources[i] = (content_source){file->pack, file->pack, file->text};
    }
    content *data = content_from_sources(sources, count, unreadable);
    free(sources);
    return data;
}
