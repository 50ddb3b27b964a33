//! A small WebAssembly module with which the page decompresses the game. Browsers offer a page only gzip, which is a
//! sixth larger than zstd.

/// Reserves `length` bytes for as long as the module lives.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Returns whether `packed` is sound, and fills `unpacked` exactly.
///
/// # Safety
/// Each pointer must come from its own call of [`reserve`], with the length that is given here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(packed: *const u8, packed_length: usize, unpacked: *mut u8, length: usize) -> bool {
    // SAFETY: the caller passes two separate blocks of these lengths.
    let (packed, unpacked) = unsafe {
        (std::slice::from_raw_parts(packed, packed_length), std::slice::from_raw_parts_mut(unpacked, length))
    };
    zstd::bulk::decompress_to_buffer(packed, unpacked).is_ok_and(|written| written == length)
}
