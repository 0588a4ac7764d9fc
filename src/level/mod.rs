//! The level format.
