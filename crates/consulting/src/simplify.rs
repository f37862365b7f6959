//! Programs of the same length that are easier to read: names become A, B, C, and WRITEs READs.

use crate::generate::all_names;
use crate::{Command, Name};

/// A longer program is not worth polishing.
const FEW_COMMANDS: usize = 12;

pub(crate) fn simpler_programs(commands: &[Command]) -> Vec<Vec<Command>> {
    if commands.len() > FEW_COMMANDS {
        return Vec::new();
    }
    let mut used: Vec<Name> = Vec::new();
    for name in
        commands.iter().flat_map(|command| [Some(command.source()), command.target()]).flatten()
    {
        if !used.contains(&name) {
            used.push(name);
        }
    }
    let mut programs = Vec::new();
    for (index, command) in commands.iter().enumerate() {
        for name in command.target().into_iter().flat_map(|target| [command.source(), target]) {
            programs.push(
                [&commands[..index], &[Command::read(name)], &commands[index + 1..]].concat(),
            );
        }
    }
    programs.push(renamed(commands, &used.iter().copied().zip(all_names(1)).collect::<Vec<_>>()));
    // The mistake may hang on some of the names, so also try them one at a time.
    for &name in &used {
        let plainer =
            all_names(1).take_while(|&plain| plain != name).find(|plain| !used.contains(plain));
        programs.extend(plainer.map(|plainer| renamed(commands, &[(name, plainer)])));
    }
    programs
}

fn renamed(commands: &[Command], changes: &[(Name, Name)]) -> Vec<Command> {
    let rename = |name| changes.iter().find(|(old, _)| *old == name).map_or(name, |&(_, new)| new);
    let with_new_names = |command: &Command| {
        let source = rename(command.source());
        command
            .target()
            .and_then(|target| Command::write(source, rename(target)))
            .unwrap_or(Command::read(source))
    };
    commands.iter().map(with_new_names).collect()
}
