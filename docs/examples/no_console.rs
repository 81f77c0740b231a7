//! A round driven from code. Try `cargo run --example no_console --no-default-features`.

use std::error::Error;

use blackjack::{Action, Chips, Classic, Event, Game, Language, Player, Rule, parse_cards};

/// Plays one round, drawing to 17, and returns the rule's words for it and the chips after it.
fn one_round(cards: &str) -> Result<(Vec<String>, Chips), Box<dyn Error>> {
    let mut game = Game::new(&Classic, vec![Player::new("Ann")], 7)?;
    game.stack(&parse_cards(cards, Classic.deck())?)?;

    let mut events = Vec::new();
    let mut round = game.deal(&[Chips::whole(10)], &mut events)?;
    while let Some(turn) = round.turn() {
        round.play(match turn.offer {
            Some(_) => Action::Decline,
            None if turn.hand.score().total() < 17 => Action::Hit,
            None => Action::Stand,
        })?;
    }

    let words = events.iter().filter_map(|event| match event {
        Event::Settled { place, .. } => game.announce(*place, Language::English),
        _ => None,
    });
    Ok((words.collect(), game.players()[0].chips()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (words, chips) = one_round("10S 9D 4H 8C 6S")?;
    println!("{} She now has {chips} chips.", words.join(" "));
    Ok(())
}

#[test]
fn ann_draws_to_twenty_and_wins() {
    let (words, chips) = one_round("10S 9D 4H 8C 6S").unwrap();
    assert_eq!(words, ["Ann wins 10: 20 against the dealer's 17."]);
    assert_eq!(chips, Chips::whole(1_010));
}
