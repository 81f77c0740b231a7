//! The questions, and the keys that answer them.

use super::Words;
use crate::language::say;
use crate::notation::answer::key_for;
use crate::rule::{Action, Actions, Offer};
use crate::ui::{Line, Question, Scene, Tone};

/// A key, and what it does.
pub(in crate::ui) type Key = (String, String);

impl Words {
    pub fn question(self, scene: &Scene, question: &Question) -> String {
        let (language, name) = (self.language, |seat: usize| &scene.seats[seat].name);
        match *question {
            Question::Bet { seat, min, max, .. } => {
                let (name, chips) = (name(seat), scene.seats[seat].chips);
                say!(
                    language,
                    "{name}, you have {chips} chips. Your bet ({min}-{max})?",
                    "{name} 님, 칩 {chips}개 중 얼마를 걸까요({min}~{max})?"
                )
            }
            Question::Move { place, .. } => {
                let (owner, score) = (self.owner(scene, place), self.score(scene.hand(place)));
                say!(language, "{owner}, {score}. Your move?", "{owner}, {score}. 어떻게 할까요?")
            }
            Question::Offer { place, offer, is_even_money } => {
                let (name, stake) = (name(place.seat), scene.hand(place).stake);
                let half = stake.half();
                match offer {
                    Offer::Surrender => {
                        say!(language, "{name}, surrender now?", "{name} 님, 지금 서렌더할까요?")
                    }
                    _ if is_even_money => say!(
                        language,
                        "{name}, take even money, a sure {stake}?",
                        "{name} 님, 이븐 머니({stake} 확정)를 받을까요?"
                    ),
                    Offer::Insurance => say!(
                        language,
                        "{name}, insurance for {half}?",
                        "{name} 님, 인슈어런스({half})를 걸까요?"
                    ),
                }
            }
            Question::Refill { seat, chips } => {
                let name = name(seat);
                say!(
                    language,
                    "{name}, you are out of chips. Take a fresh {chips}?",
                    "{name} 님, 칩이 떨어졌습니다. {chips}개를 새로 받을까요?"
                )
            }
            Question::Again { .. } => say!(language, "Play again?", "한 판 더 할까요?"),
        }
    }

    /// What a move does, for a newcomer.
    pub fn meaning(self, action: Action) -> String {
        match action {
            Action::Hit => say!(self.language, "take a card", "카드를 한 장 더 받습니다"),
            Action::Stand => say!(self.language, "take no more", "카드를 더 받지 않습니다"),
            Action::Double => say!(
                self.language,
                "double your bet and take exactly one card",
                "베팅을 두 배로 올리고 한 장만 받습니다"
            ),
            Action::Split => say!(
                self.language,
                "play a pair as two hands, for a second bet",
                "베팅을 하나 더 걸고 페어를 두 핸드로 나눕니다"
            ),
            Action::Surrender => say!(
                self.language,
                "give up the hand and part of your bet",
                "베팅 일부를 내고 핸드를 포기합니다"
            ),
            Action::Insure => say!(
                self.language,
                "bet half as much again on a dealer's blackjack",
                "딜러의 블랙잭에 베팅의 절반을 겁니다"
            ),
            Action::Decline => say!(self.language, "turn an offer down", "제안을 받지 않습니다"),
        }
    }

    pub(in crate::ui) fn move_keys(self, actions: Actions) -> Vec<Key> {
        actions.iter().map(|action| (key_for(action).to_string(), self.of(&action))).collect()
    }

    /// One key as `[h] hit`.
    pub(in crate::ui) fn key(self, (key, meaning): &Key) -> Line {
        Line::new(format!("[{key}]"), Tone::Strong).then(format!(" {meaning}"), Tone::Plain)
    }

    /// The keys for `actions` on one line.
    pub fn move_menu(self, actions: Actions) -> Line {
        self.move_keys(actions)
            .iter()
            .fold(Line::default(), |line, key| line.then(" ", Tone::Plain).join(self.key(key)))
    }
}
