//! The library, through its public API alone.

mod enumeration;
mod layers;
mod odds;
mod overrides;
mod properties;
mod random;
mod release;
mod rounds;
mod runaways;
mod settings;
mod simulation;
mod support;
