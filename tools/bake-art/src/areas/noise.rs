//! Seeded randomness and ordered dithering, the same on every machine.

/// A number in `0..1` that depends only on its arguments.
pub fn hash(x: i32, y: i32, seed: i32) -> f32 {
    let mut h = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77).rotate_left(13);
    h = h.wrapping_add((seed as u32).wrapping_add(1).wrapping_mul(0xc2b2_ae3d));
    h = (h ^ h >> 16).wrapping_mul(0x7feb_352d);
    h = (h ^ h >> 15).wrapping_mul(0x846c_a68b);
    ((h ^ h >> 16) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in `0..1` with features of `cell` pixels, repeating every `period` pixels in x.
pub fn smooth(x: i32, y: i32, cell: (i32, i32), period: i32, seed: i32) -> f32 {
    let ease = |at: i32, size: i32| {
        let t = at.rem_euclid(size) as f32 / size as f32;
        t * t * (3.0 - 2.0 * t)
    };
    let (u, v) = (ease(x, cell.0), ease(y, cell.1));
    let corner =
        |i: i32, j: i32| hash((x.div_euclid(cell.0) + i).rem_euclid(period / cell.0), y.div_euclid(cell.1) + j, seed);
    (corner(0, 0) * (1.0 - u) + corner(1, 0) * u) * (1.0 - v) + (corner(0, 1) * (1.0 - u) + corner(1, 1) * u) * v
}

/// Three octaves of [`smooth`].
pub fn billow(x: i32, y: i32, cell: (i32, i32), period: i32, seed: i32) -> f32 {
    let octave = |n: i32| smooth(x, y, (cell.0 >> n, cell.1 >> n), period, seed + n);
    0.58 * octave(0) + 0.28 * octave(1) + 0.14 * octave(2)
}

/// Rounds `t` to one of `steps` levels in `0..=1`, with a Bayer pattern where two levels meet.
pub fn dither(t: f32, steps: i32, x: i32, y: i32) -> f32 {
    const BAYER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    let threshold = (f32::from(BAYER[((y & 3) * 4 + (x & 3)) as usize]) + 0.5) / 16.0;
    (t.clamp(0.0, 1.0) * steps as f32 + threshold).floor() / steps as f32
}

/// How far `at` is along the way from `from` to `to`, clamped to `0..=1`.
pub fn along(at: i32, from: i32, to: i32) -> f32 {
    ((at - from) as f32 / (to - from) as f32).clamp(0.0, 1.0)
}

pub fn length(x: i32, y: i32) -> f32 {
    ((x * x + y * y) as f32).sqrt()
}

/// A seeded stream of choices.
pub struct Dice {
    seed: i32,
    rolls: i32,
}

impl Dice {
    pub fn new(seed: i32) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn unit(&mut self) -> f32 {
        self.rolls += 1;
        hash(self.rolls, 0, self.seed)
    }

    /// A whole number in `low..=high`.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        low + (self.unit() * (high - low + 1) as f32) as i32
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.unit() < odds
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0, choices.len() as i32 - 1) as usize]
    }
}
