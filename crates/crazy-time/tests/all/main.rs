//! One test program, since linking is most of the cost of each.

mod contest;
#[path = "../../../io-util/tests/contract/mod.rs"]
mod contract;
mod judge;
mod snapshots;
mod statement;

use crazy_time::CrazyTime as Subject;
