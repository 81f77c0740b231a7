//! The people around a game: what they see, what they decide, and what is recorded of it.

use std::rc::Rc;

use itertools::Itertools;

use super::{Visit, exhibits, side_bets};
use crate::app::records::account::{Finished, Guest, Reviewed};
use crate::app::records::{SavedRound, Situation};
use crate::app::rulebook::{ChosenRule, RuleCard};
use crate::app::session::frontend::{News, OtherTable, Question, Reply, Request, SideBetMenu};
use crate::app::session::scene::{Counted, Scene, SeatView};
use crate::app::system::{Impatient, Interrupted, WaitError};
use crate::app::teach::coach::{Coach, Spotted};
use crate::app::teach::drills::{Syllabus, Trainer, mastery_map};
use crate::app::text::as_number;
use crate::game::{Event, Game, Observer, Place, Turn};
use crate::language::{Explain, Text, say, text};
use crate::maths::counting::Count;
use crate::maths::exact::Solved;
use crate::maths::strategy::Strategy;
use crate::maths::{Choice, OddsError};
use crate::model::{Card, Chips, Hand};
use crate::rule::{Action, HandResult, Offer, Rule};

/// Everything around the game, kept apart so that it can be used while a round has the game.
pub(super) struct Room<'t, 'v> {
    pub visit: &'t mut Visit<'v>,
    pub scene: Scene,
    pub is_leaving: bool,
    listed: &'t ChosenRule,
    /// For each seat, which guest sits in it.
    seated: Vec<usize>,
    coach: Coach<'t>,
    count: Count,
    /// Whether the coach was on when this round began, and so accounts for it.
    is_accounting: bool,
    /// The tables that the side-bet menu offers. Pricing them is slow, so they are kept once made.
    other_tables: Option<Vec<OtherTable>>,
}

impl<'t, 'v> Room<'t, 'v> {
    pub fn new(
        visit: &'t mut Visit<'v>,
        listed: &'t ChosenRule,
        rule_card: Rc<RuleCard>,
    ) -> Result<Self, WaitError> {
        let (coach, count) = (Coach::new(&listed.rule)?, Count::new(listed.rule.deck()));
        if visit.guests.iter().any(|guest| guest.is_bot) {
            coach.chart(visit.front)?;
        } else if visit.options.is_screen {
            coach.start_chart();
        }
        let (scene, seated) = (
            Scene {
                rule: rule_card,
                ..Scene::default()
            },
            (0..visit.guests.len()).collect(),
        );
        Ok(Self {
            visit,
            scene,
            is_leaving: false,
            listed,
            seated,
            coach,
            count,
            is_accounting: false,
            other_tables: None,
        })
    }

    /// Puts the side bets' odds in the scene, for the players to see and the coach to account with.
    pub fn price_side_bets(&mut self) -> Result<(), WaitError> {
        let odds = side_bets::price_all(&self.listed.rule, self.visit.front)?;
        self.scene.side_bet_odds = odds.into();
        Ok(())
    }

    pub fn tell(&mut self, news: &News) {
        let options = &self.visit.options;
        let deck = self.listed.rule.deck();
        let counted = |count: &Count| Counted::new(count, options.method, deck);
        (self.scene.count, self.scene.is_coached) = (self.counted().map(counted), options.coach);
        self.visit.front.tell(&self.scene, news);
    }

    /// Asks `question`, and does whatever is requested on the way. `turn` is the hand that it is about.
    pub fn ask(&mut self, question: &Question, turn: Option<&Turn<'_>>) -> Reply {
        let people = self
            .scene
            .seats
            .iter()
            .position(|seat| !seat.is_bot)
            .unwrap_or(0);
        let seat = if let Question::Bet { seat, .. } = *question {
            seat
        } else {
            turn.map_or(people, |turn| turn.place.seat)
        };
        loop {
            match self.visit.front.ask(&self.scene, question) {
                Reply::Request(request) => match self.grant(request, seat, turn) {
                    Ok(news) => self.tell(&news),
                    Err(WaitError::Failed(error)) => self.tell(&News::Notice(Text::of(&error))),
                    Err(WaitError::Interrupted) => {
                        self.give_up_waiting();
                        return Reply::Quit;
                    }
                },
                reply => return reply,
            }
        }
    }

