//! Reports where the game's thread was when a signal killed the process.
//!
//! A signal handler may not allocate or take a lock, so it only captures the stack. Another thread turns that into
//! lines while the handler waits, for a limited time, because the crash may have left a lock held.
#![allow(unsafe_code, reason = "it installs signal handlers")]

use crate::{stack::Stack, symbols};
use std::ffi::{c_int, c_void};
use std::io::{self, PipeWriter, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{mem, ptr, thread};

const FATAL: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT];
/// After a stack overflow the handler needs a stack of its own, and the one that Rust provides is too small to unwind on.
const HANDLER_STACK_BYTES: usize = 256 << 10;
const PATIENCE: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(5);

type Report = Box<dyn Fn(&str) + Send>;

static REPORT: Mutex<Option<Report>> = Mutex::new(None);
static WATCHED_THREAD: AtomicUsize = AtomicUsize::new(0);
static PREVIOUS_HANDLERS: OnceLock<[libc::sigaction; FATAL.len()]> = OnceLock::new();
static CAPTURED: OnceLock<Stack> = OnceLock::new();
static WAKE_REPORTER: OnceLock<PipeWriter> = OnceLock::new();
static IS_REPORTED: AtomicBool = AtomicBool::new(false);

/// If the calling thread crashes, `report` is given its [backtrace](crate::here) before the process dies.
pub fn watch_this_thread(report: impl Fn(&str) + Send + 'static) {
    _ = REPORT.lock().map(|mut slot| *slot = Some(Box::new(report)));
    if WATCHED_THREAD.swap(this_thread(), SeqCst) != this_thread() {
        let stack = Vec::<u8>::with_capacity(HANDLER_STACK_BYTES).leak().as_mut_ptr().cast();
        // SAFETY: the memory is never freed, and nothing else uses it.
        unsafe {
            libc::sigaltstack(
                &libc::stack_t { ss_sp: stack, ss_flags: 0, ss_size: HANDLER_STACK_BYTES },
                ptr::null_mut(),
            )
        };
    }
    PREVIOUS_HANDLERS.get_or_init(|| {
        _ = start_reporter();
        // SAFETY: a `sigaction` is plain data, and `handle` has the signature that `SA_SIGINFO` asks for.
        FATAL.map(|signal| unsafe {
            let (mut action, mut previous): (libc::sigaction, libc::sigaction) = mem::zeroed();
            (action.sa_sigaction, action.sa_flags) =
                (handle as *const () as usize, libc::SA_SIGINFO | libc::SA_ONSTACK);
            libc::sigaction(signal, &action, &mut previous);
            previous
        })
    });
}

/// Whether the watched thread has crashed, and is waiting for its report to be written.
pub fn has_crashed() -> bool {
    CAPTURED.get().is_some()
}

/// Aborts the process from within the watched thread, so that the report says where that thread is.
pub fn abort_watched_thread() -> ! {
    // SAFETY: the caller has found the watched thread in a call that does not return, so that thread exists.
    unsafe { libc::pthread_kill(WATCHED_THREAD.load(SeqCst) as libc::pthread_t, libc::SIGABRT) };
    thread::sleep(PATIENCE);
    std::process::abort()
}

/// Lets the same user's debugger attach to this process. Many systems allow that only to a process's parents.
pub fn allow_debugger() {
    // SAFETY: this option takes one number.
    unsafe { libc::prctl(libc::PR_SET_PTRACER, libc::PR_SET_PTRACER_ANY) };
}

fn this_thread() -> usize {
    // SAFETY: it has no preconditions.
    unsafe { libc::pthread_self() as usize }
}

fn start_reporter() -> io::Result<()> {
    let (mut woken, wake) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        if let (Ok(()), Some(stack), Ok(report)) = (woken.read_exact(&mut [0]), CAPTURED.get(), REPORT.lock()) {
            report.iter().for_each(|report| report(&symbols::describe(stack)));
        }
        IS_REPORTED.store(true, SeqCst);
    })?;
    _ = WAKE_REPORTER.set(wake);
    Ok(())
}

extern "C" fn handle(signal: c_int, about: &libc::siginfo_t, _: *mut c_void) {
    let is_first = this_thread() == WATCHED_THREAD.load(SeqCst) && CAPTURED.set(Stack::capture()).is_ok();
    if is_first && WAKE_REPORTER.get().is_some_and(|mut pipe| pipe.write_all(&[0]).is_ok()) {
        let polls = 0..PATIENCE.as_millis() / POLL.as_millis();
        polls.take_while(|_| !IS_REPORTED.load(SeqCst)).for_each(|_| thread::sleep(POLL));
    }
    let previous = PREVIOUS_HANDLERS.get().zip(FATAL.iter().position(|&fatal| fatal == signal));
    // SAFETY: both calls are allowed in a handler, and the action is one that the system gave.
    unsafe {
        libc::sigaction(signal, &previous.map_or(mem::zeroed(), |(actions, index)| actions[index]), ptr::null_mut());
        // A fault happens again when this returns, and then reaches the previous handler. A signal that was sent does not.
        if about.si_code <= 0 {
            libc::raise(signal);
        }
    }
}
