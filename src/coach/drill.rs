//! Decisions to practise, collected from real rounds of a rule.

use std::collections::BTreeMap;

use super::{Shape, Situation};
use crate::play::{Game, GameError, Round, Turn};
use crate::rule::{Action, Actions, Rule};
use crate::simulation::{UNIT, rich_player};
use crate::table::{Hand, Shuffler};

const ROUNDS_TO_COLLECT: usize = 100_000;
const EXAMPLES_EACH: usize = 6;
/// What all other situations weigh against the weak spots, in bets lost.
const VARIETY: f64 = 0.1;
/// Weak spots take at most three drills in four.
const MOST_WEAKNESS: f64 = 3.0 * VARIETY;

/// One decision.
#[derive(Clone)]
pub(crate) struct Drill {
    pub situation: Situation,
    pub hand: Hand,
    pub dealer: Hand,
    pub actions: Actions,
}

/// Examples of every situation that comes up under a rule.
pub(crate) struct Drills {
    examples: BTreeMap<Situation, Vec<Drill>>,
    shuffler: Shuffler,
    last: Option<Situation>,
}

impl Drills {
    pub fn new(rule: &dyn Rule, seed: u64) -> Result<Self, GameError> {
        let mut drills = Self { examples: BTreeMap::new(), shuffler: Shuffler::new(!seed), last: None };
        let mut game = Game::new(rule, vec![rich_player()], seed)?;
        for _ in 0..ROUNDS_TO_COLLECT {
            game.prepare(&mut ());
            let mut round = Round::open(&mut game, [UNIT], ())?;
            while let Some(turn) = round.turn() {
                drills.collect(&turn);
                let hits = turn.actions.contains(Action::Hit) && turn.hand.score().total() < 15;
                round.play(if hits { Action::Hit } else { turn.actions.most_passive() })?;
            }
        }
        Ok(drills)
    }

    /// The next drill, which is never the last one again. The more that `weak_spots` weigh, the more
    /// often it is one of them, each in proportion to its weight. `None` if the game has no decisions.
    pub fn next<'a>(&mut self, weak_spots: impl Iterator<Item = (&'a Situation, f64)>) -> Option<Drill> {
        let is_fresh =
            |situation: &Situation| self.last.as_ref() != Some(situation) || self.examples.len() == 1;
        let weak = weak_spots.filter(|(situation, _)| is_fresh(situation));
        let weak: Vec<_> =
            weak.filter_map(|(situation, weight)| Some((self.examples.get(situation)?, weight))).collect();
        let all = self.examples.iter().filter(|(situation, _)| is_fresh(situation));
        let all: Vec<_> = all.map(|(situation, drills)| (drills, interest(situation))).collect();
        let weakness: f64 = weak.iter().map(|(_, weight)| weight).sum();
        let pool = by_weight(&mut self.shuffler, &[(&weak, weakness.min(MOST_WEAKNESS)), (&all, VARIETY)])?;
        let examples = by_weight(&mut self.shuffler, pool).or_else(|| by_weight(&mut self.shuffler, &all))?;
        let drill = self.shuffler.choose(examples)?.clone();
        self.last = Some(drill.situation.clone());
        Some(drill)
    }

    fn collect(&mut self, turn: &Turn<'_>) {
        if turn.offer.is_some() || turn.actions.iter().count() < 2 {
            return;
        }
        let situation = Situation::of(turn);
        let examples = self.examples.entry(situation.clone()).or_default();
        if examples.len() < EXAMPLES_EACH {
            examples.push(Drill {
                situation,
                hand: turn.hand.clone(),
                dealer: turn.dealer.clone(),
                actions: turn.actions,
            });
        }
    }
}

/// Very low and very high hard totals rarely need thought, so they come up less.
fn interest(situation: &Situation) -> f64 {
    let is_obvious = situation.shape == Shape::Hard
        && situation.hand.parse().is_ok_and(|total: u8| !(8..=17).contains(&total));
    if is_obvious { 0.1 } else { 1.0 }
}

fn by_weight<T: Copy>(shuffler: &mut Shuffler, choices: &[(T, f64)]) -> Option<T> {
    const STEPS: usize = 1 << 30;
    let total: f64 = choices.iter().map(|(_, weight)| weight).sum();
    let mut left = total * shuffler.below(STEPS) as f64 / STEPS as f64;
    let chosen = choices.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    chosen.or(choices.last()).map(|&(choice, _)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::{Classic, Showdown};

    #[test]
    fn the_costliest_situations_come_up_most() {
        let situation = |hand: &str| Situation { shape: Shape::Hard, hand: hand.into(), dealer: "10".into() };
        let (costly, cheap) = (situation("16"), situation("12"));
        let mut drills = Drills::new(&Classic, 1).unwrap();
        let drawn: Vec<_> =
            (0..500).filter_map(|_| drills.next([(&costly, 3.0), (&cheap, 1.0)].into_iter())).collect();
        let times = |wanted| drawn.iter().filter(|drill| drill.situation == wanted).count();
        assert!(times(costly.clone()) > times(cheap.clone()) && times(cheap.clone()) > 100);
        assert!(drawn.windows(2).all(|pair| pair[0].situation != pair[1].situation));
        assert!(times(situation("15")) < 15);
    }

    #[test]
    fn a_game_without_choices_has_no_drills() {
        assert!(Drills::new(&Showdown, 1).unwrap().next(std::iter::empty()).is_none());
    }
}
