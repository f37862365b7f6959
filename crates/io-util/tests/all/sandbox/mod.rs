//! The sandbox. The solutions aim only at their desk, and at a listener or a process of the
//! test's own.
//!
//! Where the kernel has no Landlock, only the refusal is tested.

mod attempts;
mod forbidden;
mod leftovers;
mod other_processes;
mod system_folders;
mod tools;

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::process::Command;

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::judge::PATIENT;
use crate::{Desk, Ran, feed, program};

pub(crate) fn has_landlock() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok()
}

/// Has `test` try the rules of this kernel, and then those of the oldest.
fn with_each_landlock(test: impl Fn(&Judge)) {
    for is_oldest in [false, true].into_iter().filter(|_| has_landlock()) {
        test(&Judge { desk: Desk::with(&[]), is_oldest });
    }
}

struct Judge {
    desk: Desk,
    is_oldest: bool,
}

impl Judge {
    fn run(&self, settings: &[(&str, &str)], args: &[&str]) -> Ran {
        let mut command = program();
        command.args(["judge", PATIENT, "--cases=1"]).args(args);
        self.enter(&mut command);
        command.envs(settings.iter().map(|&(name, value)| (name, self.fill(value))));
        feed(&mut command, "")
    }

    fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.envs(self.is_oldest.then_some(("IO_UTIL_TEST_OLDEST_LANDLOCK", "1")));
        self.desk.enter_with_tools(command)
    }

    fn write(&self, name: &str, text: &str) {
        self.desk.write(name, self.fill(text));
    }

    /// `@` stands for the desk.
    fn fill(&self, text: &str) -> String {
        text.replace('@', self.desk.0.path().to_str().unwrap())
    }
}

/// The other tests pass without it, and then assert nothing.
#[test]
#[ignore = "needs a kernel with Landlock"]
fn the_sandbox_is_there_to_be_tested() {
    assert!(has_landlock());
}

#[test]
fn without_landlock_a_class_is_refused() {
    let call = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(call, SeccompAction::Allow, missing, ARCH.try_into().unwrap());
    if has_landlock() {
        // It holds for this test's thread, and for what that starts.
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
    }
    crate::sources::assert_only_one_source_is_judged();
}
