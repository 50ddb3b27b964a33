//! Turns the FLAC in a pack back into a WAV file, so that a shipped sound is played by the same code as its original.

use std::io::Cursor;
use symphonia_bundle_flac::{FlacDecoder, FlacReader};
use symphonia_core::codecs::{CodecParameters, audio::AudioDecoder};
use symphonia_core::errors::{Error, Result};
use symphonia_core::formats::FormatReader;
use symphonia_core::io::MediaSourceStream;

/// A PCM WAV file with the same samples, sample rate and sample size, and with no metadata.
pub fn to_wav(flac: &[u8]) -> Result<Vec<u8>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(flac)), Default::default());
    let mut reader = FlacReader::try_new(source, Default::default())?;
    let Some(CodecParameters::Audio(codec)) = reader.tracks().first().and_then(|track| track.codec_params.clone())
    else {
        return Err(Error::DecodeError("it has no audio track"));
    };
    let (Some(rate), Some(bits), Some(channels)) = (codec.sample_rate, codec.bits_per_sample, &codec.channels) else {
        return Err(Error::DecodeError("it does not state its sample format"));
    };
    let mut decoder = FlacDecoder::try_new(&codec, &Default::default())?;
    let (mut data, mut samples) = (Vec::new(), Vec::<i32>::new());
    while let Some(packet) = reader.next_packet()? {
        decoder.decode(&packet)?.copy_to_vec_interleaved(&mut samples);
        // The decoder puts each sample in the top bits of an `i32`. In a WAV file, only 8-bit samples are unsigned.
        match bits {
            8 => data.extend(samples.iter().map(|sample| (sample >> 24) as u8 ^ 0x80)),
            16 => data.extend(samples.iter().flat_map(|sample| ((sample >> 16) as i16).to_le_bytes())),
            24 => samples.iter().for_each(|sample| data.extend(&sample.to_le_bytes()[1..])),
            _ => return Err(Error::Unsupported("its sample size")),
        }
    }
    Ok(wav_file(channels.count() as u16, rate, bits as u16, &data))
}

fn wav_file(channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    const PCM: u16 = 1;
    let (frame_bytes, data_length) = (channels * bits / 8, data.len() as u32);
    [
        &b"RIFF"[..],
        &(36 + data_length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &PCM.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &data_length.to_le_bytes(),
        data,
    ]
    .concat()
}
