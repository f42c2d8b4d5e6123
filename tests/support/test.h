/* What every C test includes first: cmocka with the headers it needs, and shared helpers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a cmocka test that has no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

void assert_contains(const char *text, const char *part);
