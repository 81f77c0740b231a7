//! `replay`: a session of one round, with a script in the player's seat.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::players;
use crate::app::cli::{Context, Failure, args, values};
use crate::app::frontend::round_report::RoundReport;
use crate::app::rulebook::{ChosenRule, RuleCard};
use crate::app::session::frontend::{Frontend, News, Question, Reply};
use crate::app::session::scene::{Scene, SeatView};
use crate::app::session::{TableOptions, Visit};
use crate::app::system::{Interrupted, Waiter, WorkInProgress};
use crate::app::text::Locale;
use crate::app::text::typed::answer::Answer;
use crate::game::{Event, GameError};
use crate::language::{Explain, Text, say, text};
use crate::model::{Card, Player, Suit};
use crate::rule::Rule;
use crate::settings::typed::{has_bare_rank, items, parse_cards, parse_cards_in, quoted};

pub(super) fn replay(context: &mut Context, args: &args::Replay) -> Result<(), Failure> {
    let (listed, words) = (args.rule.list(context)?, context.table_locale());
    let cards = parse_cards(&args.cards, listed.rule.deck())?;
    let rule_card = context.rule_card(&listed.rule);
    let report = play(args, &listed, rule_card, cards, words)?;
    let suits_count = report.scene.rule.found.reads_suits || !args.side_bets.is_empty();
    if suits_count && has_bare_rank(&args.cards) && suits_change(&report, args, &listed) {
        return Err(Failure::about(
            "--cards",
            &text!(
                "suits could change this result, so give each card its own, as in 7S 7H",
                "무늬에 따라 결과가 달라질 수 있습니다. 7S 7H처럼 카드마다 무늬를 쓰세요"
            ),
        ));
    }
    context.print(&report);
    Ok(())
}

/// Whether the round pays otherwise with the bare ranks all of one suit, or mixed in some way.
fn suits_change(report: &RoundReport, args: &args::Replay, listed: &ChosenRule) -> bool {
    let net = |report: &RoundReport| report.scene.seats.first().map(SeatView::net);
    let wish = |first: usize, step: usize, run: usize| {
        move |place: usize| Suit::iter().nth((first + step * (place / run)) % 4)
    };
    let ways = itertools::iproduct!(0..4, [(0, 1), (1, 1), (1, 2), (3, 2)]);
    let cards = ways.filter_map(|(first, (step, run))| {
        parse_cards_in(&args.cards, listed.rule.deck(), wish(first, step, run)).ok()
    });
    let rule_card = &report.scene.rule;
    cards
        .filter_map(|cards| play(args, listed, rule_card.clone(), cards, Locale::ENGLISH).ok())
        .any(|other| net(&other) != net(report))
}

fn play(
    args: &args::Replay,
    listed: &ChosenRule,
    rule_card: Rc<RuleCard>,
    cards: Vec<Card>,
    words: Locale,
) -> Result<RoundReport, Failure> {
    let (rule, chips) = (&listed.rule, args.chips.unwrap_or(Player::STARTING_CHIPS));
    let (bet, side_bets) = (
        args.bet
            .as_ref()
            .map(|bet| values::bet(bet, rule))
            .transpose()?,
        values::side_bets(&args.side_bets, rule)?,
    );
    if args.chips.is_some() || rule.limits().has_chips() {
        players::check_chips(
            chips - side_bets.iter().map(|&(_, stake)| stake).sum(),
            rule,
            bet,
        )?;
    }
    let (mut guests, notices) = players::seat(&players::names(&[])?, false, words)?;
    guests[0].profile.record.chips = chips;
    let (moves, report) = (items(&args.actions).collect(), RoundReport::default());
    let mut script = Script {
        words,
        moves,
        moves_made: 0,
        cards: cards.len(),
        cards_dealt: 0,
        report,
        fault: None,
    };
    let options = TableOptions {
        cards,
        bet,
        side_bets,
        ..TableOptions::default()
    };
    Visit {
        front: &mut script,
        words,
        options,
        guests,
        notices,
    }
    .replay(listed, rule_card)?;
    script.finish().map_err(|fault| Failure::usage(&fault))
}

struct Script<'a> {
    words: Locale,
    moves: Vec<&'a str>,
    moves_made: usize,
    cards: usize,
    cards_dealt: usize,
    report: RoundReport,
    /// The first thing that went wrong.
    fault: Option<Text>,
}

/// A replay has no coach and no bots, so there is nothing to wait for.
impl Waiter for Script<'_> {
    fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
        Ok(())
    }
}

impl Frontend for Script<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        match news {
            News::Event(Event::Shuffled) => return,
            News::Event(Event::PlayerCard { .. }) => {
                self.count_card(&text!("the player", "플레이어"))
            }
            News::Event(Event::DealerCard { .. } | Event::HoleCardDealt) => {
                self.count_card(&text!("the dealer", "딜러"))
            }
            News::Result(_, _, words) => self.report.messages.push(words.clone()),
            News::Standings => self.report.scene = scene.clone(),
            _ => {}
        }
        self.report
            .transcript
            .extend(self.words.transcript(scene, news, 0));
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        match (*question, self.fault.is_none()) {
            (Question::Bet { usual, .. }, _) => Reply::Bet(usual),
            (Question::Move { place, .. } | Question::Offer { place, .. }, true) => {
                let spot = Text::new(|language| {
                    let words = Locale {
                        language,
                        is_ascii: true,
                    };
                    let (hand, dealer) = (
                        words.hand(scene.hand(place), 0),
                        words.cards(&scene.dealer.cards),
                    );
                    if dealer.width() == 0 {
                        hand.to_string()
                    } else {
                        say!(
                            language,
                            "{hand} against {dealer}",
                            "{hand} 대 딜러 {dealer}"
                        )
                    }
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
        let (number, legal) = (
            self.moves_made,
            question.actions().unwrap_or(crate::rule::Actions::STAND),
        );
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
            say!(
                language,
                "move {number}, on {spot}: {why}",
                "{number}번째 선택, {spot}: {why}"
            )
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
        let (number, left) = (
            self.moves_made + 1,
            self.moves.get(self.moves_made..).unwrap_or_default(),
        );
        if self.fault.is_none() && !left.is_empty() {
            let left = quoted(&left.join(" "));
            self.fault = Some(text!(
                "moves left over: the round ends before move {number}, {left}",
                "선택이 남았습니다. {number}번째 선택 {left} 전에 판이 끝납니다"
            ));
        }
        self.report.transcript = self
            .report
            .transcript
            .into_iter()
            .skip_while(|line| line.width() == 0)
            .collect();
        self.fault.map_or(Ok(self.report), Err)
    }
}
