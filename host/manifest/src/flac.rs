//! Encodes the samples of a WAV file as FLAC.

use flacenc::{bitsink::ByteSink, component::BitRepr, config, error::Verify, source::MemSource};
use hotsplice_asset_files::flac::to_wav;

/// In the form that [`to_wav`] reads. `None` unless that gives back exactly the same file. That leaves out floating-point and 32-bit
/// samples, rates above 96 kHz, and irregular headers.
pub fn from_wav(file: &[u8]) -> Option<Vec<u8>> {
    let wav = Wav::parse(file)?;
    let (before, after) = (&file[..wav.data_offset], &file[wav.data_offset + wav.data.len()..]);
    let lengths = [before, after].map(|part| (part.len() as u32).to_le_bytes());
    let packed = [lengths.as_flattened(), before, after, &wav.encode()?].concat();
    (to_wav(&packed).ok()? == file).then_some(packed)
}

/// The two chunks of a WAV file that decide how it sounds.
struct Wav<'a> {
    format: &'a [u8; 16],
    data: &'a [u8],
    data_offset: usize,
}

impl Wav<'_> {
    /// Accepts only a regular header. The mixer has its own rules for the others, and needs the whole file for them.
    fn parse(file: &[u8]) -> Option<Wav<'_>> {
        let (mut rest, mut format) = (file.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?, None);
        loop {
            let name = rest.split_off(..4)?;
            let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
            let body = rest.split_off(..length as usize)?;
            match name {
                b"data" => {
                    return Some(Wav {
                        format: format?,
                        data: body,
                        data_offset: file.len() - rest.len() - body.len(),
                    });
                }
                // Many programs end this chunk with an extension of length 0.
                b"fmt " => format = Some(body.first_chunk().filter(|_| matches!(body[16..], [] | [0, 0]))?),
                _ if length % 2 == 0 && name.iter().all(|byte| (b' '..=b'~').contains(byte)) => {}
                _ => return None,
            }
        }
    }

    fn encode(&self) -> Option<Vec<u8>> {
        let field = |offset: usize| usize::from(u16::from_le_bytes([self.format[offset], self.format[offset + 1]]));
        let (is_pcm, channels, rate, bits) = (field(0) == 1, field(2), field(4) | field(6) << 16, field(14));
        let is_supported = is_pcm && matches!(channels, 1 | 2) && matches!(bits, 8 | 16 | 24) && rate > 0;
        if !is_supported || self.data.is_empty() || !self.data.len().is_multiple_of(channels * bits / 8) {
            return None;
        }
        let samples: Vec<i32> = match bits {
            8 => self.data.iter().map(|&byte| i32::from(byte) - 128).collect(),
            16 => self.data.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes).into()).collect(),
            _ => self.data.as_chunks().0.iter().map(|&[a, b, c]| i32::from_le_bytes([0, a, b, c]) >> 8).collect(),
        };
        let config = config::Encoder::default().into_verified().ok()?;
        let source = MemSource::from_samples(&samples, channels, bits, rate);
        let mut stream = flacenc::encode_with_fixed_block_size(&config, source, config.block_size).ok()?;
        // flacenc counts the short last block as the smallest. The format does not, and Symphonia refuses such a file.
        stream.stream_info_mut().set_block_sizes(config.block_size, config.block_size).ok()?;
        let mut sink = ByteSink::new();
        stream.write(&mut sink).ok()?;
        Some(sink.into_inner())
    }
}
