//! Checks the pages of an Ogg file. The decoder skips a damaged page without a word, which leaves a gap in the sound.

use symphonia::core::{checksum::Crc32, io::Monitor};

/// The last byte of a page's header counts the segment lengths that follow it.
const HEADER_BYTES: usize = 27;
const CHECKSUM: std::ops::Range<usize> = 22..26;
const FLAGS: usize = 5;
const STARTS_STREAM: u8 = 2;
const ENDS_STREAM: u8 = 4;

pub fn is_ogg(file: &[u8]) -> bool {
    file.starts_with(b"OggS")
}

/// The file from its first packet on. That packet names the codec.
pub fn from_first_packet(file: &[u8]) -> Option<&[u8]> {
    file.get(HEADER_BYTES + usize::from(*file.get(HEADER_BYTES - 1).filter(|_| is_ogg(file))?)..)
}

pub fn check_pages(file: &[u8]) -> Result<(), String> {
    let (mut offset, mut has_ended) = (0, false);
    // A tag editor may have added bytes after the last page.
    while offset < file.len() && (!has_ended || is_ogg(&file[offset..])) {
        let page = first_page(&file[offset..]).ok_or("it is cut short")?;
        let mut checksum = Crc32::new(0);
        for part in [&page[..CHECKSUM.start], &[0; 4], &page[CHECKSUM.end..]] {
            checksum.process_buf_bytes(part);
        }
        if checksum.crc().to_le_bytes() != page[CHECKSUM] {
            return Err(format!("its page at byte {offset} is damaged"));
        }
        if has_ended && page[FLAGS] & STARTS_STREAM != 0 {
            return Err("it is several Ogg files joined together; export them as one".to_owned());
        }
        has_ended = page[FLAGS] & ENDS_STREAM != 0;
        offset += page.len();
    }
    Ok(())
}

fn first_page(bytes: &[u8]) -> Option<&[u8]> {
    let segments = bytes.get(HEADER_BYTES..HEADER_BYTES + usize::from(*bytes.get(HEADER_BYTES - 1)?))?;
    bytes.get(..HEADER_BYTES + segments.len() + segments.iter().map(|&length| usize::from(length)).sum::<usize>())
}
