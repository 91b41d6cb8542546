#include "tree.h"

#include <stdio.h>

void tree_new(void) { puts("node"); }
