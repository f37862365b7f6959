//! Spares a large input most of its page faults.

/// Makes room for `more` records, and asks Linux to back it with 2 MiB pages as it is used.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "madvise has no safe form, and saves 6 to 8% of the wall time")]
pub(super) fn reserve<T>(records: &mut Vec<T>, more: usize) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;

    if records.try_reserve_exact(more).is_err() {
        return;
    }
    let room = records.spare_capacity_mut();
    let (start, bytes) = (room.as_mut_ptr().cast::<u8>(), size_of_val(room));
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = bytes.checked_sub(skipped) {
        // SAFETY: the range lies inside the vector's allocation, and this advice changes neither
        // its contents nor its protection. A kernel that declines it is just as correct.
        let _ = unsafe {
            madvise(
                start.wrapping_add(skipped).cast(),
                bytes - bytes % HUGE_PAGE,
                Advice::LinuxHugepage,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn reserve<T>(_: &mut Vec<T>, _: usize) {}
