/* assembler.h - collects the instructions of one function, and keeps count of its registers.
 *
 * Registers are handed out like a stack: those below `top` are in use. */
#ifndef MINICAML_COMPILE_ASSEMBLER_H
#define MINICAML_COMPILE_ASSEMBLER_H

#include "minicaml/compile/core.h"

typedef struct {
    Arena *arena;
    ARRAY(Instruction) code;
    ARRAY(const Origin *) origins;
    int32_t top, frame_size;
    bool reachable;    /* false after a jump or a return, until a label that is used */
    size_t last_label; /* an instruction before it must not be merged with one after it */
} Assembler;

/* The operands of an opcode, in the letters of opcodes.h. */
const char *opcode_operands(Opcode opcode);

void assembler_start(Assembler *assembler, int32_t parameters);

/* Takes `count` more registers, and returns the first. */
int32_t assembler_reserve(Assembler *assembler, int32_t count);

/* An operand J is the Label in `unlinked`, and T is an array of c + 1 Labels. F is a Function and
 * G a Variable; those two stay so until `assembler_link`. Code that nothing reaches is dropped. */
void assembler_add(Assembler *assembler, Instruction instruction, const Origin *origin);
void assembler_jump(Assembler *assembler, Instruction instruction, Label *target,
                    const Origin *origin);
void assembler_move(Assembler *assembler, int32_t to, int32_t from);

/* This and FOR are the only jumps that may go back. */
void assembler_loop(Assembler *assembler, Label *start);

Label *assembler_new_label(Assembler *assembler);
void assembler_place(Assembler *assembler, Label *label);

/* Copies the code into `function`, in memory from `lasting`. */
void assembler_finish(Assembler *assembler, Arena *lasting, Function *function);

/* Once all the functions that it calls are finished, gives F and G operands their addresses. */
void assembler_link(Function *function);

#endif
