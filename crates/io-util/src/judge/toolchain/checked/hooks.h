/* The checked build reads this before the source. Each name is a reserved one, so none can clash. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

void __sanitizer_report_error_summary(const char *);
void __sanitizer_print_stack_trace(void);
int __sanitizer_get_ownership(const volatile void *);
__SIZE_TYPE__ __sanitizer_get_allocated_size(const volatile void *);
void __sanitizer_annotate_contiguous_container(const void *, const void *, const void *, const void *);
/* GCC before 9 lacks this, and never calls the next function. */
__attribute__((__weak__)) void __ubsan_get_current_report_data(
    const char **, const char **, const char **, unsigned *, unsigned *, char **);

/* GCC reports a bad index only on standard error, which a source may close. This copies each such
   report to the address sanitizer's log. */
void __ubsan_on_report(void) {
    const char *__kind, *__message, *__file;
    unsigned __line, __column;
    char *__address, __report[2000];
    __ubsan_get_current_report_data(&__kind, &__message, &__file, &__line, &__column, &__address);
    /* The message comes with a capital, which a printed one lacks. */
    __builtin_snprintf(__report, sizeof __report, "%s:%u:%u: runtime error: %c%s", __file, __line,
                       __column, *__message - 'A' + 'a', __message + 1);
    __sanitizer_report_error_summary(__report);
    /* A trace is slow, and only an error in a library needs one to show the user's line. */
    if (__builtin_strncmp(__file, "solution.", 9)) __sanitizer_print_stack_trace();
}

/* It is weak, so the compiler cannot learn that it never returns, and merge the calls of two lines. */
__attribute__((__weak__)) void __checks_stop(const char *__error) {
    __sanitizer_report_error_summary(__error);
    __sanitizer_print_stack_trace();
    __builtin_abort();
}

/* A vector marks its spare room. The sanitizer would stop at a block from the source's own `new`. */
__attribute__((__weak__)) void __checks_mark(const void *__start, const void *__end, const void *__was, const void *__is) {
    __SIZE_TYPE__ __bytes = (const char *) __end - (const char *) __start;
    if (__sanitizer_get_ownership(__start) && __sanitizer_get_allocated_size(__start) == __bytes) {
        __sanitizer_annotate_contiguous_container(__start, __end, __was, __is);
    }
}

#ifdef __linux__
/* The linker sends `aligned_alloc` here. The sanitizer's own refuses a size that glibc allows. */
void *__checks_memalign(__SIZE_TYPE__, __SIZE_TYPE__) __asm__("memalign");
void *__wrap_aligned_alloc(__SIZE_TYPE__ __alignment, __SIZE_TYPE__ __bytes) {
    return __checks_memalign(__alignment, __bytes);
}
#endif

#ifdef __cplusplus
}
#endif
