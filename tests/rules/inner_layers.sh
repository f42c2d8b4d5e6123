#!/usr/bin/env bash
# Within a layer too, includes point one way: the core of the rules knows no feature, and the parts
# of render/ each know only those before them.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    printf '%s\n' src/sim/*.h src/sim/core/*.[ch] | includes | grep '"sim/features/' || true
    sources render/canvas | includes | grep -E '"render/(terrain|scene|map)/' || true
    sources render/terrain | includes | grep -E '"render/(scene|map)/' || true
    sources render/scene | includes | grep '"render/map/' || true
}

holds
catches src/sim/core/step.c '#include "sim/features/caves/caves.h"'
catches src/render/canvas/text.c '#include "render/scene/scene.h"'
catches src/render/terrain/painter.c '#include "render/scene/scene.h"'
