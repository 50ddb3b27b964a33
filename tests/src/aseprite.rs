//! Writes small Aseprite files, by the program's published format.

use std::io::Write;

/// A chunk's type and its data.
pub type Chunk = (u16, Vec<u8>);

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

/// An RGBA file. Each frame is its duration in milliseconds, and its chunks.
pub fn file([width, height]: [u16; 2], frames: &[(u16, Vec<Chunk>)]) -> Vec<u8> {
    let mut file = words(&[0, 0, 0xa5e0, frames.len() as u16, width, height, 32, 1]);
    file.resize(128, 0);
    for (millis, chunks) in frames {
        let chunk =
            |(kind, data): &Chunk| [&(data.len() as u32 + 6).to_le_bytes(), &words(&[*kind])[..], data].concat();
        let body: Vec<u8> = chunks.iter().flat_map(chunk).collect();
        file.extend((body.len() as u32 + 16).to_le_bytes());
        file.extend([words(&[0xf1fa, chunks.len() as u16, *millis, 0, chunks.len() as u16, 0]), body].concat());
    }
    file
}

/// The flag 1 shows a layer, and 64 makes it a reference.
pub fn layer(name: &str, flags: u16) -> Chunk {
    (0x2004, [words(&[flags, 0, 0, 0, 0, 0, 255, 0]), string(name)].concat())
}

/// A cel that fills an area with one colour.
pub fn cel(layer: u16, [x, y, width, height]: [u16; 4], color: [u8; 4]) -> Chunk {
    let header = [words(&[layer, x, y]), vec![255], words(&[2]), vec![0; 7], words(&[width, height])].concat();
    let mut packer = flate2::write::ZlibEncoder::new(header, Default::default());
    packer.write_all(&color.repeat(usize::from(width) * usize::from(height))).expect("it writes to memory");
    (0x2005, packer.finish().expect("it writes to memory"))
}

/// Each tag is its name, its first and last frames, its direction from 0 to 3, and its repeats.
pub fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Chunk {
    let tag = |&(name, span, direction, repeats): &(&str, [u16; 2], u8, u16)| {
        [words(&span), vec![direction], words(&[repeats]), vec![0; 10], string(name)].concat()
    };
    (0x2018, [words(&[tags.len() as u16, 0, 0, 0, 0]), tags.iter().flat_map(tag).collect()].concat())
}

/// Each key is its first frame, its x, y, width and height, and the x and y of its pivot.
pub fn slice(name: &str, keys: &[[u16; 7]]) -> Chunk {
    let keys_data = keys.iter().flatten().flat_map(|&number| words(&[number, 0])).collect();
    (0x2022, [words(&[keys.len() as u16, 0, 2, 0, 0, 0]), string(name), keys_data].concat())
}
