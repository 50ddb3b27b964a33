//! The four bosses, and the attacks that each of them knows.

use crate::moves::Move;
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum BossKind {
    PursuitEngine,
    PumpWarden,
    Linesman,
    CommandChassis,
}

impl BossKind {
    /// Reads the property `kind` of a map's `boss` object.
    pub fn from_name(name: &str) -> Result<BossKind> {
        let all = [BossKind::PursuitEngine, BossKind::PumpWarden, BossKind::Linesman, BossKind::CommandChassis];
        all.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
            Error::new(format!("`kind` is `{name}`, not pursuit_engine, pump_warden, linesman or command_chassis"))
        })
    }

    /// The name of the boss's tuning file, its music, and the flag that beating it sets.
    pub fn name(self) -> &'static str {
        match self {
            BossKind::PursuitEngine => "pursuit_engine",
            BossKind::PumpWarden => "pump_warden",
            BossKind::Linesman => "linesman",
            BossKind::CommandChassis => "command_chassis",
        }
    }

    /// The attacks that the boss's tuning file may use.
    pub fn attacks(self) -> &'static [Move] {
        use Move::*;
        match self {
            BossKind::PursuitEngine => &[Shell, Lunge, Slam, Saws, Lamp, Ram, Steam, Vent],
            BossKind::PumpWarden => &[Slam, Clap, Jet, Mines, Geysers, Flood, Inhale],
            BossKind::Linesman => &[Cut, Dive, Swing, Snare, Perch],
            BossKind::CommandChassis => {
                &[Slam, Cleave, Scythe, Volley, Lances, Grid, Wall, Band, Earth, Relays, Muster, Unplug]
            }
        }
    }

    /// The kind of the move that has this key in the boss's tuning file. An attack's key may add `_` and any suffix.
    pub fn parse_move(self, key: &str) -> Option<Move> {
        let word = key.split_once('_').map_or(key, |(word, _)| word);
        let built_in = Move::BUILT_IN.into_iter().find(|it| it.name() == key);
        built_in.or_else(|| self.attacks().iter().copied().find(|it| it.name() == word))
    }
}
