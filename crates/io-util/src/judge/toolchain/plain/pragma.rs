//! Finds a C or C++ source's wish for optimisation, which some sites refuse to compile.
//!
//! It reads the preprocessor's output, so that comments and `#if` count as they do on a site.

pub(crate) fn uses_optimize(preprocessed: &str) -> bool {
    // Spaces mean nothing here, and `__optimize__` is another spelling of `optimize`.
    let squeeze = |line: &str| line.replace(char::is_whitespace, "").replace("__", "");
    let lines: Vec<String> = own_lines(preprocessed).into_iter().map(squeeze).collect();
    let code = lines.concat();
    let mut attributes = code.split("attribute((").skip(1).flat_map(|rest| rest.split("))").next());
    lines.iter().any(|line| line.starts_with("#pragmaGCCoptimize"))
        || code.contains("gnu::optimize(")
        || attributes.any(|list| list.contains("optimize("))
}

/// The lines that come from no header. A marker's file name cannot tell, since `#line` changes it.
fn own_lines(preprocessed: &str) -> Vec<&str> {
    const ENTERS_HEADER: &str = "1";
    const LEAVES_HEADER: &str = "2";
    let (mut own, mut open_headers) = (Vec::new(), 0);
    for line in preprocessed.lines() {
        match marker_flag(line) {
            Some(ENTERS_HEADER) => open_headers += 1,
            Some(LEAVES_HEADER) => open_headers -= 1,
            None if open_headers == 0 => own.push(line),
            _ => {}
        }
    }
    own
}

/// The first flag of a marker such as `# 7 "a.h" 1 3`, which may be empty. Other lines give nothing.
fn marker_flag(line: &str) -> Option<&str> {
    let (_, flags) = line.strip_prefix("# ")?.rsplit_once('"')?;
    Some(flags.split_whitespace().next().unwrap_or_default())
}
