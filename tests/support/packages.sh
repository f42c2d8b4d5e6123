# shellcheck shell=bash
# What the tests need besides what the game does. Source it after src/scripts/setup.sh.
packages+=(libcmocka-dev libstb-dev xvfb xdotool xclip x11-xkb-utils openbox wmctrl imagemagick)
packages+=(sway grim wtype)
needs+=";
for the tests also cmocka, the stb headers, the compiler's ASan and UBSan libraries, Xvfb, xdotool,
xclip, setxkbmap, Openbox, wmctrl, ImageMagick, Sway, grim and wtype"
