#!/usr/bin/env bash
# Only the store knows that saves are SQLite files.
# shellcheck source=tests/support/rule.sh
source "$(dirname "$0")/../support/rule.sh"

offences() {
    printf '%s\n' src/**/*.[ch] | grep -v '^src/store/' | mentions '\b(sqlite3|SQLITE_)'
}

holds
catches src/session/session.c '#include <sqlite3.h>'
