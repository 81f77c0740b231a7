//! The settings that can be laid over any rule.

use strum::{EnumCount, VariantArray};

use crate::language::{Explain, Language, Text};
use crate::rule::Rule;
use crate::table::{DeckPlan, Points, Rank};

#[derive(Clone)]
pub(super) struct Adjustments {
    pub name: String,
    pub description: Text,
    pub deck: DeckPlan,
    pub points: [Points; Rank::COUNT],
}

impl Adjustments {
    /// Adjustments that leave `rule` as it is.
    pub fn of(rule: &dyn Rule) -> Self {
        let points = std::array::from_fn(|rank| rule.convert_score(Rank::VARIANTS[rank]));
        Self { name: String::new(), description: Text::default(), deck: rule.deck(), points }
            .named_after(rule)
    }

    pub fn named_after(self, rule: &dyn Rule) -> Self {
        Self {
            name: rule.name().to_owned(),
            description: Text::new(|language| rule.description(language)),
            ..self
        }
    }
}

/// `base`, with another name, deck and points.
#[derive(Clone)]
pub(super) struct Adjusted<B> {
    pub adjustments: Adjustments,
    pub base: B,
}

impl<B: Rule> Rule for Adjusted<B> {
    fn base(&self) -> &dyn Rule {
        &self.base
    }

    fn name(&self) -> &str {
        &self.adjustments.name
    }

    fn description(&self, language: Language) -> String {
        self.adjustments.description.explain(language)
    }

    fn deck(&self) -> DeckPlan {
        self.adjustments.deck
    }

    fn convert_score(&self, rank: Rank) -> Points {
        self.adjustments.points[rank as usize]
    }
}
