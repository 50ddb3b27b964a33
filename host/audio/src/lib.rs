//! Sound requests in, samples out.
//!
//! Kira mixes into a buffer that either a [`Speaker`] or the caller pulls, so tests and `drive` hear exactly what a
//! player would. Loops are declared by every tick and not started, so a reload or a rewind cannot double or orphan one.

mod buses;
mod device;
mod library;
mod limiter;
mod ogg;
mod playhead;
mod refusal;
#[cfg_attr(target_family = "wasm", path = "browser_speaker.rs")]
mod speaker;
mod stream;
mod strip;
mod wav;

pub use device::Feed;
pub use library::check_sound;
pub use speaker::Speaker;

use buses::Buses;
use hotsplice_api::{Bus, Sound, SubBus};
use hotsplice_assets::{Assets, Files};
use hotsplice_frame::{SoundRequest, Sounds};
use kira::backend::{Backend, Renderer};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings};
use library::Library;
use playhead::{GLIDE_SECS, Playhead, Remote};
use serde::Serialize;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

/// The rate of [`Mixer::mix`]. A speaker changes the mixer to its device's own.
pub const SAMPLE_RATE: u32 = 48_000;
/// One more sound than this ends another, or is not played: see [`Sound::priority`].
const MAX_VOICES: usize = 64;
const STOP_SECS: f32 = 0.1;

type SharedRenderer = Arc<Mutex<Option<Renderer>>>;

/// A kira backend that only holds the renderer for someone else to pull from.
struct Pulled(SharedRenderer);

impl Backend for Pulled {
    type Settings = SharedRenderer;
    type Error = std::convert::Infallible;

    fn setup(renderer: SharedRenderer, _: usize) -> Result<(Pulled, u32), Self::Error> {
        Ok((Pulled(renderer), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        if let Ok(mut slot) = self.0.lock() {
            *slot = Some(renderer);
        }
        Ok(())
    }
}

fn pull(renderer: &SharedRenderer, samples: &mut [f32], channels: u16) {
    if let Ok(Some(renderer)) = renderer.lock().as_deref_mut() {
        renderer.on_start_processing();
        renderer.process(samples, channels);
    }
}

/// A description of one playing voice.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct VoiceInfo {
    /// The id that [`Mixer::stop`] takes.
    pub id: u64,
    pub path: String,
    pub bus: Bus,
    /// The name of the game's own bus within that, if it is on one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sub_bus: String,
    /// For a loop, the key that the game keeps it going by.
    pub key: Option<u64>,
    pub volume: f32,
    pub pan: f32,
    pub priority: u8,
    /// Whether the voice is no longer requested, and is fading out.
    pub stopping: bool,
}

struct Voice {
    info: VoiceInfo,
    sound: Sound,
    revision: u64,
    handle: Arc<Remote>,
}

fn bus_of(sound: &Sound) -> SubBus {
    SubBus { parent: sound.bus, name: sound.sub_bus }
}

impl Voice {
    /// Whether it plays on a bus, or on one that is mixed into that.
    fn is_on(&self, bus: SubBus) -> bool {
        self.info.bus == bus.parent && (bus.name().is_empty() || self.info.sub_bus == bus.name())
    }

    fn stop(&mut self, secs: f32) {
        if !std::mem::replace(&mut self.info.stopping, true) {
            self.handle.stop(secs);
        }
    }

    fn is(&self, request: &SoundRequest) -> bool {
        !self.info.stopping && self.info.key == request.loop_key && self.info.path == request.path
    }
}

pub struct Mixer {
    _manager: AudioManager<Pulled>,
    renderer: SharedRenderer,
    buses: Buses,
    library: Library,
    voices: Vec<Voice>,
    /// The paths and keys of loops that were stopped by hand, for as long as the game goes on asking for them.
    silenced: BTreeSet<(String, Option<u64>)>,
    /// All that has been said of stops that stopped nothing.
    told: hotsplice_report::Reports,
    last_id: u64,
}

impl Default for Mixer {
    fn default() -> Mixer {
        let renderer = SharedRenderer::default();
        let Ok(mut manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(limiter::Limiter::default())),
            backend_settings: renderer.clone(),
            ..AudioManagerSettings::default()
        });
        let buses = Buses::new(&mut manager);
        let (library, voices, silenced, told) = Default::default();
        Mixer { _manager: manager, renderer, buses, library, voices, silenced, told, last_id: 0 }
    }
}

impl Mixer {
    /// Sends the mix to the default device, whenever there is one.
    pub fn open_speaker(&mut self) -> Speaker {
        Speaker::open(self.renderer.clone(), device::open_default)
    }

