//! What a session and a front end say to each other.

use std::rc::Rc;
use std::time::Duration;

use crate::app::records::account::Summary;
use crate::app::rulebook::ChosenRule;
use crate::app::session::scene::Scene;
use crate::app::system::Waiter;
use crate::app::teach::coach::{Hint, Mistake};
use crate::app::text::Line;
use crate::app::text::typed::answer::Answer;
use crate::app::text::typed::bet::Bet;
use crate::game::{Event, GameError, Place};
use crate::language::{Explain, Text, say, text};
use crate::maths::odds::SideBetOdds;
use crate::model::{Card, Chips, Outcome};
use crate::rule::{Action, Actions, Offer};
use crate::settings::typed::{fold, quoted};

/// One way for people or programs to sit at the table. It also waits for the coach's slow sums.
pub(crate) trait Frontend: Waiter {
    /// Shows `news`, which `scene` already includes.
    fn tell(&mut self, scene: &Scene, news: &News);

    /// Asks until there is a reply that `question` allows.
    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply;
}

pub(crate) enum News {
    /// A game, a lesson or a drill begins, or the players are back from a drill.
    Welcome,
    /// One of them is new to the screen.
    Newcomer,
    NewRound,
    Event(Event),
    /// The opening cards are all out.
    Dealt,
    /// The last card of the round is out.
    Finished,
    /// The rule's words for one hand.
    Result(Place, Outcome, String),
    /// The round has been paid.
    Standings,
    Hint(Hint),
    /// A mistake on the hand at this place, before the move is made, with the hint that shows it.
    Mistake(Place, Mistake, Hint),
    /// Something that went wrong, which the players should know.
    Notice(Text),
    /// Words for the table: a lesson's, or a drill's.
    Remarks(Vec<Line>),
    /// Something to read in place of the table.
    Page(Reading),
    /// The side bets to choose from.
    SideBetMenu(SideBetMenu),
    /// A drill's hand is on the table.
    Drill,
    /// A card to count, which stays this long.
    Flash(Card, Duration),
    Goodbye(Vec<Summary>),
}

/// A title, and lines for a page of any width.
#[derive(Clone)]
pub(crate) struct Reading {
    pub title: String,
    pub lines: Rc<dyn Fn(usize) -> Vec<Line>>,
}

impl Reading {
    pub fn new(title: String, lines: impl Fn(usize) -> Vec<Line> + 'static) -> Self {
        Self {
            title,
            lines: Rc::new(lines),
        }
    }
}

/// What a player can do about side bets: stake on those in the [`Scene`], or move to another table.
pub(crate) struct SideBetMenu {
    pub seat: usize,
    pub max_stake: Chips,
    pub other_tables: Vec<OtherTable>,
}

/// A table like the one in play, with one more side bet.
#[derive(Clone)]
pub(crate) enum OtherTable {
    Open {
        game: Box<ChosenRule>,
        new_bet_odds: SideBetOdds,
    },
    /// The game can't have this side bet.
    Refused { new_bet_name: String, why: Text },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    /// `usual` is what Enter bets, and `max` allows for the player's chips.
    Bet {
        seat: usize,
        usual: Chips,
        min: Chips,
        max: Chips,
    },
    Move {
        place: Place,
        actions: Actions,
    },
    /// `is_even_money` if insurance makes this hand win exactly its stake either way.
    Offer {
        place: Place,
        offer: Offer,
        is_even_money: bool,
    },
    /// A player who is out of chips may start again with these.
    Refill {
        seat: usize,
        chips: Chips,
    },
    /// `bets_follow` if the next round would start with a question anyway.
    Again {
        bets_follow: bool,
    },
    /// Whether to go on to the next step of a lesson, the next drill, or another set of drills.
    Next(Pause),
    /// A drill's running count, or its true count.
    Number {
        is_true_count: bool,
    },
}

/// Where a lesson or a drill has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    Lesson,
    Answer,
    /// Before the cards of a running count.
    Count,
    Set,
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Bet(Chips),
    Move(Action),
    Number(f64),
    Yes,
    No,
    Quit,
    /// Something to do before the question is asked again.
    Request(Request),
    ChangeGame(Box<ChosenRule>),
    Learn,
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Hint,
    SwitchCoach,
    SwitchCount,
    Chart,
    Record,
    History,
    Mastery,
    Train(Course),
    SideBetMenu,
    /// A seat's stake on the side bet of this name, from now on.
    SideBet(usize, String, Chips),
    /// Seconds to add to each card of the running count.
    Pace(f64),
}

/// What to drill.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    /// Decisions of these sorts, or of any.
    Decisions(Vec<Sort>),
    RunningCount,
    TrueCount,
    Indices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Sort {
    Hard,
    Soft,
    #[value(alias = "pair")]
    Pairs,
    Mistakes,
}

impl Question {
    /// The legal moves, if this asks for one.
    pub fn actions(&self) -> Option<Actions> {
        match *self {
            Self::Move { actions, .. } => Some(actions),
            Self::Offer { offer, .. } => Some(offer.answers()),
            _ => None,
        }
    }

    /// The reply that `typed` makes, or why it makes none.
    pub fn read(&self, typed: &str) -> Result<Reply, Text> {
        match (*self, Answer::read(typed), self.actions()) {
            (_, Answer::Quit, _) => Ok(Reply::Quit),
            (Self::Bet { usual, .. }, Answer::Nothing, _) => Ok(Reply::Bet(usual)),
            (Self::Bet { min, max, .. }, ..) => Bet::read(typed, min, max)
                .map(|bet| Reply::Bet(bet.chips(min, max)))
                .map_err(|why| refusal(typed, &why)),
            (Self::Number { .. }, Answer::Hint, _) | (_, Answer::Hint, Some(_)) => {
                Ok(Reply::Request(Request::Hint))
            }
            (Self::Number { .. }, ..) => {
                let number = fold(typed)
                    .replace('−', "-")
                    .parse()
                    .ok()
                    .filter(|number: &f64| number.is_finite());
                number.map(Reply::Number).ok_or_else(|| {
                    refusal(
                        typed,
                        &text!(
                            "give a number, such as 3 or -2",
                            "3이나 -2처럼 숫자로 답하세요"
                        ),
                    )
                })
            }
            (_, answer, Some(actions)) => read_move(typed, answer, actions),
            (_, Answer::Yes | Answer::Nothing, None) => Ok(Reply::Yes),
            (_, Answer::No, None) => Ok(Reply::No),
            _ => Err(refusal(
                typed,
                &text!("answer y or n", "y 또는 n으로 답하세요"),
            )),
        }
    }
}

fn read_move(typed: &str, answer: Answer, actions: Actions) -> Result<Reply, Text> {
    let choices = |language| {
        let choices = actions.explain(language);
        say!(
            language,
            "the choices are {choices}",
            "{choices} 중에서 고르세요"
        )
    };
    match answer.action(actions) {
        Some(action) if actions.contains(action) => Ok(Reply::Move(action)),
        Some(action) => Err(Text::of(&GameError::IllegalMove(action, actions))),
        None => Err(refusal(typed, &Text::new(choices))),
    }
}

pub(crate) fn refusal(typed: &str, allowed: &impl Explain) -> Text {
    let typed = quoted(typed.trim());
    Text::new(|language| {
        let allowed = allowed.explain(language);
        say!(
            language,
            "{typed} won't do: {allowed}",
            "{typed} 입력은 쓸 수 없습니다. {allowed}"
        )
    })
}
