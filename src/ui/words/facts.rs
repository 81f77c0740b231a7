//! What a probe finds out about a rule, in short phrases.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::plural;
use super::probe::Probe;
use crate::language::{Language, say};
use crate::rule::{Action, Actions, Classic, Deal, Offer, Rule};
use crate::table::{Hand, Outcome, Rank};

pub(super) struct Facts<'a> {
    pub(super) probe: &'a Probe<'a>,
    pub(super) language: Language,
}

impl Facts<'_> {
    pub(super) fn main(&self) -> Vec<String> {
        let language = self.language;
        let decks = match self.probe.referee.deck.decks() {
            Some(decks) => {
                let s = plural(decks);
                say!(language, "{decks} deck{s}", "{decks}덱")
            }
            None => say!(language, "infinite deck", "무한 덱"),
        };
        let pays = self.probe.blackjack_pays().filter(|_| self.has_chips());
        let pays = pays.map(|ratio| say!(language, "blackjack pays {ratio}", "블랙잭 배당 {ratio}"));
        [decks, self.dealer()].into_iter().chain(pays).collect()
    }

    pub(super) fn others(&self) -> Vec<String> {
        [
            self.cards(),
            self.opening(),
            self.doubling(),
            self.splitting(),
            self.offers(),
            self.results(),
            self.bets(),
        ]
        .concat()
    }

    pub(super) fn has_chips(&self) -> bool {
        self.probe.referee.limits.bets().is_some()
    }

    /// A fact that is worth stating only where chips lead players to expect otherwise.
    fn if_chips(&self, fact: String) -> Vec<String> {
        self.has_chips().then_some(fact).into_iter().collect()
    }

    fn dealer(&self) -> String {
        match self.probe.dealer_habits() {
            None => say!(self.language, "dealer never draws", "딜러는 카드를 더 받지 않음"),
            Some((total, soft)) if soft.is_empty() => {
                say!(self.language, "dealer stands on {total}", "딜러는 {total}에서 스탠드")
            }
            Some((total, soft)) => {
                let soft = runs(&soft);
                say!(
                    self.language,
                    "dealer stands on {total} but hits soft {soft}",
                    "딜러는 {total}에서 스탠드(소프트 {soft}에서는 히트)"
                )
            }
        }
    }

    pub(super) fn shuffle(&self) -> Vec<String> {
        let deck = self.probe.referee.deck;
        let percent = (deck.penetration() * 100.0).round();
        let fact = match deck.has_memory() {
            true => say!(
                self.language,
                "shuffled once {percent}% of the cards are dealt",
                "카드를 {percent}% 쓰면 다시 섞음"
            ),
            false => say!(self.language, "shuffled before every round", "매 판 새로 섞음"),
        };
        deck.decks().map(|_| fact).into_iter().collect()
    }

    fn cards(&self) -> Vec<String> {
        let referee = self.probe.referee;
        let removed = Rank::iter().filter(|&rank| !referee.deck.holds(rank)).join("/");
        let removed = (!removed.is_empty())
            .then(|| say!(self.language, "no {removed} in the deck", "덱에 {removed} 없음"));
        let notable = referee
            .deck
            .ranks()
            .filter(|&rank| rank == Rank::Ace || referee.points(rank) != Classic.convert_score(rank));
        let worth = |rank| match (referee.points(rank).low(), referee.points(rank).high()) {
            (low, high) if low == high => say!(self.language, "{rank} counts {low}", "{rank} = {low}점"),
            (low, high) => {
                say!(self.language, "{rank} counts {low} or {high}", "{rank} = {low}점 또는 {high}점")
            }
        };
        removed.into_iter().chain(notable.map(worth)).collect()
    }

    fn opening(&self) -> Vec<String> {
        let (opening, language) = (&self.probe.referee.opening, self.language);
        let hole = match (opening.count(Deal::Up), opening.count(Deal::Hole) > 0) {
            (_, true) if opening.peeks => {
                say!(language, "dealer peeks for blackjack", "딜러가 블랙잭을 미리 확인")
            }
            (_, true) => say!(language, "dealer doesn't peek", "딜러가 홀 카드를 확인하지 않음"),
            (2, false) => say!(language, "dealer's cards are face up", "딜러 카드 모두 공개"),
            (_, false) => say!(language, "no hole card", "홀 카드 없음"),
        };
        let replies = self
            .probe
            .dealer_replies()
            .then(|| say!(language, "dealer draws after each hit", "히트할 때마다 딜러도 한 장"));
        [hole].into_iter().chain(replies).collect()
    }

    fn doubling(&self) -> Vec<String> {
        let (choices, language) = (&self.probe.dealt, self.language);
        let totals = allowing(choices, Action::Double).map(|hand| hand.score().total()).sorted().dedup();
        let totals = runs(&totals.collect_vec());
        let on = match allowing(choices, Action::Double).count() {
            0 => return self.if_chips(say!(language, "no doubling", "더블 불가")),
            all if all < choices.len() => say!(language, "double on {totals}", "{totals}에서만 더블"),
            _ if self.probe.allows_later(Action::Double) => {
                say!(language, "double on any number of cards", "몇 장에서든 더블")
            }
            _ => say!(language, "double on any two cards", "어떤 두 장이든 더블"),
        };
        let after_split = match allowing(&self.probe.split, Action::Double).next() {
            Some(_) => say!(language, "double after a split", "스플릿 후 더블 가능"),
            None => say!(language, "no double after a split", "스플릿 후 더블 불가"),
        };
        [on].into_iter().chain(allowing(choices, Action::Split).next().map(|_| after_split)).collect()
    }

    fn splitting(&self) -> Vec<String> {
        let (hands, language) = (self.probe.referee.limits.hands(), self.language);
        if allowing(&self.probe.dealt, Action::Split).next().is_none() {
            return self.if_chips(say!(language, "no splitting", "스플릿 불가"));
        }
        let aces_may = |action| allowing(&self.probe.split, action).any(|hand| hand.is_split_from(Rank::Ace));
        let aces = match aces_may(Action::Hit) {
            true => say!(language, "split aces may hit", "스플릿한 에이스도 히트 가능"),
            false => say!(language, "split aces get one card", "스플릿한 에이스는 한 장만"),
        };
        let resplit = aces_may(Action::Split).then(|| say!(language, "aces resplit", "에이스 재스플릿 가능"));
        let aces = [aces].into_iter().chain(resplit).filter(|_| self.probe.referee.deck.holds(Rank::Ace));
        [say!(language, "split to {hands} hands", "스플릿은 {hands}핸드까지")]
            .into_iter()
            .chain(aces)
            .collect()
    }

    fn offers(&self) -> Vec<String> {
        let (referee, language) = (self.probe.referee, self.language);
        let surrender = match allowing(&self.probe.dealt, Action::Surrender).next() {
            _ if referee.opening.offers.contains(&Offer::Surrender) => {
                vec![say!(language, "early surrender", "얼리 서렌더")]
            }
            Some(_) => vec![say!(language, "late surrender", "레이트 서렌더")],
            None => self.if_chips(say!(language, "no surrender", "서렌더 없음")),
        };
        let ratio = referee.rule.insurance_payout();
        let insurance = match referee.opening.offers.contains(&Offer::Insurance) {
            true => vec![say!(language, "insurance pays {ratio}", "인슈어런스 배당 {ratio}")],
            false => self.if_chips(say!(language, "no insurance", "인슈어런스 없음")),
        };
        [surrender, insurance].concat()
    }

    fn results(&self) -> Vec<String> {
        let (probe, language) = (self.probe, self.language);
        let ties = probe.tie().map(|verdict| match verdict.outcome() {
            Outcome::Push => say!(language, "ties push", "동점은 무승부"),
            Outcome::Lose => say!(language, "dealer wins ties", "동점은 딜러 승"),
            Outcome::Win => say!(language, "player wins ties", "동점은 플레이어 승"),
        });
        let blackjacks = probe.blackjack().filter(|hand| probe.judge(hand, hand).outcome() == Outcome::Lose);
        let blackjacks =
            blackjacks.map(|_| say!(language, "dealer's blackjack beats yours", "둘 다 블랙잭이면 딜러 승"));
        let charlie =
            probe.charlie().map(|cards| say!(language, "{cards}-card Charlie wins", "{cards}장 찰리 승"));
        let dealer_22 =
            probe.dealer_22_pushes().then(|| say!(language, "dealer's 22 pushes", "딜러 22는 무승부"));
        [ties, blackjacks, charlie, dealer_22].into_iter().flatten().collect()
    }

    fn bets(&self) -> Vec<String> {
        let limits = self.probe.referee.limits.bets().map(|limits| limits.into_inner());
        limits
            .map(|(min, max)| say!(self.language, "bets of {min} to {max}", "베팅 {min}~{max}"))
            .into_iter()
            .collect()
    }
}

fn allowing(choices: &[(Hand, Actions)], action: Action) -> impl Iterator<Item = &Hand> {
    choices.iter().filter(move |(_, actions)| actions.contains(action)).map(|(hand, _)| hand)
}

/// Rising totals as `9-11` or `9-11/16`.
fn runs(totals: &[u8]) -> String {
    let run = |run: &[u8]| [run[0], run[run.len() - 1]].iter().dedup().join("-");
    totals.chunk_by(|a, b| a + 1 == *b).map(run).join("/")
}
