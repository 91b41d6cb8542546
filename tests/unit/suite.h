/* suite.h - what a NAME_test.c file gives to the shared main. */
#ifndef TESTS_UNIT_SUITE_H
#define TESTS_UNIT_SUITE_H

#include <check.h>

/* Each test file defines this, most simply as
 *     Suite *test_suite(void) { return SUITE("calc", first_test, second_test); } */
Suite *test_suite(void);

#define SUITE(name, ...) suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL})
Suite *suite_of(const char *name, const TTest *const *tests);

#endif
