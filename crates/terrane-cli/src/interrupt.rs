//! Ctrl-C leaves no temporary file behind: while there are any, the command stops at its next
//! chance and deletes them. Otherwise, or on a second Ctrl-C, it stops at once.

use std::process;
use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// What shells report for a program that Ctrl-C ended.
const STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// Holds off an interrupt for as long as it lives.
pub struct Guard(());

impl Guard {
    pub fn new() -> Self {
        static HANDLER: Once = Once::new();
        GUARDS.fetch_add(1, SeqCst);
        // This fails where the signal is ignored, as in a background job, and then so do we.
        HANDLER.call_once(|| {
            let _ = ctrlc::try_set_handler(|| {
                if INTERRUPTED.swap(true, SeqCst) || GUARDS.load(SeqCst) == 0 {
                    process::exit(STATUS);
                }
            });
        });
        Self(())
    }

    /// Whether an interrupt is waiting for the guards to go.
    pub fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(SeqCst)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && self.is_interrupted() {
            process::exit(STATUS);
        }
    }
}
