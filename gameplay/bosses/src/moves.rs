//! Everything that a boss can be doing.

use hotsplice_api::prelude::*;

/// A kind of move. A tuning file may have several moves of one kind, such as `slam` and `slam_quake`.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Before the fight. No tuning file lists it.
    Asleep,
    /// After the fight. No tuning file lists it.
    Beaten,
    /// The boss wakes up.
    Entrance,
    /// Its defence is breached, and its weak spot is exposed.
    Stunned,
    /// It flinches between two rounds of one phase.
    Reeling,
    /// It roars between two phases.
    Roar,
    /// It is destroyed.
    Ending,
    /// A fist follows the hero, drops, and sticks in the floor. Every large boss has this attack.
    Slam,
    /// Engine: lobs shells at the hero.
    Shell,
    /// Engine: speeds up during the chase.
    Lunge,
    /// Engine: sends saw blades along the floor. A parry returns them.
    Saws,
    /// Engine: fires beams from its headlamp.
    Lamp,
    /// Engine: charges across the screen.
    Ram,
    /// Engine: scalds the floor where the hero stands.
    Steam,
    /// Engine: loosens a plate, which the cable can tear off.
    Vent,
    /// Warden: sweeps both fists in from the walls.
    Clap,
    /// Warden: fires water jets from its eye.
    Jet,
    /// Warden: lobs mines around the hero.
    Mines,
    /// Warden: raises columns of water across the screen.
    Geysers,
    /// Warden: floods the hall and electrifies the water.
    Flood,
    /// Warden: summons drones and opens its intakes, which a thrown drone chokes.
    Inhale,
    /// Linesman: runs up to the hero and cuts several times. Parrying the last cut breaches its defence.
    Cut,
    /// Linesman: reels to a hook, and kicks down at the hero.
    Dive,
    /// Linesman: swings along the floor from a hook.
    Swing,
    /// Linesman: casts its cable at the hero, to pull her in.
    Snare,
    /// Linesman: hangs from a hook and shoots. The hero's cable pulls it down.
    Perch,
    /// Chassis: an overhead sword cut, which can be parried.
    Cleave,
    /// Chassis: sweeps its sword along the floor.
    Scythe,
    /// Chassis: fires shots at the hero.
    Volley,
    /// Chassis: fires vertical beams at the hero.
    Lances,
    /// Chassis: fires vertical beams across the screen.
    Grid,
    /// Chassis: sends out a barrier that only a dash passes.
    Wall,
    /// Chassis: electrifies the whole floor.
    Band,
    /// Chassis: a slam whose stuck fist takes a discharge.
    Earth,
    /// Chassis: sends out three relays. Breaking them all drops its shield.
    Relays,
    /// Chassis: summons scouts. A thrown one breaks its shield.
    Muster,
    /// Chassis: lets the cable tear off half of its core's cover.
    Unplug,
}

impl Move {
    /// The moves that the fight itself begins, so that every tuning file must have them.
    pub const BUILT_IN: [Move; 5] = [Move::Entrance, Move::Stunned, Move::Reeling, Move::Roar, Move::Ending];

    /// Whether the move gives the hero a chance to breach the boss's defence.
    pub fn offers_breach(self) -> bool {
        matches!(
            self,
            Move::Vent | Move::Inhale | Move::Perch | Move::Earth | Move::Relays | Move::Muster | Move::Unplug
        )
    }

    /// The move's word in tuning files, and its value of the readout `boss.state`.
    pub fn name(self) -> &'static str {
        match self {
            Move::Asleep => "asleep",
            Move::Beaten => "beaten",
            Move::Entrance => "entrance",
            Move::Stunned => "stunned",
            Move::Reeling => "reeling",
            Move::Roar => "roar",
            Move::Ending => "ending",
            Move::Slam => "slam",
            Move::Shell => "shell",
            Move::Lunge => "lunge",
            Move::Saws => "saws",
            Move::Lamp => "lamp",
            Move::Ram => "ram",
            Move::Steam => "steam",
            Move::Vent => "vent",
            Move::Clap => "clap",
            Move::Jet => "jet",
            Move::Mines => "mines",
            Move::Geysers => "geysers",
            Move::Flood => "flood",
            Move::Inhale => "inhale",
            Move::Cut => "cut",
            Move::Dive => "dive",
            Move::Swing => "swing",
            Move::Snare => "snare",
            Move::Perch => "perch",
            Move::Cleave => "cleave",
            Move::Scythe => "scythe",
            Move::Volley => "volley",
            Move::Lances => "lances",
            Move::Grid => "grid",
            Move::Wall => "wall",
            Move::Band => "band",
            Move::Earth => "earth",
            Move::Relays => "relays",
            Move::Muster => "muster",
            Move::Unplug => "unplug",
        }
    }
}
