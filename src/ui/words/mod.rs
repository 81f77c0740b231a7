//! Everything that the table says, in both languages.

mod coach;
mod facts;
mod narration;
mod probe;
mod prompt;
mod rule_card;

pub(super) use narration::outcome_tone;
pub(super) use prompt::Key;
pub(crate) use rule_card::RuleCard;

use super::scene::HandView;
use super::{Line, Tone};
use crate::language::{Explain, Language, say};
use crate::profile::Tally;
use crate::table::{Card, Outcome};

/// How to speak: in which language, and whether symbols must be plain ASCII.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Words {
    pub language: Language,
    pub ascii: bool,
}

impl Words {
    pub fn of(self, thing: &impl Explain) -> String {
        thing.explain(self.language)
    }

    /// A message that was written to follow a colon, as a sentence of its own.
    pub fn sentence(self, thing: &impl Explain) -> String {
        format!("{}.", capitalised(&self.of(thing)))
    }

    pub fn default_player(self) -> String {
        say!(self.language, "Player", "플레이어")
    }

    pub fn dealer(self) -> String {
        say!(self.language, "Dealer", "딜러")
    }

    pub fn title(self) -> String {
        say!(self.language, "Blackjack", "블랙잭")
    }

    pub fn round(self, number: u64) -> String {
        say!(self.language, "Round {number}", "{number}번째 판")
    }

    pub fn card(self, card: Card) -> Line {
        Line::new(if self.ascii { card.code() } else { card.to_string() }, suit_tone(card))
    }

    /// The cards with a space between them, and `??` for each that is face down.
    pub fn cards(self, cards: &[Card], hidden: usize) -> Line {
        let all = cards
            .iter()
            .map(|&card| self.card(card))
            .chain(std::iter::repeat_n(Line::new("??", Tone::Cool), hidden));
        all.reduce(|line, card| line.then(" ", Tone::Plain).join(card)).unwrap_or_default()
    }

    /// "soft 17", "hard 12", "blackjack" or "bust 24".
    pub fn score(self, hand: &HandView) -> String {
        let Some(score) = hand.score else { return String::new() };
        let total = score.total();
        match hand.cards.len() {
            1 => total.to_string(),
            2 if score.is_21() && !hand.is_split => say!(self.language, "blackjack 21", "블랙잭 21"),
            _ if score.is_bust() => say!(self.language, "bust {total}", "버스트 {total}"),
            _ if score.is_soft() => say!(self.language, "soft {total}", "소프트 {total}"),
            _ => say!(self.language, "hard {total}", "하드 {total}"),
        }
    }

    /// The cards, and their score in brackets.
    pub fn hand(self, hand: &HandView, hidden: usize) -> Line {
        let score = hand.score.map_or_else(String::new, |_| format!(" ({})", self.score(hand)));
        self.cards(&hand.cards, hidden).then(score, Tone::Plain)
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => say!(self.language, "win", "승"),
            Outcome::Lose => say!(self.language, "loss", "패"),
            Outcome::Push => say!(self.language, "push", "무"),
        }
    }

    pub fn tally(self, Tally { wins, losses, pushes }: Tally) -> String {
        say!(self.language, "{wins} won, {losses} lost, {pushes} pushed", "{wins}승 {losses}패 {pushes}무")
    }

    pub fn count(self, (running, true_count): (i32, f64)) -> String {
        say!(
            self.language,
            "running count {running:+}, true {true_count:+.1}",
            "러닝 카운트 {running:+}, 트루 {true_count:+.1}"
        )
    }
}

pub(in crate::ui) fn suit_tone(card: Card) -> Tone {
    if card.suit().is_red() { Tone::Bad } else { Tone::Plain }
}

pub(in crate::ui) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The ending of an English noun, for `count` of it.
pub(in crate::ui) fn plural(count: impl TryInto<u8>) -> &'static str {
    if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" }
}

/// Rounds first, so that next to nothing doesn't print as minus zero.
pub(in crate::ui) fn rounded(number: f64, places: usize) -> f64 {
    let scale = 10_f64.powi(places as i32);
    (number * scale).round() / scale + 0.0
}
