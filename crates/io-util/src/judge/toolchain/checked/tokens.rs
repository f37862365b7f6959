//! Splits C or C++ into tokens, so that no comment, string or spacing changes how it is read.

/// A line and a column, both from 1. The column counts bytes.
pub(super) type Place = (usize, usize);

/// Each token of a `source`, after its place.
pub(super) fn tokens(source: &str) -> Vec<(Place, String)> {
    let (mut tokens, mut rest, mut place) = (Vec::new(), source, (1, 1));
    while let Some(first) = rest.chars().next() {
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n'),
            [b'/', b'*', ..] => rest[2..].find("*/").map(|inside| inside + 4),
            [b'&', b'&' | b'=', ..] | [b'+', b'+' | b'=', ..] => Some(2),
            [b'-', b'>', ..] | [b':', b':', ..] => Some(2),
            [b'"' | b'\'', ..] => literal_length(rest, first),
            // The mark in `100'000` starts no literal.
            [b'0'..=b'9', ..] => rest.find(|letter| !is_in_name(letter) && letter != '\''),
            _ if is_in_name(first) => rest.find(|letter| !is_in_name(letter)),
            _ => Some(first.len_utf8()),
        };
        let (piece, after) = rest.split_at(length.unwrap_or(rest.len()));
        if !first.is_whitespace() && !piece.starts_with("//") && !piece.starts_with("/*") {
            tokens.push((place, piece.into()));
        }
        for byte in piece.bytes() {
            place = if byte == b'\n' { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
        }
        rest = after;
    }
    tokens
}

/// A stray `quote`, as under `#if 0`, reaches only to its line's end.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let inside = text[1..].find(|letter| {
        let is_end = !is_escaped && (letter == quote || letter == '\n');
        is_escaped = !is_escaped && letter == '\\';
        is_end
    });
    inside.map(|inside| inside + 2)
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn comments_and_spacing_vanish_and_a_literal_is_one_token() {
        for (source, expected) in [
            ("a [i_1]/* & */ // &\n= 1", "a [ i_1 ] = 1"),
            ("a&&b&=&p->c::d", "a && b &= & p -> c :: d"),
            ("a+=b+++c+ +d", "a += b ++ + c + + d"),
            (r#"f("&\"//",'"',1'000)"#, r#"f ( "&\"//" , '"' , 1'000 )"#),
            ("don't[\n[", "don 't[\n ["),
            ("a/*/ b", "a"),
        ] {
            let texts = Vec::from_iter(tokens(source).into_iter().map(|(_, text)| text));
            assert_eq!(texts.join(" "), expected);
        }
    }

    #[test]
    fn a_column_counts_bytes() {
        let places = tokens("a\n/* 가\n가 */\tb c").into_iter().map(|(place, _)| place);
        assert_eq!(Vec::from_iter(places), [(1, 1), (3, 8), (3, 10)]);
    }
}
