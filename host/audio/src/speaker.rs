//! Plays the mix on the default device. Without one the mix runs on unheard, and a device is sought again.

use crate::{SAMPLE_RATE, SharedRenderer, pull};
use anyhow::{Context, Result};
use kira::backend::cpal::cpal;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

const PULSE: Duration = Duration::from_millis(20);
const RETRY_PULSES: u32 = 100;
/// A device that asks for nothing for this long has gone, whether or not it says so.
const STALL_PULSES: u32 = 100;

/// The output device. The sound stops when this is dropped.
pub struct Speaker {
    _alive: mpsc::Sender<()>,
}

/// The source from which a device pulls the mixed samples.
#[derive(Clone)]
pub struct Feed {
    renderer: SharedRenderer,
    lost: Arc<AtomicBool>,
    idle_pulses: Arc<AtomicU32>,
}

impl Feed {
    pub fn fill(&self, samples: &mut [f32], channels: u16) {
        self.idle_pulses.store(0, Ordering::Relaxed);
        pull(&self.renderer, samples, channels);
    }

    /// Says that the device has gone.
    pub fn lose(&self) {
        self.lost.store(true, Ordering::Relaxed);
    }

    fn is_gone(&self) -> bool {
        self.lost.load(Ordering::Relaxed) || self.idle_pulses.fetch_add(1, Ordering::Relaxed) > STALL_PULSES
    }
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
                if output.take_if(|(_, feed)| feed.is_gone()).is_some() {
                    set_rate(&renderer, SAMPLE_RATE);
                }
                if output.is_none() && wait == 0 {
                    wait = RETRY_PULSES;
                    let feed = Feed { renderer: renderer.clone(), lost: Arc::default(), idle_pulses: Arc::default() };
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

fn set_rate(renderer: &SharedRenderer, rate: u32) {
    if let Ok(Some(renderer)) = renderer.lock().as_deref_mut() {
        renderer.on_change_sample_rate(rate);
    }
}

pub(crate) fn default_device(feed: Feed) -> Result<(cpal::Stream, u32)> {
    // Otherwise ALSA prints eight lines at every try. Each call replaces the buffer that takes them.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device().context("there is no audio device")?;
    let config = device.default_output_config().context("there is no usable audio device")?.config();
    let source = feed.clone();
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), cpal::ErrorKind::DeviceNotAvailable | cpal::ErrorKind::StreamInvalidated) {
            feed.lose();
        }
    };
    let fill = move |samples: &mut [f32], _: &_| source.fill(samples, config.channels);
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok((stream, config.sample_rate))
}
