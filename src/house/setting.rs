//! What each setting changes, and how its value is written back.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::adjusted::Adjustments;
use super::key::{CasinoKey, MAX_DESCRIPTION};
use super::value::{self, HOLE_CARDS, SURRENDERS, TIES, number, one_of, switch};
use super::{Entry, HouseRule, Key, SettingError};
use crate::language::{Explain, Language, Text, text};
use crate::notation::{fold, is_control, parse_name};
use crate::rule::{Casino, Limits};
use crate::table::{DeckPlan, Rank};

impl HouseRule {
    pub(super) fn apply(&mut self, entry: &Entry) -> Result<(), SettingError> {
        let applied = match (entry.key, self.parts_mut()) {
            (Key::Casino(key), (_, Some(casino))) => set_casino(casino, key, &fold(&entry.value)),
            (Key::Casino(_), _) => return Err(entry.error(self.not_a_casino())),
            (key, (adjustments, _)) => set_common(adjustments, key, &entry.value),
        };
        applied.ok_or_else(|| entry.bad_value())
    }

    /// The value of `key` as TOML, if this rule has that setting.
    pub(super) fn value_of(&self, key: Key, language: Language) -> Option<String> {
        let (Adjustments { name, description, deck, points }, casino) = self.parts();
        Some(match key {
            Key::Base => string(self.base_name()),
            Key::Name => string(name),
            Key::Description => string(&description.explain(language)),
            Key::Decks => deck.decks().map_or_else(|| string("infinite"), |decks| decks.to_string()),
            Key::Penetration => deck.penetration().to_string(),
            Key::RemovedRanks => {
                let removed = Rank::iter().filter(|&rank| !deck.holds(rank));
                format!("[{}]", removed.map(|rank| string(&rank.to_string())).join(", "))
            }
            Key::Points(rank) => match points[rank as usize] {
                points if points.low() == points.high() => points.low().to_string(),
                points => format!("[{}, {}]", points.low(), points.high()),
            },
            Key::Casino(key) => casino_value(casino?, key),
        })
    }

    fn not_a_casino(&self) -> Text {
        let base = self.base_name();
        text!(
            "{base} doesn't have this setting; it takes name, description, decks, penetration, removed_ranks and points.RANK",
            "{base} 규칙에는 이 설정이 없습니다. 가능한 설정: name, description, decks, penetration, removed_ranks, points.RANK",
        )
    }
}

fn set_common(rule: &mut Adjustments, key: Key, written: &str) -> Option<()> {
    let (text, deck) = (&fold(written), rule.deck);
    match key {
        Key::Name => rule.name = parse_name(written).ok()?,
        Key::Description => rule.description = description(written)?,
        Key::Decks if text == "infinite" => rule.deck = deck.infinite(),
        Key::Decks => rule.deck = deck.with_decks(number(text, 1..=DeckPlan::MAX_DECKS)?),
        Key::Penetration => rule.deck = deck.with_penetration(value::penetration(text)?),
        Key::RemovedRanks => {
            rule.deck = value::ranks(text)?.into_iter().fold(deck.with_every_rank(), DeckPlan::without)
        }
        Key::Points(rank) => rule.points[rank as usize] = value::points(text)?,
        Key::Base | Key::Casino(_) => return None,
    }
    Some(())
}

/// A description on one line.
fn description(written: &str) -> Option<Text> {
    let line = written.split_ascii_whitespace().join(" ");
    (line.chars().count() <= MAX_DESCRIPTION && !line.chars().any(is_control))
        .then(|| Text::new(|_| line.clone()))
}

fn set_casino(casino: &mut Casino, key: CasinoKey, text: &str) -> Option<()> {
    match key {
        CasinoKey::DealerStandsOn => casino.dealer_stands_on = number(text, 2..=21)?,
        CasinoKey::DealerHitsSoft17 => casino.dealer_hits_soft_17 = switch(text)?,
        CasinoKey::HoleCard => casino.hole_card = one_of(text, HOLE_CARDS)?,
        CasinoKey::BlackjackPays => casino.blackjack_pays = value::ratio(text)?,
        CasinoKey::DoubleOn => casino.double_on = value::double_on(text)?,
        CasinoKey::DoubleAfterSplit => casino.double_after_split = switch(text)?,
        CasinoKey::MaxHands => casino.max_hands = number(text, 1..=Limits::MAX_HANDS)?,
        CasinoKey::ResplitAces => casino.resplit_aces = switch(text)?,
        CasinoKey::HitSplitAces => casino.hit_split_aces = switch(text)?,
        CasinoKey::Surrender => casino.surrender = one_of(text, SURRENDERS)?,
        CasinoKey::Insurance => casino.insurance = switch(text)?,
        CasinoKey::Charlie if number(text, 0..=0).is_some() => casino.charlie = None,
        CasinoKey::Charlie => casino.charlie = Some(number(text, 3..=21)?),
        CasinoKey::Ties => casino.ties = one_of(text, TIES)?,
        CasinoKey::Dealer22Pushes => casino.dealer_22_pushes = switch(text)?,
        CasinoKey::MinBet => casino.min_bet = number(text, 1..=Limits::MAX_BET)?,
        CasinoKey::MaxBet => casino.max_bet = number(text, 1..=Limits::MAX_BET)?,
    }
    Some(())
}

fn casino_value(casino: &Casino, key: CasinoKey) -> String {
    match key {
        CasinoKey::DealerStandsOn => casino.dealer_stands_on.to_string(),
        CasinoKey::DealerHitsSoft17 => casino.dealer_hits_soft_17.to_string(),
        CasinoKey::HoleCard => word_for(casino.hole_card, HOLE_CARDS),
        CasinoKey::BlackjackPays => string(&casino.blackjack_pays.to_string()),
        CasinoKey::DoubleOn => string(&match &casino.double_on {
            None => "never".to_owned(),
            Some(scores) if *scores == Casino::ANY_SCORE => "any".to_owned(),
            Some(scores) => format!("{}-{}", scores.start(), scores.end()),
        }),
        CasinoKey::DoubleAfterSplit => casino.double_after_split.to_string(),
        CasinoKey::MaxHands => casino.max_hands.to_string(),
        CasinoKey::ResplitAces => casino.resplit_aces.to_string(),
        CasinoKey::HitSplitAces => casino.hit_split_aces.to_string(),
        CasinoKey::Surrender => word_for(casino.surrender, SURRENDERS),
        CasinoKey::Insurance => casino.insurance.to_string(),
        CasinoKey::Charlie => casino.charlie.unwrap_or(0).to_string(),
        CasinoKey::Ties => word_for(casino.ties, TIES),
        CasinoKey::Dealer22Pushes => casino.dealer_22_pushes.to_string(),
        CasinoKey::MinBet => casino.min_bet.to_string(),
        CasinoKey::MaxBet => casino.max_bet.to_string(),
    }
}

fn word_for<T: PartialEq>(choice: T, choices: &[(&str, T)]) -> String {
    choices.iter().filter(|(_, other)| *other == choice).map(|(word, _)| string(word)).collect()
}

fn string(text: &str) -> String {
    toml::Value::from(text).to_string()
}
