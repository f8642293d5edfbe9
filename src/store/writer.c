#include "store/writer.h"

#include "platform/threads.h"

struct save_writer {
    save_file *save;
    pthread_t thread;
    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    save_batch waiting;
    save_errand **errands;
    bool has_work, writing, stopping, failed;
    reason failure;
};

// Takes what `later` holds.
static void extend(save_batch *batch, save_batch later) {
    batch->progress = later.progress;
    if (!batch->entries) {
        batch->entries = later.entries;
    } else if (later.entries) {
        json_array_extend(batch->entries, later.entries);
        json_decref(later.entries);
    }
    if (later.state) {
        json_decref(batch->state);
        batch->state = later.state;
        batch->state_sequence = later.state_sequence;
        batch->content = later.content;
    }
    if (later.ranking) {
        json_decref(batch->ranking);
        batch->ranking = later.ranking;
    }
}

static void release(save_batch *batch) {
    json_decref(batch->entries);
    json_decref(batch->state);
    json_decref(batch->ranking);
}

// Called with the lock held, and lets go of it meanwhile.
static void write_waiting(save_writer *writer) {
    save_batch batch = writer->waiting;
    save_errand **errands = writer->errands;
    writer->waiting = (save_batch){.progress = batch.progress};
    writer->errands = NULL;
    writer->has_work = false;
    writer->writing = true;
    pthread_mutex_unlock(&writer->lock);

    reason why = {""};
    bool written = save_write(writer->save, &batch, &why);
    if (written) {
        release(&batch);
    }
    for (int i = 0; i < LENGTH(errands); i++) {
        save_errand *errand = errands[i];
        errand->failure = why;
        errand->succeeded = written && errand->run(errand, writer->save, &errand->failure);
    }

    pthread_mutex_lock(&writer->lock);
    if (!written) {
        extend(&batch, writer->waiting);
        writer->waiting = batch;
    }
    for (int i = 0; i < LENGTH(errands); i++) {
        errands[i]->done = true;
    }
    arrfree(errands);
    writer->failed = !written;
    writer->failure = why;
    writer->writing = false;
    pthread_cond_broadcast(&writer->changed);
}

static void *run(void *argument) {
    save_writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (writer->has_work || !writer->stopping) {
        if (writer->has_work) {
            write_waiting(writer);
        } else {
            pthread_cond_wait(&writer->changed, &writer->lock);
        }
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

save_writer *writer_start(save_file *save, save_batch first, reason *why) {
    reason failure = {""};
    bool written = save_write(save, &first, &failure);
    if (written) {
        release(&first);
        first = (save_batch){first.progress};
    } else if (!save->version || !save_may_recover(save)) {
        release(&first);
        reason_set(why, "%s", failure.text);
        return NULL;
    }
    save_writer *writer = NEW(save_writer);
    writer->waiting = first;
    writer->failed = !written;
    writer->failure = failure;
    writer->save = save;
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    writer->thread = thread_start(run, writer);
    return writer;
}

void writer_stop(save_writer *writer) {
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    release(&writer->waiting);
    free(writer);
}

void writer_submit(save_writer *writer, save_batch batch) {
    assert(!batch.checkpoint && !batch.with_content);
    pthread_mutex_lock(&writer->lock);
    extend(&writer->waiting, batch);
    writer->has_work = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

void writer_send_errand(save_writer *writer, save_errand *errand) {
    pthread_mutex_lock(&writer->lock);
    errand->done = false;
    arrput(writer->errands, errand); // NOLINT(bugprone-sizeof-expression): an array of pointers
    writer->has_work = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

bool writer_has_done(save_writer *writer, const save_errand *errand) {
    pthread_mutex_lock(&writer->lock);
    bool done = errand->done;
    pthread_mutex_unlock(&writer->lock);
    return done;
}

bool writer_is_healthy(save_writer *writer, reason *why) {
    pthread_mutex_lock(&writer->lock);
    bool healthy = !writer->failed || REFUSE(why, "%s", writer->failure.text);
    pthread_mutex_unlock(&writer->lock);
    return healthy;
}

bool writer_flush(save_writer *writer, reason *why) {
    pthread_mutex_lock(&writer->lock);
    while (writer->has_work || writer->writing) {
        pthread_cond_wait(&writer->changed, &writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
    return writer_is_healthy(writer, why);
}
