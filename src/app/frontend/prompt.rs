//! The questions, and the keys that answer them.

use crate::app::session::frontend::{Pause, Question};
use crate::app::session::scene::{Purpose, Scene};
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, capitalised};
use crate::language::say;
use crate::rule::{Actions, Offer};

/// A key, and what it does.
pub(crate) type Key = (String, String);

impl Locale {
    pub fn question(self, scene: &Scene, question: &Question) -> String {
        let language = self.language;
        let to = |seat: usize, words: String| match scene.you == Some(seat) {
            true => capitalised(&words),
            false => format!(
                "{}{}{words}",
                scene.seats[seat].name,
                language.pick([", ", ": "])
            ),
        };
        match *question {
            Question::Bet { seat, min, max, .. } => {
                let chips = scene.seats[seat].chips;
                to(
                    seat,
                    say!(
                        language,
                        "you have {chips} chips. Your bet ({min}-{max})?",
                        "{chips}칩이 있습니다. 얼마를 걸까요({min}~{max}칩)?"
                    ),
                )
            }
            Question::Move { .. } if matches!(scene.purpose, Purpose::Drill(_)) => {
                say!(language, "Your move?", "어떻게 할까요?")
            }
            Question::Move { place, .. } => {
                let (owner, score) = (self.owner(scene, place), self.score(scene.hand(place)));
                let is_plain =
                    scene.you == Some(place.seat) && self.which_hand(scene, place).is_none();
                let hand = if is_plain {
                    capitalised(&score)
                } else {
                    format!("{owner}, {score}")
                };
                say!(language, "{hand}. Your move?", "{hand}. 어떻게 할까요?")
            }
            Question::Offer {
                place,
                offer,
                is_even_money,
            } => {
                let (stake, half) = (scene.hand(place).stake, scene.hand(place).stake.half());
                to(
                    place.seat,
                    match offer {
                        Offer::Surrender => say!(language, "surrender now?", "지금 서렌더할까요?"),
                        _ if is_even_money => say!(
                            language,
                            "take even money, a sure {stake}?",
                            "이븐 머니로 {stake}칩을 확정할까요?"
                        ),
                        Offer::Insurance => {
                            say!(
                                language,
                                "insurance for {half}?",
                                "인슈어런스에 {half}칩을 걸까요?"
                            )
                        }
                    },
                )
            }
            Question::Refill { seat, chips } => to(
                seat,
                say!(
                    language,
                    "you are out of chips. Take a fresh {chips}?",
                    "칩이 떨어졌습니다. {chips}칩을 새로 받을까요?"
                ),
            ),
            Question::Again { .. } => say!(language, "Play again?", "한 판 더 할까요?"),
            Question::Next(Pause::Lesson | Pause::Answer) => {
                say!(language, "Go on?", "계속할까요?")
            }
            Question::Next(Pause::Count) => say!(language, "Ready?", "시작할까요?"),
            Question::Next(Pause::Set) => say!(language, "Another set?", "한 세트 더 할까요?"),
            Question::Number {
                is_true_count: true,
            } => say!(language, "True count?", "트루 카운트는?"),
            Question::Number {
                is_true_count: false,
            } => say!(language, "Running count?", "러닝 카운트는?"),
        }
    }

    pub fn move_keys(self, actions: Actions) -> Vec<Key> {
        actions
            .iter()
            .map(|action| (key_for(action).to_string(), self.say(&action)))
            .collect()
    }

    /// One key as `[h] hit`.
    pub fn key(self, (key, meaning): &Key) -> Line {
        Line::new(format!("[{key}]"), Tone::Strong).then(format!(" {meaning}"), Tone::Plain)
    }

    /// The keys for `actions` on one line.
    pub fn move_menu(self, actions: Actions) -> Line {
        self.move_keys(actions)
            .iter()
            .fold(Line::default(), |line, key| {
                line.then(" ", Tone::Plain).join(self.key(key))
            })
    }
}
