//! A solution as a list of the choices in it, for the strategies and the indices to be made from.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dealer::StandPay;
use super::player::{Link, NodeId, NodeStep};
use super::{EarlySurrender, Following, MoveValues, Position, Solution};
use crate::maths::FreeShare;
use crate::maths::rule_table::{Composition, HandId};
use crate::model::{Hand, Score};
use crate::rule::Offer;

/// One choice that a player can face.
pub(crate) struct Decision<'s> {
    /// A sample of the hand. Past two cards, only the position has the real ones.
    pub hand: &'s Hand,
    /// With the cards of both sides gone, unless the deck is infinite.
    pub position: Position,
    /// The chance of coming to it, with no new card for the dealer.
    pub chance: f64,
    /// The chance of getting past the peek.
    #[cfg(feature = "cli")]
    pub no_blackjack: f64,
    /// Best first. The values add up across hands.
    pub ranking: MoveValues,
    pub early_surrender: Option<EarlySurrender>,
}

/// A deal that is offered insurance.
pub(crate) struct InsuredDeal {
    /// The cards of both sides, unless the deck is infinite.
    pub gone: Composition,
    pub chance: f64,
    /// What insuring adds, per chip of the hand's stake.
    pub value: f64,
}

impl<'s> Solution<'s> {
    /// Every decision that the rule can lead to, with its chance under best play.
    pub fn all_decisions(&self) -> Vec<Decision<'s>> {
        self.decisions_where(Following::BestPlay, |_| true)
    }

    /// The decisions that a player comes to by `following` some moves.
    pub fn decisions(&self, following: Following) -> Vec<Decision<'s>> {
        self.decisions_where(following, |chance| chance > 0.0)
    }

    /// The hands that hits can lead to which have no choice, each as a decision with just one move.
    #[cfg(feature = "cli")]
    pub fn forced_stands(&self) -> Vec<Decision<'s>> {
        let mut decisions = Vec::new();
        for stood in self.hands_stood(&self.dealt(), Following::Hits) {
            let ranking = MoveValues::default().with(crate::rule::Action::Stand, stood.value);
            decisions.push(self.decision(stood.position, stood.chance, ranking));
        }
        decisions.retain(|decision| decision.chance > 0.0);
        decisions
    }

    pub fn insured_deals(&self) -> Vec<InsuredDeal> {
        let start = self.start;
        let mut insured = Vec::new();
        for deal in &self.deals {
            if start
                .table
                .offers(Offer::Insurance, deal.hand.position.state)
            {
                insured.push(InsuredDeal {
                    gone: self.with_dealer_cards(deal.hand.position.gone),
                    chance: deal.hand.chance,
                    value: start.value_of_insurance(deal.hand.position),
                });
            }
        }
        insured
    }

    /// Whether the rule pays some total differently for its number of cards, blackjacks aside.
    pub fn rewards_size(&self) -> bool {
        /// Hands that are alike but for their size.
        #[derive(PartialEq, Eq, Hash)]
        struct AlikeButForSize(Score, HandId, FreeShare);

        let mut groups: FxHashMap<AlikeButForSize, FxHashMap<usize, Vec<StandPay>>> =
            FxHashMap::default();
        for (stood, &stand_pay) in self.graph.stood.iter().zip(&self.stand_pays) {
            let hand = self.start.table.hand(stood.state);
            if hand.is_blackjack() || hand.is_doubled() || hand.is_surrendered() || hand.is_bust() {
                continue;
            }
            let alike = AlikeButForSize(hand.score(), stood.state.dealer, stood.free);
            let by_size = groups.entry(alike).or_default();
            by_size.entry(hand.size()).or_default().push(stand_pay);
        }
        // A bonus for certain cards makes one size pay in two ways, and is no reward for that size.
        let have_no_pay_in_common =
            |[one, other]: [&Vec<StandPay>; 2]| !one.iter().any(|pay| other.contains(pay));
        groups.values().any(|by_size| {
            by_size
                .values()
                .array_combinations()
                .any(have_no_pay_in_common)
        })
    }

    fn decisions_where(
        &self,
        following: Following,
        is_wanted: impl Fn(f64) -> bool,
    ) -> Vec<Decision<'s>> {
        let chances = self.reach(&self.dealt(), following);
        let offers = self.early_surrenders();
        let mut decisions = Vec::new();
        for id in self.graph.ids() {
            let node = self.graph.node(id);
            let chance = chances[id as usize];
            if matches!(node.step, NodeStep::Decision(_)) && is_wanted(chance) {
                let position = Position {
                    state: self.graph.state_in_rounds(node.position.state, self.start),
                    ..node.position
                };
                decisions.push(Decision {
                    early_surrender: offers.get(&id).copied(),
                    ..self.decision(position, chance, self.ranking(id))
                });
            }
        }
        // Those that follow a dealer's reply have just lost their chance.
        decisions.retain(|decision| is_wanted(decision.chance));
        decisions
    }

    fn decision(&self, position: Position, chance: f64, ranking: MoveValues) -> Decision<'s> {
        let start = self.start;
        // A chart's column is for the dealer's first cards, so later decisions carry no weight in it.
        let has_dealer_replied = position.state.dealer != start.dealer;
        Decision {
            hand: start.table.hand(position.state),
            position: Position {
                gone: self.with_dealer_cards(position.gone),
                ..position
            },
            chance: if has_dealer_replied { 0.0 } else { chance },
            #[cfg(feature = "cli")]
            no_blackjack: start.no_blackjack(position.gone),
            ranking,
            early_surrender: None,
        }
    }

    /// By the decision that follows the offer.
    fn early_surrenders(&self) -> FxHashMap<NodeId, EarlySurrender> {
        let mut offers = FxHashMap::default();
        for deal in &self.deals {
            if let (Link::Node(node), Some(answers)) = (deal.play.link, self.early_surrender(deal))
            {
                offers.insert(node, answers);
            }
        }
        offers
    }

    fn with_dealer_cards(&self, gone: Composition) -> Composition {
        let start = self.start;
        gone + start
            .shoe
            .gone(start.table.kinds().composition(start.dealer().cards()))
    }
}
