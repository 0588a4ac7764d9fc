//! Spikes, which are drawn with the terrain.

use super::Art;
use crate::sim::Spikes;

impl Art for Spikes {
    fn depth(&self) -> u8 {
        50
    }
}
