//! The cards on the table, in the richest form that fits.

use super::drawing::{Pen, flowed, side_by_side, width_of};
use super::terminal::Size;
use crate::language::say;
use crate::play::Place;
use crate::ui::scene::{HandView, SeatView};
use crate::ui::words::outcome_tone;
use crate::ui::{Line, Scene, Tone, Words};

/// The rows that are always left for messages.
const FEWEST_MESSAGES: usize = 2;

pub(super) struct Felt<'a> {
    pub words: Words,
    pub scene: &'a Scene,
}

/// How much a written hand says.
#[derive(Clone, Copy)]
enum Detail {
    Full,
    /// Cards, total and result.
    Short,
    /// Only the active hand shows its cards.
    Totals,
}

impl Felt<'_> {
    /// The table within `room`, which it shares with this many rows of `messages`.
    pub fn lines(&self, room: Size, messages: usize) -> Vec<Line> {
        let width = room.width;
        let leaves = |rows: usize| {
            move |lines: &Vec<Line>| width_of(lines) <= width && lines.len() + rows <= room.height
        };
        let centred =
            |lines: Vec<Line>| lines.into_iter().map(|line| line.centred(width)).collect::<Vec<_>>();
        let dealer = centred(self.drawn_dealer(width_of(&self.drawn_dealer(false)) > width));
        let under_dealer = |seats: Vec<Line>| {
            [1, 0].map(|gap| [dealer.clone(), vec![Line::default(); gap], seats.clone()].concat())
        };
        let written = |detail| self.written_seats(detail, width).concat();

        let spacings = [(false, 4), (true, 3), (true, 1)].into_iter();
        let drawn = spacings
            .flat_map(|(is_overlapped, gap)| under_dealer(centred(self.drawn_seats(is_overlapped, gap))));
        let half_drawn =
            under_dealer(written(Detail::Full)).into_iter().filter(leaves(messages.max(FEWEST_MESSAGES)));
        let compact = [Detail::Full, Detail::Short, Detail::Totals]
            .map(|detail| [self.written_dealer(width), written(detail)].concat());
        let mut forms = drawn.chain(half_drawn).chain(compact);
        forms
            .find(leaves(FEWEST_MESSAGES))
            .unwrap_or_else(|| self.excerpt(width, room.height.saturating_sub(FEWEST_MESSAGES)))
    }

    fn pen(&self) -> Pen {
        Pen::of(self.words)
    }

    fn drawn_dealer(&self, is_overlapped: bool) -> Vec<Line> {
        let (dealer, hidden) = (&self.scene.dealer, self.scene.hidden_cards);
        let backs =
            if dealer.cards.is_empty() && self.scene.cards_to_deal == 0 { hidden.max(1) } else { hidden };
        let cards: Vec<_> =
            dealer.cards.iter().copied().map(Some).chain(std::iter::repeat_n(None, backs)).collect();
        let score = dealer.score.map_or_else(String::new, |_| format!("  {}", self.words.score(dealer)));
        let label = Line::new(self.words.dealer(), Tone::Strong).then(score, Tone::Plain);
        [vec![label], self.pen().cards(&cards, is_overlapped)].concat()
    }

    fn drawn_seats(&self, is_overlapped: bool, gap: usize) -> Vec<Line> {
        let seat = |(seat, view): (usize, &SeatView)| {
            let hand = |(hand, view): (usize, &HandView)| {
                let cards: Vec<_> = view.cards.iter().copied().map(Some).collect();
                [self.pen().cards(&cards, is_overlapped), vec![self.caption(Place { seat, hand })]].concat()
            };
            let mut hands: Vec<_> = view.hands.iter().enumerate().map(hand).collect();
            hands.extend(hands.is_empty().then(|| vec![Line::default(); 6]));
            [
                side_by_side(&hands, gap),
                vec![self.name(seat).then(format!("  {}", self.purse(view)), Tone::Plain)],
            ]
            .concat()
        };
        side_by_side(&self.scene.seats.iter().enumerate().map(seat).collect::<Vec<_>>(), gap + 1)
    }

    fn written_dealer(&self, width: usize) -> Vec<Line> {
        let label = Line::new(format!("  {}  ", self.words.dealer()), Tone::Strong);
        label.join(self.words.hand(&self.scene.dealer, self.scene.hidden_cards)).wrapped(width)
    }

    /// The lines of each seat.
    fn written_seats(&self, detail: Detail, width: usize) -> Vec<Vec<Line>> {
        let seats = || self.scene.seats.iter().enumerate();
        let names = seats().map(|(seat, _)| self.name(seat).width()).max().unwrap_or(0);
        let purse = |view: &SeatView| match detail {
            Detail::Full => self.purse(view),
            _ if self.scene.rule.has_chips => view.chips.to_string(),
            _ => format!("{}-{}-{}", view.tally.wins, view.tally.losses, view.tally.pushes),
        };
        let purses = seats().map(|(_, view)| Line::plain(purse(view)).width()).max().unwrap_or(0);
        let seat = |(seat, view): (usize, &SeatView)| {
            let head = self
                .marker(self.scene.active.is_some_and(|place| place.seat == seat))
                .join(self.name(seat))
                .padded(names + 4);
            let head = head.then(purse(view), Tone::Plain).padded((names + purses + 4).min(width));
            let hands = (0..view.hands.len()).map(|hand| self.written_hand(Place { seat, hand }, detail));
            let lines = flowed(
                [head].into_iter().chain(hands),
                &format!(" {} ", self.pen().down),
                width.saturating_sub(4),
            );
            lines
                .into_iter()
                .enumerate()
                .map(|(row, line)| Line::default().padded(if row == 0 { 0 } else { 4 }).join(line))
                .collect()
        };
        seats().map(seat).collect()
    }

    fn written_hand(&self, place: Place, detail: Detail) -> Line {
        let (hand, is_active) = (self.scene.hand(place), self.scene.active == Some(place));
        let cards = self.words.cards(&hand.cards, 0).then(" ", Tone::Plain);
        let total =
            Line::plain(hand.score.map_or_else(|| "(-)".to_owned(), |score| format!("({})", score.total())));
        let net = hand.result.map_or_else(Line::default, |(verdict, net)| {
            Line::new(format!(" {net:+}"), outcome_tone(verdict.outcome()))
        });
        match detail {
            Detail::Full => cards.then(" ", Tone::Plain).join(self.caption(place)),
            _ if is_active => self.marker(true).join(cards).join(total),
            Detail::Short => cards.join(total).join(net),
            Detail::Totals => total.join(net),
        }
    }

    /// As many seats as fit, from the active one on, and how many don't.
    fn excerpt(&self, width: usize, rows: usize) -> Vec<Line> {
        let (mut lines, seats) = (self.written_dealer(width), self.written_seats(Detail::Totals, width));
        let mut others = seats.len();
        for seat in
            seats.iter().cycle().skip(self.scene.active.map_or(0, |place| place.seat)).take(seats.len())
        {
            if others < seats.len() && lines.len() + seat.len() >= rows {
                break;
            }
            lines.extend(seat.iter().cloned());
            others -= 1;
        }
        lines.extend((others > 0).then(|| {
            Line::plain(say!(
                self.words.language,
                "  ... and {others} more: [l] log",
                "  ... 외 {others}명: [l] 기록"
            ))
        }));
        lines
    }

    /// The score, then the stake or the result.
    fn caption(&self, place: Place) -> Line {
        let (hand, language, is_active) =
            (self.scene.hand(place), self.words.language, self.scene.active == Some(place));
        let marker = if is_active { self.marker(true) } else { Line::default() };
        let stake = hand.stake;
        let after = match hand.result {
            Some((verdict, net)) if self.scene.rule.has_chips && net.hundredths() != 0 => {
                Line::new(format!("{net:+}"), outcome_tone(verdict.outcome()))
            }
            Some((verdict, _)) => {
                Line::new(self.words.outcome(verdict.outcome()), outcome_tone(verdict.outcome()))
            }
            None if self.scene.rule.has_chips => Line::plain(say!(language, "bet {stake}", "베팅 {stake}")),
            None => Line::default(),
        };
        let gap = if hand.score.is_some() && after.width() > 0 { ", " } else { "" };
        marker
            .then(self.words.score(hand), if is_active { Tone::Strong } else { Tone::Plain })
            .then(gap, Tone::Plain)
            .join(after)
    }

    fn marker(&self, is_active: bool) -> Line {
        Line::new(format!("{} ", if is_active { self.pen().pointer } else { ' ' }), Tone::Advice)
    }

    fn name(&self, seat: usize) -> Line {
        Line::new(&self.scene.seats[seat].name, Tone::Strong)
    }

    fn purse(&self, &SeatView { chips, tally, insurance, insurance_net, .. }: &SeatView) -> String {
        match insurance.filter(|_| insurance_net.is_none()) {
            _ if !self.scene.rule.has_chips => self.words.tally(tally),
            Some(stake) => {
                say!(self.words.language, "{chips} chips, insured {stake}", "칩 {chips}, 인슈어런스 {stake}")
            }
            None => say!(self.words.language, "{chips} chips", "칩 {chips}"),
        }
    }
}
