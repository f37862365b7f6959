//! Turns a source that is saved in a legacy code page into UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The `bytes` as UTF-8, and unless they were that already, what any verdict must say of the guess.
pub(crate) fn to_utf_8(bytes: &[u8]) -> (Vec<u8>, Option<String>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A hint at one country would spoil the files of another.
    let encoding = detector.guess(None, Utf8Detection::Allow);
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    let note = (text.as_bytes() != bytes).then(|| {
        format!(
            "the file is not UTF-8, and was read as {} on a guess: save it as UTF-8",
            encoding.name()
        )
    });
    (text.into_owned().into(), note)
}

/// Whether a Python source names a code page, as in `# coding: gbk`. Python then decodes the file
/// itself, even if we have done so already. PEP 263 gives the form of that line.
pub(crate) fn is_declared(source: &[u8]) -> bool {
    let lines = source.split(|&byte| byte == b'\n').take(2).map(<[u8]>::trim_ascii);
    let mut comments = lines.take_while(|line| matches!(line, [] | [b'#', ..]));
    comments.find_map(declared_name).is_some_and(|name| !name.starts_with("utf"))
}

/// The encoding that a `comment` declares, in lower case.
fn declared_name(comment: &[u8]) -> Option<String> {
    let comment = String::from_utf8_lossy(comment);
    let rest = comment.split("coding").skip(1).find_map(|rest| rest.strip_prefix([':', '=']))?;
    let name = rest.trim_ascii_start().to_ascii_lowercase();
    name.starts_with(|letter: char| letter.is_ascii_alphanumeric()).then_some(name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_comment_at_the_top_that_names_a_code_page_declares_one() {
        for top in
            ["# coding: gbk", "#!/bin/python\r\n# -*- coding:cp949 -*-", "\n#fileencoding=big5"]
        {
            assert!(super::is_declared(top.as_bytes()), "{top}");
        }
        for top in [
            "# coding: UTF-8\n# coding: gbk",
            "# coding test",
            "# coding: 연습",
            "\n\n# coding: gbk",
            "import os\n# coding: gbk",
            "open(0, encoding=name)",
        ] {
            assert!(!super::is_declared(top.as_bytes()), "{top}");
        }
    }
}
