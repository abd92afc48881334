//! The platform layer.

mod own_music;
pub(crate) mod speaker;
