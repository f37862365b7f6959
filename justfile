# Needs just 1.27 or later, for `[group]`.

# Arguments reach the shell as "$1" and "$@", never as pasted text.
set positional-arguments
set quiet

# For recipes that stay in the caller's folder, so that relative paths mean what they say.
cargo_run := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "Cargo.toml")
fixtures := justfile_directory() / "fixtures"

# Long scripts are files, called with `sh FILE`. A recipe with `#!` would need a temporary folder that
# lets files run, and on Windows `cygpath`.
scripts := justfile_directory() / ".just"

# A problem is a crate with a program.
problems := `for main in crates/*/src/main.rs; do main=${main#*/}; printf '%s ' "${main%%/*}"; done`
refuse_name := "echo " + quote("error: the first argument must name a problem: " + trim(problems)) + " >&2; exit 2"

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

# Judge a solution, on the fixtures first: SOURCE..., COMMAND..., or any arguments of `judge`
[group('use')]
[no-cd]
[no-exit-message]
judge problem *arguments: (known problem)
    problem=$1; shift; \
    if sh {{ quote(scripts / "is-command.sh") }} "$@"; then set -- -- "$@"; fi; \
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
install problem="":
    set -- crates/${1:-*}/src/main.rs; \
    [ -f "$1" ] || { {{ refuse_name }}; }; \
    for main; do cargo install --locked --path "${main%/src/main.rs}" || exit; done

# Build one problem, or all, for release
[group('develop')]
build problem="": (known problem "package")
    cargo build --release ${1:+--package "$1"}

# Test one problem, or everything
[group('develop')]
test problem="": (known problem "package")
    cargo test ${1:+--package "$1"}

# Accept or reject each new or changed snapshot, and compare the fixtures with each other
[group('develop')]
[no-exit-message]
review problem="": (known problem "crate") (need "cargo insta" install_insta)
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

# The script lists the kinds. `build` and `test` take any `package`, because released calls such as
# `just build anyhow` must keep working. Cargo itself may then refuse, as it does to test `anyhow`.
[no-exit-message]
[private]
known name kind="problem":
    sh .just/is-known.sh "$1" "$2" || { {{ refuse_name }}; }
