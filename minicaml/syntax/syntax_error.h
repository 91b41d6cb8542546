/* syntax_error.h - the parser's two kinds of complaint. */
#ifndef MINICAML_SYNTAX_SYNTAX_ERROR_H
#define MINICAML_SYNTAX_SYNTAX_ERROR_H

#include "common/diag.h"

/* Reports "found X, expected ...". `expected` holds bison's names for the tokens that could have
 * stood there; it is used as scratch space. */
void syntax_error_unexpected(Diag *diag, Span found, const char **expected, int count);

/* Reports that `span` is good OCaml, but uses `feature` (a plural, such as "functors"). */
void syntax_error_unsupported(Diag *diag, Span span, const char *feature);

#endif
