//! Work that keeps someone waiting. Each [`task`] has a progress bar that names it, and a
//! [`long_run`] of simulated rounds can be stopped with Ctrl-C.

mod long_run;
mod task;
mod words;

pub(super) use task::Task;
