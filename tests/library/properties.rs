//! What holds in every round, over seeded settings, table sizes and legal moves.

use std::collections::HashMap;

use blackjack::*;
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::random::{Dice, scale};
use crate::support::house;

/// Follows the cards from the events alone.
struct CardLedger {
    deck: DeckPlan,
    shown_since_shuffle: Vec<Card>,
    on_table: Vec<Card>,
    refills: usize,
}

impl CardLedger {
    fn follow(&mut self, events: &[Event]) {
        self.on_table.clear();
        for event in events {
            match event {
                Event::Shuffled => self.shown_since_shuffle.clear(),
                Event::DiscardsShuffled => self.refill(events),
                _ => {}
            }
            self.shown_since_shuffle.extend(event.card());
            self.on_table.extend(event.card());
        }
        self.assert_none_made();
    }

    /// The deck is empty, so every card must have been shown, or be face down.
    fn refill(&mut self, events: &[Event]) {
        self.assert_none_made();
        let missing = self.deck.cards().count() - self.shown_since_shuffle.len();
        assert!(
            missing <= usize::from(events.contains(&Event::HoleCardDealt)),
            "{missing} cards were lost"
        );
        self.shown_since_shuffle.clone_from(&self.on_table);
        self.refills += 1;
    }

    fn assert_none_made(&self) {
        let most = self.deck.decks().map_or(usize::MAX, usize::from);
        let counts: HashMap<_, _> = self.shown_since_shuffle.iter().counts();
        assert!(
            counts
                .iter()
                .all(|(card, &count)| count <= most && self.deck.holds(card.rank())),
            "{counts:?}"
        );
    }
}

fn snapshot(round: &Round<dyn Rule + '_, &mut Vec<Event>>) -> String {
    let game = round.game();
    format!(
        "{:?} {:?} {:?} {}",
        game.players(),
        game.dealer(),
        game.cards_until_shuffle(),
        round.observer().len()
    )
}

fn assert_other_moves_change_nothing(
    round: &mut Round<dyn Rule + '_, &mut Vec<Event>>,
    legal: Actions,
) {
    let before = snapshot(round);
    for action in Action::iter().filter(|&action| !legal.contains(action)) {
        assert_eq!(
            round.play(action),
            Err(GameError::IllegalMove(action, legal))
        );
    }
    assert_eq!(snapshot(round), before);
}

/// While a player decides, the events and the table show exactly the same cards, and no hole card.
fn assert_nothing_hidden_shows(round: &Round<dyn Rule + '_, &mut Vec<Event>>) {
    let (game, events) = (round.game(), round.observer());
    let hands = game
        .players()
        .iter()
        .flat_map(Player::wagers)
        .map(Wager::hand)
        .chain([game.dealer().hand()]);
    let visible = hands.flat_map(Hand::cards).copied().sorted().collect_vec();
    assert_eq!(
        events.iter().filter_map(Event::card).sorted().collect_vec(),
        visible
    );
    assert_eq!(
        game.dealer().hidden_cards(),
        events
            .iter()
            .filter(|event| **event == Event::HoleCardDealt)
            .count()
    );
    assert!(
        !events
            .iter()
            .any(|event| matches!(event, Event::HoleCardShown { .. }))
    );
    let suits = format!("{:?} {:?}", game.dealer(), round.turn().unwrap().dealer)
        .matches(['♠', '♥', '♦', '♣'])
        .count();
    assert_eq!(
        suits,
        2 * game.dealer().hand().size(),
        "debug output shows a hidden card"
    );
}

