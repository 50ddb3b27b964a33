//! Corrects the headers of WAV files. Programs that write to a pipe cannot know the lengths that belong there, and
//! others miscount them, but the decoder trusts them.

/// Programs that do not know the length of their samples write 0, or a number from about 2 GiB up.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;
const CHUNK_HEADER_BYTES: usize = 8;
/// The format tag that says that the real one is further on in the format chunk.
const EXTENSIBLE: u16 = 0xfffe;

pub fn is_wav(file: &[u8]) -> bool {
    file.get(8..12) == Some(b"WAVE")
}

/// The same sound as a WAV file with true lengths and without metadata, or the reason that it cannot be played.
pub fn normalised(file: &[u8]) -> Result<Vec<u8>, String> {
    if !file.starts_with(b"RIFF") {
        let variant = file[..4].escape_ascii();
        return Err(format!("it is the {variant} variant of WAV, which is not supported; export plain WAV"));
    }
    let (mut format, mut samples, mut offset) = (None, None, 12);
    while let Some((name, stated)) = chunk_header(&file[offset..]).filter(|_| format.zip(samples).is_none()) {
        let start = offset + CHUNK_HEADER_BYTES;
        let rest = &file[start..];
        let length = if name == b"data" { samples_length(stated, rest, start)? } else { stated.min(rest.len()) };
        match name {
            b"fmt " => format = Some(&rest[..length]),
            b"data" => samples = Some(&rest[..length]),
            _ => {}
        }
        // A chunk of odd length should be padded with a zero, which some programs leave out.
        let is_padded = length % 2 == 1 && chunk_header(&rest[length..]).is_none() && length < rest.len();
        offset = start + length + usize::from(is_padded);
    }
    let (Some(format), Some(samples)) = (format.filter(|format| format.len() >= 16), samples) else {
        return Err("it is cut short or its header is damaged: it needs a `fmt ` chunk and a `data` chunk".to_owned());
    };
    check_format(format)?;
    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let body = [&b"WAVEfmt "[..], &length(format.len()), format, b"data", &length(samples.len())].concat();
    Ok([&b"RIFF"[..], &length(body.len() + samples.len()), &body, samples].concat())
}

/// The name and the stated length of the chunk that `bytes` begin with, if they look like one.
fn chunk_header(bytes: &[u8]) -> Option<(&[u8; 4], usize)> {
    let (name, rest) = bytes.split_first_chunk::<4>()?;
    let is_name = name.iter().all(|byte| (b' '..=b'~').contains(byte));
    is_name.then_some((name, u32::from_le_bytes(*rest.first_chunk()?) as usize))
}

/// How much of `rest`, which is all that follows the `header_bytes`, is samples.
fn samples_length(stated: usize, rest: &[u8], header_bytes: usize) -> Result<usize, String> {
    let another_chunk_follows = chunk_header(rest).is_some_and(|(_, length)| length <= rest.len());
    if stated >= UNKNOWN_LENGTH || (stated == 0 && !another_chunk_follows) {
        return Ok(rest.len());
    }
    // The usual miscount includes the header. A file that lacks more than that has really lost its end.
    if stated > rest.len() + header_bytes {
        return Err(format!("it is cut short: its header states {stated} bytes of samples, and it has {}", rest.len()));
    }
    Ok(stated.min(rest.len()))
}

/// `format` is a `fmt ` chunk of at least 16 bytes.
fn check_format(format: &[u8]) -> Result<(), String> {
    let number = |offset: usize| Some(u16::from_le_bytes(*format.get(offset..)?.first_chunk()?));
    let tag = number(0).filter(|&tag| tag != EXTENSIBLE).or(number(24)).unwrap_or(EXTENSIBLE);
    let codec = match tag {
        // Integer and floating-point PCM, A-law and µ-law.
        0x01 | 0x03 | 0x06 | 0x07 => return crate::refusal::check_channels(number(2).unwrap_or(0).into()),
        0x02 => "Microsoft ADPCM".to_owned(),
        0x11 => "IMA ADPCM".to_owned(),
        0x31 => "GSM".to_owned(),
        0x50 => "MP2".to_owned(),
        0x55 => "MP3".to_owned(),
        0x160..=0x163 => "WMA".to_owned(),
        other => format!("the one with the WAV format tag {other:#06x}"),
    };
    Err(crate::refusal::unsupported_codec(&codec))
}
