//! The gfx layer.
