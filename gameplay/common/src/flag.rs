//! Flags: the named facts of a player's progress, such as an unlock that was found or a door that was opened.
//!
//! Maps, dialogue, tuning and saves write a flag as its name. [`Flag::new`] is the only code that interprets a name.

use hotsplice_api::prelude::*;
use std::borrow::Borrow;

/// The prefix that gives a name each kind, apart from [`FlagKind::Unlock`] and [`FlagKind::Story`].
const PREFIXES: [(FlagKind, &str); 6] = [
    (FlagKind::HealthUpgrade, "health_"),
    (FlagKind::ChargeUpgrade, "charge_"),
    (FlagKind::Log, "log_"),
    (FlagKind::Cache, "cache_"),
    (FlagKind::Module, "mod_"),
    (FlagKind::Station, "station_"),
];

/// A flag's name and kind. It is stored as its name alone, and sorts by name.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(from = "String", into = "String")]
pub struct Flag {
    name: String,
    kind: FlagKind,
}

/// What having a flag means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlagKind {
    /// The hero has one of the abilities in [`Unlock`].
    Unlock,
    /// The hero has one more point of health.
    HealthUpgrade,
    /// The hero has one more cell of charge.
    ChargeUpgrade,
    /// The player has found a log, and can read it in the pause menu.
    Log,
    /// The player has opened a cache of scrap.
    Cache,
    /// The player owns a [`Module`](crate::Module).
    Module,
    /// The player has found a room's station, and can travel to it.
    Station,
    /// Any other flag, such as a switch that is on or a boss that is beaten. Conditions give it its meaning.
    Story,
}

impl Flag {
    pub fn new(name: impl Into<String>) -> Flag {
        let name = name.into();
        let kind = match PREFIXES.iter().find(|(_, prefix)| name.starts_with(prefix)) {
            Some(&(kind, _)) => kind,
            None if Unlock::names().contains(&name.as_str()) => FlagKind::Unlock,
            None => FlagKind::Story,
        };
        Flag { name, kind }
    }

    /// The flag for having found the station in `room`.
    pub fn station(room: &str) -> Flag {
        Flag::new(format!("{}{room}", FlagKind::Station.prefix()))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn kind(&self) -> FlagKind {
        self.kind
    }

    /// The room of a station's flag, or `None` for any other flag.
    pub fn station_room(&self) -> Option<&str> {
        self.name.strip_prefix(FlagKind::Station.prefix())
    }
}

impl FlagKind {
    /// How the names of this kind begin. It is empty for unlocks and story flags.
    pub fn prefix(self) -> &'static str {
        PREFIXES.iter().find(|(kind, _)| *kind == self).map_or("", |(_, prefix)| prefix)
    }
}

/// An ability that the hero finds in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Tether,
    Grip,
    Catch,
    Pulse,
    Swing,
    Discharge,
    Dash,
}

impl Unlock {
    /// Every unlock, in the order that the player finds them.
    pub const ALL: [Unlock; 7] =
        [Unlock::Tether, Unlock::Grip, Unlock::Catch, Unlock::Pulse, Unlock::Swing, Unlock::Discharge, Unlock::Dash];

    /// The name of the unlock's flag.
    pub fn name(self) -> &'static str {
        match self {
            Unlock::Tether => "tether",
            Unlock::Grip => "grip",
            Unlock::Catch => "catch",
            Unlock::Pulse => "pulse",
            Unlock::Swing => "swing",
            Unlock::Discharge => "discharge",
            Unlock::Dash => "dash",
        }
    }

    /// The names of [`Unlock::ALL`].
    pub fn names() -> [&'static str; 7] {
        Unlock::ALL.map(Unlock::name)
    }
}

impl From<String> for Flag {
    fn from(name: String) -> Flag {
        Flag::new(name)
    }
}

impl From<Flag> for String {
    fn from(flag: Flag) -> String {
        flag.name
    }
}

/// Lets a set of flags be searched by name.
impl Borrow<str> for Flag {
    fn borrow(&self) -> &str {
        &self.name
    }
}

impl AsRef<str> for Flag {
    fn as_ref(&self) -> &str {
        self.name()
    }
}

impl AsRef<str> for Unlock {
    fn as_ref(&self) -> &str {
        self.name()
    }
}
