//! The collide layer.
