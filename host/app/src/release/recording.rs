//! The input of a run that may last for hours, in little memory.

use anyhow::Result;
use hotsplice_sim::InputFrame;
use hotsplice_sim::input::InputLog;

/// About ten seconds of a stick that never rests. Compressing it takes a small part of a tick.
const CHUNK_BYTES: usize = 64 << 10;

/// An [`InputLog`] keeps a whole frame for each change, and a stick or a mouse changes in every tick. This compresses them.
#[derive(Default)]
pub struct Recording {
    chunks: Vec<Box<[u8]>>,
    /// The spans since the last chunk.
    open: Vec<u8>,
    /// The input that is still going on, and for how many ticks.
    span: (InputFrame, u64),
}

impl Recording {
    /// Adds one tick.
    pub fn push(&mut self, input: &InputFrame) -> Result<()> {
        if self.span.0 != *input {
            bincode::serialize_into(&mut self.open, &std::mem::replace(&mut self.span, (*input, 0)))?;
        }
        self.span.1 += 1;
        if self.open.len() >= CHUNK_BYTES {
            self.chunks.push(zstd::bulk::compress(&self.open, 1)?.as_slice().into());
            self.open.clear();
        }
        Ok(())
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.open.capacity() + self.chunks.iter().map(|chunk| chunk.len()).sum::<usize>()
    }

    /// All the input so far.
    pub fn unpacked(&self) -> Result<InputLog> {
        let mut log = InputLog::default();
        for chunk in self.chunks.iter().map(|chunk| zstd::decode_all(&chunk[..])).chain([Ok(self.open.clone())]) {
            let mut rest = &chunk?[..];
            while !rest.is_empty() {
                let (input, ticks) = bincode::deserialize_from(&mut rest)?;
                log.push(input, ticks);
            }
        }
        log.push(self.span.0, self.span.1);
        Ok(log)
    }
}
