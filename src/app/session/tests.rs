//! Sessions with a front end that answers from a script, and a listener that writes down what it hears.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::*;
use crate::app::rulebook::{ChosenRule, RuleInPlay};
use crate::app::system::{Interrupted, Stop, Waiter, WorkInProgress};
use crate::app::text::Locale;
use crate::app::text::typed::bet::Bet;
use crate::language::Text;
use crate::model::Chips;
use crate::rule::Action::{self, Decline, Double, Hit, Insure, Split, Stand, Surrender};
use crate::settings::{HouseRule, parse_cards};

/// What the front end and the listener have been told, in order.
type Diary = Rc<RefCell<Vec<String>>>;

#[derive(Debug)]
enum Reply {
    Bet(u32),
    Move(Action),
    /// Notes why the move isn't allowed, and goes on to the next reply.
    Try(Action),
    Yes,
    No,
    Leave(Leave),
}

/// It leaves when its replies run out.
struct Script {
    replies: VecDeque<Reply>,
    diary: Diary,
    last_scene: Option<Scene>,
}

struct Scribe {
    diary: Diary,
    notices: Vec<Text>,
    /// Whether it gives up each wait for a move's price, as a player would with Ctrl-C.
    is_interrupted: bool,
}

/// One test's table.
struct Table {
    settings: &'static str,
    cards: &'static str,
    seats: Vec<Seat>,
    bet: Option<Bet>,
    is_interrupted: bool,
}

struct Outcome {
    diary: Vec<String>,
    /// As it was at the last news.
    scene: Scene,
}

impl Table {
    fn new(settings: &'static str, cards: &'static str) -> Self {
        Self {
            settings,
            cards,
            seats: vec![person(0, 1_000)],
            bet: None,
            is_interrupted: false,
        }
    }

    fn play(self, replies: impl Into<VecDeque<Reply>>) -> Outcome {
        let diary = Diary::default();
        let mut script = Script {
            replies: replies.into(),
            diary: diary.clone(),
            last_scene: None,
        };
        let mut scribe = Scribe {
            diary: diary.clone(),
            notices: Vec::new(),
            is_interrupted: self.is_interrupted,
        };
        let rule = RuleInPlay::from_toml(self.settings);
        let options = TableOptions {
            seed: 1,
            cards: parse_cards(self.cards, rule.deck()).unwrap(),
            bet: self.bet,
        };
        let mut session = Session::new(
            &mut script,
            Scene::new(rule, self.seats, Address::AsYou),
            options,
        );
        session.add_listener(&mut scribe);
        Stop::failure_only(session.play()).unwrap();
        assert!(
            script.replies.is_empty(),
            "never asked for {:?}",
            script.replies
        );
        Outcome {
            diary: diary.take(),
            scene: script.last_scene.unwrap(),
        }
    }
}

impl Outcome {
    /// The rest of each entry that begins with `start`.
    fn entries(&self, start: &str) -> Vec<&str> {
        self.diary
            .iter()
            .filter_map(|entry| entry.strip_prefix(start))
            .collect()
    }

    fn chips(&self, seat: usize) -> String {
        self.scene.seats[seat].chips.to_string()
    }
}

impl Script {
    fn reply_to(&mut self, question: String) -> Result<Reply, Leave> {
        self.diary.borrow_mut().push(question);
        match self.replies.pop_front() {
            Some(Reply::Leave(leave)) => Err(leave),
            Some(reply) => Ok(reply),
            None => Err(Leave::Home),
        }
    }
}

impl Waiter for Script {
    fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
        Ok(())
    }
}

impl Frontend for Script {
    fn show(&mut self, scene: &Scene, news: &News<'_>) {
        self.last_scene = Some(scene.clone());
        let entry = match news {
            News::Welcome => format!("welcome to {}", scene.rule.rule_card.name),
            News::NewRound => format!("round {}", scene.round),
            News::SideBetsChanged => "side bets changed".to_owned(),
            News::Dealt => format!("dealt, with {} face down", scene.hidden_cards),
            News::Finished => format!("finished, with {} face down", scene.hidden_cards),
            News::Result(_, message) => format!("result: {message}"),
            News::Standings => "standings".to_owned(),
            News::Notice(notice) => format!("notice: {}", Locale::ENGLISH.say(*notice)),
            News::Event(_) | News::Praise(_) | News::Comment(_) | News::Teaching(_) => return,
        };
        self.diary.borrow_mut().push(entry);
    }

