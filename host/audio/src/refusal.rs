//! Words the true reason that a sound file cannot be played.

use hotsplice_assets::other_format;
use std::fmt::Display;

const FORMATS: &str = "WAV, Ogg Vorbis, MP3 or FLAC";

/// How the first packet of an Ogg file begins, for the codecs that are not supported.
const OGG_CODECS: [(&[u8], &str); 3] = [(b"OpusHead", "Opus"), (b"Speex", "Speex"), (b"\x80theora", "Theora video")];

pub fn unsupported_codec(codec: &str) -> String {
    format!("its codec is {codec}, which is not supported; export it as PCM WAV, Ogg Vorbis, MP3 or FLAC")
}

pub fn check_channels(count: usize) -> Result<(), String> {
    if count > 2 { Err(format!("it has {count} channels; mix it down to mono or stereo")) } else { Ok(()) }
}

/// The message for a file that the decoder has failed on with `error`.
pub fn undecodable(path: &str, file: &[u8], error: impl Display) -> String {
    let cause = ogg_fault(file)
        .or_else(|| other_format(file, &["wav", "ogg", "mp3", "flac"]).map(|found| format!("{found}; use {FORMATS}")))
        .unwrap_or_else(|| format!("not a whole mono or stereo {FORMATS} file: {error}"));
    format!("{path}: {cause}")
}

/// What the first packet of an Ogg file shows to be unsupported.
fn ogg_fault(file: &[u8]) -> Option<String> {
    let packet = crate::ogg::from_first_packet(file)?;
    if let Some(vorbis) = packet.strip_prefix(b"\x01vorbis") {
        return check_channels((*vorbis.get(4)?).into()).err();
    }
    OGG_CODECS.iter().find(|(start, _)| packet.starts_with(start)).map(|(_, codec)| unsupported_codec(codec))
}
