//! Someone at the table, who outlasts any one game.

use crate::app::records::{Profile, ProfileError, SavedRound, Situation, Tally};
use crate::app::rulebook::Identity;
use crate::app::teach::coach::Mistake;
use crate::app::text::as_number;
use crate::language::{Explain, Text, say};
use crate::model::Chips;

pub(crate) struct Guest {
    /// The name to show, which for the default player depends on the language.
    pub name: String,
    pub profile: Profile,
    /// Whether it is the program that plays this seat, by the chart.
    pub is_bot: bool,
    pub tally: Tally,
    /// In whole chips, during this visit.
    pub last_bet: Option<u32>,
    /// Accounts for the rounds played for chips, and for those played for a tally.
    ledgers: [Option<Ledger>; 2],
    /// The decisions of the round in play, which count once it is finished.
    decisions: Vec<Reviewed>,
    /// Whether the player has been told that saving fails.
    is_warned: bool,
}

/// A decision that the coach has looked at.
pub(crate) struct Reviewed {
    pub mistake: Option<Mistake>,
    /// What there is to learn of it without the count, as it would be drilled.
    pub lesson: Option<(Situation, Option<Mistake>)>,
    pub stake: Chips,
    /// What the best move adds to the game's odds, per unit of stake: insurance, when it is good.
    pub bonus: f64,
}

/// The coach's account of the rounds that it watched. These are expectations, so they are floats.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ledger {
    /// The result of all rounds, and of just those that the coach watched.
    net: Chips,
    pub coached_net: Chips,
    coached_rounds: u64,
    pub expected: f64,
    pub mistakes_cost: f64,
    pub decisions: u32,
    pub mistakes: u32,
    pub is_estimate: bool,
}

/// How a visit went.
pub(crate) struct Summary {
    pub name: String,
    pub tally: Tally,
    /// The chips now and the change in them, if any round was played for chips.
    pub chips: Option<(Chips, Chips)>,
    /// The coach's account of the chips, or else of the tally.
    pub ledger: Option<Ledger>,
}

/// One player's part in a finished round.
pub(crate) struct Finished<'a> {
    pub rule: &'a Identity,
    pub round: SavedRound,
    /// The player's chips now, if the round was played for them.
    pub chips: Option<Chips>,
    /// If the coach was on: what best play expected of the bets, and whether that is an estimate.
    pub expected: Option<(f64, bool)>,
}

impl Ledger {
    pub fn luck(&self) -> f64 {
        as_number(self.coached_net) - self.expected + self.mistakes_cost
    }

    fn enter(&mut self, net: Chips, (expected, is_estimate): (f64, bool), decisions: &[Reviewed]) {
        (self.coached_net, self.coached_rounds) = (self.coached_net + net, self.coached_rounds + 1);
        self.expected += expected;
        self.is_estimate |= is_estimate;
        for Reviewed {
            mistake,
            stake,
            bonus,
            ..
        } in decisions
        {
            self.decisions += 1;
            self.mistakes += u32::from(mistake.is_some());
            self.mistakes_cost += mistake.map_or(0.0, |mistake| mistake.cost * as_number(*stake));
            self.expected += bonus * as_number(*stake);
        }
    }
}

impl Guest {
    pub fn new(name: String, profile: Profile) -> Self {
        Self {
            name,
            profile,
            is_bot: false,
            last_bet: None,
            tally: Tally::default(),
            ledgers: [None; 2],
            decisions: Vec::new(),
            is_warned: false,
        }
    }

    pub fn bot(name: String) -> Self {
        Self {
            is_bot: true,
            ..Self::new(name, Profile::unsaved(""))
        }
    }

    /// The words for a failure to save.
    pub fn save_warning(error: &ProfileError) -> Text {
        Text::new(|language| {
            let error = error.explain(language);
            say!(
                language,
                "warning: the game goes on, but isn't being saved: {error}",
                "경고: 게임은 계속되지만 저장되지 않습니다. {error}"
            )
        })
    }

    /// Saves, and has a warning the first time in a row that it fails.
    pub fn save(&mut self) -> Option<Text> {
        let failure = self.profile.save().err();
        let was_warned = std::mem::replace(&mut self.is_warned, failure.is_some());
        failure
            .filter(|_| !was_warned)
            .as_ref()
            .map(Self::save_warning)
    }

    pub fn decide(&mut self, decision: Reviewed) {
        self.decisions.push(decision);
    }

    /// Forgets a round that was void. Only a side bet can have changed the `chips`.
    pub fn forget_round(&mut self, chips: Option<Chips>) {
        self.decisions.clear();
        self.profile.record.chips = chips.unwrap_or(self.profile.record.chips);
    }

    pub fn finish_round(
        &mut self,
        Finished {
            rule,
            round,
            chips,
            expected,
        }: Finished<'_>,
    ) {
        let (net, ledger) = (
            Chips::from_hundredths(round.net_in_hundredths),
            self.ledgers[usize::from(chips.is_none())].get_or_insert_default(),
        );
        ledger.net += net;
        expected.inspect(|&expected| ledger.enter(net, expected, &self.decisions));
        let rule = self.profile.record.rule(rule);
        for Reviewed {
            mistake, lesson, ..
        } in self.decisions.drain(..)
        {
            rule.note_decision(mistake.is_some());
            lesson
                .into_iter()
                .for_each(|(situation, mistake)| rule.learn(situation, mistake));
        }
        self.tally.add(net);
        rule.tally.add(net);
        rule.net += chips.map_or(Chips::ZERO, |_| net);
        let round = SavedRound {
            rule: rule.name.clone(),
            ..round
        };
        self.profile.record.note_round(round);
        chips.inspect(|&chips| self.profile.record.note_chips(chips));
    }

    pub fn summary(&self) -> Summary {
        let [for_chips, for_tally] = self.ledgers;
        Summary {
            name: self.name.clone(),
            tally: self.tally,
            chips: for_chips.map(|ledger| (self.profile.record.chips, ledger.net)),
            ledger: for_chips
                .or(for_tally)
                .filter(|ledger| ledger.coached_rounds > 0),
        }
    }
}
