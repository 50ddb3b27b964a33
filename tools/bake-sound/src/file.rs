//! Writes and reads the two baked formats: 16-bit mono WAV and stereo Ogg Vorbis.

use std::num::{NonZeroU8, NonZeroU32};

use anyhow::{Context, Result, ensure};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

use crate::rate;
use crate::signal::{Frame, RATE_HZ};

const WAV_HEADER_BYTES: usize = 44;

pub struct Decoded {
    /// At 44.1 kHz. A mono file has its sample on both sides, which is how the game plays it.
    pub frames: Vec<Frame>,
    pub channels: u8,
    /// The file holds one frame in this many, and the rest are interpolated.
    pub stride: usize,
}

/// Reads a file that this crate wrote.
pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    if bytes.starts_with(b"OggS") {
        return decode_ogg(bytes);
    }
    let (header, data) = bytes.split_at(WAV_HEADER_BYTES.min(bytes.len()));
    let stride = (1..=rate::LONGEST_STRIDE).find(|&stride| header == wav_header(data.len() as u32, stride));
    let stride = stride.context("not Ogg Vorbis, nor 16-bit mono WAV at a rate that this baker writes")?;
    let stored: Vec<_> =
        data.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32_768.0).collect();
    Ok(Decoded { frames: rate::restored(&stored, stride), channels: 1, stride })
}

/// Keeps every `stride`th frame, so `frames` must be band-limited for that.
pub(crate) fn encode_wav(frames: &[Frame], stride: usize) -> Vec<u8> {
    let stored = frames.iter().step_by(stride);
    let mut bytes = wav_header(stored.len() as u32 * 2, stride);
    bytes.extend(stored.flat_map(|frame| ((frame[0] * 32_768.0).round() as i16).to_le_bytes()));
    bytes
}

pub(crate) fn encode_ogg(frames: &[Frame], quality: f32) -> Result<Vec<u8>> {
    ensure!((-0.1..=1.0).contains(&quality), "`quality` must be from -0.1 to 1");
    let (rate, channels) = (NonZeroU32::try_from(RATE_HZ as u32)?, NonZeroU8::try_from(2)?);
    // The stream's serial number is usually random, which would change the file at every bake.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: quality })
        .build()?;
    for block in frames.chunks(4096) {
        encoder.encode_audio_block([0, 1].map(|side| block.iter().map(|frame| frame[side]).collect::<Vec<_>>()))?;
    }
    Ok(encoder.finish()?)
}

fn decode_ogg(bytes: &[u8]) -> Result<Decoded> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(bytes)?;
    ensure!(decoder.sampling_frequency().get() == RATE_HZ as u32, "the sample rate is not 44.1 kHz");
    let channels = decoder.channels().get();
    let mut frames = Vec::new();
    while let Some(block) = decoder.decode_audio_block()? {
        let sides = block.samples();
        frames.extend(sides[0].iter().zip(sides[sides.len() - 1]).map(|(&left, &right)| [left, right]));
    }
    Ok(Decoded { frames, channels, stride: 1 })
}

fn wav_header(data_bytes: u32, stride: usize) -> Vec<u8> {
    let (pcm, channels, frame_bytes, bits, rate) = (1_u16, 1_u16, 2_u16, 16_u16, RATE_HZ as u32 / stride as u32);
    let fields: [&[u8]; 12] = [
        b"RIFF",
        &(data_bytes + 36).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * 2).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    fields.concat()
}
