#!/usr/bin/env bash
# The layers that decide what happens have no SDL, clock, file, float or global generator.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    local pure=(content gen puzzles world sim words)
    local harmless='assert|inttypes|limits|std(align|arg|bool|def|int|io|lib)|string|utf8proc|xxhash'
    sources "${pure[@]}" | includes | grep -E ' <|"base/os' | grep -vE "<($harmless)\.h>" || true
    # <stdio.h> is there for vsnprintf alone.
    local files='FILE|std(in|out|err)|fopen|v?printf|puts|perror|(get|put)char|scanf|remove|rename'
    local floats='float|double|[0-9]+(\.|e)[0-9]*[fF]?'
    sources "${pure[@]}" | mentions "\b($files|$floats|s?rand|getenv|system)\b"
}

holds
catches src/sim/core/step.c '#include <time.h>'
catches src/sim/core/step.c 'void trace(void) { printf("here"); }'
catches src/world/world.c '#include "base/os.h"'
catches src/gen/noise.c 'double height;'
catches src/gen/noise.c 'int half(int x) { return x * 0.5; }'
catches src/gen/noise.c 'int roll(void) { return rand(); }'
