//! What two machines must have in common to play together.

use hotsplice_sim::Sim;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64;

const MAX_NAMED_ASSETS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    game: String,
    build: u64,
    /// The hash of each asset, by its path.
    assets: BTreeMap<String, u64>,
    /// The values in use, which differ from the files' while one of those is broken.
    tuning: u64,
}

impl Fingerprint {
    /// Without a `build`, the executable's own hash stands for it.
    pub fn of(sim: &Sim, build: Option<u64>) -> Fingerprint {
        static EXECUTABLE: LazyLock<u64> = LazyLock::new(|| {
            std::env::current_exe().and_then(std::fs::read).map_or_else(|_| fastrand::u64(..), |file| xxh3_64(&file))
        });
        let environment = sim.environment();
        Fingerprint {
            game: sim.description.name.clone(),
            build: build.unwrap_or_else(|| *EXECUTABLE),
            assets: environment.assets.files().iter().map(|(path, file)| (path.clone(), file.revision)).collect(),
            tuning: xxh3_64(environment.tuning.encoded()),
        }
    }

    /// Names what a guest has that differs from this, the host's.
    pub fn difference(&self, guest: &Fingerprint) -> Option<String> {
        if self.game != guest.game {
            return Some(format!("the host plays `{}`, and the guest `{}`", self.game, guest.game));
        }
        let paths: BTreeSet<_> = self.assets.keys().chain(guest.assets.keys()).map(String::as_str).collect();
        let other: Vec<_> = paths.into_iter().filter(|&path| self.assets.get(path) != guest.assets.get(path)).collect();
        let (named, rest) = other.split_at(other.len().min(MAX_NAMED_ASSETS));
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        let causes = [
            (self.build != guest.build).then(|| "the builds of the game differ".to_owned()),
            (!named.is_empty()).then(|| format!("these assets differ: {}{more}", named.join(", "))),
            (named.is_empty() && self.build == guest.build && self.tuning != guest.tuning)
                .then(|| "the tuning in use differs".to_owned()),
        ];
        Some(causes.into_iter().flatten().collect::<Vec<_>>().join("; ")).filter(|causes| !causes.is_empty())
    }
}
