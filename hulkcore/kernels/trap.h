/* Checked access for compiled rules. A failed check jumps back to the call from Python, which
   raises. The rules own no memory and hold no lock, so nothing needs unwinding. */
#ifndef HULKCORE_TRAP_H
#define HULKCORE_TRAP_H

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The underscore forms leave the signal mask alone, which saves a system call on BSD. */
#define hulk_set_jump _setjmp
#define hulk_jump _longjmp

/* An array inside a block. The offset counts from the span itself, so a block can be copied. */
typedef struct { int32_t offset; int32_t length; } HulkSpan;

typedef union { int64_t whole; double real; void *address; } HulkArgument;

typedef struct { jmp_buf exit; const char *volatile place; } HulkTrap;

static __thread HulkTrap *hulk_trap;

static __attribute__((noreturn, noinline, cold, unused)) void hulk_fault(const char *place) {
    if (!hulk_trap) abort();
    hulk_trap->place = place;
    hulk_jump(hulk_trap->exit, 1);
}

/* Returns NULL, or the place in the source where a check failed. */
static __attribute__((noinline, unused)) const char *hulk_guarded(
    void (*call)(HulkArgument *), HulkArgument *arguments
) {
    HulkTrap trap;
    trap.place = NULL;
    hulk_trap = &trap;
    if (!hulk_set_jump(trap.exit)) call(arguments);
    hulk_trap = NULL;
    return trap.place;
}

static inline void *hulk_start(const HulkSpan *span) {
    return (char *)span + span->offset;
}

static inline void *hulk_element(const HulkSpan *span, int64_t index, size_t size, const char *place) {
    if (__builtin_expect((uint64_t)index >= (uint64_t)(uint32_t)span->length, 0)) hulk_fault(place);
    return (char *)span + span->offset + index * size;
}

static inline void hulk_clear_part(
    const HulkSpan *span, int64_t first, int64_t stop, size_t size, const char *place
) {
    if (first < 0 || stop < first || stop > span->length) hulk_fault(place);
    memset((char *)hulk_start(span) + first * size, 0, (stop - first) * size);
}

static inline void hulk_prefetch(const void *block, int64_t size) {
    for (int64_t line = 0; line < size; line += 64) __builtin_prefetch((const char *)block + line);
}

/* Python's // and %, for a positive divisor. */
static inline int64_t hulk_remainder(int64_t value, int64_t divisor, const char *place) {
    if (divisor <= 0) hulk_fault(place);
    if ((divisor & (divisor - 1)) == 0) return value & (divisor - 1);
    int64_t remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

static inline int64_t hulk_quotient(int64_t value, int64_t divisor, const char *place) {
    return (value - hulk_remainder(value, divisor, place)) / divisor;
}

#define hulk_lowest_bit __builtin_ctzll

#endif
