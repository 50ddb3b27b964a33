//! Keeps byte strings so that what they have in common is stored once.
//!
//! Each string is cut where its contents say, so a change alters only the chunks around it. A snapshot therefore costs
//! about as much as has changed since the one before, both in memory and in the journal.

use anyhow::{Context, Result};
use fastcdc::v2020::FastCDC;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use xxhash_rust::xxh3::xxh3_64;

const MIN_CHUNK_BYTES: usize = 1 << 10;
const USUAL_CHUNK_BYTES: usize = 4 << 10;
const MAX_CHUNK_BYTES: usize = 32 << 10;

/// A byte string, as the hashes of its chunks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blob(pub Vec<u64>);

#[derive(Default)]
pub struct Chunks {
    /// The chunks, each as an LZ4 block.
    compressed: HashMap<u64, Box<[u8]>>,
    bytes: usize,
}

impl Chunks {
    pub fn put(&mut self, bytes: &[u8]) -> Blob {
        let pieces = FastCDC::new(bytes, MIN_CHUNK_BYTES, USUAL_CHUNK_BYTES, MAX_CHUNK_BYTES);
        let hashes = pieces.map(|piece| {
            let piece = &bytes[piece.offset..piece.offset + piece.length];
            let hash = xxh3_64(piece);
            if !self.compressed.contains_key(&hash) {
                self.insert(hash, &lz4_flex::compress(piece));
            }
            hash
        });
        Blob(hashes.collect())
    }

    pub fn get(&self, blob: &Blob) -> Result<Vec<u8>> {
        let (mut bytes, mut piece) = (Vec::new(), vec![0; MAX_CHUNK_BYTES]);
        for &hash in &blob.0 {
            let length = self.compressed(hash).and_then(|block| lz4_flex::decompress_into(block, &mut piece).ok());
            bytes.extend(&piece[..length.context("a part of the history is missing or damaged")?]);
        }
        Ok(bytes)
    }

    pub fn compressed(&self, hash: u64) -> Option<&[u8]> {
        self.compressed.get(&hash).map(|block| &**block)
    }

    pub fn insert(&mut self, hash: u64, compressed: &[u8]) {
        self.bytes += compressed.len();
        self.bytes -= self.compressed.insert(hash, compressed.into()).map_or(0, |old| old.len());
    }

    /// The memory that it holds, with chunks that are no longer used.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Frees the chunks that none of these blobs uses.
    pub fn keep_only<'a>(&mut self, blobs: impl IntoIterator<Item = &'a Blob>) {
        let used: HashSet<u64> = blobs.into_iter().flat_map(|blob| &blob.0).copied().collect();
        self.compressed.retain(|hash, _| used.contains(hash));
        self.bytes = self.compressed.values().map(|block| block.len()).sum();
    }
}
