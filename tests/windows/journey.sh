#!/usr/bin/env bash
# The journey that the game makes on Linux.
# shellcheck source=tests/windows/window.sh
source "$(dirname "$0")/window.sh"
# shellcheck source=tests/window/journey.sh
source "$(dirname "$0")/../window/journey.sh"
