//! The math layer.
