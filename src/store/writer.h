// Writes to a save on a thread of its own, so that no frame waits for the disk. Batches that arrive
// during one commit share the next. One that fails is kept, and tried again with the next.
#pragma once

#include "store/save.h"

typedef struct save_writer save_writer;

// The save is the writer's alone until it is stopped.
save_writer *writer_start(save_file *save);
void writer_stop(save_writer *writer);

// Takes the batch's JSON. It is no checkpoint: those are written before the writer starts.
void writer_submit(save_writer *writer, save_batch batch);

// Whether the last write succeeded. The second first waits for all that was submitted.
bool writer_is_healthy(save_writer *writer, reason *why);
bool writer_flush(save_writer *writer, reason *why);
