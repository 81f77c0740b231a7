//! Running the program in a folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_blackjack");

/// The file that the player 민수 is saved in.
pub const PLAYER_FILE: &str = "player-41b4bd9da7be4147.json";

/// A temporary folder that is both the working folder and, under `home`, the data folder.
pub struct Sandbox(tempfile::TempDir);

#[derive(Clone, Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.command_for(PROGRAM);
        command.args(words(line));
        command
    }

    fn command_for(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("BLACKJACK_HOME", self.path("home"))
            .env("LC_ALL", "C")
            .env_remove("NO_COLOR")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs a script in which `$0` is the program.
    #[cfg(unix)]
    pub fn run_in_bash(&self, script: &str, input: &str) -> Run {
        let mut bash = self.command_for("bash");
        bash.args(["-c", script, PROGRAM]);
        finish(bash.spawn().unwrap(), input.as_bytes())
    }

    /// Types the program's name and `arguments` into bash.
    #[cfg(unix)]
    pub fn run_in_shell(&self, arguments: &str) -> Run {
        self.run_in_bash(&format!("\"$0\" {arguments}"), "")
    }

    /// Types the program's name and `arguments` into cmd.
    #[cfg(windows)]
    pub fn run_in_shell(&self, arguments: &str) -> Run {
        use std::os::windows::process::CommandExt;

        let mut cmd = self.command_for("cmd");
        // With /S, cmd takes off the outer quotes and reads the rest as if it were typed.
        cmd.raw_arg(format!("/S /C \"\"{PROGRAM}\" {arguments}\""));
        finish(cmd.spawn().unwrap(), b"")
    }

    pub fn spawn(&self, line: &str) -> Child {
        self.command(line).spawn().unwrap()
    }

    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(line), input.as_ref())
    }

    /// Plays line by line. At each prompt, `answer` is given all that has been printed, and may end the input.
    pub fn converse(&self, line: &str, mut answer: impl FnMut(&str) -> Option<String>) -> String {
        let mut child = self.spawn(line);
        let mut stdin = child.stdin.take();
        let mut printed = String::new();
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            printed += &(line.unwrap() + "\n");
            if printed.ends_with(" >\n") {
                match (answer(&printed), &mut stdin) {
                    (Some(typed), Some(stdin)) => writeln!(stdin, "{typed}").unwrap(),
                    _ => stdin = None,
                }
            }
        }
        let ending = child.wait_with_output().unwrap();
        assert!(ending.status.success(), "{printed}{ending:?}");
        printed
    }

    /// Puts `text` where the player 민수 is saved, and gives that file.
    pub fn save_minsu(&self, text: &str) -> PathBuf {
        let file = self.path("home").join(PLAYER_FILE);
        std::fs::create_dir_all(self.path("home")).unwrap();
        std::fs::write(&file, text).unwrap();
        file
    }

    /// The saved players' files.
    pub fn saved_files(&self) -> Vec<PathBuf> {
        let paths = self
            .path("home")
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        paths
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "json")
            })
            .collect()
    }
}

impl Run {
    /// Standard output, after a clean exit.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.status == Some(0) && self.err.is_empty(), "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: i32, words: &str) {
        assert!(
            self.status == Some(status) && self.out.is_empty() && self.err.contains(words),
            "expected {words:?}: {self:#?}"
        );
        assert!(!self.err.contains('\x1b'));
    }
}

/// Runs a command line in a fresh sandbox.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    Sandbox::new().run(line, input)
}

/// Gives a child the rest of its input and waits for it.
pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    // The program may well stop before it has read everything.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Splits a command line at spaces, except inside single or double quotes.
pub fn words(line: &str) -> Vec<String> {
    let (mut words, mut quote) = (vec![None::<String>], None);
    for letter in line.chars() {
        match (letter, quote) {
            (' ', None) => words.push(None),
            ('"' | '\'', None) => {
                quote = words
                    .last_mut()
                    .map(Option::get_or_insert_default)
                    .and(Some(letter))
            }
            _ if Some(letter) == quote => quote = None,
            _ => words
                .last_mut()
                .unwrap()
                .get_or_insert_default()
                .push(letter),
        }
    }
    words.into_iter().flatten().collect()
}

/// The number under `name` in a report's JSON.
#[track_caller]
pub fn figure(report: &Value, name: &str) -> f64 {
    let number = report[name].as_f64();
    number.unwrap_or_else(|| panic!("{name} is no number in {report}"))
}

/// Text that was wrapped for a terminal, on one line again.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A file of the project.
pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("{part:?} is missing or out of order in:\n{text}"))
            .1;
    }
}

/// What follows the last `start` in the `text`, up to the next `end`.
#[track_caller]
pub fn after_the_last<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text
        .rsplit_once(start)
        .unwrap_or_else(|| panic!("no {start:?} in {text}"));
    rest.split_once(end).unwrap().0
}

/// The Hi-Lo tag of a card such as `10S`.
pub fn hi_lo(card: &str) -> i32 {
    match card.chars().next().unwrap() {
        '2'..='6' => 1,
        '7'..='9' => 0,
        _ => -1,
    }
}
