//! The tables themselves, filled in as they are read.

use rustc_hash::FxHashMap;

use super::hands::Hands;
use super::{
    CardClass, Composition, FreeShare, HandId, Kinds, RuleReads, Spot, SpotIndex, UpCards,
};
use crate::maths::rule_table::live_suit;
use crate::model::{Hand, Judgement, Payer, Ratio, Suit, Verdict};
use crate::rule::{Action, Actions, Offer, Referee, RuleError};

/// The most work that one attempt may take, in units of about a nanosecond, when the target is 21
/// or less. An ordinary game takes a fiftieth of it.
const WORK_LIMIT: f64 = 4e9;
/// How much more is allowed for each point of the target over 21. The hands of the two sides
/// together multiply about this fast.
const WORK_GROWTH: f64 = 1.4;
/// The most pairs of a player's hand and a dealer's to keep answers for: about 120 MB.
const MAX_PAIRS: usize = 20_000_000;

/// Why an attempt was given up.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The rule looked at something that the tables had merged away.
    LookedCloser,
    TooLarge,
    Broken(RuleError),
}

impl From<RuleError> for Stop {
    fn from(error: RuleError) -> Self {
        Self::Broken(error)
    }
}

/// What a hand may do, for a player with as few hands as it allows, and who would pay for it.
#[derive(Clone, Copy)]
pub(crate) struct Moves {
    pub actions: Actions,
    pub pays_double: Payer,
    pub pays_split: Payer,
}

/// How a hand ends against one of the dealer's.
#[derive(Clone, Copy)]
pub(crate) struct Ruling {
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the coach reads it")
    )]
    pub verdict: Verdict,
    pub ratio: Ratio,
    /// The ratio as a number.
    pub pays: f64,
}

/// What is known of one player's hand against one dealer's.
#[derive(Clone, Copy, Default)]
struct Pair {
    can_judge: Option<bool>,
    ruling: Option<u16>,
}

pub(crate) struct Tables<'r> {
    pub referee: &'r Referee<'r>,
    pub kinds: Kinds,
    pub players: Hands,
    pub dealers: Hands,
    /// Whether the rule has read something that no table can hold, so that answers are estimates.
    pub reads_cards: bool,
    /// Whether the dealer has replied to any hit.
    pub met_replies: bool,
    learned: RuleReads,
    work_left: f64,
    /// Whether the rule has been asked anything since its looks were last gone through.
    has_asked: bool,
    moves: FxHashMap<(HandId, HandId), Moves>,
    /// By the player's hand, then the dealer's.
    pairs: Vec<Vec<Pair>>,
    pairs_kept: usize,
    rulings: Vec<Ruling>,
    ruling_ids: FxHashMap<(Verdict, u64), u16>,
}

/// Runs `task` on fresh tables, again and again until the rule shows no new `reads`.
pub(crate) fn study<'r, T>(
    referee: &'r Referee<'r>,
    reads: &mut RuleReads,
    mut task: impl FnMut(&mut Tables<'r>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    loop {
        let mut tables = Tables::new(referee, reads.clone());
        let result = task(&mut tables);
        if tables.go_through_looks().is_ok() {
            return result;
        }
        *reads = tables.learned;
    }
}

impl<'r> Tables<'r> {
    fn new(referee: &'r Referee<'r>, reads: RuleReads) -> Self {
        let kinds = Kinds::new(referee, reads.clone());
        Self {
            referee,
            players: Hands::new(&kinds, reads.of(crate::maths::rule_table::Side::Player)),
            dealers: Hands::new(&kinds, reads.of(crate::maths::rule_table::Side::Dealer)),
            kinds,
            reads_cards: false,
            met_replies: false,
            learned: reads,
            work_left: WORK_LIMIT * WORK_GROWTH.powi(referee.target().saturating_sub(21).into()),
            has_asked: false,
            moves: FxHashMap::default(),
            pairs: Vec::new(),
            pairs_kept: 0,
            rulings: Vec::new(),
            ruling_ids: FxHashMap::default(),
        }
    }

