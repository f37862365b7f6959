//! Tells an overrun from an end, when the bounds check reports an index.
//!
//! An end such as `&grid[ROWS][0]` or `grid[0] + ROWS * COLUMNS` touches nothing, yet its index is
//! reported as an overrun's is. The report has only that index, the array's type and a place in the
//! source. So an index that could be an end's is a fault only if the text at that place shows that it
//! is none. Where the text shows nothing, as in a macro, the address sanitizer decides.

/// What an `int` that was never set holds under GCC and under Clang, and in a block from `malloc`.
const UNSET_VALUES: [&str; 3] = ["-16843010", "-1431655766", "-1094795586"];
/// What marks a type that has no name, in GCC's C, GCC's C++, and older and newer Clang.
const NAMELESS: [&str; 4] = ["<unknown>", "._", "(anonymous", "(unnamed"];

/// A place in the source, as the text before it and the text from it on.
pub(super) type Place<'a> = (&'a str, &'a str);

/// What is wrong with this `index` into an `array` of this type, unless it may be an end's.
pub(super) fn describe(index: &str, array: &str, place: Option<Place>) -> Option<String> {
    let brackets = &array[array.find('[').unwrap_or(array.len())..];
    let (sizes, _) = subscripts(brackets);
    let is_used = || place.is_some_and(|place| is_no_end(place, sizes.len()));
    let is_harmless = match (index.parse::<u32>(), sizes.first().map(|size| size.parse::<u32>())) {
        (Err(_) | Ok(0), _) => false,
        // Old C ends a struct with an array of one, and allocates more.
        (_, Some(Ok(1))) if sizes.len() == 1 => true,
        (Ok(index), Some(Ok(size))) => {
            index.is_multiple_of(size) && (sizes.len() > 1 || index > size) && !is_used()
        }
        // A variable size is shown as `*`, or by its name.
        _ => sizes.len() > 1 && !is_used(),
    };
    let array = if NAMELESS.iter().any(|mark| array.contains(mark)) {
        format!("an array of size [{}]", sizes.join("]["))
    } else {
        format!("`{array}`")
    };
    (!is_harmless).then(|| format!("index {index} is outside {array}{}", cause(index)))
}

/// What to add to a reason if this `value` is that of a variable which was never set.
pub(super) fn cause(value: &str) -> &'static str {
    let is_unset = UNSET_VALUES.contains(&value);
    if is_unset { ": the likely cause is a variable that is never set" } else { "" }
}

/// Whether the text shows that an index into an array of so many `dimensions` is no end's.
fn is_no_end((before, here): Place, dimensions: usize) -> bool {
    // GCC's C++ points at the index's `]`, its C at the `[`, and Clang at the expression's start.
    let start = match here.as_bytes().first() {
        Some(b']') => Some((&here[1..], 0)),
        Some(b'[') => Some((here, 1)),
        _ => after_arrays_name(here, dimensions, &[before, here].concat()),
    };
    let Some((text, not_later)) = start else { return false };
    let (indexes, after) = subscripts(text);
    let Some(later) = indexes.get(not_later..) else { return false };
    // An end can reach an element only for its address: by `&`, as an argument, or for a member.
    let statement = before.rsplit([';', '{', '}']).next().unwrap_or_default();
    let may_be_address = statement.contains('&') || after.starts_with([')', ',', '.']);
    let uses_element = later.len() + 1 >= dimensions && !may_be_address;
    uses_element || !later.iter().all(|index| is_zero(index))
}

/// The text after the array's name in an `expression` such as `all[i].best[j][k]`, and how many of
/// its subscripts lead up to and include the one that has so many `dimensions` left.
fn after_arrays_name<'a>(
    expression: &'a str,
    dimensions: usize,
    source: &str,
) -> Option<(&'a str, usize)> {
    let (name, text) = expression.split_at(expression.find(|letter| !is_in_name(letter))?);
    let (indexes, after) = subscripts(text);
    let member = [".", "->", "::"].iter().find_map(|mark| after.strip_prefix(mark));
    if let Some(member) = member
        && let Some(found) = after_arrays_name(member.trim_start(), dimensions, source)
    {
        return Some(found);
    }
    if indexes.is_empty() {
        return None;
    }
    Some((text, rank(name, source).checked_sub(dimensions)? + 1))
}

/// The most subscripts that follow this `name` anywhere in the `source`, as in its declaration.
fn rank(name: &str, source: &str) -> usize {
    let starts = source.match_indices(name).map(|(start, _)| start);
    let uses = starts.filter(|&start| !source[..start].ends_with(is_in_name));
    uses.map(|start| subscripts(&source[start + name.len()..]).0.len()).max().unwrap_or(0)
}

/// What stands in each pair of brackets at the start of `text`, and the text after the last.
fn subscripts(text: &str) -> (Vec<&str>, &str) {
    let (mut found, mut rest) = (Vec::new(), text.trim_start());
    while let Some(inside) = rest.strip_prefix('[') {
        let mut depth = 1;
        let Some((subscript, after)) = inside.split_once(|letter| {
            depth += i32::from(letter == '[') - i32::from(letter == ']');
            depth == 0
        }) else {
            break;
        };
        found.push(subscript);
        rest = after.trim_start();
    }
    (found, rest)
}

/// Whether an `index` is the number 0, as `0`, `(0)`, `0x0` and `0UL` are.
fn is_zero(index: &str) -> bool {
    let number = index.trim_matches(|letter: char| letter.is_whitespace() || "()".contains(letter));
    number.starts_with('0') && number.chars().all(|letter| "0xXuUlL".contains(letter))
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
