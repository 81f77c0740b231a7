//! Choosing the front end for `play`, `learn` and `train`.

use std::io::{self, IsTerminal};

use crate::app::cli::environment::is_rich_terminal;
use crate::app::cli::{Context, Failure};
use crate::app::frontend::json::Bot;
use crate::app::frontend::plain::Plain;
use crate::app::frontend::screen::Screen;
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::Frontend;
use crate::app::system::Input;
use crate::language::text;
use crate::rule::Rule;

pub(super) fn is_screen(context: &Context, wants_plain: bool) -> bool {
    !context.json && !wants_plain && is_rich_terminal() && io::stdin().is_terminal()
}

pub(super) fn frontend<'a>(
    context: &'a mut Context,
    is_screen: bool,
    listed: &ChosenRule,
) -> Result<Box<dyn Frontend + 'a>, Failure> {
    let Context {
        console,
        signals,
        locale,
        catalogue,
        json,
    } = context;
    signals.catch().map_err(Failure::thread)?;
    if !is_screen {
        let input = Input::start(signals).map_err(Failure::thread)?;
        return Ok(if *json {
            Box::new(Bot {
                console,
                input,
                bar_words: *locale,
            })
        } else {
            Box::new(Plain::new(console, input, *locale, is_rich_terminal()))
        });
    }
    let others = catalogue.all().map(ChosenRule::as_it_is).filter(|other| {
        other.identity.label != listed.identity.label || other.rule.name() != listed.rule.name()
    });
    match Screen::open(
        console,
        signals,
        *locale,
        [listed.clone()].into_iter().chain(others).collect(),
    ) {
        Ok(screen) => Ok(Box::new(screen)),
        Err(error) => Err(Failure::other(&text!(
            "can't use the full screen ({error}); try --plain",
            "전체 화면을 쓸 수 없습니다({error}). --plain으로 실행해 보세요"
        ))),
    }
}

/// A seed that nobody chose. It is small enough to survive any JSON reader.
pub(super) fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}
