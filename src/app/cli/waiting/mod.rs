//! Work that keeps someone waiting.

mod long_run;
mod task;

pub(super) use task::Task;
