#!/bin/sh
# Succeeds if its arguments are a command, and not sources or options of `judge`.

# A command starts with something that can be run: no option, plain file or folder.
case $1 in
    '' | -*) exit 1 ;;
    */*) [ -f "$1" ] && [ -x "$1" ] || exit 1 ;;
    *) [ ! -f "$1" ] || command -v "$1" >/dev/null || exit 1 ;;
esac
[ ! -d "$1" ] || exit 1
printf '%s\n' "$1" | grep -Eiq '\.(c|cpp|cc|cxx|c\+\+|rs|java|py|js|mjs|cjs)$' || exit 0
# On a Windows drive every file can be run. So one with a source's ending is a command only if
# it is a script, and is given arguments other than files.
[ $# -gt 1 ] || exit 1
[ ! -e "$2" ] || exit 1
script=$(command -v "$1") || exit 1
head -n 1 "$script" | grep -q '^#!'
