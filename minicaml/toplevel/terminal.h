/* terminal.h - the two things that need a real terminal: Ctrl-C, and single keys.
 * The WebAssembly build has no terminal, and there they do nothing. */
#ifndef MINICAML_TOPLEVEL_TERMINAL_H
#define MINICAML_TOPLEVEL_TERMINAL_H

#include "minicaml/runtime/vm.h"

/* Makes Ctrl-C interrupt `vm`, and any wait for input. With NULL, it ends the program again. */
void terminal_catch_interrupt(Vm *vm);

enum { KEY_END = -1, KEY_LEFT = 256, KEY_RIGHT, KEY_UP, KEY_DOWN };

/* Waits for a key, without showing it. Ctrl-C, Ctrl-D and the end of the input are KEY_END. */
int terminal_read_key(void);

#endif
