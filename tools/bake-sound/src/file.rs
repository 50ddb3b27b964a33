//! Writes and reads the two baked formats: 16-bit mono WAV and stereo Ogg Vorbis.

use std::num::{NonZeroU8, NonZeroU32};

use anyhow::{Result, ensure};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

use crate::signal::{Frame, RATE_HZ};

/// On libvorbis's scale of -0.1 to 1. This is what fits all the sound in 9 MB.
const VORBIS_QUALITY: f32 = 0.2;
const WAV_HEADER_BYTES: usize = 44;

pub struct Decoded {
    /// A mono file has its sample on both sides, which is how the game plays it.
    pub frames: Vec<Frame>,
    pub channels: u8,
}

/// Reads a file that this crate wrote.
pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    if bytes.starts_with(b"OggS") {
        return decode_ogg(bytes);
    }
    let (header, data) = bytes.split_at(WAV_HEADER_BYTES.min(bytes.len()));
    ensure!(header == wav_header(data.len() as u32), "not Ogg Vorbis, nor 16-bit mono WAV at 44.1 kHz");
    let frames = data.as_chunks().0.iter().map(|&pair| [f32::from(i16::from_le_bytes(pair)) / 32_768.0; 2]).collect();
    Ok(Decoded { frames, channels: 1 })
}

pub(crate) fn encode_wav(frames: &[Frame]) -> Vec<u8> {
    let mut bytes = wav_header(frames.len() as u32 * 2);
    bytes.extend(frames.iter().flat_map(|frame| ((frame[0] * 32_768.0).round() as i16).to_le_bytes()));
    bytes
}

pub(crate) fn encode_ogg(frames: &[Frame]) -> Result<Vec<u8>> {
    let (rate, channels) = (NonZeroU32::try_from(RATE_HZ as u32)?, NonZeroU8::try_from(2)?);
    // The stream's serial number is usually random, which would change the file at every bake.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: VORBIS_QUALITY })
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
    Ok(Decoded { frames, channels })
}

fn wav_header(data_bytes: u32) -> Vec<u8> {
    let (pcm, channels, frame_bytes, bits, rate) = (1_u16, 1_u16, 2_u16, 16_u16, RATE_HZ as u32);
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
