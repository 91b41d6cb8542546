/* hints.c - the search for a repair. */
#include "minicaml/hints/hints.h"

bool hints_explain(const Source *source, Checker checker, Diag *diag) {
    (void)source, (void)checker, (void)diag;
    return false;
}
