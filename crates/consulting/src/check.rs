//! Any answer is right that keeps the commands, parts every clashing pair and waits least.

use crate::group::Group;
use crate::{Command, clash};

pub(crate) const WAIT: &str = "WAIT";

pub(crate) fn check(commands: &[Command], output: &str, ours: &str) -> Result<(), String> {
    let is_command = |line: &&str| *line != WAIT;
    io_util::compare(
        output.lines().enumerate().filter(|(_, line)| is_command(line)),
        ours.lines().filter(is_command),
    )?;
    if output.lines().next_back() == Some(WAIT) {
        return Err("a WAIT stands after EXIT".into());
    }
    find_clash(commands, output)?;

    let [used, fewest] = [output, ours].map(|answer| answer.matches(WAIT).count());
    if used > fewest {
        return Err(format!("too many WAITs: {used} used, but the fewest is {fewest}"));
    }
    Ok(())
}

fn find_clash(commands: &[Command], output: &str) -> Result<(), String> {
    let mut group = Group::new();
    let mut done = 0;
    for line in output.lines() {
        if line == WAIT {
            group.empty_if(true);
        } else if let Some(&command) = commands.get(done) {
            // The nearest command that clashes is in the group, since one in the group does.
            if group.clashes_with(command)
                && let Some((earlier, clash)) = (0..done).rev().find_map(|earlier| {
                    Some((earlier, clash::describe(commands[earlier], command)?))
                })
            {
                let (first, second, other) = (earlier + 1, done + 1, commands[earlier]);
                return Err(format!(
                    "missing WAIT: commands {first} `{other}` and {second} `{command}` clash {clash}"
                ));
            }
            group.add(command);
            done += 1;
        }
    }
    Ok(())
}
