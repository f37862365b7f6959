//! One test program, since linking is most of the cost of each.

#[cfg(unix)]
mod checker;
#[path = "../../../io-util/tests/contract/mod.rs"]
mod contract;
mod judge;
mod snapshots;
mod statement;

use consulting::Consulting as Subject;
