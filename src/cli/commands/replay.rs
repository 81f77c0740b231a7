//! `replay`: a session of one round, with a script in the player's seat.

use super::players;
use crate::cli::{Context, Failure, args, values};
use crate::language::{Explain, Text, say, text};
use crate::notation::answer::Answer;
use crate::notation::{items, parse_cards, quoted};
use crate::play::{Event, GameError};
use crate::rule::Rule;
use crate::table::{Chips, Player};
use crate::ui::report::round::RoundReport;
use crate::ui::{Frontend, News, Question, Reply, Scene, Session, TableOptions, Words, transcript};

pub(super) fn replay(context: &mut Context, args: &args::Replay) -> Result<(), Failure> {
    let (rule, words) = (args.rule.load(context.catalogue)?, context.table_words());
    let cards = parse_cards(&args.cards, rule.deck())?;
    let bet = args.bet.as_ref().map(|bet| values::bet(bet, &rule)).transpose()?;
    let (mut guests, notices) = players::seat(&players::names(&[])?, false, words)?;
    guests[0].profile.record.chips = bankroll(args, &rule, bet)?;
    let mut script = Script {
        words,
        moves: items(&args.actions).collect(),
        moves_made: 0,
        cards: cards.len(),
        cards_dealt: 0,
        report: RoundReport::default(),
        fault: None,
    };
    Session {
        front: &mut script,
        words,
        options: TableOptions { cards, bet, ..TableOptions::default() },
        guests,
        notices,
    }
    .run(rule)?;
    context.print(&script.finish().map_err(|fault| Failure::usage(&fault))?);
    Ok(())
}

/// The chips that the player has, which must cover the bet.
fn bankroll(args: &args::Replay, rule: &dyn Rule, bet: Option<Chips>) -> Result<Chips, Failure> {
    let chips = args.chips.map_or(Player::STARTING_CHIPS, Chips::whole);
    let why = match rule.limits().bets() {
        Some(limits) if bet.unwrap_or(*limits.start()) > chips => GameError::CannotAfford(chips),
        None if args.chips.is_some() => GameError::BetCount(0),
        _ => return Ok(chips),
    };
    Err(Failure::usage(&values::about_flag("--chips", &why)))
}

struct Script<'a> {
    words: Words,
    moves: Vec<&'a str>,
    moves_made: usize,
    cards: usize,
    cards_dealt: usize,
    report: RoundReport,
    /// The first thing that went wrong.
    fault: Option<Text>,
}

impl Frontend for Script<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        match news {
            News::Event(Event::Shuffled) | News::Goodbye(_) => return,
            News::Event(Event::PlayerCard { .. }) => self.count_card(&text!("the player", "플레이어")),
            News::Event(Event::DealerCard { .. } | Event::HoleCardDealt) => {
                self.count_card(&text!("the dealer", "딜러"))
            }
            News::Result(_, _, words) => self.report.messages.push(words.clone()),
            News::Standings => self.report.scene = scene.clone(),
            _ => {}
        }
        self.report.transcript.extend(transcript(self.words, scene, news));
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        match (*question, self.fault.is_none()) {
            (Question::Bet { usual, .. }, _) => Reply::Bet(usual),
            (Question::Move { place, .. } | Question::Offer { place, .. }, true) => {
                let spot = Text::new(|language| {
                    let words = Words { language, ascii: true };
                    let (hand, dealer) =
                        (words.hand(scene.hand(place), 0), words.cards(&scene.dealer.cards, 0));
                    say!(language, "{hand} against {dealer}", "{hand} 대 딜러 {dealer}")
                });
                self.next_move(question, &spot).unwrap_or_else(|fault| {
                    self.fault = Some(fault);
                    Reply::Quit
                })
            }
            _ => Reply::Quit,
        }
    }
}

impl Script<'_> {
    fn next_move(&mut self, question: &Question, spot: &Text) -> Result<Reply, Text> {
        let typed = self.moves.get(self.moves_made).copied();
        self.moves_made += 1;
        let (number, legal) = (self.moves_made, question.actions().unwrap_or(crate::rule::Actions::STAND));
        let action = typed.map(|typed| (typed, Answer::read(typed).action(legal)));
        if let Some((_, Some(action))) = action
            && legal.contains(action)
        {
            return Ok(Reply::Move(action));
        }
        Err(Text::new(|language| {
            let (spot, choices) = (spot.explain(language), legal.explain(language));
            let why = match action {
                None => say!(
                    language,
                    "too few moves; the choices are {choices}",
                    "선택이 모자랍니다. 가능한 선택: {choices}"
                ),
                Some((_, Some(action))) => GameError::IllegalMove(action, legal).explain(language),
                Some((typed, None)) => {
                    let typed = quoted(typed);
                    say!(
                        language,
                        "{typed} isn't a move; the choices are {choices}",
                        "알 수 없는 선택 {typed}. 가능한 선택: {choices}"
                    )
                }
            };
            say!(language, "move {number}, on {spot}: {why}", "{number}번째 선택, {spot}: {why}")
        }))
    }

    fn count_card(&mut self, taker: &Text) {
        self.cards_dealt += 1;
        let (number, given) = (self.cards_dealt, self.cards);
        if number > given && self.fault.is_none() {
            self.fault = Some(Text::new(|language| {
                let taker = taker.explain(language);
                say!(
                    language,
                    "too few cards: {taker} needs card {number}, and --cards has {given}",
                    "카드가 모자랍니다. {taker}에게 {number}번째 카드가 필요한데 --cards는 {given}장입니다"
                )
            }));
        }
    }

    fn finish(mut self) -> Result<RoundReport, Text> {
        let (number, left) = (self.moves_made + 1, self.moves.get(self.moves_made..).unwrap_or_default());
        if self.fault.is_none() && !left.is_empty() {
            let left = quoted(&left.join(" "));
            self.fault = Some(text!(
                "moves left over: the round ends before move {number}, {left}",
                "선택이 남았습니다. {number}번째 선택 {left} 전에 판이 끝납니다"
            ));
        }
        self.report.transcript =
            self.report.transcript.into_iter().skip_while(|line| line.width() == 0).collect();
        self.fault.map_or(Ok(self.report), Err)
    }
}
