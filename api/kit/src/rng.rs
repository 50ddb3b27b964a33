//! Random numbers from a seed in the state.

use serde::{Deserialize, Serialize};

/// SplitMix64. Seed it with [`Context::seed`](hotsplice_api::Context::seed), and keep it in the state.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// let mut rng = Rng::new(7);
/// let (x, face) = (rng.between(0.0, 640.0), rng.index(6) + 1);
/// assert!((0.0..640.0).contains(&x) && (1..=6).contains(&face));
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default)]
pub struct Rng(u64);

impl Rng {
    /// A generator with this seed. Any seed is as good as another.
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A random number from `min` up to `max`.
    pub fn between(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * ((self.bits() >> 40) as f32 / (1 << 24) as f32)
    }

    /// A random index from 0 to `count - 1`.
    pub fn index(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }
}

/// With the feature `rand`, it has the methods of `rand::RngExt`, and can shuffle and choose.
#[cfg(feature = "rand")]
impl rand_core::TryRng for Rng {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok((self.bits() >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.bits())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

#[cfg(feature = "rand")]
impl rand_core::SeedableRng for Rng {
    type Seed = [u8; 8];

    fn from_seed(seed: [u8; 8]) -> Rng {
        Rng::new(u64::from_le_bytes(seed))
    }
}
