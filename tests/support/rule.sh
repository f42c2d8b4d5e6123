# shellcheck shell=bash
# What the scripts in tests/rules share. Each defines `offences`, which prints a line for every
# breach of its rule in the tree at the current folder, then calls `holds` and `catches`.
set -eu
shopt -s nullglob globstar

checkout=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A layer may include itself and those before it.
headless_layers=(base content gen puzzles world sim words image store replay session map verify)
# shellcheck disable=SC2034 # for the rules
layers=("${headless_layers[@]}" platform render audio ui screens app cli)

# sources LAYER...
sources() {
    local layer
    for layer; do
        [[ ! -d src/$layer ]] || find "src/$layer" -name '*.[ch]'
    done
}

# includes: for the files named on standard input, prints lines such as `src/a/b.c <stdio.h>`.
includes() {
    xargs -r grep -HE '^\s*#\s*include' | sed -E 's/:\s*#\s*include\s*([<"][^>"]*.).*/ \1/'
}

# mentions PATTERN: where the files named on standard input match, outside comments and strings.
mentions() {
    local file prose='"([^"\\]|\\.)*"|'\''([^'\''\\]|\\.)*'\''|/\*([^*]|\*+[^*/])*\*+/|//[^\n]*'
    { xargs -r grep -lE "$1" || true; } | while read -r file; do
        LC_ALL=C sed -zE "s#$prose##g" "$file" | grep -HE --label="$file" "$1" || true
    done
}

holds() {
    local found
    found=$(cd "$checkout" && offences 2>&1) || true
    if [[ -n $found ]]; then
        echo "$found"
        return 1
    fi
}

# catches FILE TEXT: the rule can fail, for it names that file in a tree that has nothing else.
catches() {
    local tree
    tree=$(mktemp -d -p "$scratch")
    mkdir -p "$(dirname "$tree/$1")"
    printf '%s\n' "$2" >"$tree/$1"
    if ! (cd "$tree" && offences) | grep -F "$1"; then
        echo "the rule missed \"$2\" in $1"
        return 1
    fi
}
