//! Spreads independent pieces of work over a few cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

const MAX_THREADS: usize = 4;

/// The result of `work` for each number below `count`, in order.
pub fn side_by_side<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.take_while(|&n| n < count).map(|n| (n, work(n))).collect::<Vec<_>>()
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(count).min(MAX_THREADS);
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns)).collect();
        let mut all = take_turns();
        all.extend(
            others.into_iter().flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        all.sort_by_key(|(n, _)| *n);
        all.into_iter().map(|(_, result)| result).collect()
    })
}
