#!/bin/sh
# Succeeds if NAME is empty, or names something of this KIND. From the top of the workspace:
#
#   is-known.sh NAME problem    a crate of ours that has a program
#   is-known.sh NAME crate      any crate of ours
#   is-known.sh NAME package    a dependency too

name=$1
kind=$2

# A crate's folder, or a pattern such as `crazy*`.
for folder in crates/*; do
    [ -f "$folder/Cargo.toml" ] || continue
    [ "$kind" != problem ] || [ -f "$folder/src/main.rs" ] || continue
    # shellcheck disable=SC2254 # The name may be a pattern.
    case $folder in
        crates/${name:-*}) exit 0 ;;
    esac
done

# A folder that did not match above, such as `io-util` where a problem is wanted.
if [ -d "crates/$name" ]; then
    exit 1
fi

# Another of cargo's ways to name a package, such as `crazy-time@0.1.0`.
id=$(cargo pkgid -- "$name" 2>/dev/null) || exit 1
case $id in
    path+*) exit 0 ;; # One of ours.
    *) [ "$kind" = package ] ;;
esac
