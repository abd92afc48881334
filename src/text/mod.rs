//! Text as people really save it, and errors that point into it.

mod fault;

pub(crate) use fault::Fault;