    pub fn guest(&mut self, seat: usize) -> &mut Guest {
        &mut self.visit.guests[self.seated[seat]]
    }

    pub fn welcome(&mut self) {
        self.tell(&News::Welcome);
        if self.visit.options.is_screen {
            let is_new =
                |guest: &Guest| !guest.is_bot && !guest.profile.record.preferences.was_welcomed;
            if self.visit.guests.iter().any(is_new) {
                self.tell(&News::Newcomer);
            }
            self.remember();
        }
    }

    /// Brings the players' names, chips, tallies and side bets up to date, between rounds.
    pub fn look_at(&mut self, game: &Game<'_>) {
        self.scene
            .seats
            .resize_with(game.players().len(), SeatView::default);
        let options = &self.visit.options;
        for ((seat, player), &guest) in self
            .scene
            .seats
            .iter_mut()
            .zip(game.players())
            .zip(&self.seated)
        {
            let Guest {
                tally,
                is_bot,
                profile,
                ..
            } = &self.visit.guests[guest];
            (seat.name, seat.chips, seat.tally, seat.is_bot) =
                (player.name().to_owned(), player.chips(), *tally, *is_bot);
            let stake = |name: &String| {
                let flagged = options
                    .side_bets
                    .iter()
                    .find(|(known, _)| known == name)
                    .map(|&(_, stake)| stake);
                let remembered = profile
                    .record
                    .preferences
                    .side_bets
                    .get(name)
                    .filter(|_| options.is_screen && options.side_bets.is_empty());
                flagged
                    .or(remembered.copied().map(Chips::whole))
                    .filter(|_| !is_bot)
                    .unwrap_or_default()
            };
            if seat.side_stakes.is_empty() {
                seat.side_stakes = self.scene.rule.side_bet_names.iter().map(stake).collect();
            }
        }
        self.scene.you = self
            .scene
            .seats
            .iter()
            .positions(|seat| !seat.is_bot)
            .exactly_one()
            .ok()
            .filter(|_| options.is_screen);
    }

    pub fn leave(&mut self, seat: usize) {
        self.seated.remove(seat);
        self.scene.seats.remove(seat);
    }

    pub fn last_bet(&mut self, seat: usize) -> Option<u32> {
        let is_screen = self.visit.options.is_screen;
        let guest = self.guest(seat);
        guest
            .last_bet
            .or(guest.profile.record.preferences.bet.filter(|_| is_screen))
    }

    pub fn note_bet(&mut self, seat: usize, bet: Chips) {
        let (is_screen, bet) = (self.visit.options.is_screen, Some(as_number(bet) as u32));
        let guest = self.guest(seat);
        guest.last_bet = bet;
        if is_screen {
            guest.profile.record.preferences.bet = bet;
        }
    }

    pub fn save(&mut self, seat: usize) {
        let warning = self.guest(seat).save();
        self.visit.notices.extend(warning);
    }

    pub fn give_notices(&mut self) {
        std::mem::take(&mut self.visit.notices)
            .into_iter()
            .for_each(|notice| self.tell(&News::Notice(notice)));
    }

    pub fn begin_round(&mut self, cards_to_deal: usize) {
        self.scene.clear(cards_to_deal);
        self.is_accounting = self.visit.options.coach;
        if self.is_accounting {
            self.coach.look_ahead(self.counted().cloned().as_ref());
        }
    }

    /// Tells the front end of each event in turn, with the scene as it then was.
    pub fn relay(&mut self, events: &[Event], game: &Game<'_>) {
        let first_payment = events.iter().position(|event| {
            matches!(
                event,
                Event::Settled { .. } | Event::InsuranceSettled { .. }
            )
        });
        self.scene.cards_until_shuffle = game.cards_until_shuffle();
        for (index, &event) in events.iter().enumerate() {
            if Some(index) == first_payment {
                self.tell(&News::Finished);
            }
            self.count.see(event);
            self.scene.apply(event);
            self.tell(&News::Event(event));
            if self.scene.is_dealing && self.scene.cards_to_deal == 0 {
                self.tell(&News::Dealt);
            }
            if let Event::Settled { place, verdict, .. } = event {
                self.tell(&News::Result(
                    place,
                    verdict.outcome(),
                    self.announce(place, game),
                ));
            }
        }
    }

