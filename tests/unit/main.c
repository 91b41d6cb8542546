/* main.c - runs one Check suite, and prints `ok` or `not ok` for each test, for tests/run.sh. */
#include "tests/unit/suite.h"

#include <stdlib.h>

/* Only there to end a test that hangs, on however slow a machine. */
enum { TIMEOUT_SECONDS = 120 };

Suite *suite_of(const char *name, const TTest *const *tests) {
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, TIMEOUT_SECONDS);
    for (; *tests; tests++) tcase_add_test(all, *tests);
    suite_add_tcase(suite, all);
    return suite;
}

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
