//! One test program, since linking is most of the cost of each.

#[path = "../../../io-util/tests/contract/mod.rs"]
mod contract;
mod judge;
mod snapshots;
mod statement;

use consulting::Consulting as Subject;
