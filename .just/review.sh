#!/bin/sh
spec=${1:-*}
case $spec in
    *[@:]*) name=$(cargo pkgid "$spec"); name=${name%#*}; name=${name##*/} ;;
    *) name=$spec ;;
esac
pending() { find "$@" '(' -name '*.snap.new' -o -name '*.pending-snap' ')'; }
tests() { cargo test --quiet --no-fail-fast --test all --package "$spec" -- "$@"; }
again="\`just review${1:+ $1}\` again"

pending crates/$name | while read -r stale; do rm "$stale"; done
cargo build --quiet --examples --tests --package "$spec" || exit
export INSTA_OUTPUT=none INSTA_UPDATE=new INSTA_FORCE_PASS=1
tests snapshots:: fixtures::
status=$?

if [ -n "$(pending crates/$name)" ]; then
    for crate in crates/$name; do
        [ -z "$(pending "$crate")" ] || cargo insta review --manifest-path "$crate/Cargo.toml"
    done
    # The review clears the screen, so any slip is told again.
    export INSTA_UPDATE=no INSTA_FORCE_PASS=0
    slips=$(tests fixtures:: 2>&1)
    status=$?
    [ $status = 0 ] || printf '%s\n' "$slips"
    if ! tests snapshots:: >/dev/null 2>&1; then
        echo "error: a snapshot is not accepted: mend the code, or accept it with $again" >&2
        exit 1
    fi
fi
[ $status = 0 ] || { echo "error: mend what is named above, then run $again" >&2; exit 1; }
