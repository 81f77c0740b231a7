//! A pseudo-terminal of 80×24 with a program in it.
//!
//! It is for Unix only. On Windows, one starts by asking where the cursor is, and waits for the answer.
#![allow(
    dead_code,
    reason = "the unit tests of the program share this file, and use a part"
)]

use std::ffi::OsStr;
use std::io::{BufReader, Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);
const SHOW_CURSOR: &[u8] = b"\x1b[?25h";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<u8>,
    parser: vt100::Parser,
    settings_before: String,
    pub child: Box<dyn Child + Send + Sync>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

pub fn command(
    program: impl AsRef<OsStr>,
    arguments: &[String],
    variables: &[(&str, &str)],
) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_remove("NO_COLOR");
    [("TERM", "xterm-256color"), ("LC_ALL", "C")]
        .iter()
        .chain(variables)
        .for_each(|(name, value)| command.env(name, value));
    command
}

/// Closes the terminal once `command` has written `words` to it, with no signal. Gives the exit status.
pub fn vanish_under(mut command: CommandBuilder, words: &'static str) -> u32 {
    command.set_controlling_tty(false);
    let PtyPair { master, slave } = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = slave.spawn_command(command).unwrap();
    drop(slave);
    let reader = BufReader::new(master.try_clone_reader().unwrap());
    std::thread::spawn(move || {
        let mut written = Vec::new();
        reader.bytes().map_while(Result::ok).any(|byte| {
            written.push(byte);
            written.ends_with(words.as_bytes())
        });
        drop(master);
    });
    exit_status(&mut *child).expect("the words never came, or the program outlived its terminal")
}

/// `None` if the child has to be killed.
fn exit_status(child: &mut dyn Child) -> Option<u32> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        match child.try_wait().unwrap() {
            Some(status) => return Some(status.exit_code()),
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    }
    child.kill().ok();
    None
}

impl Pty {
    pub fn start(
        program: impl AsRef<OsStr>,
        arguments: &[String],
        variables: &[(&str, &str)],
    ) -> Self {
        let command = command(program, arguments, variables);
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let (reader, (sender, output)) = (
            BufReader::new(pair.master.try_clone_reader().unwrap()),
            channel(),
        );
        std::thread::spawn(move || {
            reader
                .bytes()
                .map_while(Result::ok)
                .try_for_each(|byte| sender.send(byte))
        });
        let (settings_before, child) = (
            settings(&*pair.master),
            pair.slave.spawn_command(command).unwrap(),
        );
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            settings_before,
            child,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys
            .write_all(keys.as_bytes())
            .and_then(|()| self.keys.flush())
            .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Waits until the screen shows `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.wait_for(words, |screen| screen.contents().contains(words))
    }

    /// Waits for the rest of the frame being painted. Every frame ends by hiding the cursor.
    #[track_caller]
    pub fn finish_frame(&mut self) -> &mut Self {
        self.parser.process(SHOW_CURSOR);
        self.wait_for("the end of the frame", vt100::Screen::hide_cursor)
    }

    /// Looks after every byte, so that a passing frame is seen however late the test gets to it.
    #[track_caller]
    fn wait_for(&mut self, what: &str, is_shown: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_shown(self.screen()) {
            let time_left = deadline.checked_duration_since(Instant::now());
            let Some(byte) = time_left.and_then(|time| self.output.recv_timeout(time).ok()) else {
                panic!("{what:?} never showed:\n{}", self.screen().contents());
            };
            self.parser.process(&[byte]);
        }
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits for the exit status, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let status = exit_status(&mut *self.child);
        self.parser
            .process(&self.output.try_iter().collect::<Vec<_>>());
        let Some(status) = status else {
            panic!("still running:\n{}", self.screen().contents())
        };
        self.wait_for("the ordinary screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert_eq!(settings(&*self.master), self.settings_before);
        status
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}
