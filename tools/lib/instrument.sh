#!/usr/bin/env bash
# A RUSTC_WORKSPACE_WRAPPER for tools/fuzz: compiles a crate with the counters that guide libFuzzer.
exec "$@" -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares}
