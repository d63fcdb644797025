//! Long work that can be done a slice at a time, so that it holds up no frame.
//!
//! The work is an `async` function that calls [`pause`] between its steps. It waits for nothing, so it needs no runtime.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A slice ends at the first pause after this long.
pub const SLICE_SECONDS: f64 = 0.002;

/// A place where the work may be put down.
pub async fn pause() {
    let mut has_paused = false;
    let pause_once = |_: &mut Context| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    };
    poll_fn(pause_once).await
}

/// Does all of the work now.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = step(work.as_mut()) {
            return result;
        }
    }
}

/// Work that has been begun. Dropping it gives the work up.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self { work: Box::pin(work) }
    }

    /// Goes on until the first pause after these seconds. Once it has returned the result, it must not be called again.
    pub fn work_for(&mut self, seconds: f64, clock: fn() -> f64) -> Option<T> {
        let deadline = clock() + seconds;
        loop {
            match step(self.work.as_mut()) {
                Poll::Ready(result) => return Some(result),
                Poll::Pending if clock() > deadline => return None,
                Poll::Pending => {}
            }
        }
    }
}

/// From one pause to the next.
fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

    async fn five_steps_of_a_second() -> &'static str {
        for _ in 0..5 {
            NOW.set(NOW.get() + 1.0);
            pause().await;
        }
        "done"
    }

    #[test]
    fn a_job_stops_at_the_first_pause_after_its_time_and_carries_on_from_there() {
        let mut job = Job::new(five_steps_of_a_second());
        let mut slice = || (job.work_for(1.5, || NOW.get()), NOW.get());
        assert_eq!(
            [slice(), slice(), slice()],
            [(None, 2.0), (None, 4.0), (Some("done"), 5.0)]
        );
        assert_eq!(at_once(five_steps_of_a_second()), "done");
    }
}