    fn ask_bet(&mut self, _scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave> {
        let BetQuestion {
            seat,
            usual,
            min,
            max,
        } = question;
        match self.reply_to(format!("bet? seat {seat}, {min} to {max}, usually {usual}"))? {
            Reply::Bet(chips) => Ok(Chips::whole(chips)),
            other => panic!("{other:?} is no bet"),
        }
    }

    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave> {
        assert_eq!(scene.active, Some(decision.place));
        let even_money = if decision.is_even_money {
            " even money"
        } else {
            ""
        };
        match self.reply_to(format!("move?{even_money}"))? {
            Reply::Move(action) => Ok(action),
            Reply::Try(action) => {
                assert!(!decision.actions().contains(action), "{action} is allowed");
                let why = Obstacle::in_the_way_of(action, decision, scene)
                    .map(|obstacle| Locale::ENGLISH.say(&obstacle));
                self.diary
                    .borrow_mut()
                    .push(format!("refused: {}", why.unwrap_or_default()));
                self.ask_move(scene, decision)
            }
            other => panic!("{other:?} is no move"),
        }
    }

    fn ask_refill(&mut self, _scene: &Scene, question: &RefillQuestion) -> Result<bool, Leave> {
        let reply = self.reply_to(format!(
            "refill? seat {}, {}",
            question.seat, question.chips
        ))?;
        Ok(matches!(reply, Reply::Yes))
    }

    fn ask_again(&mut self, _scene: &Scene, next: NextRound) -> Result<(), Leave> {
        self.reply_to(format!("again? {next:?}"))?;
        Ok(())
    }

    fn ask_go_on(&mut self, _scene: &Scene, _pause: Pause) -> Result<(), Leave> {
        panic!("only a lesson pauses")
    }
}

impl Listener for Scribe {
    fn round_begins(&mut self, _scene: &Scene) {
        self.diary.borrow_mut().push("heard: begins".to_owned());
    }

    fn move_chosen(
        &mut self,
        _scene: &Scene,
        _decision: &Decision<'_>,
        action: Action,
        _frontend: &mut dyn Frontend,
    ) -> Result<(), Interrupted> {
        self.diary.borrow_mut().push(format!("heard: {action}"));
        if self.is_interrupted {
            Err(Interrupted)
        } else {
            Ok(())
        }
    }

    fn round_played(
        &mut self,
        _scene: &Scene,
        round: &PlayedRound,
        _waiter: &mut dyn Waiter,
    ) -> Result<(), Interrupted> {
        let entry = format!(
            "heard: {:?} bet {}, staked {}, net {:+}",
            round.occupant,
            round.bet(),
            round.staked(),
            round.net()
        );
        self.diary.borrow_mut().push(entry);
        Ok(())
    }

    fn chips_given(&mut self, seat: &Seat) {
        self.diary
            .borrow_mut()
            .push(format!("heard: {} has {}", seat.name, seat.chips));
        self.notices.push(Text::new(|_| "saved".to_owned()));
    }

    fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }
}

fn person(number: usize, chips: u32) -> Seat {
    Seat::new(
        format!("P{number}"),
        Occupant::Person(number),
        Chips::whole(chips),
    )
}

fn bot(chips: u32) -> Seat {
    Seat::new("Bot".to_owned(), Occupant::Bot, Chips::whole(chips))
}

fn side_bet(name: &str, stake: u32) -> Reply {
    let order = SideBetOrder {
        seat: 0,
        name: name.to_owned(),
        stake: Chips::whole(stake),
    };
    Reply::Leave(Leave::ForSideBet(order))
}

#[test]
fn a_round_is_told_in_order_and_the_listeners_hear_of_it_before_its_result_is_shown() {
    let outcome = Table::new("", "10 9 5 8 5").play([
        Reply::Bet(20),
        Reply::Move(Hit),
        Reply::Move(Stand),
        Reply::Yes,
    ]);
    let expected = [
        "welcome to classic",
        "round 1",
        "bet? seat 0, 1 to 500, usually 10",
        "heard: begins",
        "dealt, with 1 face down",
        "move?",
        "heard: hit",
        "move?",
        "heard: stand",
        "heard: Person(0) bet 20, staked 20, net +20",
        "finished, with 0 face down",
        "result: You win 20: 20 against the dealer's 17.",
        "standings",
        "again? AsksForBets",
        "round 2",
        "bet? seat 0, 1 to 500, usually 20",
    ];
    assert_eq!(outcome.diary, expected);
    assert_eq!(outcome.chips(0), "1,020");
    assert_eq!(
        outcome.scene.seats[0].tally,
        Tally {
            wins: 1,
            losses: 0,
            pushes: 0
        }
    );
    assert_eq!(outcome.scene.round_on_table, 1);
}

