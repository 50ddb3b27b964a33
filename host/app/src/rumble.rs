//! Rumbles pads.
//!
//! Gilrs with force feedback sets the motors of every pad 20 times a second until the program ends, which cuts other
//! programs' rumbles short. So the gilrs that reads the pads has none, and the first rumble opens a second one. A game
//! that never rumbles, or whose player has turned rumble off, never touches a motor. Opening gilrs can take longer than
//! a frame, so the second one has its own thread.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Gamepad, GamepadId, Gilrs};
use hotsplice_input::Rumble;
use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// The second gilrs has its events discarded this often.
const DRAIN_EVERY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Motors {
    /// Each rumble goes with its pad's [`address`].
    thread: Option<Sender<(String, Rumble)>>,
}

impl Motors {
    /// `id` is the pad's id in `gilrs`. A pad without motors is passed over.
    pub fn play(&mut self, gilrs: &Gilrs, id: usize, rumble: Rumble) {
        let pad = gilrs.gamepads().find(|(it, pad)| usize::from(*it) == id && pad.is_ff_supported());
        let Some((_, pad)) = pad else { return };
        let thread = self.thread.get_or_insert_with(|| {
            let (sender, requests) = channel();
            if let Err(error) = std::thread::Builder::new().name("rumble".into()).spawn(move || serve(&requests)) {
                log::info!("playing without rumble: {error}");
            }
            sender
        });
        // A thread that has ended has logged why.
        _ = thread.send((address(gilrs, &pad), rumble));
    }
}

fn serve(requests: &Receiver<(String, Rumble)>) {
    let Ok(mut gilrs) = Gilrs::new().map_err(|error| log::info!("playing without rumble: {error}")) else { return };
    // Each pad's last rumble, which ends if it is dropped.
    let mut effects = BTreeMap::new();
    loop {
        let request = requests.recv_timeout(DRAIN_EVERY);
        while gilrs.next_event().is_some() {}
        match request {
            Ok((wanted, rumble)) => {
                let pad = gilrs.gamepads().find(|(_, pad)| address(&gilrs, pad) == wanted).map(|(id, _)| id);
                effects.extend(pad.and_then(|pad| start(&mut gilrs, pad, rumble)).map(|effect| (wanted, effect)));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// What identifies a pad in both instances of gilrs, whose ids depend on the order of plugging in.
#[cfg(target_os = "linux")]
fn address(_: &Gilrs, pad: &Gamepad) -> String {
    gilrs::LinuxGamepadExt::devpath(pad).display().to_string()
}

/// What identifies a pad in both instances of gilrs: its model, and its place among the connected pads of that model.
#[cfg(not(target_os = "linux"))]
fn address(gilrs: &Gilrs, pad: &Gamepad) -> String {
    let place = gilrs.gamepads().filter(|(_, it)| it.uuid() == pad.uuid()).position(|(id, _)| id == pad.id());
    format!("{:?} {place:?}", pad.uuid())
}

fn start(gilrs: &mut Gilrs, pad: GamepadId, rumble: Rumble) -> Option<Effect> {
    let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
    let mut builder = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
        builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
    }
    let lasts = Repeat::For(Ticks::from_ms((rumble.secs * 1000.0) as u32));
    builder.repeat(lasts).gamepads(&[pad]).finish(gilrs).ok().filter(|effect| effect.play().is_ok())
}
