//! The bottom layer: the keys that work whatever the question is.

use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::frontend::screen::commands::{Command, Occasion};
use crate::app::rulebook::NO_CHIPS_NO_SIDE_BETS;
use crate::app::session::Leave;
use crate::app::text::Line;

pub(in crate::app::frontend::screen) struct Shortcuts {
    commands: Vec<Command>,
    /// Whether this is a real game, which Esc is too slight a key to end.
    is_play: bool,
    has_chips: bool,
}

impl Shortcuts {
    pub fn new(occasion: &Occasion<'_>) -> Self {
        Self {
            commands: occasion.commands(),
            is_play: occasion.scene.is_play(),
            has_chips: occasion.scene.has_chips(),
        }
    }

    fn obey<A>(&self, command: Command) -> Response<A> {
        if self.commands.contains(&command) {
            Response::Do(Deed::Obey(command))
        } else if command == Command::SideBets && !self.has_chips {
            Response::refuse(&NO_CHIPS_NO_SIDE_BETS)
        } else if self.is_play {
            Response::refuse(&words::only_between_rounds(command))
        } else {
            Response::refuse(&words::only_at_the_table(command))
        }
    }
}

fn command_for(press: &Press) -> Option<Command> {
    if *press == Press::Help || press.key() == Some('?') {
        return Some(Command::Rules);
    }
    Command::with_letter(press.key()?)
}

impl<A> Layer<A> for Shortcuts {
    /// As many commands as fit on one line, then the way to the rest, and the way out.
    fn draw(&mut self, picture: &mut Picture) {
        let way_out = if self.is_play {
            words::QUIT
        } else {
            words::STOP
        };
        let always = vec![picture.key("Tab", words::MORE), picture.key('q', way_out)];
        let mut shown: Vec<Line> = Vec::new();
        for &command in &self.commands {
            shown.push(picture.key(command.letter(), words::command_name(command)));
        }
        loop {
            let lines = picture.key_lines([shown.clone(), always.clone()].concat());
            if lines.len() == 1 || shown.pop().is_none() {
                return picture.add_to_footer(lines);
            }
        }
    }

    fn press(&mut self, press: &Press) -> Response<A> {
        if let Some(command) = command_for(press) {
            return self.obey(command);
        }
        match press {
            Press::Tab => Response::Do(Deed::ListCommands),
            Press::Escape if !self.is_play => Response::Do(Deed::Leave(Leave::Home)),
            Press::Paste(_) => Response::refuse(&words::PASTE_MAKES_NO_MOVE),
            _ if press.is_quit() => Response::Do(Deed::Leave(Leave::Home)),
            _ if press.is_joined_hangul() => Response::refuse(&words::SWITCH_TO_ENGLISH),
            _ => Response::Pass,
        }
    }
}