    /// The player's move. Once someone has quit, offers are declined and hands stand.
    pub fn decide(&mut self, turn: &Turn<'_>) -> Action {
        if self.scene.seats[turn.place.seat].is_bot
            && let Ok(chart) = self.coach.chart(self.visit.front)
        {
            return chart.choose(turn, &self.count);
        }
        let question = match turn.offer {
            Some(offer) => Question::Offer {
                place: turn.place,
                offer,
                is_even_money: self.coach.referee.is_even_money(turn.hand, turn.dealer),
            },
            None => Question::Move {
                place: turn.place,
                actions: turn.actions,
            },
        };
        self.scene.active = Some(turn.place);
        if !self.visit.options.lessons.is_empty() && !self.is_leaving {
            match self.grant(Request::Hint, turn.place.seat, Some(turn)) {
                Ok(hint) => self.tell(&hint),
                Err(WaitError::Interrupted) => self.give_up_waiting(),
                // Nobody asked for this hint, so its lack needs no notice.
                Err(WaitError::Failed(_)) => {}
            }
        }
        let reply = (!self.is_leaving).then(|| self.ask(&question, Some(turn)));
        self.scene.active = None;
        let Some(Reply::Move(action)) = reply else {
            self.is_leaving = true;
            return turn.actions.most_passive();
        };
        match self.review(turn, action) {
            Err(WaitError::Interrupted) => self.give_up_waiting(),
            Err(WaitError::Failed(error)) if self.visit.options.coach => {
                self.tell(&News::Notice(Text::of(&error)));
            }
            Ok(()) | Err(WaitError::Failed(_)) => {}
        }
        action
    }

    /// Enters a finished round in each guest's accounts, and saves. The players had `before`.
    pub fn record(&mut self, events: &[Event], before: &[Chips], game: &Game<'_>) {
        let (listed, rule_card, ev) = (self.listed, self.scene.rule.clone(), self.expected());
        let side_bets = rule_card
            .side_bet_names
            .iter()
            .map(String::as_str)
            .collect_vec();
        // Empty in a lesson or a replay. Those have no coach, so there is no `ev` and no odds are looked up.
        let side_bet_odds = self.scene.side_bet_odds.clone();
        let codes = |hand: &Hand| hand.cards().iter().copied().map(Card::code).join(" ");
        for (seat, player) in game.players().iter().enumerate() {
            let expected_of = |event: &Event, ev: f64| match *event {
                Event::Bet { seat: own, stake } if own == seat => ev * as_number(stake),
                Event::SideBetSettled {
                    seat: own,
                    bet,
                    stake,
                    ..
                } if own == seat => side_bet_odds[bet].player_ev * as_number(stake),
                _ => 0.0,
            };
            let round = SavedRound {
                rule: String::new(),
                net_in_hundredths: events
                    .iter()
                    .filter_map(|event| payment(event, seat))
                    .sum::<Chips>()
                    .hundredths(),
                hands: player
                    .wagers()
                    .iter()
                    .map(|wager| codes(wager.hand()))
                    .collect(),
                dealer: codes(game.dealer().hand()),
                replay: SavedRound::arguments(
                    &listed.recipe,
                    events,
                    seat,
                    rule_card.has_chips.then_some(before[seat]),
                    &side_bets,
                ),
            };
            let expected = ev.map(|ev| {
                (
                    events
                        .iter()
                        .map(|event| expected_of(event, ev.value))
                        .sum(),
                    ev.caveat.is_some(),
                )
            });
            let chips = rule_card.has_chips.then_some(player.chips());
            match events.contains(&Event::Void) {
                true => self.guest(seat).forget_round(chips),
                false => self.guest(seat).finish_round(Finished {
                    rule: &listed.identity,
                    round,
                    chips,
                    expected,
                }),
            }
            self.save(seat);
            if let Some(most) = chips.filter(|chips| chips.hundredths() == i64::MAX) {
                self.visit.notices.push(text!(
                    "chips stop at their ceiling of {most}, so winnings past it aren't added",
                    "칩이 상한인 {most}칩에 이르러 그 이상 딴 칩은 더해지지 않습니다"
                ));
            }
        }
    }

