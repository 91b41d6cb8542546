/* A later line binds tighter: 1 - 2 * 3 is 1 - (2 * 3). */
%left TIMES
