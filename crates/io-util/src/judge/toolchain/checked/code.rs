//! What a source's tokens show about its arrays. Each token is known by its number.
//!
//! Searching for a bracket's partner would take quadratic time on `a[a[a[...`, so all are paired once.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use super::tokens::{Place, tokens};

/// The most steps that a walk takes from one token, since a walk may start at each.
const REACH: usize = 200;

#[derive(Default)]
pub(super) struct Code {
    tokens: Vec<(Place, String)>,
    /// The other half of each square bracket and brace.
    partners: HashMap<usize, usize>,
    /// The most subscripts that follow each name anywhere, as in its declaration.
    ranks: HashMap<String, usize>,
    /// The name of each member of a struct, a class or a union whose size is written as `0` or `1`.
    pub(super) open_members: HashSet<String>,
}

impl Code {
    pub(super) fn new(source: &str) -> Self {
        let (mut code, mut open) = (Self { tokens: tokens(source), ..Self::default() }, Vec::new());
        for at in 0..code.tokens.len() {
            if matches!(code.text(at), "[" | "{") {
                open.push(at);
            } else if matches!(code.text(at), "]" | "}")
                && let Some(start) = open.pop()
            {
                code.partners.extend([(start, at), (at, start)]);
                code.open_members
                    .extend(open.last().and_then(|&brace| code.open_member(start, brace)));
            }
        }
        for (at, (_, name)) in code.tokens.iter().enumerate() {
            let count = code.subscripts(at + 1).count();
            if count > code.ranks.get(name).copied().unwrap_or(0) {
                code.ranks.insert(name.clone(), count);
            }
        }
        code
    }