    fn counted(&self) -> Option<&Count> {
        (self.visit.options.count && !self.coach.referee.deck().is_infinite())
            .then_some(&self.count)
    }

    fn announce(&self, place: Place, game: &Game<'_>) -> String {
        let result = game.result(place, self.visit.words.language);
        let result = result.map(|result| HandResult {
            speaks_to_player: self.scene.you == Some(place.seat),
            ..result
        });
        result
            .map(|result| game.referee().words_for(&result))
            .unwrap_or_default()
    }

    /// Does what the player in `seat` has asked for, and says what to tell.
    fn grant(
        &mut self,
        request: Request,
        seat: usize,
        turn: Option<&Turn<'_>>,
    ) -> Result<News, WaitError> {
        let (words, listed) = (self.visit.words, self.listed);
        Ok(match request {
            Request::Hint => {
                let spotted = turn
                    .map(|turn| Spotted::of(turn, self.scene.rule.has_chips))
                    .ok_or(OddsError::Unreachable)?;
                let count = self.counted().cloned();
                News::Hint(
                    self.coach
                        .explain(spotted, count.as_ref(), self.visit.front)?,
                )
            }
            Request::SwitchCount if self.coach.referee.deck().is_infinite() => News::Notice(text!(
                "an infinite deck has nothing to count",
                "무한 덱에서는 카운팅할 것이 없습니다"
            )),
            Request::SwitchCoach | Request::SwitchCount => {
                let (options, is_coach) = (
                    &mut self.visit.options,
                    matches!(request, Request::SwitchCoach),
                );
                let switch = if is_coach {
                    &mut options.coach
                } else {
                    &mut options.count
                };
                *switch = !*switch;
                let remark = words.switched(is_coach, *switch);
                self.remember();
                News::Remarks(vec![remark])
            }
            Request::Chart => News::Page(exhibits::chart(
                words,
                self.coach.chart(self.visit.front)?,
                turn.map(Choice::of),
            )),
            Request::Record => News::Page(exhibits::record(words, self.guest(seat))),
            Request::History => News::Page(exhibits::history(words, self.guest(seat))),
            Request::Mastery => {
                let record = self
                    .guest(seat)
                    .profile
                    .record
                    .clone()
                    .rule(&listed.identity)
                    .clone();
                let chart = self.coach.chart(self.visit.front)?;
                News::Page(mastery_map(words, chart, &self.coach.referee, &record))
            }
            Request::Train(course) => {
                let Visit {
                    front,
                    guests,
                    options,
                    ..
                } = &mut *self.visit;
                let syllabus = Syllabus {
                    method: options.method,
                    is_screen: true,
                    ..Syllabus::new(course, rand::random())
                };
                Trainer::new(
                    &mut **front,
                    words,
                    &mut guests[self.seated[seat]],
                    listed,
                    self.scene.rule.clone(),
                    syllabus,
                )?
                .run()?;
                News::Welcome
            }
            Request::SideBetMenu => News::SideBetMenu(self.side_bet_menu(seat)?),
            Request::SideBet(seat, name, stake) => {
                let bet = self
                    .scene
                    .rule
                    .side_bet_names
                    .iter()
                    .position(|bet| *bet == name);
                bet.into_iter()
                    .for_each(|bet| self.scene.seats[seat].side_stakes[bet] = stake);
                let remembered = &mut self.guest(seat).profile.record.preferences.side_bets;
                remembered.insert(name, as_number(stake) as u32);
                remembered.retain(|_, stake| *stake > 0);
                self.save(seat);
                News::Remarks(Vec::new())
            }
            Request::Pace(_) => News::Remarks(Vec::new()),
        })
    }

    fn side_bet_menu(&mut self, seat: usize) -> Result<SideBetMenu, Interrupted> {
        let other_tables = match &self.other_tables {
            Some(tables) => tables.clone(),
            None => {
                let offered = &self.scene.rule.side_bet_names;
                let tables = side_bets::other_tables(self.listed, offered, self.visit.front)?;
                self.other_tables = Some(tables.clone());
                tables
            }
        };
        let max_stake = match self.listed.rule.limits().bets() {
            Some(bets) => *bets.end(),
            None => Chips::ZERO,
        };
        Ok(SideBetMenu {
            seat,
            max_stake,
            other_tables,
        })
    }

