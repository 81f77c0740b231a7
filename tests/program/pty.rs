//! A pseudo-terminal of 80×24 with a program in it.
#![allow(dead_code, reason = "the unit tests of the program share this file, and use a part")]

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    settings_before: String,
    pub child: Box<dyn Child + Send + Sync>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

impl Pty {
    pub fn start(
        program: impl AsRef<std::ffi::OsStr>,
        arguments: &[String],
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_remove("NO_COLOR");
        [("TERM", "xterm-256color"), ("LC_ALL", "C")]
            .iter()
            .chain(variables)
            .for_each(|(name, value)| command.env(name, value));
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let (settings_before, child) = (settings(&*pair.master), pair.slave.spawn_command(command).unwrap());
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
        self.keys.write_all(keys.as_bytes()).and_then(|()| self.keys.flush()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Waits until the screen shows `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contents().contains(words) {
            let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.parser.process(
                &bytes.unwrap_or_else(|_| panic!("{words:?} never showed:\n{}", self.screen().contents())),
            );
        }
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits for the exit status, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        let mut status = None;
        while status.is_none() {
            assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
            status = self.child.try_wait().unwrap();
            while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(200)) {
                self.parser.process(&bytes);
                assert!(Instant::now() < deadline, "still writing");
            }
        }
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(settings(&*self.master), self.settings_before);
        status.unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

#[cfg(unix)]
fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

#[cfg(not(unix))]
fn settings(_master: &dyn MasterPty) -> String {
    String::new()
}
