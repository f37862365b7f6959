//! The solver against moving one event one day at a time, and the calendar against `jiff`.

use auditorium::{Booking, Date, Kind, Slot};
use jiff::civil::{self, date};
use jiff::{Span, ToSpan};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::contract::{run, seeded};

#[derive(Clone, Copy, Debug)]
struct Event {
    kind: char,
    day: civil::Date,
    slot: char,
}

/// `None` if an event would have to move past the last day.
fn simulate(bookings: &[Event]) -> Option<String> {
    let mut events: Vec<Event> = Vec::new();
    for &booking in bookings {
        events.push(booking);
        while let Some((earlier, later)) = (0..events.len())
            .flat_map(|later| (0..later).map(move |earlier| (earlier, later)))
            .find(|&(a, b)| events[a].day == events[b].day && events[a].slot == events[b].slot)
        {
            let later_wins =
                matches!((events[later].kind, events[earlier].kind), ('O', 'C' | 'P') | ('C', 'P'));
            let weaker = &mut events[if later_wins { earlier } else { later }];
            weaker.day = weaker.day.tomorrow().ok()?;
        }
    }
    Some(events.iter().map(|event| event.day.strftime("%Y%m%d\n").to_string()).collect())
}

fn crowd() -> impl Strategy<Value = Vec<Event>> {
    let edges = vec![
        date(1, 1, 1),
        date(2000, 2, 25),
        date(2025, 12, 27),
        date(2100, 2, 25),
        date(9999, 12, 25),
    ];
    let anywhere = (0..3_600_000).prop_map(|days: i32| date(1, 1, 1) + days.days());
    let booking = (select(vec!['O', 'C', 'P']), 0..6, select(vec!['M', 'M', 'M', 'A', 'E']));
    (prop_oneof![select(edges), anywhere], vec(booking, 0..30)).prop_map(|(start, bookings)| {
        bookings
            .into_iter()
            .map(|(kind, days, slot)| Event { kind, day: start + Span::new().days(days), slot })
            .collect()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn crowds(bookings in crowd(), form in select(vec!["%Y%m%d", "%Y-%m-%d", "%Y/%-m/%-d", "%Y.%m.%-d"])) {
        let lines: String = bookings.iter().map(|b| format!("{} {} {}\n", b.kind, b.day.strftime(form), b.slot)).collect();
        let ran = run(&[], format!("{}\n{lines}", bookings.len()));
        prop_assert_eq!((ran.status, ran.stdout), simulate(&bookings).map_or((1, String::new()), |answer| (0, answer)));
    }
}

#[test]
fn the_calendar_has_exactly_the_real_days() {
    for (year, month, day) in
        (0..=10_000).flat_map(|y| (0..=13).flat_map(move |m| (0..=32).map(move |d| (y, m, d))))
    {
        let is_real = year >= 1 && civil::Date::new(year as i16, month as i8, day as i8).is_ok();
        assert_eq!(
            Date::new(year, month, day).map(Date::ymd),
            is_real.then_some((year, month, day))
        );
    }
}

#[test]
fn one_queue_runs_through_every_day_and_no_further() {
    let booking = Booking::new(Kind::Club, Date::new(1, 1, 1).unwrap(), Slot::Evening);
    let days: Vec<_> =
        std::iter::successors(Some(date(1, 1, 1)), |day| day.tomorrow().ok()).collect();
    let mut bookings = vec![booking; days.len()];
    for (given, day) in auditorium::solve(&bookings).unwrap().into_iter().zip(&days) {
        assert_eq!(
            given.to_string(),
            format!("{:04}{:02}{:02}", day.year(), day.month(), day.day())
        );
    }
    bookings.push(booking);
    assert_eq!(auditorium::solve(&bookings).map(drop).unwrap_err().booking, days.len() + 1);
}

#[test]
fn packed_values_are_spelt_out_for_debugging() {
    let booking = Booking::new(Kind::Club, Date::new(2025, 4, 11).unwrap(), Slot::Evening);
    assert_eq!(format!("{booking:?} {:?}", booking.date()), "Booking(C 20250411 E) Date(20250411)");
}

#[test]
#[ignore = "needs checktestdata"]
fn the_packages_validator_holds_a_test_to_each_bound() {
    let test = |date: u32| format!("1\nO {date} M\n");
    let legal = [20000101, 21001231, 20000229, 20280229, 20250131].map(test);
    let dates = [
        19991231, 21010101, 21000229, 20250229, 20280230, 20250431, 20250631, 20250931, 20251131,
        20250132, 20250100, 20251301, 20250001,
    ]
    .map(test);
    let others = ["0\n", "1\nX 20250101 M\n", "1\nO 20250101 X\n", "2\nO 20250101 M\n"];
    let illegal: Vec<_> = dates.iter().map(String::as_str).chain(others).collect();
    crate::contract::assert_validates(&legal.each_ref().map(String::as_str), &illegal);
}
