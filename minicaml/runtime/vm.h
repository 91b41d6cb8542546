/* vm.h - the machine that runs compiled code, as the rest of minicaml sees it. */
#ifndef MINICAML_RUNTIME_VM_H
#define MINICAML_RUNTIME_VM_H

#include "common/source.h"
#include "minicaml/runtime/primitive.h"

typedef struct Function Function;

typedef struct {
    size_t max_heap;     /* in bytes; more live data than this raises Out_of_memory */
    bool collect_always; /* collect at every allocation, to bring out a missing root */
} VmOptions;

/* The VM borrows `system`. Returns NULL if there is no memory to start with. */
Vm *vm_new(System *system, VmOptions options);
void vm_free(Vm *vm);

typedef enum { OUTCOME_RETURNED, OUTCOME_RAISED, OUTCOME_EXITED, OUTCOME_INTERRUPTED } OutcomeKind;

typedef struct {
    OutcomeKind kind;
    Value value; /* the result, the exception or the exit status; good until the next run */
} Outcome;

/* Runs a compiled phrase. Whatever the outcome, the VM is then ready for another. */
Outcome vm_run(Vm *vm, const Function *phrase);

/* Makes the current run end soon, as OUTCOME_INTERRUPTED. A signal handler may call it. */
void vm_interrupt(Vm *vm);

typedef struct {
    const char *function; /* "fun" if it has no name, NULL for a top-level phrase */
    Span span;
} Place;

enum { BACKTRACE_LIMIT = 32 };

/* After OUTCOME_RAISED: where the exception was raised, then the calls that led there, innermost
 * first. Returns how many there are. A tail call leaves no trace. */
int vm_backtrace(const Vm *vm, Place places[BACKTRACE_LIMIT]);

#endif
