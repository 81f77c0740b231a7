//! Which words a newcomer may meet under a rule. Each is explained as it is meant in that game.

use super::facts::{Fact, SurrenderKind};
use super::rule_card::RuleCard;
use super::words::glossary as words;
use crate::language::{Explain, Phrase};
use crate::model::{Outcome, Ratio};
use crate::rule::Action;

/// A word of the table, and what it means.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub word: String,
    pub meaning: String,
}

impl RuleCard {
    pub fn glossary(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        for &action in &self.found.moves {
            terms.push(self.term_for(action));
        }
        terms.extend(self.terms_for_kinds_of_move());
        terms.extend(self.terms_for_hands());
        terms.extend(self.terms_for_the_deal());
        terms.extend(self.terms_for_bets());
        terms.extend(self.terms_for_study());
        terms
    }

    pub fn term_for(&self, action: Action) -> Term {
        let meaning = match action {
            Action::Hit => words::TO_HIT,
            Action::Stand => words::TO_STAND,
            Action::Double if self.found.has(&Fact::HitAfterDouble) => words::TO_DOUBLE_AND_PLAY_ON,
            Action::Double => words::TO_DOUBLE,
            Action::Split => words::TO_SPLIT,
            Action::Surrender => words::TO_SURRENDER,
            Action::Insure => words::TO_INSURE,
            Action::Decline => words::TO_DECLINE,
        };
        self.term(&action, &meaning)
    }

    fn terms_for_kinds_of_move(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        for fact in &self.found.facts {
            match fact {
                Fact::AcesResplit => terms.push(self.term(&words::RESPLIT, &words::TO_SPLIT_AGAIN)),
                Fact::Surrender(Some(SurrenderKind::Late)) => {
                    terms.push(self.term(&words::LATE_SURRENDER, &words::NOT_AGAINST_A_BLACKJACK));
                }
                Fact::Surrender(Some(SurrenderKind::Early | SurrenderKind::EarlyExceptAce)) => {
                    terms
                        .push(self.term(&words::EARLY_SURRENDER, &words::EVEN_AGAINST_A_BLACKJACK));
                }
                _ => {}
            }
        }
        terms
    }

    fn terms_for_hands(&self) -> Vec<Term> {
        let occurrences = self.found.occurrences;
        let blackjacks = self.found.blackjacks;
        let mut terms = Vec::new();
        if occurrences.has_busts {
            terms.push(self.term(&words::BUST, &words::over(self.target)));
        }
        if self.has_pontoons() {
            terms.push(self.term(&words::PONTOON, &words::in_any_two_cards(self.target)));
            // The felt and the card say "blackjack" in every game, so that needs explaining too.
            terms.push(self.term(&words::BLACKJACK, &words::A_PONTOON));
        } else if blackjacks.after_a_split {
            terms.push(self.term(&words::BLACKJACK, &words::in_any_two_cards(self.target)));
        } else if blackjacks.are_known() {
            terms.push(self.term(
                &words::BLACKJACK,
                &words::in_the_first_two_cards(self.target),
            ));
        }
        if occurrences.has_soft_hands {
            terms.push(self.term(&words::SOFT, &words::CAN_DROP));
            terms.push(self.term(&words::HARD, &words::CANNOT_DROP));
        }
        if self.found.has(&Fact::Ties(Outcome::Push)) {
            terms.push(self.term(&words::PUSH, &words::A_TIE));
        } else if occurrences.has_pushes {
            terms.push(self.term(&words::PUSH, &words::NO_WINNER));
        }
        terms
    }

    /// A rule may only share Pontoon's name, or may have done away with its pontoons.
    fn has_pontoons(&self) -> bool {
        self.is_pontoon && self.found.blackjacks.after_a_split
    }

    fn terms_for_the_deal(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        match self.hole_cards {
            0 => {}
            1 => terms.push(self.term(&words::HOLE_CARD, &words::FACE_DOWN_CARD)),
            _ => terms.push(self.term(&words::HOLE_CARDS, &words::FACE_DOWN_CARDS)),
        }
        // The felt says "no hole card", so the word needs explaining all the same.
        if self.found.has(&Fact::NoHoleCard) {
            terms.push(self.term(&words::HOLE_CARD, &words::A_CARD_THAT_IS_NOT_DEALT));
        }
        if self.peeks && self.has_pontoons() {
            terms.push(self.term(&words::PEEK, &words::AN_EARLY_CHECK_FOR_A_PONTOON));
        } else if self.peeks {
            terms.push(self.term(&words::PEEK, &words::AN_EARLY_CHECK));
        }
        terms
    }

