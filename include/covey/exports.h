/* Lets Covey's `native` driver call C functions that a header defines itself. MIT licence. */
#pragma once

/* For one that is `inline`, or simply defined there. */
#define COVEY_EXPORT(name) extern __typeof__(name) name;

/* For one that is `static`. Its address is taken so that the compiler keeps it. */
#define COVEY_EXPORT_STATIC(name)                                                                                      \
    __attribute__((used)) static __typeof__(name)* const covey_kept_##name = name;                                     \
    __asm__(".globl " #name);
