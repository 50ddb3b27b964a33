//! A long compressed file, decoded as it plays. Whole, a minute of it would take 21 MB.
//!
//! The mixing thread decodes it, a packet at a time. The file is in memory, so nothing there waits, and the samples do
//! not depend on how fast they are pulled.

use hotsplice_assets::File;
use kira::Frame;
use std::io::Cursor;
use std::sync::Arc;
use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::codecs::{CodecParameters, audio::AudioDecoder};
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

struct Bytes(Arc<File>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

pub fn packets(file: &Arc<File>) -> Result<Box<dyn FormatReader>> {
    let bytes = MediaSourceStream::new(Box::new(Cursor::new(Bytes(file.clone()))), Default::default());
    symphonia::default::get_probe().probe(&Default::default(), bytes, Default::default(), Default::default())
}

pub struct Stream {
    file: Arc<File>,
    packets: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    pub rate: u32,
    /// Frames that have been decoded and not yet played.
    pub frames: Vec<Frame>,
    /// The last packet, with its channels interleaved.
    samples: Vec<f32>,
    /// Whether this pass through the file has given any frames.
    has_sounded: bool,
}

impl Stream {
    pub fn open(file: &Arc<File>) -> Result<Stream> {
        let packets = packets(file)?;
        let audio = packets.default_track(TrackType::Audio).and_then(|track| match &track.codec_params {
            Some(CodecParameters::Audio(codec)) => Some((track.id, codec, codec.sample_rate.filter(|&it| it > 0)?)),
            _ => None,
        });
        let (track, codec, rate) = audio.ok_or(Error::DecodeError("it has no track of sound"))?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
        let (frames, samples) = Default::default();
        Ok(Stream { file: file.clone(), packets, decoder, track, rate, frames, samples, has_sounded: false })
    }

    /// Decodes until there are `count` frames, and says whether there are. A loop goes on from the file's start.
    pub fn fill(&mut self, count: usize, looping: bool) -> Result<bool> {
        while self.frames.len() < count {
            match self.packets.next_packet()? {
                Some(packet) if packet.track_id == self.track => {
                    let had = self.frames.len();
                    append(&self.decoder.decode(&packet)?, &mut self.samples, &mut self.frames)?;
                    self.has_sounded |= self.frames.len() > had;
                }
                Some(_) => {}
                None if !self.has_sounded => return Err(Error::DecodeError("it holds no sound")),
                None if !looping => return Ok(false),
                None => {
                    (self.packets, self.has_sounded) = (packets(&self.file)?, false);
                    self.decoder.reset();
                }
            }
        }
        Ok(true)
    }
}

fn append(decoded: &GenericAudioBufferRef, samples: &mut Vec<f32>, frames: &mut Vec<Frame>) -> Result<()> {
    let channels @ (1 | 2) = decoded.num_planes() else { return Err(Error::Unsupported("its number of channels")) };
    decoded.copy_to_vec_interleaved(samples);
    // One would stay in the filters, and silence all that follows.
    if !samples.iter().all(|sample| (sample + sample).is_finite()) {
        return Err(Error::DecodeError("one of its samples is not a finite number"));
    }
    frames.extend(samples.chunks_exact(channels).map(|frame| Frame::new(frame[0], frame[channels - 1])));
    Ok(())
}
