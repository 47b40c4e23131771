//! Works on many maps at once, and hands the results on in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::Failure;

/// Limits the threads of batches and pictures together.
pub fn limit_threads(most: Option<NonZeroUsize>) -> Result<(), Failure> {
    let Some(most) = most else { return Ok(()) };
    let threads = most.min(thread::available_parallelism().unwrap_or(most));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).use_current_thread();
    pool.build_global().map_err(Failure::refused)
}

/// Runs `work` on 0 … `count` − 1 in parallel, and `finish` on each result in that order, until
/// it breaks or fails. All effects belong in `finish`: then they do not depend on the threads.
pub fn in_order<T: Send>(
    count: u64,
    work: impl Fn(u64) -> T + Sync,
    mut finish: impl FnMut(T) -> Result<ControlFlow<()>, Failure> + Send,
) -> Result<(), Failure> {
    if count == 1 {
        return finish(work(0)).map(drop);
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} maps, {eta} left");
    let bar = ProgressBar::new(count).with_style(style.expect("the template is valid"));
    // The bar has to make way only for results that go to the same screen.
    let shares_screen = std::io::IsTerminal::is_terminal(&std::io::stdout());
    let queue = Mutex::new(Queue { waiting: BTreeMap::new(), next: 0, finish, end: None });
    (0..count).par_bridge().try_for_each(|index| {
        let result = work(index);
        let mut queue = queue.lock().ok()?;
        queue.waiting.insert(index, result);
        if shares_screen {
            bar.suspend(|| queue.drain())
        } else {
            queue.drain()
        }
        bar.set_position(queue.next);
        queue.end.is_none().then_some(())
    });
    bar.finish_and_clear();
    queue.into_inner().expect("a panic would have ended the batch").end.unwrap_or(Ok(()))
}

struct Queue<T, F> {
    /// The results that came before their turn.
    waiting: BTreeMap<u64, T>,
    next: u64,
    finish: F,
    /// How the batch ended, if it did so early.
    end: Option<Result<(), Failure>>,
}

impl<T, F: FnMut(T) -> Result<ControlFlow<()>, Failure>> Queue<T, F> {
    fn drain(&mut self) {
        while self.end.is_none()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            match (self.finish)(result) {
                Ok(ControlFlow::Continue(())) => {}
                ended => self.end = Some(ended.map(drop)),
            }
        }
    }
}
