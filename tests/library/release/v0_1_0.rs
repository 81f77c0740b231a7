//! Every public item of release 0.1.0.

use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::num::NonZeroUsize;
use std::ops::{Add, AddAssign, Neg, RangeInclusive, Sub};
use std::str::FromStr;

use blackjack::*;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

const _TRAITS: fn() = || {
    bound!([Suit, Rank, Card, Chips]: Copy + Debug + Ord + Hash + Display);
    bound!([Suit, Rank, Language]: IntoEnumIterator + FromStr + for<'a> TryFrom<&'a str>);
    bound!([Rank]: EnumCount + VariantArray);
    bound!([Action]: EnumCount + IntoEnumIterator);
    bound!([Action, Row, Column]: Copy + Debug + Eq + Hash + Display);
    bound!([Actions, Points, Score, Outcome, Reason, Verdict, Place, Step, Offer, Language]: Copy + Debug + Eq + Hash);
    bound!([Chips]: Default + Add<Output = Chips> + AddAssign + Sub<Output = Chips> + Neg<Output = Chips> + Sum);
    bound!([Language, Report]: Copy + Debug + Default + Eq);
    bound!([Reason]: Into<&'static str>);
    bound!([Ratio]: Copy + Debug + PartialEq + Display);
    bound!([DeckPlan, Event, Method]: Copy + Debug + PartialEq);
    bound!([Limits]: Copy + Debug + Eq);
    bound!([Caveat]: Copy + Debug + Eq + Display);
    bound!([GameError, RuleError, OddsError]: Copy + Eq + Error + From<RuleError>);
    bound!([OddsError]: From<GameError>);
    bound!([CardsError, SettingError, SpreadError]: Clone + Eq + Error);
    bound!([Cell, Spread]: Clone + Debug + Eq);
    bound!([Spread]: FromStr<Err = SpreadError>);
    bound!([CardDeck, Hand, Dealer, Player, Wager, Odds, Advice, DealerChances, Chart, Count, Simulation]: Clone + Debug);
    bound!([Classic, Showdown, Simple, Race, Vegas, AtlanticCity, European, DoubleExposure]: Rule + Copy + Debug);
    bound!([BestPlay, Chart]: Strategy);
    bound!([Count, (), Vec<Event>]: Observer);
    bound!([Turn<'static>]: Copy + Debug);
    bound!([HandResult<'static>]: Debug);
    bound!([Game<'static, Classic>, Draw<'static>]: Sized);
    fn shared<T: Send + Sync + Clone>(_: fn(&T) -> &dyn Debug) {}
    shared::<HouseRule>(|rule| rule);
};

const _CARDS: fn() = || {
    const _: (
        Card,
        Points,
        Points,
        Chips,
        i64,
        Ratio,
        Ratio,
        [Verdict; 3],
        DeckPlan,
    ) = (
        Card::new(Rank::Ace, Suit::Spade),
        Points::fixed(1),
        Points::either(1, 11),
        Chips::whole(1),
        Chips::from_hundredths(1).hundredths(),
        Ratio::wins(3, 2),
        Ratio::loses(1, 2),
        [
            Verdict::win(Reason::Tie),
            Verdict::lose(Reason::Tie),
            Verdict::push(Reason::Tie),
        ],
        DeckPlan::SINGLE
            .with_decks(2)
            .infinite()
            .with_penetration(0.5)
            .without(Rank::Ten),
    );
    typed! {
        |(Suit::Spade | Suit::Heart | Suit::Diamond | Suit::Club)| () => fn(Suit);
        |(Outcome::Win | Outcome::Lose | Outcome::Push)| () => fn(Outcome);
        { use Rank::*; |(Ace | Two | Three | Four | Five | Six | Seven | Eight | Nine | Ten | Jack | Queen | King)| () } => fn(Rank);
        { use Reason::*; [Total, Tie, Blackjack, Bust, Surrender, Charlie, TwentyOne, Dealer22, HouseRule] } => [Reason; 9];
        [Language::English, Language::Korean] => [Language; 2];
        (Suit::letter, Suit::is_red) => (fn(Suit) -> char, fn(Suit) -> bool);
        (Card::rank, Card::suit, Card::code) => (fn(Card) -> Rank, fn(Card) -> Suit, fn(Card) -> String);
        (Chips::whole, Chips::from_hundredths) => (fn(u32) -> Chips, fn(i64) -> Chips);
        Chips::times => fn(Chips, Ratio) -> Option<Chips>;
        [Chips::ZERO, Player::STARTING_CHIPS] => [Chips; 2];
        [Ratio::EVEN, Ratio::PUSH, Ratio::LOSS] => [Ratio; 3];
        [Ratio::wins, Ratio::loses] => [fn(u32, u32) -> Ratio; 2];
        (Points::fixed, Points::either) => (fn(u8) -> Points, fn(u8, u8) -> Points);
        [Points::low, Points::high] => [fn(Points) -> u8; 2];
        (Score::ZERO, Score::BEST) => (Score, u8);
        (Score::plus, Score::total) => (fn(Score, Points) -> Score, fn(Score) -> u8);
        [Score::is_soft, Score::is_bust, Score::is_21] => [fn(Score) -> bool; 3];
        Verdict::by_totals => fn(u8, u8) -> Verdict;
        (Verdict::outcome, Verdict::reason) => (fn(Verdict) -> Outcome, fn(Verdict) -> Reason);
        (DeckPlan::with_decks, DeckPlan::decks) => (fn(DeckPlan, u8) -> DeckPlan, fn(&DeckPlan) -> Option<u8>);
        (DeckPlan::penetration, DeckPlan::holds) => (fn(&DeckPlan) -> f64, fn(&DeckPlan, Rank) -> bool);
        |plan| plan.cards().next() => fn(&DeckPlan) -> Option<Card>;
        (CardDeck::new, CardDeck::draw) => (fn(DeckPlan, u64) -> CardDeck, fn(&mut CardDeck) -> Option<Card>);
        [CardDeck::cards_left, CardDeck::cards_until_shuffle] => [fn(&CardDeck) -> Option<usize>; 2];
        parse_cards => fn(&str, DeckPlan) -> Result<Vec<Card>, CardsError>;
        (CardsError::Unknown, CardsError::TooMany) => (fn(String) -> CardsError, fn(String, usize) -> CardsError);
        (Hand::score, Hand::size, Hand::cards) => (fn(&Hand) -> Score, fn(&Hand) -> usize, fn(&Hand) -> &[Card]);
        (Hand::count, Hand::is_split_from) => (fn(&Hand, Rank) -> usize, fn(&Hand, Rank) -> bool);
        [Hand::is_bust, Hand::is_blackjack, Hand::is_pair] => [fn(&Hand) -> bool; 3];
        [Hand::is_split, Hand::is_doubled, Hand::is_surrendered] => [fn(&Hand) -> bool; 3];
        (Dealer::hand, Dealer::hidden_cards) => (fn(&Dealer) -> &Hand, fn(&Dealer) -> usize);
        (Player::new, Player::new) => (fn(String) -> Player, fn(&'static str) -> Player);
        (Player::with_chips, Player::chips) => (fn(Player, Chips) -> Player, fn(&Player) -> Chips);
        (Player::name, Player::wagers) => (fn(&Player) -> &str, fn(&Player) -> &[Wager]);
        Player::insurance => fn(&Player) -> Option<Chips>;
        (Wager::hand, Wager::stake) => (fn(&Wager) -> &Hand, fn(&Wager) -> Chips);
        (Wager::verdict, Wager::net) => (fn(&Wager) -> Option<Verdict>, fn(&Wager) -> Option<Chips>);
    }
};

const _RULES: fn() = || {
    const _: fn(Limits) -> Limits = |limits| {
        limits
            .with_players(1_usize)
            .with_hands(1_usize)
            .without_bets()
    };
    typed! {
        (Classic::base, Classic::name) => (fn(&Classic) -> &dyn Rule, fn(&Classic) -> &str);
        Classic::description => fn(&Classic, Language) -> String;
        (Classic::deck, Classic::limits) => (fn(&Classic) -> DeckPlan, fn(&Classic) -> Limits);
        Classic::opening => fn(&Classic) -> Vec<Step>;
        Classic::convert_score => fn(&Classic, Rank) -> Points;
        Classic::score => fn(&Classic, &Hand, &Draw) -> Score;
        Classic::actions => fn(&Classic, &Hand, &Hand) -> Actions;
        [Classic::dealer_replies, Classic::is_decided] => [fn(&Classic, &Hand, &Hand) -> bool; 2];
        Classic::dealer_hits => fn(&Classic, &Hand) -> bool;
        Classic::judge => fn(&Classic, &Hand, &Hand) -> Verdict;
        Classic::payout => fn(&Classic, Verdict, &Hand, &Hand) -> Ratio;
        Classic::insurance_payout => fn(&Classic) -> Ratio;
        Classic::print_result => fn(&Classic, &HandResult, &mut dyn fmt::Write) -> fmt::Result;
        [&Showdown, &Simple, &Race, &Vegas, &AtlanticCity, &European, &DoubleExposure] => [&dyn Rule; 7];
        |draw| (draw.points(), draw.card()) => fn(&Draw) -> (Points, Card);
        |draw, rank| [draw.is(rank), draw.is_out(rank)] => fn(&Draw, Rank) -> [bool; 2];
        |r| (r.player, r.hand, r.dealer, r.verdict, r.net, r.language)
            => for<'a> fn(HandResult<'a>) -> (&'a str, &'a Hand, &'a Hand, Verdict, Option<Chips>, Language);
        { use Action::*; [Hit, Stand, Double, Split, Surrender, Insure, Decline] } => [Action; 7];
        (Actions::STAND, Actions::of) => (Actions, fn(&[Action]) -> Actions);
        [Actions::with, Actions::without] => [fn(Actions, Action) -> Actions; 2];
        (Actions::with_if, Actions::contains) => (fn(Actions, Action, bool) -> Actions, fn(Actions, Action) -> bool);
        |actions| actions.iter().cycle().next() => fn(Actions) -> Option<Action>;
        [Step::PlayerCard, Step::UpCard, Step::HoleCard, Step::Peek] => [Step; 4];
        [Offer::Insurance, Offer::Surrender].map(Step::Offer) => [Step; 2];
        Limits::with_bets => fn(Limits, u32, u32) -> Limits;
        [Limits::players, Limits::hands] => [fn(&Limits) -> usize; 2];
        Limits::bets => fn(&Limits) -> Option<RangeInclusive<Chips>>;
        { use RuleError::*; [CircularBase, Deck, TooFewCards, Limits, Opening, Points(Rank::Ace), NotAMove, EndlessHand, Payout] }
            => [RuleError; 9];
        HouseRule::from_toml => fn(&str) -> Result<HouseRule, SettingError>;
        |rule| rule => fn(&HouseRule) -> &dyn Rule;
        SettingError::line => fn(&SettingError) -> Option<usize>;
    }
    #[cfg(feature = "cli")]
    typed! { run => fn(Vegas) -> std::process::ExitCode; }
};

#[allow(dead_code, reason = "it only has to compile")]
fn games<'g, 'r: 'g, R: Rule + ?Sized + 'r, O: Observer>() {
    typed! {
        Game::new => fn(&'r R, Vec<Player>, u64) -> Result<Game<'r, R>, GameError>;
        Game::new => fn(&'r (dyn Rule + 'r), Vec<Player>, u64) -> Result<Game<'r>, GameError>;
        Game::stack => fn(&mut Game<'r, R>, &[Card]) -> Result<(), GameError>;
        Game::prepare => fn(&mut Game<'r, R>, &mut O);
        Game::deal => fn(&'g mut Game<'r, R>, &[Chips], O) -> Result<Round<'g, 'r, R, O>, GameError>;
        Game::players => for<'a> fn(&'a Game<'r, R>) -> &'a [Player];
        Game::dealer => for<'a> fn(&'a Game<'r, R>) -> &'a Dealer;
        Game::cards_until_shuffle => fn(&Game<'r, R>) -> Option<usize>;
        Game::announce => fn(&Game<'r, R>, Place, Language) -> Option<String>;
        Round::turn => for<'a> fn(&'a Round<'g, 'r, R, O>) -> Option<Turn<'a>>;
        Round::play => fn(&mut Round<'g, 'r, R, O>, Action) -> Result<(), GameError>;
        Round::game => for<'a> fn(&'a Round<'g, 'r, R, O>) -> &'a Game<'r, R>;
        Round::observer => for<'a> fn(&'a Round<'g, 'r, R, O>) -> &'a O;
        Round::observer_mut => for<'a> fn(&'a mut Round<'g, 'r, R, O>) -> &'a mut O;
        |t| (t.place, t.player, t.hand, t.stake, t.dealer, t.actions, t.offer)
            => fn(Turn<'g>) -> (Place, &'g Player, &'g Hand, Chips, &'g Hand, Actions, Option<Offer>);
        |seat, hand| Place { seat, hand } => fn(usize, usize) -> Place;
        <&mut Vec<Event>>::see => fn(&mut &'g mut Vec<Event>, Event);
        Event::card => fn(&Event) -> Option<Card>;
        [Event::Shuffled, Event::DiscardsShuffled, Event::HoleCardDealt, Event::Peeked, Event::Void] => [Event; 5];
        |event| match event {
            Event::Bet { seat, stake: chips, .. } | Event::InsuranceSettled { seat, net: chips, .. } => drop::<(usize, Chips)>((seat, chips)),
            Event::PlayerCard { place, card, score, .. } => drop::<(Place, Card, Score)>((place, card, score)),
            Event::DealerCard { card, score, .. } | Event::HoleCardShown { card, score, .. } => drop::<(Card, Score)>((card, score)),
            Event::Acted { place, action, stake, .. } => drop::<(Place, Action, Chips)>((place, action, stake)),
            Event::Settled { place, verdict, net, .. } => drop::<(Place, Verdict, Chips)>((place, verdict, net)),
            _ => {}
        } => fn(Event);
        (GameError::Rule, GameError::RoundOver) => (fn(RuleError) -> GameError, GameError);
        [GameError::Players, GameError::BetCount] => [fn(usize) -> GameError; 2];
        (GameError::BetLimits, GameError::CannotAfford) => (fn(Chips, Chips) -> GameError, fn(Chips) -> GameError);
        (GameError::MissingCard, GameError::IllegalMove) => (fn(Card) -> GameError, fn(Action, Actions) -> GameError);
    }
    fn drop<T>(_: T) {}
}

#[allow(dead_code, reason = "it only has to compile")]
#[allow(clippy::extra_unused_lifetimes, reason = "the macro uses it")]
fn figures<'r, R: Rule + ?Sized, S: Strategy + ?Sized>() {
    typed! {
        odds => fn(&dyn Rule) -> Result<Odds, OddsError>;
        (Odds::player_ev, Odds::method, Odds::dealer) => (fn(&Odds) -> f64, fn(&Odds) -> Method, fn(&Odds) -> &[DealerChances]);
        |d| (d.up, d.totals, d.blackjack, d.bust) => fn(DealerChances) -> (Rank, Vec<(u8, f64)>, f64, f64);
        |method| match method {
            Method::Simulated { standard_error, reason, .. } => Some((standard_error, reason)),
            _ => None,
        } => fn(Method) -> Option<(f64, Caveat)>;
        Method::Exact => Method;
        [Caveat::ReadsCards, Caveat::HandsInteract, Caveat::DeckRunsOut, Caveat::TooManyHands] => [Caveat; 4];
        advise => fn(&dyn Rule, &[Card], &[Card], &[Card]) -> Result<Advice, OddsError>;
        (Advice::best, Advice::method) => (fn(&Advice) -> Action, fn(&Advice) -> Method);
        (Advice::moves, Advice::early_surrender) => (fn(&Advice) -> &[(Action, f64)], fn(&Advice) -> Option<(f64, f64)>);
        { use OddsError::*; [TooComplex, Unreachable, NothingToCount, Threads, ShortHand(2_usize), DealerShows(1_usize), Bust(22_u8)] }
            => [OddsError; 7];
        (OddsError::Rule, OddsError::MissingCard) => (fn(RuleError) -> OddsError, fn(Card) -> OddsError);
        OddsError::Strategy => fn(GameError) -> OddsError;
        (Chart::new, Chart::cell) => (fn(&dyn Rule) -> Result<Chart, OddsError>, fn(&Chart, Row, Column) -> Option<&Cell>);
        |chart| chart.cells().next() => fn(&Chart) -> Option<&Cell>;
        (Chart::columns, Chart::caveat) => (fn(&Chart) -> Vec<Column>, fn(&Chart) -> Option<Caveat>);
        (Cell::row, Cell::column) => (fn(&Cell) -> Row, fn(&Cell) -> Column);
        (Cell::best, Cell::otherwise) => (fn(&Cell) -> Action, fn(&Cell) -> Option<Action>);
        [Row::Hard(1_u8), Row::Soft(1_u8), Row::Pair(Rank::Ace)] => [Row; 3];
        [Column::Hard(1_u8), Column::Soft(1_u8), Column::Up(Rank::Ace)] => [Column; 3];
        BestPlay::new => fn(&dyn Rule) -> Result<BestPlay, OddsError>;
        CopyDealer::new => fn(&'r dyn Rule) -> CopyDealer<'r>;
        |copy| [*copy; 2].map(|_| copy as &dyn Strategy) => for<'a> fn(&'a CopyDealer<'r>) -> [&'a dyn Strategy; 2];
        S::choose => fn(&S, &Turn, &Count) -> Action;
        (Count::new, Count::seen) => (fn(DeckPlan) -> Count, fn(&Count, Rank) -> usize);
        (Count::running, Count::true_count) => (fn(&Count) -> i32, fn(&Count) -> f64);
        (Simulation::new, Simulation::seed) => (fn(u64) -> Simulation, fn(Simulation, u64) -> Simulation);
        Simulation::threads => fn(Simulation, NonZeroUsize) -> Simulation;
        Simulation::spread => fn(Simulation, Spread) -> Simulation;
        Simulation::run::<R, S> => fn(&Simulation, &R, &S) -> Result<Report, OddsError>;
        Report::rounds => fn(&Report) -> u64;
        [Report::standard_error, Report::standard_deviation] => [fn(&Report) -> Option<f64>; 2];
        [Report::player_ev, Report::units_per_100_rounds, Report::average_bet, Report::win_rate] => [fn(&Report) -> f64; 4];
        [Report::push_rate, Report::loss_rate, Report::blackjack_rate, Report::bust_rate] => [fn(&Report) -> f64; 4];
    }
}

#[test]
fn the_constants_and_the_spellings_keep_their_values() {
    assert_eq!(
        (Score::BEST, Player::STARTING_CHIPS, Score::ZERO.total()),
        (21, Chips::whole(1_000), 0)
    );
    assert_eq!(
        itertools::join(Action::iter(), " "),
        "hit stand double split surrender insure decline"
    );
    assert_eq!(
        (<&str>::from(Reason::Dealer22), "ko".parse()),
        ("dealer_22", Ok(Language::Korean))
    );
}
