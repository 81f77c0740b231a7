//! The arguments as they were typed, before clap reads them.
//!
//! Flags may come before their command, but clap wants them after it. So `--rule vegas chart` is
//! handed to clap as `chart --rule vegas`.

use std::ffi::OsString;

use clap::{Arg, Args, CommandFactory};

use super::command::Cli;
use super::shared::{RuleChoice, Style};

/// The command that clap adds by itself.
const HELP: &str = "help";
const COMMANDS_WITHOUT_FLAGS: [&str; 2] = [HELP, "completions"];

pub(super) struct CommandLine {
    program: OsString,
    arguments: Vec<Argument>,
}

/// One word, or a flag and the word that is its value.
struct Argument {
    word: OsString,
    value: Option<OsString>,
}

impl CommandLine {
    /// The first of the `words` is the program's name.
    pub fn new(words: Vec<OsString>) -> Self {
        let flags = flags_of_every_command();
        let mut words = words.into_iter();
        let program = words.next().unwrap_or_default();
        let mut arguments = Vec::new();
        while let Some(word) = words.next() {
            let mut argument = Argument { word, value: None };
            if argument.needs_next_word(&flags) {
                argument.value = words.next();
            }
            arguments.push(argument);
        }
        Self { program, arguments }
    }

    pub fn words(&self) -> Vec<&OsString> {
        let mut words = vec![&self.program];
        for argument in &self.arguments {
            words.push(&argument.word);
            words.extend(&argument.value);
        }
        words
    }

    /// What follows `flag`, after a space or an `=`.
    pub fn value_of(&self, flag: &str) -> Option<&str> {
        let words = self.words().into_iter().filter_map(|word| word.to_str());
        let pieces = words.flat_map(|word| word.splitn(2, '='));
        pieces.skip_while(|&piece| piece != flag).nth(1)
    }

    /// `help` and `completions` have no flags, yet `--lang ko help` must work, and so must an alias
    /// that holds a `--rule`. This takes such flags from those two commands, as a line of their own.
    pub fn take_spare_flags(&mut self) -> Option<Self> {
        let command = &self.arguments[self.command_place()?];
        if !COMMANDS_WITHOUT_FLAGS
            .iter()
            .any(|name| command.word == *name)
        {
            return None;
        }
        let global_flags = global_flags();
        let is_global = |argument: &mut Argument| argument.is_one_of(&global_flags);
        Some(Self {
            program: self.program.clone(),
            arguments: self.arguments.extract_if(.., is_global).collect(),
        })
    }

    pub fn put_command_first(&mut self) {
        let Some(place) = self.command_place() else {
            return;
        };
        let word = &self.arguments[place].word;
        let is_command = Cli::command().find_subcommand(word).is_some();
        if is_command || self.is_misspelt_command(place) {
            let command = self.arguments.remove(place);
            self.arguments.insert(0, command);
        }
    }

    /// Whether the unknown word at `place` can only have been meant as a command. clap suggests the
    /// right one only if the word comes first. In `--rul vegas`, it is the flag that is wrong.
    fn is_misspelt_command(&self, place: usize) -> bool {
        let word = &self.arguments[place].word;
        if word == HELP || word.to_string_lossy().starts_with('-') {
            return false;
        }
        let flags = flags_of_every_command();
        let before = &self.arguments[..place];
        before
            .iter()
            .all(|flag| flag.is_one_of(&flags) && !flag.lacks_its_value())
    }

    /// Where a command's name would stand: at the first word that is neither a `--` flag nor its value.
    fn command_place(&self) -> Option<usize> {
        let mut arguments = self.arguments.iter();
        arguments.position(|argument| argument.after_dashes().is_none())
    }
}

impl Argument {
    /// `rule` for `--rule`, and `rule=vegas` for `--rule=vegas`.
    fn after_dashes(&self) -> Option<&str> {
        self.word.to_str()?.strip_prefix("--")
    }

    fn is_one_of(&self, flags: &[Arg]) -> bool {
        let Some(text) = self.after_dashes() else {
            return false;
        };
        let name = text.split('=').next();
        flags.iter().any(|flag| flag.get_long() == name)
    }

    /// As `--player` does in `--player --seed 5`.
    fn lacks_its_value(&self) -> bool {
        let value = self.value.as_deref().unwrap_or_default();
        value.to_string_lossy().starts_with("--")
    }

    fn needs_next_word(&self, flags: &[Arg]) -> bool {
        let Some(name) = self.after_dashes() else {
            return false;
        };
        let mut with_values = flags.iter().filter(|flag| flag.get_action().takes_values());
        with_values.any(|flag| flag.get_long() == Some(name))
    }
}

fn flags_of_every_command() -> Vec<Arg> {
    let program = Cli::command();
    let commands = program.get_subcommands();
    commands
        .flat_map(clap::Command::get_arguments)
        .cloned()
        .collect()
}

/// The flags that nearly every command takes.
fn global_flags() -> Vec<Arg> {
    let holder = clap::Command::new("global");
    let holder = Style::augment_args(holder);
    let holder = RuleChoice::augment_args(holder);
    holder.get_arguments().cloned().collect()
}