    /// Keeps the game and the switches for the next visit. A maker's program opens its own rule anyway.
    fn remember(&mut self) {
        let (options, listed) = (self.visit.options.clone(), self.listed);
        for seat in 0..self.seated.len() {
            let preferences = &mut self.guest(seat).profile.record.preferences;
            (
                preferences.coach,
                preferences.count,
                preferences.was_welcomed,
            ) = (options.coach, options.count, true);
            preferences.system = Some(options.method.system.to_string());
            preferences.game = listed
                .is_built_in
                .then(|| listed.recipe.clone())
                .or(preferences.game.take());
            self.save(seat);
        }
    }

    /// Prices a move, if the coach or the player's record wants that.
    fn review(&mut self, turn: &Turn<'_>, action: Action) -> Result<(), WaitError> {
        let (spotted, options) = (
            Spotted::of(turn, self.scene.rule.has_chips),
            &self.visit.options,
        );
        let speaks = options.coach || !options.lessons.is_empty();
        if !(speaks || options.is_screen || self.guest(turn.place.seat).profile.is_saved()) {
            return Ok(());
        }
        let count = self.counted().cloned();
        let review = self
            .coach
            .review(spotted, action, count.as_ref(), self.visit.front)?;
        let mistake = review.mistake;
        // A drill has no count, so a move that is right or wrong only because of the count teaches it nothing.
        let uncounted = if count.is_some() {
            self.coach
                .review(spotted, action, None, self.visit.front)?
                .mistake
        } else {
            mistake
        };
        let lesson = (turn.offer.is_none() && uncounted.is_some() == mistake.is_some())
            .then(|| (Situation::of(&spotted.choice), uncounted));
        let bonus = if turn.offer == Some(Offer::Insurance) {
            review.best_value
        } else {
            0.0
        };
        self.guest(turn.place.seat).decide(Reviewed {
            mistake,
            lesson,
            stake: turn.stake,
            bonus,
        });
        if let Some(mistake) = mistake.filter(|_| speaks) {
            let why = self
                .coach
                .explain(spotted, count.as_ref(), self.visit.front)?;
            self.tell(&News::Mistake(turn.place, mistake, why));
        }
        Ok(())
    }

    /// What the coach expected of the round, per unit bet. With `None`, the round stays out of
    /// the coach's accounts.
    fn expected(&mut self) -> Option<Solved<f64>> {
        if !self.is_accounting {
            return None;
        }
        // Whoever has quit the screen isn't kept waiting. Elsewhere the output must be the same
        // however long the coach takes, so there we wait.
        let expected = if self.is_leaving && self.visit.options.is_screen {
            self.coach.expected(&mut Impatient)
        } else {
            self.coach.expected(self.visit.front)
        };
        match expected {
            Ok(player_ev) => player_ev,
            Err(WaitError::Interrupted) => {
                self.give_up_waiting();
                None
            }
            Err(WaitError::Failed(error)) => {
                self.stop_coach(error);
                None
            }
        }
    }

    /// The player has stopped waiting for the coach, and leaves. A move may have gone unpriced, so
    /// the round stays out of the coach's accounts.
    fn give_up_waiting(&mut self) {
        self.is_accounting = false;
        self.is_leaving = true;
    }

    /// A coach who can't say gives up, rather than guess.
    fn stop_coach(&mut self, why: OddsError) {
        self.visit.options.coach = false;
        self.visit.notices.push(Text::new(|language| {
            let why = why.explain(language);
            say!(
                language,
                "the coach has stopped: {why}",
                "코치를 끕니다. {why}"
            )
        }));
    }
}

fn payment(event: &Event, to: usize) -> Option<Chips> {
    match *event {
        Event::Settled { place, net, .. } if place.seat == to => Some(net),
        Event::InsuranceSettled { seat, net } | Event::SideBetSettled { seat, net, .. }
            if seat == to =>
        {
            Some(net)
        }
        _ => None,
    }
}
