//! Several machines of one online game in one thread, joined by real sockets on loopback.

use crate::wait_for;
use hotsplice_api::{TICK_SECS, tuning::Value};
use hotsplice_assets::Assets;
use hotsplice_input::{Devices, InputFrame};
use hotsplice_net::{Invitation, Online, Options, OwnGame};
use hotsplice_runner::{Simulation, run_tick};
use hotsplice_sim::{Environment, Fault, Output, Plugin, Sim, Snapshot, StartConditions};
use hotsplice_storage::SaveStore;
use std::{sync::Arc, time::Duration};

/// A machine's own game, with a real save folder.
pub struct Own {
    pub sim: Sim,
    pub store: SaveStore,
    pub edits: u64,
}

impl Simulation for Own {
    fn sim(&self) -> &Sim {
        &self.sim
    }

    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.sim.step(input)
    }

    fn store(&self) -> Option<&SaveStore> {
        Some(&self.store)
    }
}

impl OwnGame for Own {
    fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.sim.state()
    }

    fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.sim.snapshot()
    }

    fn change_setting(&mut self, key: &str, value: Option<Value>) {
        self.store.write(vec![self.sim.change_setting(key, value)]);
    }

    fn edits(&self) -> u64 {
        self.edits
    }
}

pub struct Peer {
    pub own: Own,
    pub online: Online,
    pub devices: Devices,
    pub folder: tempfile::TempDir,
    /// Every notice, and the output of every online tick.
    pub told: String,
    pub outputs: Vec<Output>,
}

impl Peer {
    pub fn new(plugin: &Plugin, assets: Arc<Assets>, start: &[(&str, &str)]) -> Peer {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let (store, saves) = SaveStore::open(folder.path());
        let start = start.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        let environment = Environment::new(plugin, StartConditions { seed: fastrand::u64(..), start, saves }, assets);
        let sim = Sim::start(plugin, environment.expect("the tuning is whole")).expect("the game starts");
        let options = Options { bind: Some(([127, 0, 0, 1], 0).into()), timeout_secs: Some(600), ..Options::default() };
        let online = Online::new(options, Some(1), Some(folder.path().to_owned()), &sim);
        Peer {
            own: Own { sim, store, edits: 0 },
            online,
            devices: Devices::default(),
            folder,
            told: String::new(),
            outputs: Vec::new(),
        }
    }

    pub fn hold(&mut self, actions: &[&str]) {
        let actions: Vec<_> = actions.iter().map(|&action| action.to_owned()).collect();
        self.devices.hold(&actions, self.own.sim.environment()).expect("the actions are bound");
    }

    pub fn tick_offline(&mut self) {
        run_tick(&mut self.devices, &mut self.own, None).expect("the game runs");
    }

    /// Takes what has arrived, and runs a tick if another machine is playing.
    pub fn step(&mut self) {
        self.online.poll(Duration::from_secs_f32(TICK_SECS), &mut self.own);
        if self.online.stats().is_some() {
            self.outputs.push(self.online.step(&mut self.own, &mut self.devices, None).expect("the game runs"));
        }
        self.told.extend(self.online.take_notices().into_iter().map(|notice| notice + "\n"));
    }

    /// The game that the machine shows.
    pub fn shown(&mut self) -> &mut Sim {
        self.online.shown().unwrap_or(&mut self.own.sim)
    }

    pub fn readout(&mut self, name: &str) -> serde_json::Value {
        self.shown().readouts().expect("the game publishes").values.remove(name).unwrap_or_default()
    }

    /// The last confirmed tick.
    pub fn confirmed(&mut self) -> u64 {
        self.shown().tick() - self.online.stats().map_or(0, |stats| stats.predicted_ticks)
    }
}

/// The first peer hosts.
pub struct Table {
    pub peers: Vec<Peer>,
    pub invitation: Invitation,
}

impl Table {
    pub fn new(mut host: Peer) -> Table {
        host.online.host(&host.own.sim);
        wait_for("the invitation", || {
            host.step();
            assert!(host.online.is_open(), "{}", host.told);
            host.online.invitation().is_some()
        });
        Table { invitation: host.online.invitation().expect("it is there").clone(), peers: vec![host] }
    }

    /// Lets a peer try to join, and runs until it plays or has been refused.
    pub fn add(&mut self, mut guest: Peer) {
        guest.online.join(self.invitation.clone(), &guest.own.sim);
        self.peers.push(guest);
        self.until("the guest to play", |peers| {
            let online = &peers.last().expect("it was added").online;
            !online.is_open() || online.stats().is_some_and(|stats| stats.ticks > 20)
        });
    }

    pub fn step(&mut self) {
        self.peers.iter_mut().for_each(Peer::step);
        // The sockets' threads need a moment.
        std::thread::sleep(Duration::from_micros(500));
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut [Peer]) -> bool) {
        wait_for(what, || (0..200).any(|_| done(&mut self.peers) || (self.step(), false).1));
    }

    /// Runs until the host has confirmed so many more ticks.
    #[track_caller]
    pub fn run(&mut self, ticks: u64) {
        let end = self.peers[0].confirmed() + ticks;
        self.until("ticks to be confirmed", |peers| {
            assert!(peers[0].online.stats().is_some(), "{}", peers[0].told);
            peers[0].confirmed() >= end
        });
    }

    /// One peer presses an action and lets it go, and that reaches everyone.
    #[track_caller]
    pub fn tap(&mut self, peer: usize, action: &str) {
        self.peers[peer].hold(&[action]);
        self.step();
        self.peers[peer].hold(&[]);
        self.run(30);
    }
}
