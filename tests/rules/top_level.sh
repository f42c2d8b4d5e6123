#!/usr/bin/env bash
# The top level is four folders and two files, apart from dotfiles and builds.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

# In a clone, a player's own untracked pictures and recordings do not count.
offences() {
    { git ls-files 2>/dev/null || printf '%s\n' *; } | cut -d/ -f1 | sort -u |
        grep -vxE '\..*|build.*|src|assets|tests|saves|CMakeLists\.txt|README\.md' |
        sed 's/$/ does not belong at the top level/'
}

holds
catches NOTES.md ''
