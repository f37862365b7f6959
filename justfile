# Arguments reach the shell as "$1" and "$@", never as pasted text.
set positional-arguments
set quiet

# For recipes that stay in the caller's folder, so that relative paths mean what they say.
run_problem := "cargo run --quiet --release --manifest-path " + quote(justfile_directory() / "Cargo.toml") + " --package"

[private]
default:
    {{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Solve FILE, or standard input
[group('use')]
[no-cd]
[no-exit-message]
run problem file="-":
    {{ run_problem }} "$1" -- -- "$2"

# Show why the answer to FILE is what it is
[group('use')]
[no-cd]
[no-exit-message]
explain problem file="-":
    {{ run_problem }} "$1" -- explain -- "$2"

# Find a small input that COMMAND gets wrong, trying the fixtures first
[group('use')]
[no-cd]
[no-exit-message]
judge problem +command:
    problem=$1; shift; [ "$1" != -- ] || shift; \
    {{ run_problem }} "$problem" -- \
        judge --inputs {{ quote(justfile_directory() / "fixtures") }}/"$problem" -- "$@"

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

# Run the tests, then accept or reject each new or changed snapshot
[group('develop')]
review problem="": (need "cargo insta" "cargo install --locked cargo-insta")
    cargo insta test --review ${1:+--package "$1"}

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
bench problem="": (need "hyperfine" "cargo install --locked hyperfine") (need env("CXX", "c++") "install g++ or clang with your system's package manager") (build problem)
    sh fixtures/bench/run.sh "$1"

# Install the Rust tools that the other recipes need
[group('develop')]
setup:
    cargo fmt --version 2>/dev/null || rustup component add rustfmt
    cargo clippy --version 2>/dev/null || rustup component add clippy
    cargo insta --version 2>/dev/null || cargo install --locked cargo-insta
    hyperfine --version 2>/dev/null || cargo install --locked hyperfine

[no-exit-message]
[private]
need tool remedy:
    $1 --version >/dev/null 2>&1 || { echo "error: this recipe needs \`$1\`. To get it: $2" >&2; exit 1; }
