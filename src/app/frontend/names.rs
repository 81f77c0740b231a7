//! The names of the things on the table.

use crate::app::records::Tally;
use crate::app::session::scene::HandView;
use crate::app::text::{Line, Locale, Tone};
use crate::language::say;
use crate::model::{Card, Chips, Outcome};

impl Locale {
    pub fn default_player(self) -> String {
        say!(self.language, "Player", "플레이어")
    }

    pub fn you(self) -> String {
        say!(self.language, "You", "나")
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

    /// "soft 17", "hard 12", "blackjack 21" or "bust 24".
    pub fn score(self, hand: &HandView) -> String {
        let Some(score) = hand.score else {
            return String::new();
        };
        let total = score.total();
        match hand.cards.len() {
            1 => total.to_string(),
            2 if score.is_on_target() && !hand.is_split => {
                say!(self.language, "blackjack {total}", "블랙잭 {total}")
            }
            _ if score.is_bust() => say!(self.language, "bust {total}", "버스트 {total}"),
            _ if score.is_soft() => say!(self.language, "soft {total}", "소프트 {total}"),
            _ => say!(self.language, "hard {total}", "하드 {total}"),
        }
    }

    fn cards_and_backs(self, cards: &[Card], hidden: usize) -> Line {
        let mut all: Vec<Line> = cards.iter().map(|&card| self.card(card)).collect();
        all.extend(vec![Line::new("??", Tone::Cool); hidden]);
        Line::joined(all, " ")
    }

    /// The cards, and their score in brackets.
    pub fn hand(self, hand: &HandView, hidden: usize) -> Line {
        let score = hand
            .score
            .map_or_else(String::new, |_| format!(" ({})", self.score(hand)));
        self.cards_and_backs(&hand.cards, hidden)
            .then(score, Tone::Plain)
    }

    /// What is on a hand, with the house's part of it apart.
    pub fn stake(self, hand: &HandView) -> String {
        match (hand.stake - hand.free, hand.free) {
            (own, Chips::ZERO) => say!(self.language, "bet {own}", "베팅 {own}칩"),
            (Chips::ZERO, free) => say!(self.language, "{free} free", "무료 {free}칩"),
            (own, free) => say!(
                self.language,
                "bet {own} + {free} free",
                "베팅 {own}칩 + 무료 {free}칩"
            ),
        }
    }

    /// What has been done to a hand that changes its moves.
    pub fn stage(self, hand: &HandView) -> Option<String> {
        match () {
            () if hand.is_doubled => Some(say!(self.language, "doubled", "더블한 핸드")),
            () if hand.free > Chips::ZERO => {
                Some(say!(self.language, "on a free stake", "무료 베팅 핸드"))
            }
            () => hand
                .is_split
                .then(|| say!(self.language, "after a split", "스플릿한 핸드")),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => say!(self.language, "win", "승"),
            Outcome::Lose => say!(self.language, "loss", "패"),
            Outcome::Push => say!(self.language, "push", "무"),
        }
    }

    pub fn tally(
        self,
        Tally {
            wins,
            losses,
            pushes,
        }: Tally,
    ) -> String {
        say!(
            self.language,
            "{wins} won, {losses} lost, {pushes} pushed",
            "{wins}승 {losses}패 {pushes}무"
        )
    }
}
