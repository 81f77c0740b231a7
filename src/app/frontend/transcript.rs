//! The news for a reader who can't see the table.

use crate::app::session::frontend::News;
use crate::app::session::scene::{Scene, SeatView};
use crate::app::text::{Line, Locale, Tone, width_of};
use crate::game::Place;
use crate::language::say;

impl Locale {
    pub fn transcript(self, scene: &Scene, news: &News, width: usize) -> Vec<Line> {
        let (blank, title) = (
            || vec![Line::default()],
            |title: &str| vec![Line::new(title, Tone::Strong)],
        );
        match news {
            News::Dealt => [blank(), self.hands(scene), blank()].concat(),
            News::Finished => [
                blank(),
                title(&say!(self.language, "Final hands", "최종 핸드")),
                self.hands(scene),
            ]
            .concat(),
            News::Standings => scene
                .seats
                .iter()
                .map(|seat| self.standing(scene, seat))
                .collect(),
            News::Page(page) => {
                [blank(), title(&page.title), (page.lines)(width), blank()].concat()
            }
            News::Goodbye(_) => [blank(), self.narrate(scene, news, width)].concat(),
            _ => self.narrate(scene, news, width),
        }
    }

    /// The dealer's hand and every player's, one to a line.
    fn hands(self, scene: &Scene) -> Vec<Line> {
        let (mut owners, mut hands) = (
            vec![Line::plain(self.dealer())],
            vec![self.hand(&scene.dealer, scene.hidden_cards)],
        );
        for (seat, view) in scene.seats.iter().enumerate() {
            for (index, hand) in view.hands.iter().enumerate() {
                let stake = if scene.rule.has_chips {
                    format!(", {}", self.stake(hand))
                } else {
                    String::new()
                };
                owners.push(Line::plain(self.owner(scene, Place { seat, hand: index })));
                hands.push(self.hand(hand, 0).then(stake, Tone::Plain));
            }
        }
        let width = width_of(&owners);
        owners
            .into_iter()
            .zip(hands)
            .map(|(owner, hand)| Line::plain("  ").join(owner.padded(width + 2)).join(hand))
            .collect()
    }

    fn standing(
        self,
        scene: &Scene,
        SeatView {
            name, chips, tally, ..
        }: &SeatView,
    ) -> Line {
        Line::plain(match scene.rule.has_chips {
            true => say!(
                self.language,
                "{name} has {chips} chips.",
                "{name}: {chips}칩 보유."
            ),
            false => format!("{name}: {}.", self.tally(*tally)),
        })
    }
}
