//! The news, told in sentences.

use crate::app::records::account::Summary;
use crate::app::session::frontend::News;
use crate::app::session::scene::Scene;
use crate::app::text::{Line, Locale, Tone, capitalised, plural};
use crate::game::{Event, Place};
use crate::language::say;
use crate::model::{Card, Chips, Outcome};
use crate::rule::{Action, Prize};

const ORDINALS: [&str; 8] = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟"];

impl Locale {
    /// The sentences for `news`. The news that is a view of the table has none.
    pub fn narrate(self, scene: &Scene, news: &News, width: usize) -> Vec<Line> {
        match news {
            News::Event(event) => self.event(scene, *event).into_iter().collect(),
            News::Result(place, outcome, words) => {
                let label = self
                    .which_hand(scene, *place)
                    .map(|hand| format!("{}: ", capitalised(&hand)))
                    .unwrap_or_default();
                words
                    .lines()
                    .map(|line| Line::plain(&label).then(line, outcome_tone(*outcome)))
                    .collect()
            }
            News::Hint(hint) => self.hint(hint, width),
            News::Mistake(place, mistake, hint) => {
                let whose = if scene.seats.len() > 1 {
                    self.label(scene, place.seat)
                } else {
                    String::new()
                };
                vec![Line::plain(whose).then(self.mistake(mistake, hint), Tone::Advice)]
            }
            News::Notice(notice) => vec![Line::new(self.sentence(notice), Tone::Bad)],
            News::Remarks(lines) => lines.clone(),
            News::Goodbye(summaries) => self.goodbye(summaries),
            _ => Vec::new(),
        }
    }

    pub fn name(self, scene: &Scene, seat: usize) -> String {
        if scene.you == Some(seat) {
            self.you()
        } else {
            scene.seats[seat].name.clone()
        }
    }

    /// The player's name, and which hand if there are several.
    pub fn owner(self, scene: &Scene, place: Place) -> String {
        let name = self.name(scene, place.seat);
        match self.which_hand(scene, place) {
            Some(hand) if scene.you == Some(place.seat) => capitalised(&hand),
            Some(hand) => say!(self.language, "{name} ({hand})", "{name}의 {hand}"),
            None => name,
        }
    }

    pub fn which_hand(self, scene: &Scene, place: Place) -> Option<String> {
        let (number, ordinal) = (
            place.hand + 1,
            ORDINALS
                .get(place.hand)
                .map_or(format!("{}", place.hand + 1), |word| format!("{word} ")),
        );
        (scene.seats[place.seat].hands.len() > 1).then(|| {
            self.language
                .pick([format!("hand {number}"), format!("{ordinal}번째 핸드")])
        })
    }

    /// The name that opens a sentence about a player, unless that is "You".
    fn label(self, scene: &Scene, seat: usize) -> String {
        if scene.you == Some(seat) {
            String::new()
        } else {
            format!("{}: ", scene.seats[seat].name)
        }
    }

    fn event(self, scene: &Scene, event: Event) -> Option<Line> {
        let language = self.language;
        let got = |opening: String, card: Card, closing: String, hand| {
            Line::plain(opening)
                .join(self.card(card))
                .then(closing, Tone::Plain)
                .join(hand)
        };
        let (dealer, received) = (
            || self.hand(&scene.dealer, scene.hidden_cards),
            say!(language, ": ", "를 받았습니다: "),
        );
        Some(match event {
            Event::PlayerCard { .. } | Event::DealerCard { .. } if scene.is_dealing => return None,
            Event::Shuffled => Line::new(
                say!(
                    language,
                    "The dealer shuffles.",
                    "딜러가 카드를 셔플합니다."
                ),
                Tone::Cool,
            ),
            Event::DiscardsShuffled => Line::new(
                say!(
                    language,
                    "The deck has run out, so the dealer shuffles the discards.",
                    "덱이 바닥나서 딜러가 버린 카드를 셔플합니다."
                ),
                Tone::Cool,
            ),
            Event::PlayerCard { place, card, .. } => {
                let hand = self
                    .which_hand(scene, place)
                    .map(|hand| format!("{hand}에 "))
                    .unwrap_or_default();
                let opening = language.pick([
                    self.does(scene, place, "get") + " ",
                    self.label(scene, place.seat) + &hand,
                ]);
                got(opening, card, received, self.hand(scene.hand(place), 0))
            }
            Event::DealerCard { card, .. } => got(
                say!(language, "Dealer draws ", "딜러가 "),
                card,
                received,
                dealer(),
            ),
            Event::HoleCardShown { card, .. } => got(
                say!(language, "Dealer turns over ", "딜러가 "),
                card,
                say!(language, ": ", "를 공개했습니다: "),
                dealer(),
            ),
            Event::Peeked if scene.rule.could_be_blackjack(&scene.dealer.cards) => {
                Line::plain(say!(
                    language,
                    "The dealer peeks: no blackjack.",
                    "딜러가 홀 카드를 확인했습니다. 블랙잭이 아닙니다."
                ))
            }
            Event::Acted {
                place,
                action,
                stake,
                free,
            } => Line::plain(self.acted(scene, place, action, stake, free > Chips::ZERO)),
            Event::InsuranceSettled { seat, net } => self.side_result(
                scene,
                seat,
                &say!(language, "insurance", "인슈어런스"),
                None,
                net,
            ),
            Event::SideBetSettled {
                seat,
                bet,
                prize,
                net,
                ..
            } => self.side_result(scene, seat, scene.rule.side_bet_names.get(bet)?, prize, net),
            Event::Void => Line::new(
                say!(
                    language,
                    "No cards are left, so the round is void and all stakes come back.",
                    "남은 카드가 없어 이번 판은 무효입니다. 베팅은 모두 돌려드립니다."
                ),
                Tone::Bad,
            ),
            Event::Bet { .. } | Event::HoleCardDealt | Event::Peeked | Event::Settled { .. } => {
                return None;
            }
        })
    }

