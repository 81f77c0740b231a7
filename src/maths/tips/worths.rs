//! What each tip is worth, and how the return grows as they are learned.
//!
//! Each figure is a share of the opening bet.

use itertools::Itertools;

use super::pricing::Known;
use super::{Pricing, Tip, Tips};
use crate::maths::exact::Solved;
use crate::maths::{Caveat, OddsError, Progress};

/// The tips of a game, in the order to learn them.
pub(crate) struct RankedTips {
    pricing: Pricing,
    /// The most valuable first.
    pub best_first: Vec<Worth>,
    /// Why the worths are only estimates, if they are.
    pub caveat: Option<Caveat>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Worth {
    /// Where the tip is in the list of tips.
    pub place: usize,
    /// The return that is lost if it alone is forgotten.
    pub loss: f64,
}

impl RankedTips {
    pub fn new(pricing: Pricing, progress: Progress<'_>) -> Result<Self, OddsError> {
        let all = pricing.all_known();
        // The first set has every tip. Each of the others lacks one.
        let mut tip_sets = vec![all.clone()];
        for &forgotten in &all {
            let mut the_rest = all.clone();
            the_rest.remove(forgotten);
            tip_sets.push(the_rest);
        }
        let returns = pricing.returns(&tip_sets, progress)?;

        let with_all = returns.value[0];
        let mut best_first = Vec::new();
        for (place, without_it) in returns.value[1..].iter().enumerate() {
            let loss = with_all - without_it;
            best_first.push(Worth { place, loss });
        }
        best_first.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        Ok(Self {
            pricing,
            best_first,
            caveat: returns.caveat,
        })
    }

    pub fn tips(&self) -> &Tips {
        &self.pricing.tips
    }

    pub fn tip(&self, worth: &Worth) -> &Tip {
        &self.tips().list()[worth.place]
    }

    /// The return with no tip, then with the best one, then with the best two, and so on to them all.
    pub fn learning_curve(&self, progress: Progress<'_>) -> Result<Solved<Vec<f64>>, OddsError> {
        let learners = (0..=self.best_first.len()).map(|number| known(&self.best_first[..number]));
        self.pricing.returns(&learners.collect_vec(), progress)
    }

    /// How much less it returns to know only the `learned` tips than to know them all.
    pub fn cost_of_knowing(
        &self,
        learned: &[Worth],
        progress: Progress<'_>,
    ) -> Result<Solved<f64>, OddsError> {
        let tip_sets = [self.pricing.all_known(), known(learned)];
        let returns = self.pricing.returns(&tip_sets, progress)?;
        Ok(Solved {
            value: returns.value[0] - returns.value[1],
            caveat: returns.caveat,
        })
    }
}

fn known(tips: &[Worth]) -> Known {
    tips.iter().map(|worth| worth.place).sorted().collect()
}
