// Each header of libstdc++ first reads `bits/c++config.h`, and the checked build finds this in its place.
//
// `_GLIBCXX_ASSERTIONS` alone would also stop `&v[n]` of a vector or an array, which touches nothing.
// The sanitizer sees a real use of that place, so only the checks that it lacks are kept.
#pragma once
#define _GLIBCXX_ASSERTIONS 1
#include_next <bits/c++config.h>

extern "C" {
void __sanitizer_report_error_summary(const char *);
void __sanitizer_print_stack_trace();
int __sanitizer_get_ownership(const volatile void *);
std::size_t __sanitizer_get_allocated_size(const volatile void *);
void __sanitizer_annotate_contiguous_container(const void *, const void *, const void *, const void *);

// It is weak, so the compiler cannot learn that it never returns, and merge the calls of two lines.
__attribute__((weak)) void __checks_stop(const char *error) {
    __sanitizer_report_error_summary(error);
    __sanitizer_print_stack_trace();
    __builtin_abort();
}

// A vector marks its spare room. The sanitizer would stop at a block from the source's own `new`.
__attribute__((weak)) void __checks_mark(const void *start, const void *end, const void *was, const void *is) {
    std::size_t bytes = (const char *) end - (const char *) start;
    if (__sanitizer_get_ownership(start) && __sanitizer_get_allocated_size(start) == bytes) {
        __sanitizer_annotate_contiguous_container(start, end, was, is);
    }
}
}
#define __sanitizer_annotate_contiguous_container __checks_mark

#undef __glibcxx_assert
#define __glibcxx_assert(holds)                                  \
    do {                                                         \
        if (bool(holds)) break;                                  \
        if (__builtin_strstr(#holds, "empty()"))                 \
            __checks_stop("==ERROR: empty-container");           \
        else if (__builtin_strstr(__FILE__, "/stl_deque.h"))     \
            __checks_stop("==ERROR: deque-index");               \
        else if (__builtin_strstr(__FILE__, "/basic_string.h"))  \
            __checks_stop("==ERROR: string-index");              \
    } while (false)