#[test]
fn to_quit_in_a_round_declines_and_stands_for_everyone_and_settles() {
    let mut table = Table::new("", "10 10 A 9 5 6");
    table.seats = vec![person(0, 1_000), person(1, 1_000)];
    let outcome = table.play([Reply::Bet(10), Reply::Bet(30)]);
    assert_eq!(outcome.entries("move?").len(), 1);
    assert_eq!(outcome.diary.last().unwrap(), "standings");
    assert_eq!([outcome.chips(0), outcome.chips(1)], ["1,010", "970"]);
}

#[test]
fn a_listener_that_is_interrupted_ends_the_session_after_the_move_and_the_round() {
    let mut table = Table::new("", "10 9 2 8 6");
    table.is_interrupted = true;
    let outcome = table.play([Reply::Bet(10), Reply::Move(Hit)]);
    assert_eq!(outcome.entries("move?").len(), 1);
    assert_eq!(
        outcome.entries("result: "),
        ["You win 10: 18 against the dealer's 17."]
    );
    assert_eq!(outcome.diary.last().unwrap(), "standings");
}

#[test]
fn a_bot_is_asked_nothing_bets_the_least_and_plays_by_the_chart() {
    let mut table = Table::new("min_bet = 5", "10 5 6 10 6 10 9 10");
    table.seats.push(bot(2));
    let outcome = table.play([Reply::Bet(10), Reply::Move(Stand)]);
    assert_eq!(outcome.entries("move?").len(), 1);
    assert_eq!(
        outcome.entries("heard: Bot "),
        ["has 1,000", "bet 5, staked 10, net +10"]
    );
}

#[test]
fn a_fixed_bet_is_asked_for_only_when_it_cannot_be_afforded() {
    let mut table = Table::new("", "10 K 8 K 10 Q 8 Q");
    table.seats = vec![person(0, 50)];
    table.bet = Some(Bet::Exactly(Chips::whole(25)));
    let outcome = table.play([Reply::Move(Stand), Reply::Yes, Reply::Move(Stand)]);
    assert_eq!(outcome.entries("again? "), ["DealsAtOnce", "AsksForBets"]);
    assert!(outcome.entries("bet?").is_empty());

    let mut table = Table::new("", "");
    table.seats = vec![person(0, 24)];
    table.bet = Some(Bet::Exactly(Chips::whole(25)));
    let outcome = table.play([]);
    assert_eq!(outcome.entries("notice: ").len(), 1);
    assert_eq!(outcome.entries("bet? "), ["seat 0, 1 to 24, usually 10"]);
}

#[test]
fn a_player_without_chips_takes_fresh_ones_or_leaves_the_seat_to_those_behind() {
    let mut table = Table::new("min_bet = 5", "10 10 9 10 10 8");
    table.seats = vec![person(0, 4), person(1, 4), person(2, 5)];
    let outcome = table.play([Reply::No, Reply::Yes, Reply::Bet(10), Reply::Bet(5)]);
    assert_eq!(
        outcome.entries("refill? "),
        ["seat 0, 1,000", "seat 0, 1,000"]
    );
    assert_eq!(outcome.entries("heard: P1 has "), ["1,000"]);
    assert_eq!(outcome.entries("notice: "), ["saved"]);
    assert_eq!(
        outcome.entries("heard: Person"),
        [
            "(1) bet 10, staked 10, net +10",
            "(2) bet 5, staked 5, net +5"
        ]
    );
    assert_eq!([outcome.chips(0), outcome.chips(1)], ["1,010", "10"]);
}

#[test]
fn the_bots_do_not_play_on_when_the_last_person_has_gone() {
    let mut table = Table::new("", "");
    table.seats = vec![person(0, 0), bot(1_000)];
    let outcome = table.play([Reply::No]);
    assert!(outcome.entries("heard: begins").is_empty());
}

#[test]
fn a_game_without_chips_asks_for_no_bet_and_leaves_the_chips_alone() {
    let outcome = Table::new("base = 'simple'", "10 9 10 8").play([Reply::Move(Stand)]);
    assert!(outcome.entries("bet?").is_empty());
    assert_eq!(outcome.entries("again? "), ["DealsAtOnce"]);
    assert_eq!(outcome.chips(0), "1,000");
    assert_eq!(outcome.scene.seats[0].tally.wins, 1);
}

