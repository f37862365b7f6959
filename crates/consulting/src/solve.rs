//! Grow a group until the next command clashes with it, and only then wait. The usual scan goes
//! forward. One from the end needs as few `WAIT`s, since a clash has no direction, and puts each as
//! early as it can go, as the published answers do.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use crate::command::Command;
use crate::group::Group;

/// For each command, whether a `WAIT` follows it: the fewest, each as early as it can go.
///
/// # Complexity
///
/// Linear time, and fixed memory besides the result.
pub fn solve(commands: &[Command]) -> Vec<bool> {
    let mut waits = vec![false; commands.len()];
    let mut group = Group::new();
    for (&command, wait) in commands.iter().zip(&mut waits).rev() {
        *wait = group.clashes_with(command);
        group.empty_if(*wait);
        group.add(command);
    }
    waits
}
