//! One test program, since linking is most of the cost of each.

#[path = "../../../io-util/tests/contract/mod.rs"]
mod contract;
mod judge;
mod queues;
mod snapshots;
mod statement;

use auditorium::Auditorium as Subject;
