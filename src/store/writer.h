// Writes to a save on a thread of its own, so that no frame waits for the disk. Batches that arrive
// during one commit share the next. One that fails is kept, and tried again with the next.
#pragma once

#include "store/save.h"

typedef struct save_writer save_writer;

// The save is the writer's alone until it is stopped.
save_writer *writer_start(save_file *save, save_progress written);
void writer_stop(save_writer *writer);

// Takes the batch's JSON. It brings no content: that is written before the writer starts.
void writer_submit(save_writer *writer, save_batch batch);

// Other work on the save, such as a backup. The caller keeps it until it is done.
typedef struct save_errand save_errand;
struct save_errand {
    bool (*run)(save_errand *self, save_file *save, reason *why);
    bool done, succeeded; // to be read only after writer_has_done
    reason failure;
};

// It runs once all that was submitted before it is written, and fails if that does.
void writer_send_errand(save_writer *writer, save_errand *errand);
bool writer_has_done(save_writer *writer, const save_errand *errand);

// Whether the last write succeeded. The second first waits for all batches and errands.
bool writer_is_healthy(save_writer *writer, reason *why);
bool writer_flush(save_writer *writer, reason *why);
