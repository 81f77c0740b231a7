//! Every hand that a rule tells apart, to ask it about.

use itertools::{Itertools, iproduct};

use crate::maths::tables::{CardClass, Composition, FreeShare, HandId, Spot, Stop, Tables};
use crate::model::{Hand, Judgement};
use crate::rule::{Action, Actions, Deal, Referee};

/// What each hand is counted as against the tables' work limit. It allows some 20,000 of them.
const HAND_WORK: usize = 200_000;

/// Its hands are watched, so a rule that tells more of them apart has the probe made again.
pub(super) struct Probe<'t> {
    pub referee: &'t Referee<'t>,
    /// Hands that have only hit, from the opening's size up, and split hands of two cards.
    pub hands: Vec<&'t Hand>,
    pub split: Vec<&'t Hand>,
    /// Hands that have doubled once or more, whether or not they were allowed to.
    pub doubled: Vec<&'t Hand>,
    /// What the dealer can show, pass through with two cards or more, and stand on.
    pub starts: Vec<&'t Hand>,
    pub dealers: Vec<&'t Hand>,
    pub finishes: Vec<&'t Hand>,
    /// Whether every card simply adds its points.
    pub adds_points: bool,
    pub scores_read_cards: bool,
}

impl<'t> Probe<'t> {
    pub fn new(tables: &'t mut Tables<'_>) -> Result<Self, Stop> {
        let (opening, empty) = (tables.referee.opening(), tables.referee.empty_hand());
        let start = tables.spot(&empty, &empty, FreeShare::default());
        let mut adds_points = true;
        let mut levels = |tables: &mut Tables<'_>, first: Vec<HandId>, most| {
            player_levels(tables, start, first, most, &mut adds_points)
        };
        let hands = levels(tables, vec![start.player], usize::MAX)?;
        let halves = empty.halves().map(|half| tables.players.id(&half)).into();
        let split = levels(tables, halves, 2)?.pop().unwrap_or_default();
        let mut doubled = vec![hands.get(1).cloned().unwrap_or_default()];
        for _ in 0..4 {
            let again = doubled[doubled.len() - 1]
                .iter()
                .map(|&hand| tables.players.changed(hand, Hand::double))
                .collect();
            doubled.push(levels(tables, again, 1)?.concat());
        }
        let mut dealers = vec![vec![start.dealer]];
        while let Some(last) = dealers.last().filter(|last| !last.is_empty()) {
            let is_dealt = dealers.len() > opening.dealer_cards();
            let drawing = last
                .iter()
                .copied()
                .filter(|&hand| !is_dealt || tables.dealer_hits(hand))
                .collect_vec();
            let next = iproduct!(drawing, tables.kinds.iter())
                .map(|(hand, kind)| tables.dealer_draws(hand, kind, Composition::EMPTY));
            let next = next.process_results(|next| next.unique().collect_vec())?;
            tables.spend(HAND_WORK * next.len())?;
            dealers.push(next);
        }
        tables.go_through_looks()?;
        let tables = &*tables;
        let players = |levels: &[Vec<HandId>]| {
            levels
                .iter()
                .flatten()
                .map(|&hand| tables.players.watched(hand))
                .collect_vec()
        };
        let dealer = |levels: &[Vec<HandId>]| {
            levels
                .iter()
                .flatten()
                .map(|&hand| tables.dealers.watched(hand))
                .collect_vec()
        };
        let dealt = dealer(&dealers[opening.dealer_cards()..]);
        Ok(Self {
            referee: tables.referee,
            hands: players(
                hands
                    .get(opening.count(Deal::Player) - 1..)
                    .unwrap_or_default(),
            ),
            split: players(&[split]),
            doubled: players(&doubled[1..]),
            starts: dealer(&dealers[opening.count(Deal::Up)..][..1]),
            dealers: dealt
                .iter()
                .copied()
                .filter(|hand| hand.size() >= 2 && !hand.is_bust())
                .collect(),
            finishes: dealt
                .into_iter()
                .filter(|hand| !tables.referee.dealer_hits(hand))
                .collect(),
            scores_read_cards: tables.reads_cards,
            adds_points: adds_points && !tables.kinds.reads.reads_table(),
        })
    }

    /// Each of `hands` against each start, with its moves, where it has a choice.
    pub fn choices(
        &self,
        hands: impl IntoIterator<Item = &'t Hand>,
        held: usize,
    ) -> Vec<Offered<'t>> {
        let offered = |(hand, &dealer)| {
            Some(Offered {
                hand,
                dealer,
                actions: self.referee.actions(hand, dealer, held).ok()?,
            })
        };
        iproduct!(hands, &self.starts)
            .filter_map(offered)
            .filter(|offered| offered.actions.needs_asking())
            .collect()
    }

    pub fn sized(&self, size: usize) -> impl Iterator<Item = &'t Hand> {
        self.hands
            .iter()
            .copied()
            .filter(move |hand| hand.size() == size)
    }

    /// The result of each of the `pairs`, as far as the rule gives one.
    pub fn results(
        &self,
        pairs: impl Iterator<Item = (&'t Hand, &'t Hand)>,
    ) -> impl Iterator<Item = Judgement> {
        pairs.filter_map(|(hand, dealer)| self.referee.judge(hand, dealer).ok())
    }
}

/// What one hand may do against one start.
#[derive(Clone, Copy)]
pub(super) struct Offered<'t> {
    pub hand: &'t Hand,
    pub dealer: &'t Hand,
    pub actions: Actions,
}

impl Offered<'_> {
    pub fn allows(&self, action: Action) -> bool {
        self.actions.contains(action)
    }
}

/// The hands that one more card makes of `first`, then two more, and so on up to `most`.
fn player_levels(
    tables: &mut Tables<'_>,
    start: Spot,
    first: Vec<HandId>,
    most: usize,
    adds_points: &mut bool,
) -> Result<Vec<Vec<HandId>>, Stop> {
    let (mut levels, faces) = (vec![first], tables.kinds.classes());
    while levels.len() <= most && !levels[levels.len() - 1].is_empty() {
        let mut next = Vec::new();
        for &player in &levels[levels.len() - 1] {
            let (score, size) = (
                tables.players[player].score(),
                tables.players[player].size(),
            );
            let suit_matters = size < 2 || tables.live_suit(player).is_some();
            let faces = faces.iter().map(|&face| {
                if suit_matters {
                    face
                } else {
                    CardClass::new(face.kind(), None)
                }
            });
            for face in faces.dedup().filter(|_| !score.is_bust()) {
                let hand = tables.player_draws(Spot { player, ..start }, face)?.player;
                *adds_points &= tables.players[hand].score()
                    == score.plus(tables.referee.points(tables.kinds.sample(face.kind())));
                next.push(hand);
            }
        }
        levels.push(next.into_iter().unique().collect());
        tables.spend(HAND_WORK * levels[levels.len() - 1].len())?;
    }
    Ok(levels.split_off(1))
}
