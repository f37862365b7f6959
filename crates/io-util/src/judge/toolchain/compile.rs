//! Compiles a source as it is, and then as its author would have changed it for a site.
//!
//! No language is parsed here: each change is tried only once the compiler has refused the source.
//! For C and C++, no warning is turned on or off, since `-w` and `-Wall` can change what builds.

use super::java;
use super::least::try_least_program;
use super::reading::Reading;
use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::text::has_any;

/// What marks a complaint about a file's bytes.
const BAD_BYTES: [&str; 4] = ["UTF-8", "utf-8", "encoding", "error: stray"];

/// One call of the compiler.
pub(super) struct Compilation {
    pub(super) workspace: Workspace,
    /// What the source's copy holds, and its name without the ending.
    pub(super) reading: Reading,
    pub(super) stem: String,
    pub(super) run: Run,
    /// The option for the standard, and the standard's name unless it is the usual one.
    pub(super) standard: String,
    pub(super) other_standard: Option<&'static str>,
}

impl Compilation {
    /// A compiler that had to be stopped has not refused, and is not tried again.
    fn is_refused(&self) -> bool {
        self.run.status.is_some_and(|status| !status.success())
    }

    pub(super) fn messages(&self) -> Vec<u8> {
        if self.run.status.is_none() {
            return "error: the compiler took too much time or memory".into();
        }
        self.workspace.with_users_name(&[&self.run.stderr[..], &self.run.stdout].concat())
    }
}

/// The first attempt that succeeds, or else the refusal to show, which is under the `usual` standard.
/// If the compiler is too old for that, the newest one that it knows takes its place.
pub(super) fn compile(source: &Source, tools: &Tools, usual: &str) -> anyhow::Result<Compilation> {
    let language = source.language;
    let compiler = Compiler { source, tools, usual };
    let mut attempts = compiler.try_readings()?;
    if !attempts[0].is_refused() {
        return Ok(attempts.remove(0));
    }

    let known = try_least_program(source, tools)?;
    if usual == language.usual_standards[0] && known != usual {
        return compile(source, tools, known);
    }
    for refused in &attempts {
        for &(name, standard) in language.other_standards {
            let other = compiler.attempt(refused.reading.clone(), &refused.stem, standard)?;
            if other.run.has_succeeded() {
                return Ok(Compilation { other_standard: Some(name), ..other });
            }
        }
    }
    Ok(attempts.remove(0))
}

struct Compiler<'a> {
    source: &'a Source,
    tools: &'a Tools,
    /// The option for the usual standard.
    usual: &'a str,
}

impl Compiler<'_> {
    /// The one attempt that is not refused, or else those that another standard may mend, the
    /// likeliest first.
    fn try_readings(&self) -> anyhow::Result<Vec<Compilation>> {
        let Self { source, usual, .. } = *self;
        let stem =
            if source.language.runs_a_class { java::likely_class(source) } else { "solution" };
        // The bytes as they are go first, because Python's `coding` line can name a code page.
        let as_saved = self.attempt(Reading::as_saved(source), stem, usual)?;
        let is_garbled = as_saved.reading.note.is_some();

        let mut retries = Vec::new();
        if as_saved.is_refused() || is_garbled {
            for reading in self.alternatives()? {
                let retry = self.named_after_class(self.attempt(reading, stem, usual)?)?;
                if !retry.is_refused() {
                    return Ok(vec![retry]);
                }
                retries.push(retry);
            }
        }
        let is_refused_for_bytes =
            as_saved.is_refused() && (is_garbled || has_any(&as_saved.run.stderr, &BAD_BYTES));
        if is_refused_for_bytes && !retries.is_empty() {
            return Ok(retries);
        }
        Ok(vec![self.named_after_class(as_saved)?])
    }

    /// Node does not check a `.js` file that uses `import`, and so refuses no reading of it. It does
    /// check a `.mjs` file, so the first reading that passes as one is chosen.
    fn alternatives(&self) -> anyhow::Result<Vec<Reading>> {
        let readings = Reading::alternatives(self.source);
        if self.source.ending == "js" && readings.len() > 1 {
            let module = Source { ending: "mjs".into(), ..self.source.clone() };
            let compiler = Compiler { source: &module, ..*self };
            for reading in &readings {
                if compiler.attempt(reading.clone(), "module", self.usual)?.run.has_succeeded() {
                    return Ok(vec![reading.clone()]);
                }
            }
        }
        Ok(readings)
    }

    /// Repeats the `last` attempt if Java has refused the file's name.
    fn named_after_class(&self, last: Compilation) -> anyhow::Result<Compilation> {
        if last.is_refused()
            && self.source.language.runs_a_class
            && let Some(class) = java::class_demanded(&last.run.stderr)
        {
            return self.attempt(last.reading, &class, self.usual);
        }
        Ok(last)
    }

    fn attempt(&self, reading: Reading, stem: &str, standard: &str) -> anyhow::Result<Compilation> {
        let workspace = Workspace::new(self.source, &reading.text, stem)?;
        // Errors under another standard are never shown, so the compiler may stop at the first.
        let may_stop_early = self.source.language.is_c_family && standard != self.usual;
        let stop_early = if may_stop_early { "-Wfatal-errors" } else { "" };
        let run = self.tools.compile(&workspace, &[standard, stop_early])?;
        let (stem, standard) = (stem.into(), standard.into());
        Ok(Compilation { workspace, reading, stem, run, standard, other_standard: None })
    }
}
