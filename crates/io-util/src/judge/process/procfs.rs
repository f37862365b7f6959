//! What Linux tells of running processes. Other systems have no such files, and give zeros.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use super::usage::Usage;

/// What the process of this `id` uses now.
pub(super) fn usage_of(id: u32) -> Usage {
    usage(&Path::new("/proc").join(id.to_string()), id).unwrap_or_default()
}

/// What the group of this `leader` uses now, and how long its threads have waited for a processor.
pub(super) fn scan_group(leader: u32) -> (Usage, Duration) {
    let (mut total, mut queued) = (Usage::default(), Duration::ZERO);
    for process in entries(Path::new("/proc")) {
        let is_process =
            process.file_name().is_some_and(|id| id.as_encoded_bytes()[0].is_ascii_digit());
        if is_process && let Some(used) = usage(&process, leader) {
            // The times are added up because the waits are, or many busy children would stop the clock.
            total = Usage { time: total.time + used.time, memory: total.memory.max(used.memory) };
            queued += entries(&process.join("task")).filter_map(|thread| wait(&thread)).sum();
        }
    }
    (total, queued)
}

/// The figure after this `key` in a file such as `/proc/meminfo`.
pub(super) fn bytes_in(file: &str, key: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    Some(text.split_once(key)?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// What a `process` uses, if it is this `leader` or in its group. `proc_pid_stat(5)` numbers the
/// fields.
fn usage(process: &Path, leader: u32) -> Option<Usage> {
    let stat = fs::read(process.join("stat")).ok()?;
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let figure = |number: usize| after_name.split(' ').nth(number - 2)?.parse::<u64>().ok();
    (process.ends_with(leader.to_string()) || figure(5)? == u64::from(leader)).then_some(())?;
    let ticks: u64 = (14..=17).map(figure).sum::<Option<u64>>()?;
    let time = Duration::from_millis(1000 * ticks / clock_ticks_per_second());
    Some(Usage { time, memory: figure(24)? * page_size() as u64 })
}

fn wait(thread: &Path) -> Option<Duration> {
    let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
    figures.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
