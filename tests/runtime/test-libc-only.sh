#!/bin/sh
# Compiles the runtime's sources with nothing but a C11 compiler, natively and for wasm32, and checks
# that they have no variables of their own and call only the plainest parts of libc.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
strict='-std=c11 -pedantic-errors -Wall -Werror'

# shellcheck disable=SC2086 # $strict is a list of flags
cc $strict -fno-pic -fno-stack-protector -nostdlib -r -o "$scratch/runtime.o" "$@"
unexpected=$(nm "$scratch/runtime.o" | grep -E ' [BbDdU] ' |
  grep -vE ' U (abs|bsearch|[cm]alloc|free|mem(chr|cmp|cpy|move|set)|qsort|realloc|str(chr|cspn|len|n?cmp|pbrk|str))$' || true)
if [ -n "$unexpected" ]; then
  printf 'The runtime has variables, or needs more than it may:\n%s\n' "$unexpected" >&2
  exit 1
fi

# shellcheck disable=SC2086
clang --target=wasm32-wasi -mexec-model=reactor $strict -Wl,--export-dynamic -o "$scratch/runtime.wasm" "$@"
