//! Modules: upgrades that work only while they are fitted in a slot.

/// `docs/game/combat.md` says what each does. Shops sell the first eight, and the rest are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Module {
    Magnet,
    Mend,
    Sonar,
    Siphon,
    Volatile,
    Pierce,
    Mirror,
    Edge,
    Chain,
    Sling,
    Snare,
    Reach,
    Winch,
    Live,
    Return,
    Stomp,
}

impl Module {
    /// The names of the modules' flags, in the order of the variants.
    pub const NAMES: [&str; 16] = [
        "mod_magnet",
        "mod_mend",
        "mod_sonar",
        "mod_siphon",
        "mod_volatile",
        "mod_pierce",
        "mod_mirror",
        "mod_edge",
        "mod_chain",
        "mod_sling",
        "mod_snare",
        "mod_reach",
        "mod_winch",
        "mod_live",
        "mod_return",
        "mod_stomp",
    ];

    pub fn name(self) -> &'static str {
        Module::NAMES[self as usize]
    }
}
