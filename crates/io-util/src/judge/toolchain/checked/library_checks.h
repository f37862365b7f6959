// Each header of libstdc++ first reads `bits/c++config.h`, and the checked build finds this in its place.
// A source's own macros may be defined by then, so it uses only reserved names. `hooks.h` has its functions.
//
// `_GLIBCXX_ASSERTIONS` alone would also stop `&v[n]` of a vector or an array, which touches nothing.
// So those two are left to the sanitizer, which misses a use that lands in other data.
#pragma once
#define _GLIBCXX_ASSERTIONS 1
#include_next <bits/c++config.h>

#define __sanitizer_annotate_contiguous_container __checks_mark

#undef __glibcxx_assert
#define __glibcxx_assert(__holds)                                \
    do {                                                         \
        if (bool(__holds)) break;                                \
        if (__builtin_strstr(#__holds, "empty()"))               \
            __checks_stop("==ERROR: empty-container");           \
        else if (__builtin_strstr(__FILE__, "/stl_deque.h"))     \
            __checks_stop("==ERROR: deque-index");               \
        else if (__builtin_strstr(__FILE__, "/basic_string.h"))  \
            __checks_stop("==ERROR: string-index");              \
    } while (false)