    /// The same, on whatever device `connect` finds. It gives a stream that plays until it is dropped, and its rate.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_speaker_on<S>(
        &mut self,
        connect: impl FnMut(Feed) -> anyhow::Result<(S, u32)> + Send + 'static,
    ) -> Speaker {
        Speaker::open(self.renderer.clone(), connect)
    }

    /// Takes the sounds of a part that has been downloaded. Until then, they are silent.
    pub fn add_downloaded(&mut self, sounds: Files) {
        self.library.downloaded.extend(sounds);
    }

    /// The part that should be downloaded next, if a sound has been missed since this was last called.
    pub fn take_awaited_part(&mut self) -> Option<u32> {
        self.library.awaited_part.take()
    }

    /// Takes all of one tick's requests. A loop that is not among them fades out.
    pub fn play(&mut self, sounds: &Sounds, assets: &Assets) {
        let requests = &sounds.requests;
        self.voices.retain(|voice| !voice.handle.is_finished());
        self.buses.drop_idle(|bus| self.voices.iter().any(|voice| voice.is_on(bus)));
        self.library.gather_faults();
        sounds.stops.iter().for_each(|&bus| self.stop_one_shots(bus));
        self.silenced.retain(|(path, key)| requests.iter().any(|it| it.path == *path && it.loop_key == *key));
        for voice in self.voices.iter_mut().filter(|voice| voice.info.key.is_some()) {
            let edited = assets.revision(&voice.info.path) != voice.revision;
            if edited || !requests.iter().any(|request| voice.is(request)) {
                voice.stop(if edited { GLIDE_SECS } else { voice.sound.fade_secs });
            }
        }
        // A bus is turned down before a sound starts on it, in case the device pulls in between.
        self.turn_knobs(sounds);
        for request in requests {
            match self.voices.iter_mut().find(|voice| request.loop_key.is_some() && voice.is(request)) {
                Some(voice) if voice.sound == request.sound => {}
                Some(voice) => {
                    let Sound { volume, pan, priority, .. } = request.sound;
                    voice.sound = request.sound;
                    (voice.info.volume, voice.info.pan, voice.info.priority) = (volume, pan, priority);
                    voice.handle.set(request.sound);
                }
                None if self.silenced.iter().any(|(path, key)| *path == request.path && *key == request.loop_key) => {}
                None => self.start(request, sounds, assets),
            }
        }
        self.turn_knobs(sounds);
    }

    fn turn_knobs(&self, sounds: &Sounds) {
        let ducking =
            self.voices.iter().filter(|it| !it.info.stopping && it.info.bus != Bus::Music && it.sound.volume > 0.0);
        let duck = ducking.fold(0.0, |most: f32, voice| most.max(voice.sound.duck));
        self.buses.turn_knobs(&sounds.mixes, duck);
    }

    fn stop_one_shots(&mut self, bus: SubBus) {
        let on_bus = || self.voices.iter().filter(|voice| voice.is_on(bus)).map(|voice| &voice.info);
        let cause = match on_bus().filter(|voice| !voice.stopping).map(|voice| voice.key).min() {
            Some(None) => None,
            Some(Some(_)) => Some("only loops are playing, which stop when no tick asks for them"),
            None if on_bus().next().is_some() => Some("all its sounds are already fading out"),
            None => Some("nothing is playing"),
        };
        if let Some(cause) = cause {
            let name = if bus.name().is_empty() { format!("{:?}", bus.parent) } else { format!("`{}`", bus.name()) };
            self.tell(format!("stop_sounds: on the bus {name}, {cause}"));
        }
        let one_shots = self.voices.iter_mut().filter(|voice| voice.is_on(bus) && voice.info.key.is_none());
        one_shots.for_each(|voice| voice.stop(STOP_SECS));
    }

    /// Fades out a voice of the voice list. A loop stays out for as long as the game goes on asking for it.
    pub fn stop(&mut self, id: u64) {
        match self.voices.iter_mut().find(|voice| voice.info.id == id) {
            Some(voice) => {
                self.silenced.extend(voice.info.key.map(|key| (voice.info.path.clone(), Some(key))));
                voice.stop(STOP_SECS);
            }
            None => self.tell(format!("stop: there is no voice {id}")),
        }
    }

    fn tell(&mut self, problem: String) {
        self.told.once(&problem);
        self.library.problems.extend(self.told.take());
    }

    fn start(&mut self, SoundRequest { path, sound, loop_key }: &SoundRequest, sounds: &Sounds, assets: &Assets) {
        let Some(clip) = self.library.get(path, assets) else { return };
        if self.voices.iter().filter(|voice| !voice.info.stopping).count() >= MAX_VOICES {
            // A loop yields only to a higher priority, or two would take turns in every tick.
            let rank = |voice: &Voice| (voice.sound.priority, voice.info.key.is_some());
            let least = self.voices.iter_mut().filter(|voice| !voice.info.stopping).min_by_key(|voice| rank(voice));
            match least.filter(|voice| rank(voice) <= (sound.priority, false)) {
                Some(least) => least.stop(GLIDE_SECS),
                None => return,
            }
        }
        let Some(samples) = clip.samples() else { return };
        let playhead = Playhead::new(samples, *sound, loop_key.is_some());
        let track = self.buses.track(bus_of(sound), &sounds.mixes);
        let Some(handle) = track.and_then(|track| track.play(playhead).ok()) else { return };
        self.last_id += 1;
        let (id, Sound { bus, volume, pan, priority, .. }) = (self.last_id, *sound);
        let sub_bus = bus_of(sound).name().to_owned();
        let info =
            VoiceInfo { id, path: path.clone(), bus, sub_bus, key: *loop_key, volume, pan, priority, stopping: false };
        self.voices.push(Voice { info, sound: *sound, revision: assets.revision(path), handle });
    }

    /// Fades out a bus's loops until a tick asks for them again.
    pub fn stop_loops(&mut self, bus: Bus) {
        let loops = self.voices.iter_mut().filter(|voice| voice.info.key.is_some() && voice.info.bus == bus);
        loops.for_each(|voice| voice.stop(voice.sound.fade_secs));
    }

    /// Every voice, silent ones too, oldest first.
    pub fn voice_list(&self) -> Vec<VoiceInfo> {
        let alive = self.voices.iter().filter(|voice| !voice.handle.is_finished());
        alive.map(|voice| voice.info.clone()).collect()
    }

    /// The next stereo samples, for a mixer without a speaker.
    pub fn mix(&mut self, frames: usize) -> Vec<[f32; 2]> {
        let mut samples = vec![[0.0; 2]; frames];
        pull(&self.renderer, samples.as_flattened_mut(), 2);
        samples
    }

    /// What has gone wrong since this was last called. Each version of a file, and each cause, is reported once.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.library.problems)
    }
}