    fn terms_for_bets(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        if self.has_even_money() {
            terms.push(self.term(&words::EVEN_MONEY, &words::AN_INSURED_BLACKJACK));
        }
        for fact in &self.found.facts {
            if let Fact::BlackjackPays(ratio) = *fact {
                terms.push(Term {
                    word: ratio.to_string(),
                    meaning: words::a_payout(self.language, ratio),
                });
            }
        }
        if !self.side_bet_names.is_empty() {
            terms.push(self.term(&words::SIDE_BET, &words::A_BET_OF_ITS_OWN));
        }
        terms
    }

    /// Whether an insured blackjack wins exactly its bet either way. That takes the usual payouts,
    /// and a push against the dealer's blackjack.
    fn has_even_money(&self) -> bool {
        let mut facts = self.found.facts.iter();
        let ties_push = !facts.any(|fact| matches!(fact, Fact::BlackjackTies(_)));
        ties_push
            && self.found.has(&Fact::BlackjackPays(Ratio::wins(3, 2)))
            && self.found.has(&Fact::Insurance(Some(Ratio::wins(2, 1))))
    }

    fn terms_for_study(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        if !self.found.moves.is_empty() {
            terms.push(self.term(&words::THE_CHART, &self.what_the_chart_holds()));
        }
        if self.has_chips {
            terms.push(self.term(&words::HOUSE_EDGE, &words::THE_SHARE_LOST));
        }
        if self.has_memory {
            terms.push(self.term(&words::SHOE, &words::FROM_SHUFFLE_TO_SHUFFLE));
            terms.push(self.term(&words::RUNNING_COUNT, &words::THE_SUM_OF_TAGS));
            terms.push(self.term(&words::TRUE_COUNT, &words::THE_COUNT_PER_DECK));
            terms.push(self.term(&words::INDEX, &words::WHERE_A_PLAY_CHANGES));
        }
        terms
    }

    fn what_the_chart_holds(&self) -> Phrase {
        if self.found.has(&Fact::ShowsNoCard) {
            words::MOVES_BY_TOTAL
        } else if self.found.has(&Fact::Exposed) {
            words::MOVES_BY_BOTH_TOTALS
        } else {
            words::MOVES_BY_TOTAL_AND_UP_CARD
        }
    }

    fn term(&self, word: &impl Explain, meaning: &impl Explain) -> Term {
        Term {
            word: word.explain(self.language),
            meaning: meaning.explain(self.language),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::settings::HouseRule;

    fn meaning(settings: &str, word: &str) -> Option<String> {
        let rule = HouseRule::from_toml(settings).unwrap();
        let glossary = RuleCard::new(&rule, Language::English).glossary();
        let term = glossary.into_iter().find(|term| term.word == word)?;
        Some(term.meaning)
    }

    #[test]
    fn a_word_is_left_out_of_a_game_that_has_no_such_thing() {
        let absent = [
            ["base = 'race'", "blackjack"],
            ["base = 'pontoon'", "push"],
            ["base = 'pontoon'", "3:2"],
            ["base = 'double-exposure'", "hole card"],
            ["base = 'showdown'", "bust"],
            ["base = 'showdown'", "soft"],
            ["base = 'showdown'", "the chart"],
            ["blackjack_pays = '6:5'", "even money"],
            ["base = 'spanish-21'", "even money"],
        ];
        for [settings, word] in absent {
            assert_eq!(meaning(settings, word), None, "{settings}: {word}");
            assert!(meaning("", word).is_some(), "classic has {word}");
        }
    }

    #[test]
    fn a_word_means_what_it_does_in_this_game() {
        let meanings = [
            ["base = 'european'", "hole card", "this dealer gets none"],
            ["base = 'pontoon'", "hole cards", "face-down cards"],
            ["base = 'pontoon'", "pontoon", "even after a split"],
            ["base = 'pontoon'", "blackjack", "a pontoon"],
            ["base = 'pontoon'\nname = 'mine'", "peek", "for a pontoon"],
            ["name = 'pontoon'", "blackjack", "the first two cards"],
            ["base = 'pontoon'", "2:1", "2 chips for every 1"],
            ["blackjack_pays = '6:5'", "6:5", "6 chips for every 5"],
            ["base = 'double-exposure'", "the chart", "dealer's total"],
            ["base = 'vegas'", "late surrender", "saves nothing"],
            ["base = 'vegas'", "resplit", "split again"],
            ["surrender = 'early'", "early surrender", "saves half"],
            ["target = 25", "bust", "over 25"],
        ];
        for [settings, word, part] in meanings {
            let meaning = meaning(settings, word).unwrap_or_default();
            assert!(meaning.contains(part), "{settings}: {word}: {meaning}");
        }
    }
}
