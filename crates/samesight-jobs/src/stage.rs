//! One step of a pipeline: an iterator that threads work through ahead of its reader.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

/// Maps `input` on `threads` threads, each with its own `worker()`. Results keep their order, and at most about
/// `lookahead` wait to be read. Dropping the iterator ends the threads.
pub(crate) fn stage<'scope, I, T, W>(
    scope: &'scope Scope<'scope, '_>,
    threads: usize,
    lookahead: usize,
    input: I,
    worker: impl Fn() -> W + Clone + Send + 'scope,
) -> impl Iterator<Item = T> + Send + 'scope
where
    I: Iterator + Send + 'scope,
    T: Send + 'scope,
    W: FnMut(I::Item) -> T,
{
    let (tickets, queue) = sync_channel::<Receiver<T>>(lookahead);
    let source = Arc::new(Mutex::new((input.fuse(), tickets)));
    for _ in 0..threads {
        let source = source.clone();
        let worker = worker.clone();
        scope.spawn(move || {
            let take = || {
                let (input, tickets) = &mut *source.lock().ok()?;
                let item = input.next()?;
                let (result, ticket) = sync_channel(1);
                tickets.send(ticket).ok()?;
                Some((item, result))
            };
            let mut work = worker();
            for (item, result) in std::iter::from_fn(take) {
                // A reader that has gone wants no result.
                let _ = result.send(work(item));
            }
        });
    }
    queue.into_iter().map_while(|ticket| ticket.recv().ok())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::stage;

    #[test]
    fn results_keep_their_order_and_a_dropped_reader_ends_the_work() {
        let started = AtomicUsize::new(0);
        let square = |n: usize| {
            started.fetch_add(1, Relaxed);
            n * n
        };
        let first: Vec<_> =
            std::thread::scope(|scope| stage(scope, 4, 3, 0.., move || square).take(50).collect());
        assert_eq!(first, (0..50).map(|n| n * n).collect::<Vec<_>>());
        assert!(started.into_inner() <= 53);
    }
}
