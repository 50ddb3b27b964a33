//! Stereo buffers, and the units that they are measured in.

pub const RATE_HZ: f32 = 44_100.0;

/// A left and a right sample.
pub type Frame = [f32; 2];

/// Pitch, cutoff and gain are recomputed once in this many samples, which keeps `libm` out of the inner loops.
pub const BLOCK: usize = 32;

/// Added to the input of every feedback path, because arithmetic on denormal numbers is very slow.
pub const FLOOR: f32 = 1e-18;

pub fn samples(secs: f32) -> usize {
    (f64::from(secs) * f64::from(RATE_HZ)).round() as usize
}

pub fn block_secs(block: usize) -> f32 {
    (block * BLOCK) as f32 / RATE_HZ
}

pub fn db_to_gain(db: f32) -> f32 {
    libm::exp2f(db / 6.0206)
}

pub fn gain_to_db(gain: f32) -> f32 {
    20.0 * libm::log10f(gain)
}

pub fn semis_to_ratio(semis: f32) -> f32 {
    libm::exp2f(semis / 12.0)
}

/// Eases from 0 to 1 as `x` does, and stays there.
pub fn ease(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// The gains of equal-power panning, from -1 (left) to 1 (right).
pub fn panned(gain: f32, pan: f32) -> Frame {
    let pan = pan.clamp(-1.0, 1.0);
    [gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()]
}

/// Adds `source` into `target` from frame `at`, and lengthens `target` if it must.
pub fn add(target: &mut Vec<Frame>, at: usize, source: &[Frame], gain: Frame) {
    if target.len() < at + source.len() {
        target.resize(at + source.len(), [0.0; 2]);
    }
    let target = &mut target[at..at + source.len()];
    for index in 0..source.len() {
        target[index][0] += source[index][0] * gain[0];
        target[index][1] += source[index][1] * gain[1];
    }
}

pub fn scale(frames: &mut [Frame], gain: f32) {
    for frame in frames {
        *frame = [frame[0] * gain, frame[1] * gain];
    }
}

/// Wraps all that rings on past `length` round to the start, where it would be heard on the next pass of the loop.
pub fn fold(frames: &[Frame], length: usize) -> Vec<Frame> {
    let mut looped = vec![[0.0; 2]; length];
    for pass in frames.chunks(length) {
        add(&mut looped, 0, pass, [1.0; 2]);
    }
    looped
}

/// Multiplies `frames` by a gain that is given for the start of each block and ramps across it.
pub fn ramp(frames: &mut [Frame], gain_at: impl Fn(usize) -> f32) {
    let mut next = gain_at(0);
    for (block, chunk) in frames.chunks_mut(BLOCK).enumerate() {
        let mut gain = next;
        next = gain_at(block + 1);
        let step = (next - gain) / chunk.len() as f32;
        for frame in chunk {
            *frame = [frame[0] * gain, frame[1] * gain];
            gain += step;
        }
    }
}
