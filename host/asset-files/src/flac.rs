//! Turns the FLAC in a pack back into a WAV file, byte for byte as the original was.

use std::io::Cursor;
use symphonia_bundle_flac::{FlacDecoder, FlacReader};
use symphonia_core::codecs::{CodecParameters, audio::AudioDecoder};
use symphonia_core::errors::{Error, Result};
use symphonia_core::formats::FormatReader;
use symphonia_core::io::MediaSourceStream;

/// `packed` is the lengths of what comes before and after the samples in the WAV file, as four little-endian bytes each.
/// Those two parts follow, and then the samples as a FLAC file.
pub fn to_wav(mut packed: &[u8]) -> Result<Vec<u8>> {
    let mut take = |length: usize| packed.split_off(..length).ok_or(Error::DecodeError("it is cut short"));
    let lengths = take(8)?.as_chunks().0;
    let [before, after] = [0, 1].map(|index| take(u32::from_le_bytes(lengths[index]) as usize));
    let source = MediaSourceStream::new(Box::new(Cursor::new(packed)), Default::default());
    let mut reader = FlacReader::try_new(source, Default::default())?;
    let Some(CodecParameters::Audio(codec)) = reader.tracks().first().and_then(|track| track.codec_params.clone())
    else {
        return Err(Error::DecodeError("it has no audio track"));
    };
    let bits = codec.bits_per_sample.ok_or(Error::DecodeError("it does not state its sample size"))?;
    let mut decoder = FlacDecoder::try_new(&codec, &Default::default())?;
    let (mut data, mut samples) = (before?.to_vec(), Vec::<i32>::new());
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
    data.extend(after?);
    Ok(data)
}
