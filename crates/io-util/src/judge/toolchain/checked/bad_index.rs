//! Tells an overrun from an end, when the bounds check reports an index.
//!
//! An end such as `&grid[ROWS][0]` or `grid[0] + ROWS * COLUMNS` touches nothing, yet its index is
//! reported as an overrun's is. The report has only that index, the array's type and a place in the
//! source. So an index that could be an end's is a fault only if the text at that place shows that it
//! is none. Where the text shows nothing, as in a macro, the address sanitizer decides.

use super::code::Code;
use super::tokens::Place;

/// What marks a type that has no name, in GCC's C, GCC's C++, and older and newer Clang.
const NAMELESS: [&str; 4] = ["<unknown>", "._", "(anonymous", "(unnamed"];

/// What is wrong with this `index` into an `array` of this type. The first case that fits decides:
///
/// 1. Old C gives a member the size 0 or 1, and allocates more. Only a negative or a huge index is
///    a fault there.
/// 2. Elsewhere a negative or a huge index is a fault, and so is a reported 0.
/// 3. An end's index is a multiple of the size, above 0. It is no fault unless the text shows a use.
///    In a last dimension the compiler lets an end at the size pass, so a report of that is of a use.
/// 4. With a variable size, which is shown as `*` or by name, any index but a last may be an end's.
///    A last is an end's where Clang points at a `+`, as of `*grid + rows * columns`.
///    Only GCC shows `*`, and it checks no sum: its `+` belongs to a use, as in `0 + grid[0][k]`.
pub(super) fn describe(
    index: &str,
    array: &str,
    code: &Code,
    place: Option<Place>,
) -> Option<String> {
    let brackets = array.split_once('[').and_then(|(_, rest)| rest.rsplit_once(']'));
    let sizes: Vec<&str> = brackets.unwrap_or_default().0.split("][").collect();
    let open = place.and_then(|place| code.reported_index(place, sizes.len()));
    let is_used = open.is_some_and(|open| is_no_end(code, open, sizes.len()));
    let is_harmless = match (index.parse::<u32>(), sizes[0].parse::<u32>()) {
        (Ok(_), _) if may_be_open(sizes[0]) && may_be_member(code, open) => true,
        (Err(_) | Ok(0), _) => false,
        (Ok(index), Ok(size)) => {
            index.is_multiple_of(size) && (sizes.len() > 1 || index > size) && !is_used
        }
        (Ok(_), Err(_)) if sizes.len() > 1 => !is_used,
        (Ok(_), Err(_)) => sizes[0] != "*" && place.is_some_and(|place| code.is_plus(place)),
    };
    let array = if NAMELESS.iter().any(|mark| array.contains(mark)) {
        format!("an array of size [{}]", sizes.join("]["))
    } else {
        format!("`{array}`")
    };
    (!is_harmless).then(|| format!("index {index} is outside {array}"))
}

/// Whether a reported `size` may be 0 or 1. From version 13 on, GCC shows 0 as `*` or as 2^64.
fn may_be_open(size: &str) -> bool {
    !matches!(size.parse::<u32>(), Ok(2..))
}

/// Whether the index at `open` is the first of an open member, or of any array after `->`. Where
/// the text does not show the index, it may be that of any open member.
fn may_be_member(code: &Code, open: Option<usize>) -> bool {
    open.map_or(!code.open_members.is_empty(), |open| {
        code.before(open.saturating_sub(1)) == "->" || code.open_members.contains(code.before(open))
    })
}

/// Whether the text shows that the index at `open`, with so many `dimensions` left, is no end's.
fn is_no_end(code: &Code, open: usize, dimensions: usize) -> bool {
    let later: Vec<usize> = code.subscripts(open).skip(1).collect();
    // An end can reach an element only for its address.
    let may_be_address = code.word_before(code.name_before(open), &["&", "addressof"]).is_some();
    let uses_element = later.len() + 1 >= dimensions && !may_be_address;
    uses_element || !later.iter().all(|&open| code.is_zero(open))
}
