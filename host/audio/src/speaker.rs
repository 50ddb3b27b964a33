//! Plays the mix on the default device. Without one the mix runs on unheard, and a device is sought again.

use crate::device::{Feed, set_rate};
use crate::{SAMPLE_RATE, SharedRenderer, pull};
use anyhow::Result;
use std::{sync::mpsc, time::Duration};

const PULSE: Duration = Duration::from_millis(20);
const RETRY_PULSES: u32 = 100;
/// A device that asks for nothing for this long has gone, whether or not it says so.
const STALL_PULSES: u32 = 100;

/// The output device. The sound stops when this is dropped.
pub struct Speaker {
    _alive: mpsc::Sender<()>,
}

impl Speaker {
    /// `connect` gives a stream that plays until it is dropped, and its sample rate.
    pub(crate) fn open<S>(
        renderer: SharedRenderer,
        mut connect: impl FnMut(Feed) -> Result<(S, u32)> + Send + 'static,
    ) -> Speaker {
        let (alive, dropped) = mpsc::channel();
        std::thread::spawn(move || {
            let (mut output, mut wait, mut told) = (None::<(S, Feed)>, 0_u32, false);
            loop {
                if output.take_if(|(_, feed)| feed.is_gone(STALL_PULSES)).is_some() {
                    set_rate(&renderer, SAMPLE_RATE);
                }
                if output.is_none() && wait == 0 {
                    wait = RETRY_PULSES;
                    let feed = Feed::new(renderer.clone());
                    match connect(feed.clone()) {
                        Ok((stream, rate)) => {
                            set_rate(&renderer, rate);
                            (output, told) = (Some((stream, feed)), false);
                        }
                        Err(error) if !std::mem::replace(&mut told, true) => {
                            log::info!("playing without sound: {error:#}")
                        }
                        Err(_) => {}
                    }
                }
                if output.is_none() {
                    pull(&renderer, &mut [0.0; 2 * (SAMPLE_RATE as usize * PULSE.as_millis() as usize / 1000)], 2);
                }
                wait = wait.saturating_sub(1);
                if dropped.recv_timeout(PULSE) != Err(mpsc::RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Speaker { _alive: alive }
    }
}
