//! The players' changes to their bindings, and the rules that keep the menus usable whatever they are.
//!
//! A change is a setting that lists all an action's controls: `bind.ACTION`, or `bind.player2.ACTION` for the second player.

use crate::controls::is_pad;
use crate::{Bindings, PLAYERS, Settings};
use hotsplice_api::{Rebound, tuning::Value};
use hotsplice_report::suggestion;

pub const PREFIX: &str = "bind.";

/// `[rebinding]` in `input.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Actions that only menus read. They never change, and play may use their controls too.
    pub menus: Vec<String>,
    /// Actions that menus and play both read, and which so cannot be given a control of the former.
    pub both: Vec<String>,
    /// Controls that keep the actions that they have, and take no others.
    pub fixed: Vec<String>,
}

/// The settings that are changes of bindings.
pub fn changes(settings: &Settings) -> impl Iterator<Item = (&String, &Value)> {
    settings.iter().filter(|(key, _)| key.starts_with(PREFIX))
}

fn prefix_of(player: usize) -> String {
    if player == 0 { PREFIX.to_owned() } else { format!("{PREFIX}player{}.", player + 1) }
}

/// The player whose change a setting is.
pub fn owner(key: &str) -> usize {
    (1..PLAYERS).find(|&player| key.starts_with(&prefix_of(player))).unwrap_or(0)
}

impl Bindings {
    /// With the changes, as far as the rules allow them: a file edited by hand is held to the same ones.
    pub fn rebound(&self, settings: &Settings) -> Bindings {
        let mut rebound = self.clone();
        let prefixes: [String; PLAYERS] = std::array::from_fn(prefix_of);
        let has_changes = changes(settings).next().is_some();
        for (player, action, controls) in rebound.rows.iter_mut().filter(|_| has_changes) {
            let Some(Value::List(listed)) = settings.get(&format!("{}{action}", prefixes[*player])) else { continue };
            let listed = listed.iter().filter_map(|it| if let Value::Text(name) = it { Some(name) } else { None });
            let mut chosen: Vec<_> = listed.filter(|control| self.allows(*player, action, control)).cloned().collect();
            let bare = [false, true].map(|pad| !chosen.iter().any(|control| is_pad(control) == pad));
            let kept =
                |it: &String| (self.rules.fixed.contains(it) || bare[usize::from(is_pad(it))]) && !chosen.contains(it);
            controls.retain(kept);
            chosen.append(controls);
            *controls = chosen;
        }
        rebound
    }

    fn allows(&self, player: usize, action: &str, control: &str) -> bool {
        let listed = |list: &[String], name: &str| list.iter().any(|it| it == name);
        let Rules { menus, both, fixed } = &self.rules;
        let of_menus = menus.iter().any(|action| listed(self.controls(player, action), control));
        let blocked = listed(fixed, control) || (of_menus && listed(both, action));
        !listed(menus, action) && (listed(self.controls(player, action), control) || !blocked)
    }

    /// The outcome, and the settings that bring it about. `self` is as in `input.toml`.
    pub fn rebind(
        &self,
        settings: &Settings,
        player: usize,
        action: &str,
        control: &str,
    ) -> Result<(Rebound, Settings), String> {
        super::controls::check(control)?;
        if player >= PLAYERS {
            return Err(format!("the player is {player}; it must be 0 to {}", PLAYERS - 1));
        }
        if !self.actions().any(|name| name == action) {
            return Err(format!("there is no action `{action}`{}", suggestion(action, self.actions())));
        }
        let refused = Ok((Rebound::Refused, Settings::new()));
        let (now, mut outcome, mut changed) = (self.rebound(settings), Rebound::Done, Settings::new());
        let is_own = |bindings: &Bindings| bindings.bound_to(control).any(|(owner, _)| owner == player);
        let is_shared = is_own(self) && self.bound_to(control).any(|(owner, _)| owner != player);
        let is_another_players =
            !is_pad(control) && !is_shared && now.bound_to(control).any(|(owner, _)| owner != player);
        if is_another_players || !self.allows(player, action, control) {
            return refused;
        }
        let mut change = |action: &str, controls: Vec<&str>| {
            let controls = controls.into_iter().map(|it| Value::Text(it.to_owned())).collect();
            changed.insert(prefix_of(player) + action, Value::List(controls));
        };
        let others = |action: &str| now.controls(player, action).iter().map(String::as_str).filter(|it| *it != control);
        let is_fixed = |control: &str| self.rules.fixed.iter().any(|fixed| fixed == control);
        let (freed, kept): (Vec<_>, Vec<_>) =
            others(action).partition(|it| is_pad(it) == is_pad(control) && !is_fixed(it));
        change(action, [control].into_iter().chain(kept).collect());
        for (_, rival) in now.bound_to(control).filter(|(owner, rival)| *owner == player && *rival != action) {
            if is_fixed(control) || self.rules.menus.iter().any(|it| it == rival) {
                continue;
            }
            let mut left: Vec<_> = others(rival).collect();
            outcome = Rebound::TakenFrom(rival.to_owned());
            if !left.iter().any(|it| is_pad(it) == is_pad(control)) {
                let offered: Vec<_> = freed.iter().copied().filter(|it| self.allows(player, rival, it)).collect();
                if offered.is_empty() {
                    return refused;
                }
                (left, outcome) = ([offered, left].concat(), Rebound::SwappedWith(rival.to_owned()));
            }
            change(rival, left);
        }
        Ok((outcome, changed))
    }
}
