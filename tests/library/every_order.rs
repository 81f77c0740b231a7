//! The plainest way to find a return: every order of a small deck, through the real round.

use blackjack::*;
use itertools::Itertools;

/// Few ranks keep the orders few. They are high, so hands are short.
pub const SMALL_DECK: &str = "decks = 3\nremoved_ranks = [2, 3, 4, 5, 6, 7, 9, 10, 'J', 'Q']\n";

/// The return of `strategy`. Suits are told apart only in the `suited` rank, if any.
pub fn return_over_every_order(
    rule: &dyn Rule,
    strategy: &dyn Strategy,
    suited: Option<Rank>,
) -> f64 {
    let player = Player::new("").with_chips(Chips::whole(u32::MAX));
    let mut all = Enumeration {
        rule,
        strategy,
        game: Game::new(rule, vec![player], 0).unwrap(),
    };
    let kind = |card: &Card| {
        (
            card.rank(),
            (Some(card.rank()) == suited).then_some(card.suit()),
        )
    };
    let piles = rule.deck().cards().into_group_map_by(kind);
    all.value(
        &mut Vec::new(),
        &mut piles.into_values().sorted().collect_vec(),
    )
}

struct Enumeration<'a> {
    rule: &'a dyn Rule,
    strategy: &'a dyn Strategy,
    game: Game<'a>,
}

impl Enumeration<'_> {
    /// The return of the rounds that start with `top`, given that they do. `piles` has the cards
    /// that are left, with those that play alike in one pile.
    fn value(&mut self, top: &mut Vec<Card>, piles: &mut [Vec<Card>]) -> f64 {
        if let Some(net) = self.net(top) {
            return net;
        }
        let cards_left: usize = piles.iter().map(Vec::len).sum();
        let mut value = 0.0;
        for pile in 0..piles.len() {
            let chance = piles[pile].len() as f64 / cards_left as f64;
            let Some(card) = piles[pile].pop() else {
                continue;
            };
            top.push(card);
            value += chance * self.value(top, piles);
            top.pop();
            piles[pile].push(card);
        }
        value
    }

    /// The result per unit bet, unless the round needs more cards than `top`.
    fn net(&mut self, top: &[Card]) -> Option<f64> {
        self.game.stack(top).unwrap();
        // A game without chips is played for one point.
        let has_chips = self.rule.limits().bets().is_some();
        let stake = Chips::whole(if has_chips { 10 } else { 1 });
        let bets = Vec::from_iter(has_chips.then_some(stake));
        let count = Count::new(self.rule.deck());
        let mut events = Vec::new();
        let before = self.game.players()[0].chips();
        let mut round = self.game.deal(&bets, &mut events).unwrap();
        while let Some(turn) = round.turn() {
            round.play(self.strategy.choose(&turn, &count)).unwrap();
        }
        let net = self.game.players()[0].chips() - before;
        let cards_used = events.iter().filter_map(Event::card).count();
        (cards_used <= top.len()).then_some(net.hundredths() as f64 / stake.hundredths() as f64)
    }
}
