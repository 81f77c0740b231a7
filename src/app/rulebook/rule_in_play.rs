//! The rule at a table, with all that has been worked out about it.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use super::facts::Blackjacks;
use super::{ChosenRule, RuleCard, SideBets};
use crate::app::system::{Interrupted, Later, Stop, Waiter, wait_for};
use crate::language::Language;
use crate::maths::OddsError;
use crate::maths::exact::Unseen;
use crate::maths::strategy::{BestPlay, Chart};
use crate::maths::tips::{Pricing, RankedTips, Tips};
use crate::model::{Chips, DeckPlan};
use crate::rule::{Referee, Rule, RuleError};
use crate::settings::HouseRule;

/// The session, the bots, the coach and the screen all share one of these, and so one chart.
pub(crate) struct RuleInPlay {
    pub chosen: ChosenRule,
    pub rule_card: RuleCard,
    pub side_bets: SideBets,
    chart: Later<Result<Chart, OddsError>>,
    best_play: Later<Result<BestPlay, OddsError>>,
    // These two come of the chart, and so can't be set up until it is there.
    tips: OnceCell<Rc<Tips>>,
    ranked_tips: OnceCell<Later<Result<Arc<RankedTips>, OddsError>>>,
}

impl RuleInPlay {
    /// For a caller who has made the `rule_card` already.
    pub fn new(chosen: ChosenRule, rule_card: RuleCard) -> Rc<Self> {
        let rule = chosen.rule.clone();
        let chart = Later::new(move |progress| Chart::showing_progress(&rule, &[], progress));
        let rule = chosen.rule.clone();
        let best_play = Later::new(move |progress| BestPlay::showing_progress(&rule, progress));
        Rc::new(Self {
            side_bets: SideBets::for_rule(&chosen),
            chosen,
            rule_card,
            chart,
            best_play,
            tips: OnceCell::new(),
            ranked_tips: OnceCell::new(),
        })
    }

    /// Makes the rule's card too, which is slow for a rule with very many hands.
    pub fn prepare(
        chosen: ChosenRule,
        language: Language,
        waiter: &mut dyn Waiter,
    ) -> Result<Rc<Self>, Interrupted> {
        let rule = chosen.rule.clone();
        let rule_card = wait_for(waiter, move |_| RuleCard::new(&rule, language))?;
        Ok(Self::new(chosen, rule_card))
    }

    /// The game that a rule file with these `settings` makes, with its card in English.
    #[cfg(test)]
    pub fn from_toml(settings: &str) -> Rc<Self> {
        let rule = HouseRule::from_toml(settings).unwrap();
        let card = RuleCard::new(&rule, Language::English);
        Self::new(ChosenRule::unchanged(rule), card)
    }

    pub fn house_rule(&self) -> &HouseRule {
        &self.chosen.rule
    }

    /// The smallest and the largest bet, or `None` in a game without chips.
    pub fn bets(&self) -> Option<RangeInclusive<Chips>> {
        self.house_rule().limits().bets()
    }

    /// The one that its card is printed in.
    pub fn language(&self) -> Language {
        self.rule_card.language
    }

    pub fn blackjacks(&self) -> Blackjacks {
        self.rule_card.found.blackjacks
    }

    /// Whether a card's suit can change a result, side bets apart.
    pub fn reads_suits(&self) -> bool {
        self.rule_card.found.reads_suits
    }

    pub fn deck(&self) -> DeckPlan {
        self.house_rule().deck()
    }

    pub fn referee(&self) -> Result<Referee<'_>, RuleError> {
        Referee::new(self.house_rule() as &dyn Rule)
    }

    /// Starts on the chart, so that it may be ready when it is wanted.
    pub fn start_chart(&self) {
        self.chart.start();
    }

    pub fn chart(&self, waiter: &mut dyn Waiter) -> Result<&Chart, Stop> {
        self.chart.try_get(waiter)
    }

    pub fn tips(&self, waiter: &mut dyn Waiter) -> Result<&Rc<Tips>, Stop> {
        let chart = self.chart(waiter)?;
        Ok(self.tips.get_or_init(|| Rc::new(Tips::of(chart))))
    }

    /// The tips with their worths, which take much longer.
    pub fn ranked_tips(&self, waiter: &mut dyn Waiter) -> Result<&Arc<RankedTips>, Stop> {
        let chart = self.chart(waiter)?;
        let later = self.ranked_tips.get_or_init(|| {
            let chart = chart.clone();
            let rule = self.house_rule().clone();
            Later::new(move |progress| {
                let unseen = Unseen::full(rule.deck());
                let pricing = Pricing::new(Tips::of(&chart), &chart, &rule, unseen)?;
                Ok(Arc::new(RankedTips::new(pricing, progress)?))
            })
        });
        later.try_get(waiter)
    }

    pub fn best_play(&self, waiter: &mut dyn Waiter) -> Result<&BestPlay, Stop> {
        self.best_play.try_get(waiter)
    }
}