fn assert_chips_add_up(before: &[Player], game: &Game, events: &[Event], has_chips: bool) {
    for (seat, (before, after)) in before.iter().zip(game.players()).enumerate() {
        let paid = events.iter().filter_map(|event| match *event {
            Event::Settled { place, net, .. } if place.seat == seat => Some(net),
            Event::InsuranceSettled {
                seat: insured, net, ..
            } if insured == seat => Some(net),
            _ => None,
        });
        let staked: Chips = after
            .wagers()
            .iter()
            .map(Wager::stake)
            .chain(after.insurance())
            .sum();
        assert_eq!(after.chips(), before.chips() + paid.sum());
        assert!(
            after.chips() >= before.chips() - staked && (!has_chips || staked <= before.chips())
        );
        assert!(
            after
                .wagers()
                .iter()
                .all(|wager| wager.verdict().is_some() != events.contains(&Event::Void))
        );
    }
}

/// Plays `rounds` at random, and returns how often the deck ran out.
fn play_at_random(
    rule: &dyn Rule,
    players: usize,
    chips: u32,
    rounds: usize,
    dice: &mut Dice,
) -> usize {
    let players = vec![Player::new("").with_chips(Chips::whole(chips)); players];
    let mut game = Game::new(rule, players, dice.below(1 << 30) as u64).unwrap();
    let mut cards = CardLedger {
        deck: rule.deck(),
        shown_since_shuffle: Vec::new(),
        on_table: Vec::new(),
        refills: 0,
    };
    let has_chips = rule.limits().bets().is_some();
    for _ in 0..rounds {
        let (before, mut events) = (game.players().to_vec(), Vec::new());
        let bet = |player: &Player| {
            Chips::whole(
                1 + dice.below((player.chips().hundredths() as usize / 150).clamp(1, 500)) as u32,
            )
        };
        let bets = before.iter().filter(|_| has_chips).map(bet).collect_vec();
        if has_chips && before.iter().any(|player| player.chips() < Chips::whole(1)) {
            break;
        }
        let mut round = game.deal(&bets, &mut events).unwrap();
        while let Some(Turn { actions, .. }) = round.turn() {
            if dice.below(4) == 0 {
                assert_nothing_hidden_shows(&round);
                assert_other_moves_change_nothing(&mut round, actions);
            }
            round
                .play(dice.pick(&actions.iter().collect_vec()))
                .unwrap();
            assert!(round.observer().len() < 2_000, "the round doesn't end");
        }
        assert_eq!(round.play(Action::Stand), Err(GameError::RoundOver));
        cards.follow(&events);
        assert_chips_add_up(&before, &game, &events, has_chips);
    }
    cards.refills
}

#[test]
fn every_round_keeps_the_invariants_under_any_settings() {
    for seed in 0..400 * scale() {
        let mut dice = Dice::new(seed);
        let mut settings = dice.settings();
        if !settings.contains("infinite") {
            settings += &format!("penetration = {}", dice.pick(&[0.0, 0.5, 0.95]));
        }
        let rule = house(&settings);
        play_at_random(
            &rule,
            1 + dice.below(rule.limits().players()),
            dice.pick(&[20, 100_000]),
            50,
            &mut dice,
        );
    }
}

#[test]
fn seven_players_on_one_deep_deck_always_finish() {
    let refills = play_at_random(
        &house("penetration = 0.95"),
        7,
        1_000_000,
        1_000,
        &mut Dice::new(1),
    );
    assert!(refills > 20, "the deck ran out only {refills} times");
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    const SHUFFLES: u64 = 10_400;
    let mut counts = HashMap::new();
    for seed in 0..SHUFFLES {
        let mut deck = CardDeck::new(DeckPlan::SINGLE, seed);
        std::iter::from_fn(|| deck.draw())
            .enumerate()
            .for_each(|place| *counts.entry(place).or_insert(0.0) += 1.0);
    }
    let expected = SHUFFLES as f64 / 52.0;
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - expected).powi(2) / expected)
        .sum();
    assert_eq!(counts.len(), 52 * 52);
    assert!(
        (2_400.0..2_900.0).contains(&chi_squared),
        "{chi_squared} is far from the 2,652 of a fair shuffle"
    );
}
