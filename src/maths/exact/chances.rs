//! How often a move wins, pushes and loses, for the coach to tell.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dealer::ValueRequest;
use super::player::{Arrival, Following, Link, Others, StoodHand};
use super::{OverBudget, SolvedHand};
use crate::model::{Hand, Judgement, Outcome};
use crate::rule::Action;

/// The chances of a hand, given that any peek found no blackjack. After a split they are those of
/// each hand, played on its own cards and not split again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chances {
    pub win: f64,
    pub lose: f64,
    /// The part of `win` in which the dealer busts.
    pub win_by_bust: f64,
    /// The chance that the very next card busts the hand, if the move draws one.
    pub bust: f64,
}

impl Chances {
    pub fn push(self) -> f64 {
        (1.0 - self.win - self.lose).max(0.0)
    }
}

impl SolvedHand<'_> {
    /// How each move turns out, if best play follows it.
    pub fn chances(&mut self) -> Result<Vec<(Action, Chances)>, OverBudget> {
        let Link::Node(node) = self.decision else {
            return Ok(Vec::new());
        };
        let graph = &self.solution.graph;
        let mut all = Vec::new();
        for one in graph.moves(graph.node(node)).to_vec() {
            all.push((one.action, self.chances_after(one.link)?));
        }
        Ok(all)
    }

    fn chances_after(&mut self, link: Link) -> Result<Chances, OverBudget> {
        let first = Arrival {
            link,
            gone: self.position.gone,
            chance: 1.0,
        };
        let hands = self.solution.hands_stood(&[first], Following::BestPlay);
        Ok(Chances {
            win: self.share(&hands, |outcome, _| outcome == Outcome::Win)?,
            lose: self.share(&hands, |outcome, _| outcome == Outcome::Lose)?,
            win_by_bust: self.share(&hands, |outcome, dealer| {
                outcome == Outcome::Win && dealer.is_bust()
            })?,
            bust: self.chance_of_bust(link),
        })
    }

    /// The share of the `hands` that end in a way that `counts`. That is their value, were they
    /// paid 1 for such an end and nothing for any other.
    fn share(
        &mut self,
        hands: &[StoodHand],
        counts: fn(Outcome, &Hand) -> bool,
    ) -> Result<f64, OverBudget> {
        let start = self.solution.start;
        let pay = |judgement: Judgement, dealer: &Hand| {
            f64::from(counts(judgement.verdict.outcome(), dealer))
        };
        let mut stand_pays = FxHashMap::default();
        for state in hands.iter().map(|hand| hand.position.state).unique() {
            stand_pays.insert(state, self.sums.stand_pay_by(state, pay)?);
        }
        let request = |hand: &StoodHand| ValueRequest {
            stand_pay: stand_pays[&hand.position.state],
            gone: hand.position.gone,
        };
        let requests = hands.iter().map(request).collect_vec();
        let mut counted = 0.0;
        let mut in_all = 0.0;
        for (hand, value) in hands.iter().zip(self.sums.values(&requests)?) {
            counted += hand.chance * value;
            in_all += hand.chance * start.no_blackjack(hand.position.gone);
        }
        Ok((counted / in_all.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
    }

    fn chance_of_bust(&self, link: Link) -> f64 {
        let Link::Node(node) = link else {
            return 0.0;
        };
        let graph = &self.solution.graph;
        let start = self.solution.start;
        let mut bust = 0.0;
        graph.each_card(
            graph.node(node),
            start,
            &Others::default(),
            |chance, link, gone| {
                let stood = self
                    .solution
                    .position_if_stood(Arrival { link, gone, chance });
                if stood.is_some_and(|position| start.table.hand(position.state).is_bust()) {
                    bust += chance * start.no_blackjack(gone);
                }
            },
        );
        bust / start
            .no_blackjack(self.position.gone)
            .max(f64::MIN_POSITIVE)
    }
}
