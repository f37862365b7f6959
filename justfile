# Needs just 1.27 or later, for `[group]`.

# Arguments reach the shell as "$1" and "$@", never as pasted text.
set positional-arguments
set quiet

# For recipes that stay in the caller's folder, so that relative paths mean what they say.
cargo_run := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "Cargo.toml")
fixtures := justfile_directory() / "fixtures"

# A problem is a crate with a program.
problems := `for main in crates/*/src/main.rs; do main=${main#*/}; printf '%s ' "${main%%/*}"; done`

# Pinned, because a tool's newest release may need a newer Rust than this project does.
install_insta := "cargo install --locked cargo-insta@1.49.0"
install_hyperfine := "cargo install --locked hyperfine@1.20.0"

[private]
default:
    {{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted
    printf '\nProblems: %s\n' {{ quote(trim(problems)) }}

# Solve FILE, or standard input
[group('use')]
[no-cd]
[no-exit-message]
run problem file="-": (known problem)
    {{ cargo_run }} --package "$1" -- -- "$2"

# Show why the answer to FILE is what it is
[group('use')]
[no-cd]
[no-exit-message]
explain problem file="-": (known problem)
    {{ cargo_run }} --package "$1" -- explain -- "$2"

# Judge a solution, on the fixtures first: SOURCE..., or -- COMMAND..., with any options of `judge`
[group('use')]
[no-cd]
[no-exit-message]
judge problem *arguments: (known problem)
    problem=$1; shift; \
    {{ cargo_run }} --package "$problem" -- judge --inputs {{ quote(fixtures) }}/"$problem" "$@"

# Take a problem to another judge: `solution`, `tests DIR` or `kattis DIR`
[group('use')]
[no-cd]
[no-exit-message]
export problem *arguments: (known problem)
    problem=$1; shift; \
    {{ cargo_run }} --package "$problem" -- export "$@"

# Install one program, or all three
[group('use')]
[no-exit-message]
install problem="": (known problem)
    for problem in ${1:-{{ problems }}}; do cargo install --locked --path "crates/$problem" || exit; done

# Build one problem, or all, for release
[group('develop')]
build problem="": (known problem "io-util")
    cargo build --release ${1:+--package "$1"}

# Test one problem, or everything
[group('develop')]
test problem="": (known problem "io-util")
    cargo test ${1:+--package "$1"}

# Accept or reject each new or changed snapshot, and compare the fixtures with each other
[group('develop')]
[no-exit-message]
review problem="": (known problem "io-util") (need "cargo insta" install_insta)
    sh .just/review.sh "$1"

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
bench problem="": (known problem) (need "hyperfine" install_hyperfine) (need env("CXX", "c++") "install g++ or clang with your system's package manager") (build problem)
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

# No name stands for all problems. Some recipes take one name `besides`.
[no-exit-message]
[private]
known name besides="":
    for known in '' "$2" {{ problems }}; do [ "$1" != "$known" ] || exit 0; done; \
    echo "error: the first argument must name a problem: {{ trim(problems) }}" >&2; exit 2
