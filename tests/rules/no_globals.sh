#!/usr/bin/env bash
# The layers that decide what happens keep no state outside the values they are given.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

# Without position-independent code, const tables of pointers count as read-only too.
offences() {
    local file flags
    read -ra flags <<<"$(pkg-config --cflags libutf8proc libxxhash)"
    for file in src/{content,gen,puzzles,world,sim,words}/**/*.c; do
        cc -std=c11 -w -fno-pic -Isrc "${flags[@]}" -c "$file" -o "$scratch/object.o"
        nm "$scratch/object.o" | sed -nE "s|.* [bBCdD] (.+)|$file has the mutable global \1|p"
    done
}

holds
catches src/sim/core/step.c 'int ticks;'
catches src/gen/noise.c 'int next(void) { static int last = 1; return last++; }'
