#!/usr/bin/env bash
# Only base/os knows which system it is on, and nothing uses what one of them lacks.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    local own='^src/base/os/' instruction_sets='^src/(base/lanes\.h|cli/letters\.c)$'
    sources "${layers[@]}" | grep -vE "$own|$instruction_sets" | mentions '^\s*#\s*if'
    sources "${layers[@]}" | grep -vE "$own" | includes |
        grep -E '<(sys/.*|dirent|fcntl|io|unistd|windows)\.h>' || true
    sources "${layers[@]}" | mentions '<threads\.h>|\b(aligned_alloc|target_clones)\b'
}

holds
catches src/store/save.c '#ifdef _WIN32'
catches src/store/save.c '#include <unistd.h>'
catches src/base/os/posix.c '#include <threads.h>'
catches src/gen/noise.c '__attribute__((target_clones("avx2", "default"))) void fill(void);'
