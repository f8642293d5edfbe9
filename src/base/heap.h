// A priority queue of numbers, least first, in a growable array (memory.h). A search packs its cost
// into a key's high part, and its place into the low part.
#pragma once

#include "base/memory.h"

static inline void heap_push(uint64_t **heap, uint64_t key) {
    int at = LENGTH(*heap);
    arrput(*heap, key);
    uint64_t *keys = *heap;
    for (; at && keys[(at - 1) / 2] > key; at = (at - 1) / 2) {
        keys[at] = keys[(at - 1) / 2];
    }
    keys[at] = key;
}

// It must not be empty.
static inline uint64_t heap_pop(uint64_t *heap) {
    uint64_t least = heap[0], moved = arrpop(heap);
    int count = LENGTH(heap), at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= moved) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = moved;
    return least;
}
