#!/bin/bash
# What players stored with release 1 opens as it did then: the state, and the land under it. The
# files in data/release-1 are never made again; if this fails, the code is at fault.
stored=$(realpath "$(dirname "$0")/../data/release-1")
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
cp "$stored"/{expedition.world,expedition.txt,postcard.png} .

show() {
    echo "\$ $*"
    ok "$@"
    cat out
}

summed() {
    echo "\$ $* | cksum"
    ok "$@"
    cksum <out
}

printf '%s\n' 'move e 200' home 'wait 9000' 'visit 14,4' >onward.txt
{
    show info expedition.world
    show tiles --load expedition.world --at 0,0 --size 32x15
    summed tiles --load expedition.world --at -600,-400 --size 1200x800
    summed tiles --load expedition.world --at -30,-50 --size 200x100 --cave 73,3 --floor 1
    show replay onward.txt --load expedition.world
    show replay expedition.txt
    show replay /dev/null --load postcard.png
    show replay /dev/null --seed WS-1CSY-KX7Z-93AY-3ZY1-N3JC-VYC6
} >found.txt
diff -u "$stored/expected.txt" found.txt
cmp "$stored/expedition.world" expedition.world
