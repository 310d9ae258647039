#!/bin/sh
# Builds the library with gcov's counters.
cd "$(dirname "$0")" && exec "${CC:-cc}" --coverage -O0 -shared -fPIC -o libpost.so postage.c postcode.c
