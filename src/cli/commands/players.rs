//! Seating named players, and `stats`.

use itertools::Itertools;

use crate::cli::values::about_flag;
use crate::cli::{Context, Failure, args};
use crate::language::{Text, text};
use crate::notation::{parse_name, quoted};
use crate::profile::{Profile, Record, Store};
use crate::ui::report::stats::Stats;
use crate::ui::{Guest, Words};

/// The player who is seated when none is named. It is one player in every language.
const DEFAULT_PLAYER: &str = "Player";

/// The names given with `--player`, or else the default one.
pub(super) fn names(given: &[String]) -> Result<Vec<String>, Failure> {
    let read = |name: &String| {
        parse_name(name)
            .map_err(|why| Failure::usage(&about_flag(&format!("--player {}", quoted(name)), &why)))
    };
    let names: Vec<String> = given.iter().map(read).try_collect()?;
    if let Some(name) = names.iter().duplicates().next() {
        return Err(Failure::usage(&text!(
            "--player: {name} can't take two seats",
            "--player: {name} 님이 두 자리에 앉을 수는 없습니다"
        )));
    }
    Ok(if names.is_empty() { vec![DEFAULT_PLAYER.to_owned()] } else { names })
}

/// The guests with these names, from their saved records if `saves`, and any warnings about saving.
pub(super) fn seat(names: &[String], saves: bool, words: Words) -> Result<(Vec<Guest>, Vec<Text>), Failure> {
    let (mut guests, mut warnings) = (Vec::new(), Vec::new());
    for name in names {
        let (profile, warning) = match saves.then(Store::locate) {
            None => (Profile::unsaved(name), None),
            Some(Ok(store)) => store.open(name)?,
            Some(Err(warning)) => (Profile::unsaved(name), Some(warning)),
        };
        guests.push(Guest::new(shown(name, words), profile));
        warnings.extend(warning.as_ref().map(Guest::save_warning));
    }
    warnings.dedup();
    Ok((guests, warnings))
}

pub(super) fn stats(context: &mut Context, args: &args::Stats) -> Result<(), Failure> {
    let (store, name) = (Store::locate()?, names(args.player.as_slice())?.concat());
    let saved = store.read(&name)?;
    let others = store.names().into_iter().filter(|other| *other != name).collect();
    let (is_saved, record) = (saved.is_some(), saved.unwrap_or_else(|| Record::new(&name)));
    context.print(&Stats { name: shown(&name, context.words), record, is_saved, others });
    Ok(())
}

fn shown(name: &str, words: Words) -> String {
    if name == DEFAULT_PLAYER { words.default_player() } else { name.to_owned() }
}
