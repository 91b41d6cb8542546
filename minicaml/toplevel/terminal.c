/* terminal.c - minicaml's only use of signals and of terminal modes. */
#include "minicaml/toplevel/terminal.h"

#ifdef __wasi__

void terminal_catch_interrupt(Vm *vm) { (void)vm; }
int terminal_read_key(void) { return KEY_END; }

#else

#include <signal.h>
#include <termios.h>
#include <unistd.h>

/* A signal handler takes no context, so this cannot travel in a struct. */
static Vm *volatile running;

static void interrupt(int signal) {
    (void)signal;
    vm_interrupt(running);
}

void terminal_catch_interrupt(Vm *vm) {
    if (vm) running = vm;
    struct sigaction action = {.sa_handler = vm ? interrupt : SIG_DFL};
    sigaction(SIGINT, &action, NULL);
}

static int read_byte(void) {
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_END;
}

/* An arrow key sends Escape, `[` or `O`, and a letter. */
static int read_key(const struct termios *mode) {
    int key = read_byte();
    if (key == mode->c_cc[VINTR] || key == mode->c_cc[VEOF]) return KEY_END;
    if (key != '\033') return key;
    key = read_byte();
    if (key != '[' && key != 'O') return key;
    switch (read_byte()) {
    case 'A': return KEY_UP;
    case 'B': return KEY_DOWN;
    case 'C': return KEY_RIGHT;
    case 'D': return KEY_LEFT;
    default: return 0;
    }
}

int terminal_read_key(void) {
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0) return KEY_END;
    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    fflush(stdout); /* a prompt appears only when a key would be taken */
    int key = read_key(&usual);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return key;
}

#endif
