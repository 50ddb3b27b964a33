//! Connects the mix to the system's output device.

use crate::{SharedRenderer, pull};
use anyhow::{Context, Result, bail};
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, FromSample, SampleFormat, SizedSample};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// The source from which a device pulls the mixed samples.
#[derive(Clone)]
pub struct Feed {
    renderer: SharedRenderer,
    lost: Arc<AtomicBool>,
    /// How often the speaker has looked since the device last pulled.
    idle_pulses: Arc<AtomicU32>,
}

impl Feed {
    pub(crate) fn new(renderer: SharedRenderer) -> Feed {
        Feed { renderer, lost: Arc::default(), idle_pulses: Arc::default() }
    }

    pub fn fill(&self, samples: &mut [f32], channels: u16) {
        self.idle_pulses.store(0, Ordering::Relaxed);
        pull(&self.renderer, samples, channels);
    }

    /// Says that the device has gone.
    pub fn lose(&self) {
        self.lost.store(true, Ordering::Relaxed);
    }

    /// Whether the device has said so, or has pulled nothing during this many calls.
    pub(crate) fn is_gone(&self, patience: u32) -> bool {
        self.lost.load(Ordering::Relaxed) || self.idle_pulses.fetch_add(1, Ordering::Relaxed) > patience
    }
}

pub(crate) fn set_rate(renderer: &SharedRenderer, rate: u32) {
    if let Ok(Some(renderer)) = renderer.lock().as_deref_mut() {
        renderer.on_change_sample_rate(rate);
    }
}

/// Gives a stream that plays until it is dropped, and its sample rate.
pub(crate) fn open_default(feed: Feed) -> Result<(cpal::Stream, u32)> {
    // Otherwise ALSA prints eight lines at every try. Each call replaces the buffer that takes them.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device().context("there is no audio device")?;
    let offered = device.default_output_config().context("there is no usable audio device")?;
    let open = match offered.sample_format() {
        SampleFormat::F32 => open::<f32>,
        SampleFormat::F64 => open::<f64>,
        SampleFormat::I8 => open::<i8>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I24 => open::<cpal::I24>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U8 => open::<u8>,
        SampleFormat::U16 => open::<u16>,
        SampleFormat::U32 => open::<u32>,
        other => bail!("the audio device takes only samples of the format {other}"),
    };
    let stream = open(&device, offered.config(), feed)?;
    stream.play()?;
    Ok((stream, offered.sample_rate()))
}

fn open<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    feed: Feed,
) -> Result<cpal::Stream> {
    let (source, mut mixed) = (feed.clone(), Vec::new());
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), cpal::ErrorKind::DeviceNotAvailable | cpal::ErrorKind::StreamInvalidated) {
            feed.lose();
        }
    };
    let fill = move |samples: &mut [T], _: &_| {
        mixed.resize(samples.len(), 0.0);
        source.fill(&mut mixed, config.channels);
        samples.iter_mut().zip(&mixed).for_each(|(into, &sample)| *into = T::from_sample(sample));
    };
    Ok(device.build_output_stream(config, fill, on_error, None)?)
}