    /// An English subject with its verb: "You hit", "Hand 2 hits" or "Ann hits".
    fn does(self, scene: &Scene, place: Place, verb: &str) -> String {
        let is_you = scene.you == Some(place.seat) && self.which_hand(scene, place).is_none();
        format!(
            "{} {verb}{}",
            self.owner(scene, place),
            if is_you { "" } else { "s" }
        )
    }

    /// The same for what a player does with all of their hands.
    fn seat_does(self, scene: &Scene, seat: usize, verb: &str) -> String {
        format!(
            "{} {verb}{}",
            self.name(scene, seat),
            if scene.you == Some(seat) { "" } else { "s" }
        )
    }

    fn acted(
        self,
        scene: &Scene,
        place: Place,
        action: Action,
        stake: Chips,
        is_free: bool,
    ) -> String {
        let (verb, is_whole_seat) = (
            action.to_string(),
            matches!(action, Action::Split | Action::Insure | Action::Decline),
        );
        let subject = if is_whole_seat {
            self.seat_does(scene, place.seat, &verb)
        } else {
            self.does(scene, place, &verb)
        };
        let hand = self
            .which_hand(scene, place)
            .filter(|_| !is_whole_seat)
            .map(|hand| format!("{hand}에서 "))
            .unwrap_or_default();
        let (label, action_name) = (self.label(scene, place.seat) + &hand, self.say(&action));
        self.language.pick(match action {
            Action::Insure => [
                format!("{subject} for {stake}."),
                format!("{label}인슈어런스에 {stake}칩을 걸었습니다."),
            ],
            _ if is_free => [
                format!("{subject}, on the house."),
                format!("{label}무료로 {action_name}했습니다."),
            ],
            _ => [
                format!("{subject}."),
                format!("{label}{action_name}했습니다."),
            ],
        })
    }

    /// How insurance or a side bet went.
    fn side_result(
        self,
        scene: &Scene,
        seat: usize,
        bet: &str,
        prize: Option<Prize>,
        net: Chips,
    ) -> Line {
        let prize = prize
            .map(|prize| format!(" ({}, {})", prize.name(self.language), prize.pays()))
            .unwrap_or_default();
        if net == Chips::ZERO {
            let subject = self.seat_does(scene, seat, "break");
            let label = self.label(scene, seat);
            return Line::plain(self.language.pick([
                format!("{subject} even on {bet}{prize}."),
                format!("{label}{bet}에서는 본전입니다{prize}."),
            ]));
        }
        let (verb, korean, amount, tone) = if net > Chips::ZERO {
            ("win", "땄습니다", net, Tone::Good)
        } else {
            ("lose", "잃었습니다", -net, Tone::Bad)
        };
        let (subject, label) = (self.seat_does(scene, seat, verb), self.label(scene, seat));
        Line::new(
            self.language.pick([
                format!("{subject} {amount} on {bet}{prize}."),
                format!("{label}{bet}에서 {amount}칩을 {korean}{prize}."),
            ]),
            tone,
        )
    }

    fn goodbye(self, summaries: &[Summary]) -> Vec<Line> {
        let mut lines = vec![Line::new(
            say!(self.language, "Summary", "오늘의 결과"),
            Tone::Strong,
        )];
        for Summary {
            name,
            tally,
            chips,
            ledger,
        } in summaries
        {
            let (rounds, s, tally) = (tally.rounds(), plural(tally.rounds()), self.tally(*tally));
            let left = chips.map_or_else(String::new, |(chips, net)| {
                say!(
                    self.language,
                    " Chips: {chips} ({net:+}).",
                    " 보유 {chips}칩({net:+}칩)."
                )
            });
            lines.push(Line::plain(self.language.pick([
                format!("{name}: {rounds} round{s}, {tally}.{left}"),
                format!("{name}: {rounds}판, {tally}.{left}"),
            ])));
            lines.extend(
                ledger
                    .iter()
                    .flat_map(|ledger| self.ledger(ledger, chips.is_some())),
            );
        }
        lines.push(Line::plain(say!(
            self.language,
            "Thanks for playing.",
            "함께해 주셔서 고맙습니다."
        )));
        lines
    }
}

pub(crate) fn outcome_tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Win => Tone::Good,
        Outcome::Lose => Tone::Bad,
        Outcome::Push => Tone::Strong,
    }
}
