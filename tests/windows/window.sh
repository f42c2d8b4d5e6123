# shellcheck shell=bash
# Goes before tests/support/window.sh, to drive the game under Wine.

# With no graphics card, Wine has no Direct3D to offer.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# SIGTERM ends a program under Wine at once. SIGINT is Ctrl+C, which asks wanderseed.com to quit.
kill() {
    builtin kill "${@/#-TERM/-INT}"
}
