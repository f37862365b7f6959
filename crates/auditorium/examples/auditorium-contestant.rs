//! A contestant's solution for trying `judge`. Its argument names the mistake to make, if any.

use std::collections::HashMap;
use std::{env, io};

fn next_day(date: u32, mistake: &str) -> u32 {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let is_leap = match mistake {
        "no-leap-years" => false,
        "2100-is-leap" => year % 4 == 0,
        "2000-is-not-leap" => year % 4 == 0 && year % 100 != 0,
        _ => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0),
    };
    let length = match month {
        2 => 28 + u32::from(is_leap),
        1 if mistake == "short-january" => 30,
        9 if mistake == "long-september" => 31,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    match (day < length, month < 12 || mistake == "month-13") {
        (true, _) => date + 1,
        (false, true) => date - day + 101,
        (false, false) => (year + 1) * 10_000 + 101,
    }
}

fn main() -> io::Result<()> {
    let mistake = env::args().nth(1).unwrap_or_default();
    let makes = |name: &str| mistake == name;
    let input = io::read_to_string(io::stdin())?;
    let bookings: Vec<Vec<&str>> =
        input.lines().skip(1).map(|line| line.split(' ').collect()).collect();
    let rank = |index: usize| {
        if makes("alphabetical-types") { "COP" } else { "OCP" }.find(bookings[index][0])
    };
    let slot = |index: usize| if makes("one-slot-a-day") { "M" } else { bookings[index][2] };

    let mut dates: Vec<u32> =
        bookings.iter().map(|booking| booking[1].parse().unwrap_or(0)).collect();
    let mut holders: HashMap<(u32, &str), usize> = HashMap::new();
    // Served from the strongest down, nobody is displaced, and a queue's end can be remembered.
    let mut order: Vec<usize> = (0..bookings.len()).collect();
    let mut queue_ends: HashMap<(u32, &str), u32> = HashMap::new();
    if !makes("moved-loses-seniority") {
        order.sort_by_key(|&index| {
            (rank(index), if makes("later-wins") { usize::MAX - index } else { index })
        });
    }
    for mut index in order {
        let asked = (dates[index], slot(index));
        if !makes("moved-loses-seniority") {
            dates[index] = queue_ends.get(&asked).copied().unwrap_or(asked.0);
        }
        loop {
            let date = dates[index];
            assert!(!makes("calendar-ends-in-2100") || date < 21_010_101, "index out of range");
            let day = if makes("ignores-the-year") { date % 10_000 } else { date };
            let holder = holders.entry((day, asked.1)).or_insert(index);
            if *holder == index {
                break;
            }
            if rank(index) < rank(*holder) {
                std::mem::swap(holder, &mut index);
            }
            dates[index] = next_day(date, &mistake);
        }
        queue_ends.insert(asked, dates[index]);
    }
    dates.iter().for_each(|date| println!("{date}"));
    Ok(())
}