#[test]
fn the_chips_come_along_to_another_game_and_the_stacked_cards_do_not() {
    let vegas = HouseRule::from_toml("base = 'vegas'").unwrap();
    let change = Reply::Leave(Leave::ForGame(Box::new(ChosenRule::unchanged(vegas))));
    let outcome = Table::new("", "AS 9 KH 8").play([Reply::Bet(10), change, Reply::Bet(10)]);
    assert_eq!(outcome.entries("welcome to "), ["classic", "vegas"]);
    assert_eq!(outcome.entries("round "), ["1", "1"]);
    assert_eq!(outcome.entries("result: You win 15").len(), 1);
    assert_eq!(outcome.scene.seats[0].tally.rounds(), 2);
}

#[test]
fn a_side_bet_is_placed_from_then_on_and_comes_before_the_main_bet() {
    let mut table = Table::new("", "KS 9 KH 8");
    table.seats = vec![person(0, 12)];
    let outcome = table.play([
        side_bet("perfect-pairs", 5),
        Reply::Bet(7),
        Reply::Move(Stand),
        side_bet("perfect-pairs", 0),
    ]);
    assert_eq!(
        outcome.entries("bet? "),
        ["seat 0, 1 to 12, usually 10", "seat 0, 1 to 7, usually 7"]
    );
    assert_eq!(
        outcome.entries("notice: "),
        ["your side bets come first, and ask for 5 of your 12 chips"]
    );
    assert_eq!(
        outcome
            .entries("heard: Person(0) bet 7, staked 12, net +")
            .len(),
        1
    );
    assert_eq!(outcome.entries("again?").len(), 2);
    assert!(outcome.scene.side_bet_odds.is_empty());
    assert_eq!(outcome.scene.side_stakes(0), []);
    assert_eq!(
        outcome.scene.seats[0].chips,
        Chips::whole(12) + outcome.scene.seats[0].net()
    );
}

#[test]
fn a_side_bet_that_cannot_be_made_is_left_out_with_a_word() {
    let mut table = Table::new(
        "min_bet = 10\nmax_bet = 20\nside_bets = ['21+3', 'buster', 'perfect-pairs']",
        "10 9 10 8",
    );
    table.seats = vec![person(0, 45)];
    for (name, stake) in [("21+3", 25), ("buster", 20), ("perfect-pairs", 16)] {
        table.seats[0].set_side_stake(name.to_owned(), Chips::whole(stake));
    }
    let outcome = table.play([Reply::Bet(10), Reply::Move(Stand)]);
    assert_eq!(
        outcome
            .entries("notice: the table doesn't take 25 on 21+3")
            .len(),
        1
    );
    assert_eq!(
        outcome
            .entries("notice: there aren't chips enough for 16 on perfect-pairs")
            .len(),
        1
    );
    assert_eq!(
        outcome.scene.seats[0].side_bets_left_out,
        ["21+3", "perfect-pairs"]
    );
    assert_eq!(
        outcome.entries("heard: Person(0) "),
        ["bet 10, staked 30, net -10"]
    );
}

#[test]
fn the_scene_follows_a_split_a_double_and_insurance() {
    let moves = [Insure, Split, Double, Stand].map(Reply::Move);
    let replies: Vec<Reply> = [Reply::Bet(10)].into_iter().chain(moves).collect();
    let outcome = Table::new("", "8 A 8 7 3 10 9").play(replies);
    let seat = &outcome.scene.seats[0];
    let stakes: Vec<Chips> = seat.hands.iter().map(|hand| hand.stake.own).collect();
    assert_eq!(stakes, [Chips::whole(20), Chips::whole(10)]);
    assert!(seat.hands[0].is_doubled && !seat.hands[1].is_doubled);
    assert!(
        seat.hands
            .iter()
            .all(|hand| hand.is_split && !hand.is_blackjack)
    );
    assert_eq!(seat.insurance, Some(Chips::whole(5)));
    assert_eq!(seat.net(), Chips::whole(5));
    assert_eq!(
        outcome.entries("heard: Person(0) "),
        ["bet 10, staked 35, net +5"]
    );
}

#[test]
fn insurance_on_a_blackjack_is_offered_as_even_money() {
    let outcome = Table::new("", "A A K K").play([Reply::Bet(10), Reply::Move(Decline)]);
    assert_eq!(outcome.entries("move?"), [" even money"]);
    let on_20 = Table::new("", "Q A K K").play([Reply::Bet(10), Reply::Move(Decline)]);
    assert_eq!(on_20.entries("move?"), [""]);
    assert!(outcome.scene.dealer.is_blackjack && outcome.scene.seats[0].hands[0].is_blackjack);
}

/// Why `tried` is refused after these `moves`, with a bet of 10 out of 45 chips.
fn refusal(settings: &'static str, cards: &'static str, moves: &[Action], tried: Action) -> String {
    let mut table = Table::new(settings, cards);
    table.seats = vec![person(0, 45)];
    let mut replies = vec![Reply::Bet(10)];
    replies.extend(moves.iter().copied().map(Reply::Move));
    replies.push(Reply::Try(tried));
    table.play(replies).entries("refused: ").concat()
}

