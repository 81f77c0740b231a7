//! What a front end does when something that the player asked for comes to a [`Stop`].

use crate::app::session::{Frontend, Leave, News, Scene};
use crate::app::system::Stop;
use crate::language::Text;

/// A failure is only reported, and gives `None`. To give up waiting is to leave the table.
pub(super) fn report<T>(
    frontend: &mut dyn Frontend,
    scene: &Scene,
    outcome: Result<T, Stop>,
) -> Result<Option<T>, Leave> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Left) => Err(Leave::Home),
        Err(Stop::Failed(why)) => {
            frontend.show(scene, &News::Notice(&Text::of(&why)));
            Ok(None)
        }
    }
}
