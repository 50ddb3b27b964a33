//! The addresses of the calls on a thread's stack, and the library that each lies in.
#![allow(unsafe_code, reason = "it calls the system's unwinder and loader")]

use std::ffi::{CStr, OsStr, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

const MAX_FRAMES: usize = 128;
const KEEP_UNWINDING: c_int = 0;
const STOP_UNWINDING: c_int = 5;

unsafe extern "C" {
    fn _Unwind_Backtrace(visit: extern "C" fn(*mut c_void, &mut Stack) -> c_int, stack: &mut Stack) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, was_interrupted: &mut c_int) -> usize;
}

/// The innermost frames. It needs no allocation, so a signal handler can make one.
#[repr(C)]
pub struct Stack {
    addresses: [usize; MAX_FRAMES],
    depth: usize,
}

impl Stack {
    pub fn capture() -> Stack {
        extern "C" fn visit(frame: *mut c_void, stack: &mut Stack) -> c_int {
            let mut was_interrupted = 0;
            // SAFETY: the unwinder has just passed this frame.
            let next = unsafe { _Unwind_GetIPInfo(frame, &mut was_interrupted) };
            // A return address is the instruction after the call, which may belong to another line.
            stack.addresses[stack.depth] = next.saturating_sub(usize::from(was_interrupted == 0));
            stack.depth += 1;
            if stack.depth < MAX_FRAMES { KEEP_UNWINDING } else { STOP_UNWINDING }
        }
        let mut stack = Stack { addresses: [0; MAX_FRAMES], depth: 0 };
        // SAFETY: `visit` has the signature that the unwinder calls, and is given the argument that it expects.
        unsafe { _Unwind_Backtrace(visit, &mut stack) };
        stack
    }

    /// For each frame outside the executable: the library's file, and the address within that.
    pub fn library_frames(&self) -> impl Iterator<Item = (PathBuf, u64)> {
        let executable = library_at(library_at as *const () as usize).map(|(_, base)| base);
        self.addresses[..self.depth].iter().filter_map(move |&address| {
            let (file, base) = library_at(address).filter(|(_, base)| Some(*base) != executable)?;
            Some((file, (address - base) as u64))
        })
    }
}

/// The file that is mapped at an address, and where it begins.
fn library_at(address: usize) -> Option<(PathBuf, usize)> {
    // SAFETY: `Dl_info` is plain pointers. `dladdr` takes any address, and on success gives a name that ends in zero.
    unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        let is_found = libc::dladdr(address as *const c_void, &mut found) != 0 && !found.dli_fname.is_null();
        is_found
            .then(|| (OsStr::from_bytes(CStr::from_ptr(found.dli_fname).to_bytes()).into(), found.dli_fbase as usize))
    }
}
