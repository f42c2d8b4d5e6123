#!/usr/bin/env bash
# What the zip in the folder $2 holds, and what Windows will make of its programs.
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

unzip -q "$2"/wanderseed-*.zip
cd wanderseed-*
diff -r --exclude README.md "$checkout/assets/sounds" assets/sounds
diff -r --exclude wanderseed.6 --exclude play.gif "$checkout/assets/manual" manual
ls assets/font/{{text,heading}.bdf,unifont{,_upper}.otf,LICENSE} >/dev/null
ls notices/{libsdl2{,-image,-mixer,-ttf},freetype,fribidi,libunibreak,utf8proc,libpng*,sqlite3,xxhash}_*.txt \
    notices/{README,zlib,mingw-w64,gcc-runtime,LGPL-2.1}.txt >/dev/null

own='advapi32|bcrypt|dinput8|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
for pair in exe:GUI com:CUI; do
    program=wanderseed.${pair%:*}
    x86_64-w64-mingw32-objdump -p "$program" >../headers
    grep -q "^Subsystem.*Windows ${pair#*:}" ../headers || fail "$program is not ${pair#*:}"
    same "$(grep 'DLL Name' ../headers | grep -viE " ($own)\.dll")" ""
    same "$(wrestool --list "$program" | grep -cE 'type=(group_icon|version)|--type=24')" 3
done
