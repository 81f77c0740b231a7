//! The games that settings can be laid over, and which settings each of them takes.

use super::setting::{Scope, Setting};
use super::values::Values;
use crate::language::Language;
use crate::model::Rank;
use crate::rule::{Classic, FreeBet, Pontoon, Race, Rule, Spanish21};

/// A game that is written in Rust, with what the settings must know about it.
#[derive(Clone)]
pub(super) struct BaseGame {
    rule: &'static dyn Rule,
    casino_settings: CasinoSettings,
    /// What the game does by itself.
    usual: Values,
    conditional_facts: &'static [ConditionalFact],
}

/// Which of the settings of [`Scope::Casino`] a game takes.
#[derive(Clone, Copy)]
enum CasinoSettings {
    All,
    Only(&'static [Setting]),
}

impl BaseGame {
    /// The classic game, which takes every setting.
    pub fn classic() -> Self {
        Self::new(&Classic, CasinoSettings::All)
    }

    /// A maker's own game. Its methods may answer any casino setting's question, so it takes none.
    pub fn own(rule: &'static dyn Rule) -> Self {
        Self::new(rule, CasinoSettings::Only(&[]))
    }

    /// One of the games that keep a tally in place of chips.
    pub fn home_game(rule: &'static dyn Rule) -> Self {
        Self::new(rule, CasinoSettings::Only(&[Setting::Target]))
    }

    pub fn race() -> Self {
        let mut game = Self::home_game(&Race);
        game.conditional_facts = &[ConditionalFact::RaceTo21, ConditionalFact::FirstAceIs11];
        game
    }

    /// Spanish 21, which also takes the settings for a doubled hand.
    pub fn spanish_21() -> Self {
        let settings = &[
            Setting::DealerHitsSoft17,
            Setting::MaxHands,
            Setting::MaxDoubles,
            Setting::DoubleRescue,
        ];
        let mut game = Self::new(&Spanish21, CasinoSettings::Only(settings));
        game.usual.dealer_hits_soft_17 = true;
        game.usual.double_rescue = true;
        game.conditional_facts = &[ConditionalFact::BonusForARun];
        game
    }

    /// Free Bet.
    pub fn free_bet() -> Self {
        let settings = &[Setting::DealerHitsSoft17, Setting::MaxHands];
        let mut game = Self::new(&FreeBet, CasinoSettings::Only(settings));
        game.usual.dealer_hits_soft_17 = true;
        game.conditional_facts = &[ConditionalFact::FreeSplits];
        game
    }

    /// Pontoon.
    pub fn pontoon() -> Self {
        let settings = &[Setting::DealerHitsSoft17, Setting::MaxHands];
        let mut game = Self::new(&Pontoon, CasinoSettings::Only(settings));
        game.usual.dealer_hits_soft_17 = true;
        game
    }

    fn new(rule: &'static dyn Rule, casino_settings: CasinoSettings) -> Self {
        Self {
            rule,
            casino_settings,
            usual: Values::of(rule),
            conditional_facts: &[],
        }
    }

    /// The game's own answers.
    pub fn rule(&self) -> &'static dyn Rule {
        self.rule
    }

    /// The values that leave the game as it is.
    pub fn usual(&self) -> &Values {
        &self.usual
    }

    /// Whether the game can honour `setting`.
    pub fn takes(&self, setting: Setting) -> bool {
        match setting.scope() {
            Scope::EveryGame => true,
            Scope::GamesWithChips => self.rule.limits().has_chips(),
            Scope::Casino => match self.casino_settings {
                CasinoSettings::All => true,
                CasinoSettings::Only(settings) => settings.contains(&setting),
            },
        }
    }

    /// Only the classic game takes every setting.
    pub fn is_classic(&self) -> bool {
        matches!(self.casino_settings, CasinoSettings::All)
    }

    /// The game's own [`facts`](Rule::facts), less any that `values` make untrue.
    pub fn facts_under(&self, values: &Values, language: Language) -> Vec<String> {
        let mut facts = self.rule.facts(language);
        // From the last to the first, so that a removal moves none that is still to come.
        for fact in self.conditional_facts.iter().rev() {
            if !fact.holds_under(values) {
                facts.remove(fact.index());
            }
        }
        facts
    }
}

/// One of a game's own facts, which a setting can make untrue.
#[derive(Clone, Copy)]
enum ConditionalFact {
    /// Spanish 21's line about 6-7-8 and 7-7-7.
    BonusForARun,
    /// Free Bet's line about its splits.
    FreeSplits,
    /// The race's two lines.
    RaceTo21,
    FirstAceIs11,
}

impl ConditionalFact {
    /// Its place among the game's facts.
    fn index(self) -> usize {
        match self {
            Self::BonusForARun => 2,
            Self::FreeSplits | Self::FirstAceIs11 => 1,
            Self::RaceTo21 => 0,
        }
    }

    fn holds_under(self, values: &Values) -> bool {
        match self {
            Self::BonusForARun => [Rank::Six, Rank::Seven, Rank::Eight]
                .into_iter()
                .all(|rank| is_dealt_at_face_value(rank, values)),
            Self::FreeSplits => values.max_hands > 1,
            Self::RaceTo21 => values.target == Race.target(),
            Self::FirstAceIs11 => is_dealt_at_face_value(Rank::Ace, values),
        }
    }
}

fn is_dealt_at_face_value(rank: Rank, values: &Values) -> bool {
    values.deck.holds(rank) && values.points_of(rank) == Classic.convert_score(rank)
}
