#!/usr/bin/env bash
# Nothing before the platform layer uses SDL, so all of it runs with no display.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    sources "${headless_layers[@]}" | mentions '\b(SDL|IMG_|TTF_|Mix_)'
}

holds
catches src/map/paint.c '#include <SDL2/SDL.h>'
catches src/image/png.h 'struct SDL_Surface;'
