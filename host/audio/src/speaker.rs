//! Plays the mix on the default device. Without one the mix runs on unheard, and a device is sought again.

use crate::{SAMPLE_RATE, SharedRenderer, pull};
use anyhow::{Context, Result};
use kira::backend::cpal::cpal;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

const PULSE: Duration = Duration::from_millis(20);
const RETRY: Duration = Duration::from_secs(2);

/// The sound stops when this is dropped.
pub struct Speaker {
    _alive: mpsc::Sender<()>,
}

impl Speaker {
    pub(crate) fn open(renderer: SharedRenderer) -> Speaker {
        let (alive, dropped) = mpsc::channel();
        std::thread::spawn(move || {
            let (mut output, mut retry_at, mut told) = (None, Instant::now(), false);
            loop {
                if output.as_ref().is_some_and(|(_, lost): &(_, Arc<AtomicBool>)| lost.load(Ordering::Relaxed)) {
                    output = None;
                    set_rate(&renderer, SAMPLE_RATE);
                }
                if output.is_none() && Instant::now() >= retry_at {
                    retry_at = Instant::now() + RETRY;
                    // Otherwise ALSA prints eight lines at every try. Each call replaces the buffer that takes them.
                    #[cfg(target_os = "linux")]
                    let _ = alsa::Output::local_error_handler();
                    match connect(&renderer) {
                        Ok(stream) => (output, told) = (Some(stream), false),
                        Err(error) if !std::mem::replace(&mut told, true) => {
                            eprintln!("playing without sound: {error:#}")
                        }
                        Err(_) => {}
                    }
                }
                if output.is_none() {
                    pull(&renderer, &mut [0.0; 2 * (SAMPLE_RATE as usize * PULSE.as_millis() as usize / 1000)], 2);
                }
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

/// The stream, and a flag that is raised when its device goes.
fn connect(renderer: &SharedRenderer) -> Result<(cpal::Stream, Arc<AtomicBool>)> {
    let device = cpal::default_host().default_output_device().context("there is no audio device")?;
    let config = device.default_output_config().context("there is no usable audio device")?.config();
    let (source, lost) = (renderer.clone(), Arc::new(AtomicBool::new(false)));
    let flag = lost.clone();
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), cpal::ErrorKind::DeviceNotAvailable | cpal::ErrorKind::StreamInvalidated) {
            flag.store(true, Ordering::Relaxed);
        }
    };
    let fill = move |samples: &mut [f32], _: &_| pull(&source, samples, config.channels);
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    set_rate(renderer, config.sample_rate);
    Ok((stream, lost))
}
