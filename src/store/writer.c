#include "store/writer.h"

#include "platform/threads.h"
#include "store/mirror.h"

enum { LOOK_EVERY_SECONDS = 1 }; // at the files, while there is nothing to write

struct save_writer {
    save_mirror mirror;
    pthread_t thread;
    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    save_batch waiting;
    save_errand **errands;
    bool has_work, writing, stopping, failed;
    reason failure, news;
};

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
    bool written = mirror_write(&writer->mirror, &batch, &why);
    if (written) {
        why.text[0] = '\0';
        save_batch_free(&batch);
    }
    for (int i = 0; i < LENGTH(errands); i++) {
        save_errand *errand = errands[i];
        errand->failure = why;
        errand->succeeded = written && errand->run(errand, writer->mirror.save, &errand->failure);
    }

    pthread_mutex_lock(&writer->lock);
    if (!written) {
        save_batch_add(&batch, &writer->waiting);
        save_batch_free(&writer->waiting);
        writer->waiting = batch;
    } else if (writer->mirror.news.text[0]) {
        writer->news = writer->mirror.news;
        writer->mirror.news.text[0] = '\0';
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

// A save that was deleted must not wait for the next command, which a crash may forestall.
static void wait_for_work(save_writer *writer) {
    if (!thread_wait(&writer->changed, &writer->lock, LOOK_EVERY_SECONDS) && !writer->failed) {
        pthread_mutex_unlock(&writer->lock);
        bool disturbed = !mirror_matches_disk(&writer->mirror);
        pthread_mutex_lock(&writer->lock);
        writer->has_work |= disturbed;
    }
}

static void *run(void *argument) {
    save_writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (writer->has_work || !writer->stopping) {
        if (writer->has_work) {
            write_waiting(writer);
        } else {
            wait_for_work(writer);
        }
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

static void free_writer(save_writer *writer) {
    save_batch_free(&writer->waiting);
    mirror_free(&writer->mirror);
    free(writer);
}

save_writer *writer_start(save_file *save, save_batch first, reason *why) {
    save_writer *writer = NEW(save_writer);
    writer->waiting = first;
    bool started = mirror_start(&writer->mirror, save, &writer->failure);
    writer->failed = !started || !mirror_write(&writer->mirror, &first, &writer->failure);
    if (!writer->failed) {
        save_batch_free(&writer->waiting);
    } else if (!started || !save_may_recover(save)) {
        reason_set(why, "%s", writer->failure.text);
        free_writer(writer);
        return NULL;
    }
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
    free_writer(writer);
}

void writer_submit(save_writer *writer, save_batch batch) {
    assert(!batch.checkpoint && !batch.with_content);
    pthread_mutex_lock(&writer->lock);
    save_batch_add(&writer->waiting, &batch);
    save_batch_free(&batch);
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

bool writer_take_news(save_writer *writer, reason *out) {
    pthread_mutex_lock(&writer->lock);
    bool any = writer->news.text[0];
    if (any) {
        *out = writer->news;
        writer->news.text[0] = '\0';
    }
    pthread_mutex_unlock(&writer->lock);
    return any;
}

bool writer_flush(save_writer *writer, reason *why) {
    pthread_mutex_lock(&writer->lock);
    while (writer->has_work || writer->writing) {
        pthread_cond_wait(&writer->changed, &writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
    return writer_is_healthy(writer, why);
}
