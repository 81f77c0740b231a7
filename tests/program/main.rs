//! The program, run as its users run it.

mod arguments;
mod bot;
mod cases;
mod chart_files;
mod coach;
mod completions;
mod counter;
mod docs;
#[path = "../library/every_order.rs"]
mod every_order;
mod exam;
mod fixed_strategies;
mod help;
mod history;
mod index_files;
mod interrupted;
mod learning;
mod lessons;
mod output;
#[cfg(unix)]
mod picture;
mod plain;
mod plan;
#[cfg(unix)]
mod pty;
#[path = "../library/random.rs"]
#[allow(dead_code, reason = "the program's tests need only part of it")]
mod random;
mod real_table;
mod release;
mod rule_files;
mod running_count;
mod sandbox;
mod saved;
mod side_bets;
#[cfg(unix)]
mod terminal;
mod tips;
mod typing;
