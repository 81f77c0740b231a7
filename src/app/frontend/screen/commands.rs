//! What can be done at the table besides answering its question, and when.

use strum::{EnumIter, IntoEnumIterator};

use crate::app::session::{Decision, Leave, Occupant, Scene, SideBetOrder};
use crate::app::teach::Course;
use crate::language::Text;

/// Anything that a key can lead to, but for an answer. A [`Command`] is one that has a letter of its
/// own and a line in the Tab menu. The others are reached only through a menu or a prompt.
#[derive(Clone)]
pub(super) enum Deed {
    Obey(Command),
    ListCommands,
    ShowMastery,
    Train(Course),
    /// Ask for the stake on the side bet of this name.
    AskStake(String),
    PlaceSideBet(SideBetOrder),
    /// Say why the key does nothing.
    Refuse(Text),
    Leave(Leave),
}

/// In the order that they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub(super) enum Command {
    Chart,
    Coach,
    Count,
    Drills,
    Game,
    SideBets,
    Lesson,
    AskFirst,
    Record,
    History,
    Glossary,
    Rules,
    Log,
}

/// Who is being asked a question, and where.
pub(super) struct Occasion<'a> {
    pub scene: &'a Scene,
    pub seat: usize,
    pub moment: Moment<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Moment<'a> {
    BetweenRounds,
    Deciding(&'a Decision<'a>),
    Otherwise,
}

impl Command {
    pub fn with_letter(letter: char) -> Option<Self> {
        Self::iter().find(|command| command.letter() == letter)
    }

    /// No letter here is a move's key, or the first of `min`, `max` or `all`.
    pub fn letter(self) -> char {
        match self {
            Self::Chart => 'v',
            Self::Coach => 'c',
            Self::Count => 'k',
            Self::Drills => 'e',
            Self::Game => 'g',
            Self::SideBets => 'b',
            Self::Lesson => 'u',
            Self::AskFirst => 'f',
            Self::Record => 'o',
            Self::History => 'z',
            Self::Glossary => 'w',
            Self::Rules => 't',
            Self::Log => 'l',
        }
    }
}

impl<'a> Occasion<'a> {
    pub fn new(scene: &'a Scene, seat: usize, moment: Moment<'a>) -> Self {
        Self {
            scene,
            seat,
            moment,
        }
    }

    /// A question for the whole table. The first person answers it.
    pub fn for_all(scene: &'a Scene, moment: Moment<'a>) -> Self {
        Self::new(scene, scene.first_person().unwrap_or(0), moment)
    }

    pub fn occupant(&self) -> Occupant {
        self.scene.seats[self.seat].occupant
    }

    /// Those that can be given now.
    pub fn commands(&self) -> Vec<Command> {
        Command::iter()
            .filter(|&command| self.allows(command))
            .collect()
    }

    fn allows(&self, command: Command) -> bool {
        let is_between_rounds =
            matches!(self.moment, Moment::BetweenRounds) && self.scene.is_play();
        match command {
            Command::Glossary | Command::Rules | Command::Log => true,
            Command::Chart => self.scene.is_play() || self.scene.is_lesson(),
            Command::Coach
            | Command::Count
            | Command::AskFirst
            | Command::Record
            | Command::History => self.scene.is_play(),
            Command::Drills | Command::Game | Command::Lesson => is_between_rounds,
            Command::SideBets => is_between_rounds && self.scene.has_chips(),
        }
    }
}
