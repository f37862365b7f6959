//! Tells a long answer in a few lines, for a snapshot.

use jiff::civil::Date;

use crate::contract::{input_of, run};

/// More than a right answer has. A broken solver could give thousands, which nobody can review.
const RUNS_SHOWN: usize = 5;

/// The days that each of the `queues` is given. A queue is one booking, made so many times.
pub(crate) fn outcome(queues: &[(usize, &str)]) -> String {
    let bookings: Vec<_> = queues.iter().flat_map(|&(count, line)| vec![line; count]).collect();
    let ran = run(&[], input_of(&bookings));
    let mut dates = ran.stdout.lines();
    let row = |&(count, line): &(usize, &str)| {
        let dates: Vec<_> = dates.by_ref().take(count).collect();
        let runs = dates.chunk_by(|day, next| is_next_day(day, next)).take(RUNS_SHOWN);
        let runs: Vec<_> =
            runs.map(|run| format!("{} to {}", run[0], run[run.len() - 1])).collect();
        format!("{count:5} x {line}   {}", runs.join(", ")).trim_end().to_owned() + "\n"
    };
    queues.iter().map(row).collect::<String>() + &ran.stderr
}

fn is_next_day(day: &str, next: &str) -> bool {
    let [day, next] = [day, next].map(|text| text.parse::<Date>().ok());
    next.is_some() && day.and_then(|day| day.tomorrow().ok()) == next
}
