//! The audio layer.
