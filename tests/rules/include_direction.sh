#!/usr/bin/env bash
# Includes are written "layer/file.h", and point to the same layer or an earlier one.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    local layer allowed=
    for layer in "${layers[@]}"; do
        allowed+=${allowed:+|}$layer
        sources "$layer" | includes | grep ' "' | grep -vE " \"($allowed)/[a-z0-9_/]+\.h\"" || true
    done
    sources "${layers[@]}" | includes | grep -E " <($allowed)/" || true
    sources . | sed 's|/\./|/|' | grep -vE "^src/(($allowed)/|main\.c$)" | sed 's/$/ is in no layer/'
}

holds
catches src/gen/noise.c '#include "world/world.h"'
catches src/gen/noise.c '#include "gen/../world/world.h"'
catches src/gen/noise.c '#include <world/world.h>'
catches src/extras/noise.c ''