    /// Counts `work`, in about nanoseconds, and says whether the attempt is still worth going on with.
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        if self.has_asked {
            self.go_through_looks()?;
        }
        self.work_left -= work as f64;
        if self.work_left < 0.0 || self.pairs_kept > MAX_PAIRS {
            Err(Stop::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Fails if the rule has looked at anything that these tables merge away.
    pub fn go_through_looks(&mut self) -> Result<(), Stop> {
        self.has_asked = false;
        for (hands, at_dealer) in [
            (&self.players, crate::maths::rule_table::Side::Player),
            (&self.dealers, crate::maths::rule_table::Side::Dealer),
        ] {
            for look in hands.watch.take() {
                if RuleReads::can_follow(look, at_dealer) {
                    self.learned.learn(look, at_dealer);
                } else {
                    self.reads_cards = true;
                }
            }
        }
        if self.learned == self.kinds.reads {
            Ok(())
        } else {
            Err(Stop::LookedCloser)
        }
    }

    pub fn index(&self) -> SpotIndex {
        SpotIndex {
            kinds: self.kinds.clone(),
            players: self.players.ids.clone(),
            dealers: self.dealers.ids.clone(),
        }
    }

    /// The spot of two real hands.
    pub fn spot(&mut self, hand: &Hand, dealer: &Hand, free: FreeShare) -> Spot {
        let (player, up_cards) = (self.players.id(hand), UpCards::of(dealer, &self.kinds));
        let dealer = self.dealers.id(dealer);
        self.holding(
            Spot {
                player,
                dealer,
                free,
                up_cards,
            },
            player,
        )
    }

    /// `spot` with another hand for the player.
    pub fn holding(&self, spot: Spot, player: HandId) -> Spot {
        spot.holding(player, &self.players[player], &self.kinds)
    }

    /// The suit that the next card must have to keep the player's hand of one suit, if that matters.
    pub fn live_suit(&self, player: HandId) -> Option<Suit> {
        self.kinds.reads.reads_suits().then(|| {
            live_suit(
                &self.players[player],
                self.kinds.reads.of(crate::maths::rule_table::Side::Player),
            )
        })?
    }

    pub fn player_draws(&mut self, spot: Spot, face: CardClass) -> Result<Spot, RuleError> {
        let context = self.dealers.context(spot.dealer);
        let player = self
            .players
            .draw(self.referee, spot.player, face, context)?;
        Ok(self.holding(spot, player))
    }

    /// The dealer's hand with one more card, when the player's hand holds `context`.
    pub fn dealer_draws(
        &mut self,
        dealer: HandId,
        kind: usize,
        context: Composition,
    ) -> Result<HandId, RuleError> {
        self.dealers
            .draw(self.referee, dealer, CardClass::new(kind, None), context)
    }

    pub fn dealer_draws_all(
        &mut self,
        dealer: HandId,
        kinds: &[usize],
        context: Composition,
    ) -> Result<HandId, RuleError> {
        kinds.iter().try_fold(dealer, |dealer, &kind| {
            self.dealer_draws(dealer, kind, context)
        })
    }

    /// The spot once the player has doubled, and before the card.
    pub fn doubled(&mut self, spot: Spot) -> Result<Spot, RuleError> {
        let free = spot.free.doubled(self.moves(spot)?.pays_double);
        let player = self.players.changed(spot.player, Hand::double);
        Ok(self.holding(Spot { free, ..spot }, player))
    }

    pub fn surrendered(&mut self, spot: Spot) -> Spot {
        let (hand, dealer) = self.watched(spot);
        let when = self.referee.kind_of_surrender(hand, dealer);
        let player = self
            .players
            .changed(spot.player, |hand| hand.surrender(when));
        self.holding(spot, player)
    }

    pub fn moves(&mut self, spot: Spot) -> Result<Moves, RuleError> {
        if let Some(&known) = self.moves.get(&(spot.player, spot.dealer)) {
            return Ok(known);
        }
        let (hand, dealer) = self.watched(spot);
        let actions = self.referee.actions(
            hand,
            dealer,
            1 + usize::from(self.players[spot.player].is_split()),
        )?;
        let payer = |action| {
            if actions.contains(action) {
                self.referee.payer(action, hand, dealer)
            } else {
                Payer::Player
            }
        };
        let moves = Moves {
            actions,
            pays_double: payer(Action::Double),
            pays_split: payer(Action::Split),
        };
        self.moves.insert((spot.player, spot.dealer), moves);
        self.has_asked = true;
        Ok(moves)
    }

    pub fn offers(&self, offer: Offer, spot: Spot) -> bool {
        let (hand, dealer) = self.watched(spot);
        let shown = self
            .dealers
            .shown(spot.dealer, self.players.context(spot.player));
        self.referee.offers(offer, hand, dealer, &shown)
    }

    pub fn dealer_replies(&mut self, spot: Spot) -> bool {
        let (hand, dealer) = self.watched(spot);
        let replies = self.referee.dealer_replies(hand, dealer);
        self.met_replies |= replies;
        replies
    }

    pub fn dealer_hits(&mut self, dealer: HandId) -> bool {
        self.has_asked = true;
        self.referee.dealer_hits(self.dealers.watched(dealer))
    }

    /// Whether the player's hand is judged now, whatever the dealer would draw.
    pub fn can_judge(&mut self, player: HandId, dealer: HandId) -> bool {
        if let Some(known) = self.pair(player, dealer).can_judge {
            return known;
        }
        // The cards on the table matter only to a dealer who could yet make a blackjack.
        let is_one_card = self.dealers[dealer].size() == 1;
        let shown = if is_one_card {
            self.dealers.shown(dealer, self.players.context(player))
        } else {
            Vec::new()
        };
        let can_judge = self.referee.can_judge(
            self.players.watched(player),
            self.dealers.watched(dealer),
            &shown,
        );
        self.has_asked = true;
        *self.pair(player, dealer).can_judge.insert(can_judge)
    }

    pub fn ruling(&mut self, player: HandId, dealer: HandId) -> Result<Ruling, Stop> {
        if let Some(known) = self.pair(player, dealer).ruling {
            return Ok(self.rulings[usize::from(known)]);
        }
        let Judgement { verdict, ratio } = self
            .referee
            .judge(self.players.watched(player), self.dealers.watched(dealer))?;
        let ruling = Ruling {
            verdict,
            ratio,
            pays: ratio.value().ok_or(RuleError::Payout)?,
        };
        let next_id = self.rulings.len().try_into().map_err(|_| Stop::TooLarge)?;
        let id = *self
            .ruling_ids
            .entry((verdict, ruling.pays.to_bits()))
            .or_insert(next_id);
        self.rulings.extend((id == next_id).then_some(ruling));
        (self.pair(player, dealer).ruling, self.has_asked) = (Some(id), true);
        Ok(ruling)
    }

    fn watched(&self, spot: Spot) -> (&Hand, &Hand) {
        (
            self.players.watched(spot.player),
            self.dealers.watched(spot.dealer),
        )
    }

    fn pair(&mut self, player: HandId, dealer: HandId) -> &mut Pair {
        if self.pairs.len() <= player.index() {
            self.pairs.resize_with(player.index() + 1, Vec::new);
        }
        let row = &mut self.pairs[player.index()];
        if row.len() <= dealer.index() {
            self.pairs_kept += dealer.index() + 1 - row.len();
            row.resize(dealer.index() + 1, Pair::default());
        }
        &mut row[dealer.index()]
    }
}
