//! The news, told in sentences.

use super::{Words, plural};
use crate::language::say;
use crate::play::{Event, Place};
use crate::rule::Action;
use crate::table::{Chips, Outcome};
use crate::ui::session::Summary;
use crate::ui::{Line, News, Scene, Tone};

impl Words {
    /// The sentences for `news`. The news that is a view of the table has none.
    pub fn narrate(self, scene: &Scene, news: &News) -> Vec<Line> {
        match news {
            News::Event(event) => self.event(scene, *event).into_iter().collect(),
            News::Result(place, outcome, words) => self.result(scene, *place, *outcome, words),
            News::Hint(hint) => vec![self.hint(hint)],
            News::Mistake(place, mistake) => {
                let whose = if scene.seats.len() > 1 {
                    format!("{}: ", scene.seats[place.seat].name)
                } else {
                    String::new()
                };
                vec![Line::plain(whose).join(self.mistake(mistake, scene.hand(*place).stake))]
            }
            News::Notice(notice) => vec![Line::new(self.sentence(notice), Tone::Bad)],
            News::Goodbye(summaries) => self.goodbye(summaries),
            News::Welcome | News::NewRound | News::Dealt | News::Finished | News::Standings => Vec::new(),
        }
    }

    /// The player's name, and which hand if there are several.
    pub fn owner(self, scene: &Scene, place: Place) -> String {
        let (seat, number) = (&scene.seats[place.seat], place.hand + 1);
        let name = &seat.name;
        if seat.hands.len() > 1 {
            say!(self.language, "{name} (hand {number})", "{name} (핸드 {number})")
        } else {
            name.clone()
        }
    }

    fn event(self, scene: &Scene, event: Event) -> Option<Line> {
        let language = self.language;
        let got = |opening: String, card, hand| {
            Line::plain(opening).join(self.card(card)).then(": ", Tone::Plain).join(hand)
        };
        let dealer = || self.hand(&scene.dealer, scene.hidden_cards);
        Some(match event {
            Event::PlayerCard { .. } | Event::DealerCard { .. } if scene.is_dealing => return None,
            Event::Shuffled => {
                Line::new(say!(language, "The dealer shuffles.", "딜러가 카드를 섞습니다."), Tone::Cool)
            }
            Event::DiscardsShuffled => Line::new(
                say!(
                    language,
                    "The deck has run out, so the dealer shuffles the discards.",
                    "덱이 바닥나 딜러가 버린 카드를 섞습니다."
                ),
                Tone::Cool,
            ),
            Event::PlayerCard { place, card, .. } => {
                let owner = self.owner(scene, place);
                got(say!(language, "{owner} gets ", "{owner} 카드 "), card, self.hand(scene.hand(place), 0))
            }
            Event::DealerCard { card, .. } => {
                got(say!(language, "Dealer draws ", "딜러 카드 "), card, dealer())
            }
            Event::HoleCardShown { card, .. } => {
                got(say!(language, "Dealer turns over ", "딜러 카드 공개 "), card, dealer())
            }
            Event::Peeked if scene.rule.could_be_blackjack(&scene.dealer.cards) => Line::plain(say!(
                language,
                "The dealer peeks: no blackjack.",
                "딜러가 홀 카드를 확인합니다. 블랙잭이 아닙니다."
            )),
            Event::Acted { place, action, stake } => Line::plain(self.acted(scene, place, action, stake)),
            Event::InsuranceSettled { seat, net } => self.insurance_result(&scene.seats[seat].name, net),
            Event::Void => Line::new(
                say!(
                    language,
                    "No cards are left, so the round is void and all stakes come back.",
                    "남은 카드가 없어 이번 판은 무효입니다. 베팅은 모두 돌려드립니다."
                ),
                Tone::Bad,
            ),
            Event::Bet { .. } | Event::HoleCardDealt | Event::Peeked | Event::Settled { .. } => return None,
        })
    }

    fn acted(self, scene: &Scene, place: Place, action: Action, stake: Chips) -> String {
        let (language, name, owner) =
            (self.language, &scene.seats[place.seat].name, self.owner(scene, place));
        match action {
            Action::Hit => say!(language, "{owner} hits.", "{owner}: 히트."),
            Action::Stand => say!(language, "{owner} stands.", "{owner}: 스탠드."),
            Action::Double => say!(language, "{owner} doubles.", "{owner}: 더블."),
            Action::Split => say!(language, "{name} splits.", "{name}: 스플릿."),
            Action::Surrender => say!(language, "{owner} surrenders.", "{owner}: 서렌더."),
            Action::Insure => say!(language, "{name} insures for {stake}.", "{name}: 인슈어런스 {stake}."),
            Action::Decline => say!(language, "{name} declines.", "{name}: 거절."),
        }
    }

    fn insurance_result(self, name: &str, net: Chips) -> Line {
        let lost = -net;
        if net > Chips::ZERO {
            return Line::new(
                say!(self.language, "{name} wins {net} on insurance.", "{name} 인슈어런스 적중 ({net:+})."),
                Tone::Good,
            );
        }
        Line::new(
            say!(self.language, "{name} loses {lost} on insurance.", "{name} 인슈어런스 실패 ({net:+})."),
            Tone::Bad,
        )
    }

    fn result(self, scene: &Scene, place: Place, outcome: Outcome, words: &str) -> Vec<Line> {
        let number = place.hand + 1;
        let is_split = scene.seats[place.seat].hands.len() > 1;
        let label = if is_split {
            say!(self.language, "Hand {number}: ", "핸드 {number}: ")
        } else {
            String::new()
        };
        words.lines().map(|line| Line::plain(&label).then(line, outcome_tone(outcome))).collect()
    }

    fn goodbye(self, summaries: &[Summary]) -> Vec<Line> {
        let mut lines = vec![Line::new(say!(self.language, "Summary", "오늘의 결과"), Tone::Strong)];
        for Summary { name, tally, chips, ledger } in summaries {
            let (rounds, s, tally) = (tally.rounds(), plural(tally.rounds()), self.tally(*tally));
            let chips = chips.map_or_else(String::new, |(chips, net)| {
                say!(self.language, " Chips: {chips} ({net:+}).", " 칩 {chips} ({net:+}).")
            });
            lines.push(Line::plain(say!(
                self.language,
                "{name}: {rounds} round{s}, {tally}.{chips}",
                "{name}: {rounds}판, {tally}.{chips}"
            )));
            lines.extend(ledger.iter().flat_map(|ledger| self.ledger(ledger)));
        }
        lines.push(Line::plain(say!(self.language, "Thanks for playing.", "함께해 주셔서 고맙습니다.")));
        lines
    }
}

pub(in crate::ui) fn outcome_tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Win => Tone::Good,
        Outcome::Lose => Tone::Bad,
        Outcome::Push => Tone::Strong,
    }
}
