# Arguments reach the shell as "$1" and "$@", never as pasted text.
set positional-arguments
set quiet

# For recipes that stay in the caller's folder, so that relative paths mean what they say.
cargo_run := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "Cargo.toml")

# Pinned, because a tool's newest release may need a newer Rust than this project does.
install_insta := "cargo install --locked cargo-insta@1.49.0"
install_hyperfine := "cargo install --locked hyperfine@1.20.0"

[private]
default:
    {{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Solve FILE, or standard input
[group('use')]
[no-cd]
[no-exit-message]
run problem file="-":
    {{ cargo_run }} --package "$1" -- -- "$2"

# Show why the answer to FILE is what it is
[group('use')]
[no-cd]
[no-exit-message]
explain problem file="-":
    {{ cargo_run }} --package "$1" -- explain -- "$2"

# The first word starts a command if it can be run. But on a Windows drive every file can, so a
# source's ending overrules that, except for a script that is given arguments other than files.
# Judge a solution, on the fixtures first: SOURCE..., COMMAND..., or any arguments of `judge`
[group('use')]
[no-cd]
[no-exit-message]
judge problem +arguments:
    problem=$1; shift; \
    can_run() { case $1 in */*) [ -f "$1" ] && [ -x "$1" ] ;; *) [ ! -f "$1" ] || command -v "$1" >/dev/null ;; esac; }; \
    is_source() { printf '%s\n' "$1" | grep -Eiq '\.(c|cpp|cc|cxx|c\+\+|rs|java|py|[mc]?js)$'; }; \
    is_script_call() { [ $# -gt 1 ] && [ ! -e "$2" ] && head -n 1 "$(command -v "$1")" | grep -q '^#!'; }; \
    case $1 in -*) ;; *) if [ ! -d "$1" ] && can_run "$1" && { ! is_source "$1" || is_script_call "$@"; }; \
        then set -- -- "$@"; fi ;; esac; \
    {{ cargo_run }} --package "$problem" -- \
        judge --inputs {{ quote(justfile_directory() / "fixtures") }}/"$problem" "$@"

# Take a problem to another judge: `solution`, `tests DIR` or `kattis DIR`
[group('use')]
[no-cd]
[no-exit-message]
export problem +arguments:
    problem=$1; shift; \
    {{ cargo_run }} --package "$problem" -- export "$@"

# Install one program, or all three
[group('use')]
install problem="":
    for main in crates/${1:-*}/src/main.rs; do cargo install --locked --path "${main%/src/main.rs}" || exit; done

# Build one problem, or all, for release
[group('develop')]
build problem="":
    cargo build --release ${1:+--package "$1"}

# Test one problem, or everything
[group('develop')]
test problem="":
    cargo test ${1:+--package "$1"}

# cargo-insta skips the review if a test panics, so the recipe then starts it by itself.
# Take the snapshots, then accept or reject each new or changed one
[group('develop')]
review problem="": (need "cargo insta" install_insta)
    cargo build --quiet --examples --tests ${1:+--package "$1"}
    cargo insta test --review --test all ${1:+--package "$1"} -- snapshots:: || { cargo insta review; exit 1; }

# Check the formatting, and run clippy with warnings denied
[group('develop')]
lint: (need "cargo fmt" "rustup component add rustfmt") (need "cargo clippy" "rustup component add clippy")
    cargo fmt --check
    cargo clippy --workspace --all-targets -- --deny warnings

# Format the code
[group('develop')]
fmt: (need "cargo fmt" "rustup component add rustfmt")
    cargo fmt

# Measure one problem, or all, against tuned C++
[group('develop')]
bench problem="": (need "hyperfine" install_hyperfine) (need env("CXX", "c++") "install g++ or clang with your system's package manager") (build problem)
    sh fixtures/bench/run.sh "$1"

# Install the Rust tools that the other recipes need
[group('develop')]
setup:
    cargo fmt --version 2>/dev/null || rustup component add rustfmt
    cargo clippy --version 2>/dev/null || rustup component add clippy
    cargo insta --version 2>/dev/null || {{ install_insta }}
    hyperfine --version 2>/dev/null || {{ install_hyperfine }}

[no-exit-message]
[private]
need tool remedy:
    $1 --version >/dev/null 2>&1 || { echo "error: this recipe needs \`$1\`. To get it: $2" >&2; exit 1; }
