#!/bin/sh
# `just review`, from the top of the workspace: review.sh [PROBLEM]
#
# It is a file because a recipe with `#!` needs a temporary folder that lets files run, and on Windows
# `cygpath`.
#
# `cargo insta review` succeeds whatever is done with a snapshot. So this script succeeds only after
# a run of the tests in which nothing is forced.

package=${1:-*}
again="\`just review${1:+ $1}\` again"

# These variables of insta's could force a pass, or change where snapshots are kept.
unset INSTA_FORCE_UPDATE INSTA_FORCE_UPDATE_SNAPSHOTS
unset INSTA_WORKSPACE_ROOT INSTA_PENDING_DIR
export INSTA_OUTPUT=none INSTA_UPDATE=no INSTA_FORCE_PASS=0

tests() {
    cargo test --quiet --no-fail-fast --test all --package "$package" -- "$@" 2>&1
}

fail() {
    echo "error: $1" >&2
    exit 1
}

# Snapshots that an earlier run left unreviewed may be stale. Nothing rests on this tidying, since
# Windows has a `find` that does another job.
for crate in crates/$package; do
    find "$crate" '(' -name '*.snap.new' -o -name '*.pending-snap' ')' -exec rm {} + 2>/dev/null
done

cargo build --quiet --examples --test all --package "$package" || exit
if report=$(tests snapshots:: fixtures::); then
    printf '%s\n' "$report"
    exit 0
fi

# Forced, a test goes on after its first changed snapshot, and so writes them all.
report=$(INSTA_UPDATE=new INSTA_FORCE_PASS=1 tests snapshots::)
forced_status=$?
for crate in crates/$package; do
    cargo insta review --manifest-path "$crate/Cargo.toml"
done

# The review clears the screen, so what it cannot mend is told after it.
[ $forced_status = 0 ] || printf '%s\n' "$report"
report=$(tests fixtures::)
fixtures_status=$?
[ $fixtures_status = 0 ] || printf '%s\n' "$report"

if [ $forced_status = 0 ] && ! tests snapshots:: >/dev/null; then
    fail "a snapshot is not accepted: mend the code, or accept it with $again"
fi
if [ $forced_status != 0 ] || [ $fixtures_status != 0 ]; then
    fail "mend what is named above, then run $again"
fi
