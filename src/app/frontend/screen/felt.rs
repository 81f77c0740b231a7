//! The felt: the dealer, the rules in print, the result, and the players' hands.

use itertools::Itertools;

use super::cards::{CardSize, fan};
use super::chips::stack;
use crate::app::frontend::narration::outcome_tone;
use crate::app::session::scene::{HandView, Purpose, Scene, SeatView};
use crate::app::text::{Line, Locale, Tone, beside, capitalised, flowed, side_by_side, width_of};
use crate::game::Place;
use crate::language::say;
use crate::model::{Card, Chips, Reason};

pub(super) struct Felt<'a> {
    pub scene: &'a Scene,
    pub words: Locale,
    pub width: usize,
    /// A card to count, which is all that is shown.
    pub flash: Option<(usize, Card)>,
}

impl Felt<'_> {
    /// Exactly `height` lines, with the largest cards that fit in them.
    pub fn lines(&self, height: usize) -> Vec<Line> {
        let layouts = CardSize::LARGEST_FIRST
            .into_iter()
            .cartesian_product([true, false]);
        let layouts = layouts
            .filter(|&(size, prints)| prints || matches!(size, CardSize::Medium | CardSize::Small));
        let fits = |parts: &Vec<Vec<Line>>| {
            parts.concat().len() <= height && width_of(&parts.concat()) <= self.width
        };
        let parts = layouts
            .map(|(size, prints)| self.parts(size, prints))
            .find(fits)
            .unwrap_or_else(|| self.cropped(height));
        let spare = height.saturating_sub(parts.concat().len());
        let gap = vec![Line::default(); (spare / (parts.len() + 1)).min(2)];
        let lines = parts
            .into_iter()
            .flat_map(|part| [gap.clone(), part])
            .flatten()
            .collect_vec();
        let top = vec![Line::default(); height.saturating_sub(lines.len() + gap.len()) / 2];
        let rows = top
            .into_iter()
            .chain(lines)
            .chain(std::iter::repeat(Line::default()));
        rows.take(height)
            .map(|line| line.centred(self.width).on_felt(self.width))
            .collect()
    }

    fn parts(&self, size: CardSize, prints: bool) -> Vec<Vec<Line>> {
        if let Some((number, card)) = self.flash {
            // Each card lands a little apart from the last, so that two alike can be told from one.
            let offset = vec![Line::default().padded(6 * (number % 3))];
            let card = beside(
                &[
                    offset,
                    fan(&[Some(card)], size, self.width, self.words),
                    vec![Line::default().padded(12 - 6 * (number % 3))],
                ],
                0,
            );
            return vec![card];
        }
        let facts = self
            .scene
            .rule
            .notable_facts()
            .into_iter()
            .map(|fact| Line::new(capitalised(&fact), Tone::Print));
        let print = if prints {
            flowed(
                facts,
                if self.words.is_ascii {
                    "  -  "
                } else {
                    "  ·  "
                },
                self.width - 2,
            )
        } else {
            Vec::new()
        };
        vec![
            self.dealer(size),
            [print, vec![self.banner()]].concat(),
            self.hands(size),
            self.seats(),
        ]
    }

    /// For a table with more hands than lines: the dealer, and the hands around the one in play.
    fn cropped(&self, height: usize) -> Vec<Vec<Line>> {
        let (dealer, hands) = (
            self.dealer(CardSize::Small),
            self.places()
                .map(|place| self.hand(place, CardSize::Small))
                .collect_vec(),
        );
        let (room, active) = (
            height.saturating_sub(dealer.len()),
            self.places()
                .position(|place| Some(place) == self.scene.active),
        );
        let end = hands[..active.map_or(0, |active| active + 1)]
            .concat()
            .len();
        let hands = beside(&[hands.concat()], 0)
            .into_iter()
            .skip(end.saturating_sub(room))
            .take(room);
        vec![dealer, hands.collect()]
    }

    fn dealer(&self, size: CardSize) -> Vec<Line> {
        let (dealer, hidden) = (&self.scene.dealer, self.scene.hidden_cards);
        let cards = dealer
            .cards
            .iter()
            .copied()
            .map(Some)
            .chain(std::iter::repeat_n(None, hidden))
            .collect_vec();
        let name = if cards.is_empty() && self.scene.purpose != Purpose::Play {
            String::new()
        } else {
            self.words.dealer()
        };
        let (label, cards) = (
            Line::new(name, Tone::Strong),
            fan(&cards, size, self.width - 2, self.words),
        );
        let score = Line::plain(
            dealer
                .score
                .map(|_| format!("  {}", self.words.score(dealer)))
                .unwrap_or_default(),
        );
        match size {
            CardSize::Small => label
                .join(score)
                .then("  ", Tone::Plain)
                .join(cards[0].clone())
                .wrapped(self.width),
            _ => [vec![label.join(score)], cards].concat(),
        }
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.scene
            .seats
            .iter()
            .enumerate()
            .flat_map(|(seat, view)| (0..view.hands.len()).map(move |hand| Place { seat, hand }))
    }

    /// The hands side by side, in as many rows as that takes.
    fn hands(&self, size: CardSize) -> Vec<Line> {
        let blocks = self
            .places()
            .map(|place| self.hand(place, size))
            .collect_vec();
        if size == CardSize::Small {
            return beside(&[blocks.concat()], 0);
        }
        let mut rows: Vec<Vec<Vec<Line>>> = vec![Vec::new()];
        for block in blocks {
            match rows.last_mut().filter(|row| {
                row.iter()
                    .chain([&block])
                    .map(|block| width_of(block) + 3)
                    .sum::<usize>()
                    <= self.width + 3
            }) {
                Some(row) => row.push(block),
                None => rows.push(vec![block]),
            }
        }
        let mut lines = rows
            .iter()
            .flat_map(|row| side_by_side(row, 3))
            .collect_vec();
        // An empty table keeps the room that a hand will take.
        lines.resize(
            lines.len().max(fan(&[], size, 0, self.words).len() + 1),
            Line::default(),
        );
        lines
    }

    fn hand(&self, place: Place, size: CardSize) -> Vec<Line> {
        let (words, hand, count) = (self.words, self.scene.hand(place), self.places().count());
        let mark = if count > 1 && self.scene.active == Some(place) {
            Line::new(">", Tone::Lit).then(" ", Tone::Plain)
        } else {
            Line::default()
        };
        let owner = mark
            .then(words.owner(self.scene, place), Tone::Strong)
            .then(format!("  {}", words.score(hand)), Tone::Plain);
        let cards = fan(
            &hand.cards.iter().copied().map(Some).collect_vec(),
            size,
            (self.width / count.min(4)).saturating_sub(7),
            words,
        );
        let is_staked =
            self.scene.rule.has_chips && !matches!(self.scene.purpose, Purpose::Drill(_));
        let note = self.note(hand, is_staked);
        let with_note = |line: Line| {
            note.clone()
                .map_or(line.clone(), |note| line.then(", ", Tone::Plain).join(note))
        };
        if size == CardSize::Small {
            return with_note(owner)
                .then("  ", Tone::Plain)
                .join(cards[0].clone())
                .wrapped(self.width);
        }
        let chips = is_staked.then(|| stack(hand.stake, cards.len(), words.is_ascii));
        let picture = beside(&[cards].into_iter().chain(chips).collect_vec(), 1);
        if count == 1 {
            [vec![with_note(owner)], picture].concat()
        } else {
            [vec![owner], picture, Vec::from_iter(note)].concat()
        }
    }

    /// A hand's result once it has one, and until then its stake.
    fn note(&self, hand: &HandView, is_staked: bool) -> Option<Line> {
        match hand.result {
            Some((verdict, net)) => {
                let net = if is_staked && net != Chips::ZERO {
                    format!(" {net:+}")
                } else {
                    String::new()
                };
                Some(Line::new(
                    self.words.outcome(verdict.outcome()) + &net,
                    outcome_tone(verdict.outcome()),
                ))
            }
            None if is_staked => Some(Line::plain(self.words.stake(hand))),
            None => self.words.stage(hand).map(Line::plain),
        }
    }

    /// How the round went for a lone player.
    fn banner(&self) -> Line {
        let seat = self.scene.you.and_then(|seat| self.scene.seats.get(seat));
        let Some(seat) = seat.filter(|seat| {
            !seat.hands.is_empty() && seat.hands.iter().all(|hand| hand.result.is_some())
        }) else {
            return Line::default();
        };
        let (language, net) = (self.words.language, seat.net());
        let is = |reason| matches!(seat.hands[..], [HandView { result: Some((verdict, _)), .. }] if verdict.reason() == reason);
        let (words, tone) = match net.hundredths() {
            1.. if is(Reason::Blackjack) && seat.side_results.is_empty() => {
                (say!(language, "BLACKJACK!", "블랙잭!"), Tone::Gold)
            }
            1.. => (say!(language, "YOU WIN", "이겼습니다"), Tone::Gold),
            0 => (say!(language, "EVEN", "비겼습니다"), Tone::Slate),
            ..0 => (say!(language, "YOU LOSE", "졌습니다"), Tone::Slate),
        };
        let amount = if self.scene.rule.has_chips && net != Chips::ZERO {
            say!(language, "  {net:+}", "  {net:+}칩")
        } else {
            String::new()
        };
        Line::new(format!("    {words}{amount}    "), tone)
    }

    /// Each player's chips or tally, and any bets on the side.
    fn seats(&self) -> Vec<Line> {
        let (words, language, is_alone) =
            (self.words, self.words.language, self.scene.seats.len() == 1);
        let seat = |(number, view): (usize, &SeatView)| {
            let SeatView {
                chips,
                tally,
                insurance,
                ..
            } = view;
            let (name, held) = (
                words.name(self.scene, number),
                say!(language, "{chips} chips", "{chips}칩"),
            );
            let held = [
                self.scene.rule.has_chips.then_some(held),
                (is_alone || !self.scene.rule.has_chips).then(|| words.tally(*tally)),
            ];
            let sides = self
                .scene
                .rule
                .side_bet_names
                .iter()
                .zip(view.side_stakes_down())
                .filter(|(_, stake)| *stake > Chips::ZERO)
                .map(|(bet, stake)| (bet.clone(), stake));
            let sides = sides
                .chain(insurance.map(|stake| (say!(language, "insurance", "인슈어런스"), stake)));
            let sides = sides.map(|(bet, stake)| {
                Line::new(
                    say!(language, "{stake} on {bet}", "{bet} {stake}칩"),
                    Tone::Warm,
                )
            });
            let held = held
                .into_iter()
                .flatten()
                .enumerate()
                .map(move |(place, held)| {
                    Line::plain(if place == 0 {
                        format!("{name}: {held}")
                    } else {
                        held
                    })
                });
            held.chain(sides).collect_vec()
        };
        let seats = self
            .scene
            .seats
            .iter()
            .enumerate()
            .filter(|_| !matches!(self.scene.purpose, Purpose::Drill(_)));
        flowed(seats.flat_map(seat), "   ", self.width)
    }
}