#[test]
fn a_refusal_names_the_hand_s_own_obstacle() {
    assert_eq!(
        refusal("", "10 9 6 8", &[], Surrender),
        "this game has no such move"
    );
    assert_eq!(
        refusal("", "10 A 6 8", &[], Hit),
        "the offer must be answered first"
    );
    assert_eq!(refusal("", "10 9 6 8", &[], Insure), "nothing is on offer");
    assert_eq!(refusal("", "10 9 6 8", &[], Decline), "nothing is on offer");
    assert_eq!(
        refusal("", "10 9 6 8", &[], Split),
        "splitting takes two cards of equal points"
    );
    assert_eq!(
        refusal("", "2 9 3 8 4", &[Hit], Double),
        "only a hand of two cards may double"
    );
    assert_eq!(
        refusal("surrender = 'late'", "2 9 3 8 4", &[Hit], Surrender),
        "it is too late after a hit or a split"
    );
    assert_eq!(
        refusal("double_rescue = true", "2 9 3 8 4", &[Double], Hit),
        "this hand has doubled"
    );
    assert_eq!(
        refusal("base = 'pontoon'", "10 9 4 8", &[], Stand),
        "standing needs at least 15"
    );
}

#[test]
fn a_refusal_names_the_chips_or_the_hands_that_have_run_out() {
    let thrice = [Split, Split, Split];
    assert_eq!(
        refusal("", "8 9 8 7 8 8 3", &thrice, Double),
        "doubling needs 5 more chips"
    );
    assert_eq!(
        refusal("max_hands = 3", "8 9 8 7 8 8", &[Split, Split], Split),
        "3 hands are the most that you may hold"
    );
    assert_eq!(
        refusal("max_hands = 2", "8 9 8 7 8", &[Split], Split),
        "2 hands are the most that you may hold"
    );
}

#[test]
fn a_refusal_quotes_the_rule_of_the_table() {
    let cases = [
        refusal("double_on = '9-11'", "10 9 2 8", &[], Double),
        refusal("double_after_split = false", "8 9 8 7 3", &[Split], Double),
        refusal("resplit_aces = true", "A 9 A 7 A", &[Split], Hit),
        refusal("surrender = 'early-10'", "10 A 6 7", &[Decline], Surrender),
    ];
    for (why, words) in cases
        .iter()
        .zip(["9-11", "after a split", "split aces", "ace"])
    {
        assert!(
            why.starts_with("at this table: ") && why.contains(words),
            "{why}"
        );
    }
}

/// A reason that might be untrue is worse than none.
#[test]
fn a_refusal_gives_no_reason_that_is_not_the_cause() {
    // Aces may be a pair, and the hands aren't too many. They just don't resplit.
    assert_eq!(
        refusal("hit_split_aces = true", "A 9 A 7 A", &[Split], Split),
        ""
    );
    // This game surrenders only after a double, so having hit isn't what is wrong.
    assert_eq!(
        refusal("double_rescue = true", "2 9 3 8 4", &[Hit], Surrender),
        ""
    );
    // The dealer shows an ace, but this game has nothing against that.
    let after_a_hit = refusal(
        "surrender = 'late'",
        "2 A 3 8 4",
        &[Decline, Hit],
        Surrender,
    );
    assert_eq!(after_a_hit, "it is too late after a hit or a split");
}

#[test]
fn a_void_round_is_left_out_of_the_tally_and_its_stakes_come_back() {
    let only_kings = "removed_ranks = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q']";
    let outcome = Table::new(only_kings, "").play([Reply::Bet(10), Reply::Move(Double)]);
    assert_eq!(outcome.scene.seats[0].tally, Tally::default());
    assert_eq!(outcome.chips(0), "1,000");
}

#[test]
fn a_free_stake_counts_among_what_was_staked() {
    let outcome =
        Table::new("base = 'free-bet'", "5 6 5 10 2 2").play([Reply::Bet(10), Reply::Move(Double)]);
    assert_eq!(
        outcome.entries("heard: Person(0) "),
        ["bet 10, staked 20, net -10"]
    );
}

#[test]
fn a_hand_of_two_cards_is_a_blackjack_only_on_the_target() {
    let scene = Table::new("", "10 9 10 8")
        .play([Reply::Bet(10), Reply::Move(Stand)])
        .scene;
    assert!(!scene.seats[0].hands[0].is_blackjack && !scene.dealer.is_blackjack);
}
