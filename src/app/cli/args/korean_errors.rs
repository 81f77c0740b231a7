//! clap's errors in Korean. Each is written afresh from the facts that clap keeps with it.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::parsers::Refusal;
use super::words::korean_errors as words;
use crate::language::{Explain, Language};

/// `None` for a rare kind of error that we have no Korean for.
pub(super) fn translated(error: &clap::Error) -> Option<String> {
    let mut lines = vec![words::error(&problem(error)?)];
    if let Some(name) = suggestion(error) {
        lines.push(words::similar_name(&name));
    }
    lines.push(words::SEE_HELP.to_owned());
    Some(lines.join("\n"))
}

fn problem(error: &clap::Error) -> Option<String> {
    let argument = argument_at_fault(error)?;
    let value = fact(error, ContextKind::InvalidValue);
    let problem = match (error.kind(), value) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            words::unknown_argument(&argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => words::missing_argument(&argument),
        (ErrorKind::ArgumentConflict, _) => {
            let other = fact(error, ContextKind::PriorArg)?;
            words::conflict(&argument, &other)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            words::bad_value(&argument, &value, &advice(error))
        }
        (ErrorKind::InvalidValue, None) => words::missing_value(&argument, &advice(error)),
        _ => return None,
    };
    Some(problem)
}

fn argument_at_fault(error: &clap::Error) -> Option<String> {
    fact(error, ContextKind::InvalidArg).or(fact(error, ContextKind::InvalidSubcommand))
}

fn suggestion(error: &clap::Error) -> Option<String> {
    fact(error, ContextKind::SuggestedArg).or(fact(error, ContextKind::SuggestedSubcommand))
}

/// What the flag does take, or nothing if that isn't known.
fn advice(error: &clap::Error) -> String {
    if let Some(cause) = error.source()
        && let Some(refusal) = cause.downcast_ref::<Refusal>()
    {
        return refusal.explain(Language::Korean);
    }
    match fact(error, ContextKind::ValidValue) {
        Some(values) => words::choose_from(&values),
        None => String::new(),
    }
}

fn fact(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let text = error.get(kind)?.to_string();
    if text.is_empty() { None } else { Some(text) }
}