    pub(super) fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |(_, text)| text)
    }

    pub(super) fn before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |at| self.text(at))
    }

    fn token_at(&self, place: Place) -> Option<usize> {
        self.tokens.binary_search_by_key(&place, |&(place, _)| place).ok()
    }

    /// Whether this `place` is the `+` of a sum, and so not of `+=` or `++`.
    pub(super) fn is_plus(&self, place: Place) -> bool {
        self.token_at(place).is_some_and(|at| self.text(at) == "+")
    }

    /// The `[` of the index that a compiler has reported at this `place`, for so many `dimensions`.
    pub(super) fn reported_index(&self, place: Place, dimensions: usize) -> Option<usize> {
        let at = self.token_at(place)?;
        let next_member = |&name: &usize| {
            let end = self.subscripts(name + 1).last().map_or(name, |open| self.partners[&open]);
            matches!(self.text(end + 1), "." | "->" | "::").then_some(end + 2)
        };
        let index_of = |name: usize| {
            self.subscripts(name + 1).nth(self.ranks.get(self.text(name))?.checked_sub(dimensions)?)
        };
        let row_before = || (self.before(at) == "]").then(|| index_of(self.name_before(at)))?;
        // GCC's C points at the `[`, its C++ at the `]`, and Clang at the start of `all[i].best[j]`.
        // GCC before 12 points at the operator of `best[i][j] += 1`.
        match self.text(at) {
            "[" => Some(at),
            "]" => self.partners.get(&at).copied(),
            _ => successors(Some(at), next_member)
                .take(REACH)
                .filter_map(index_of)
                .last()
                .or_else(row_before),
        }
    }

    /// The `[` of each subscript in the row that starts `at` this token.
    pub(super) fn subscripts(&self, at: usize) -> impl Iterator<Item = usize> {
        let is_open = |at: &usize| self.text(*at) == "[" && self.partners.contains_key(at);
        successors(Some(at), |at| Some(self.partners.get(at)? + 1)).take_while(is_open).take(REACH)
    }

    /// Whether the subscript at `open` is the number 0, as `0`, `(0)`, `0x0` and `0UL` are.
    pub(super) fn is_zero(&self, open: usize) -> bool {
        let is_zero = |text: &str| {
            text.starts_with('0') && text.chars().all(|letter| "0xXuUlL".contains(letter))
        };
        let mut inside = (open + 1..self.partners[&open]).take(REACH).map(|at| self.text(at));
        inside.all(|text| matches!(text, "(" | ")") || is_zero(text))
    }

    /// The name before the subscripts that lead up to this token.
    pub(super) fn name_before(&self, at: usize) -> usize {
        let earlier =
            |&at: &usize| (self.before(at) == "]").then(|| self.partners.get(&(at - 1)))?.copied();
        successors(Some(at), earlier).take(REACH).last().unwrap_or(at).saturating_sub(1)
    }

    /// The nearest of these `words` that stands before this token in its statement.
    pub(super) fn word_before(&self, at: usize, words: &[&str]) -> Option<usize> {
        let earlier = (0..at).rev().take(REACH);
        earlier
            .take_while(|&at| !matches!(self.text(at), ";" | "{" | "}"))
            .find(|&at| words.contains(&self.text(at)))
    }

    /// The open member whose first size starts at `open`, if that lies directly inside a type's `brace`.
    fn open_member(&self, open: usize, brace: usize) -> Option<String> {
        let name = open.checked_sub(1)?;
        let is_small = matches!(self.text(open + 1), "0" | "1") && self.text(open + 2) == "]";
        // `[1]` can also be a later size, or an index in a member's first value.
        let is_declared = self.text(name) != "]" && !matches!(self.before(name), "=" | "(");
        (is_small && is_declared && self.starts_members(brace)).then(|| self.text(name).into())
    }

    /// Whether this token is a type's `brace`. A function's or a value's can follow `struct` too.
    fn starts_members(&self, brace: usize) -> bool {
        let keyword = self.word_before(brace, &["struct", "class", "union"]);
        keyword.filter(|_| self.text(brace) == "{").is_some_and(|keyword| {
            let has_attribute = self.text(keyword + 2) == "(";
            has_attribute || !(keyword..brace).any(|at| matches!(self.text(at), ")" | "="))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn only_a_member_whose_size_is_written_as_0_or_1_is_open() {
        for (source, is_open) in [
            ("struct S { int n = 0, all[1], rest; };", true),
            ("class S : public T { int all[0][9]; int size() const; };", true),
            ("union __attribute__((packed)) { int all[1]; } u;", true),
            ("struct S { int a[LEN], b[10], c[1 + LEN], d[9][1]; };", false),
            ("struct S { int n = a[0]; S() : n(b[1]) { int c[1]; } };", false),
            ("struct S f(struct S s) const { int all[1]; }", false),
            ("int all[1]; struct S s = { all[0] };", false),
            ("struct S list[sizeof all[0]];", false),
        ] {
            let members = Vec::from_iter(Code::new(source).open_members);
            assert_eq!(members, Vec::from_iter(is_open.then_some("all")), "{source}");
        }
    }

    /// In each row, `^` stands before the token that a compiler points at.
    #[test]
    fn a_reported_index_is_found_from_each_compilers_place() {
        for (marked, dimensions, index) in [
            ("seen[a]^[b][c] = 1", 2, Some("b")),
            ("seen[a][b^][c] = 1", 2, Some("b")),
            ("^all[i].seen[a][b][c] = 1", 3, Some("a")),
            ("seen[a][b][c] ^+= 1", 2, Some("b")),
            ("p->seen[a][b][c] ^&= 1", 3, Some("a")),
            ("seen[a][b][c] = ^AT(b)", 2, None),
        ] {
            let code = Code::new(&marked.replace('^', ""));
            let open = code.reported_index((1, marked.find('^').unwrap() + 1), dimensions);
            assert_eq!(open.map(|open| code.text(open + 1)), index, "{marked}");
        }
    }

    #[test]
    fn only_a_lone_plus_is_a_sums() {
        let is_plus = |source| Code::new(source).is_plus((1, 5));
        assert!(["a[0]+n", "a[0]+ ++n", "*all+n", "size+a[0]"].into_iter().all(is_plus));
        assert!(!["a[0]+=n", "a[0]++", "a[0]-n", "n + a[0]"].into_iter().any(is_plus));
    }
}
