//! `assets/input.toml`: which keys and buttons make which action.

use crate::rebinding::Rules;
use crate::{Actions, PLAYERS, controls};
use hotsplice_files::text_file::{self, line_of};
use hotsplice_report::suggestion;

/// The bindings of a game that has no `input.toml`.
const DEFAULT: &str = r#"
[player1]
left = ["ArrowLeft", "KeyA", "PadLeft", "PadStickLeft"]
right = ["ArrowRight", "KeyD", "PadRight", "PadStickRight"]
up = ["ArrowUp", "KeyW", "PadUp", "PadStickUp"]
down = ["ArrowDown", "KeyS", "PadDown", "PadStickDown"]
confirm = ["Space", "Enter", "PadSouth"]
cancel = ["Escape", "PadEast"]

[rebinding]
menus = ["confirm", "cancel"]
both = ["left", "right", "up", "down"]
fixed = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PadLeft", "PadRight", "PadUp", "PadDown"]
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// (player, action, its controls). Each player has a row for each action, and the file's own rows come first.
    pub(super) rows: Vec<(usize, String, Vec<String>)>,
    pub(super) rules: Rules,
    /// The number of the last player who has a table.
    pub(super) players: usize,
}

impl Default for Bindings {
    fn default() -> Bindings {
        static PARSED: std::sync::OnceLock<Bindings> = std::sync::OnceLock::new();
        PARSED.get_or_init(|| Bindings::parse("", DEFAULT).expect("the default bindings are valid")).clone()
    }
}

impl Bindings {
    pub fn parse(path: &str, text: &str) -> Result<Bindings, String> {
        let document = text_file::parse_toml(path, text)?;
        let mut bindings = Bindings { rows: Vec::new(), rules: Rules::default(), players: 0 };
        // The rules name actions, so they are read last.
        let (rules, players): (Vec<_>, Vec<_>) = document.iter().partition(|(section, _)| *section == "rebinding");
        for (section, table) in players.into_iter().chain(rules) {
            let player = (0..PLAYERS).find(|slot| section == format!("player{}", slot + 1));
            let Some(table) = table.as_table_like().filter(|_| player.is_some() || section == "rebinding") else {
                let line = line_of(text, document.key(section).and_then(|key| key.span()));
                return Err(format!(
                    "{path}:{line}: `{section}` must be a table from [player1] to [player{PLAYERS}], or [rebinding]"
                ));
            };
            for (key, list) in table.iter() {
                let names = match list.as_array() {
                    Some(names) => names.iter().map(|name| name.as_str().map(str::to_owned)).collect(),
                    None => list.as_str().map(|name| vec![name.to_owned()]),
                };
                names
                    .ok_or_else(|| r#"give a list such as ["Space", "PadSouth"]"#.to_owned())
                    .and_then(|names| bindings.add(player, key, names))
                    .map_err(|cause| format!("{path}:{}: `{key}`: {cause}", line_of(text, list.span())))?;
            }
        }
        bindings.players = bindings.rows.iter().map(|(player, ..)| player + 1).max().unwrap_or(0);
        bindings.share_pad_controls();
        Ok(bindings)
    }

    /// Gives every player the pad controls that are listed under any, after their own.
    fn share_pad_controls(&mut self) {
        for (_, action, listed) in self.rows.clone() {
            for player in 0..PLAYERS {
                let row = self.rows.iter().position(|row| (row.0, &row.1) == (player, &action)).unwrap_or_else(|| {
                    self.rows.push((player, action.clone(), Vec::new()));
                    self.rows.len() - 1
                });
                let own = &mut self.rows[row].2;
                let shared: Vec<_> =
                    listed.iter().filter(|it| controls::is_pad(it) && !own.contains(it)).cloned().collect();
                own.extend(shared);
            }
        }
    }

    /// The bindings for so many players at one keyboard. A key that several of them list is the last one's.
    pub fn for_players(&self, count: Option<u8>) -> Bindings {
        let (mut fitted, Some(count)) = (self.clone(), count.map(usize::from)) else { return self.clone() };
        for (player, _, listed) in &mut fitted.rows {
            let last_owner = |key: &str| self.bound_to(key).map(|(owner, _)| owner).filter(|&it| it < count).max();
            listed.retain(|control| controls::is_pad(control) || last_owner(control) == Some(*player));
        }
        fitted.players = count;
        fitted
    }

    /// Takes a line of a player's table, or else of the rules.
    fn add(&mut self, player: Option<usize>, key: &str, names: Vec<String>) -> Result<(), String> {
        if player.is_some() || key == "fixed" {
            names.iter().try_for_each(|name| controls::check(name))?;
            Actions::default().with(self.actions().chain(player.map(|_| key)))?;
        } else if let Some(name) = names.iter().find(|name| !self.actions().any(|action| action == *name)) {
            return Err(format!("there is no action `{name}`{}", suggestion(name, self.actions())));
        }
        match (player, key) {
            (Some(player), _) => self.rows.push((player, key.to_owned(), names)),
            (None, "menus") => self.rules.menus = names,
            (None, "both") => self.rules.both = names,
            (None, "fixed") => self.rules.fixed = names,
            (None, _) => return Err("the keys of [rebinding] are `menus`, `both` and `fixed`".to_owned()),
        }
        Ok(())
    }

    /// The controls of one of a player's actions.
    pub fn controls(&self, player: usize, action: &str) -> &[String] {
        self.rows.iter().find(|(owner, name, _)| *owner == player && name == action).map_or(&[], |row| &row.2)
    }

    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|(_, action, _)| action.as_str())
    }

    /// The players and actions that a control is bound to.
    pub fn bound_to<'a>(&'a self, control: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        let rows = self.rows.iter().filter(move |(.., controls)| controls.iter().any(|bound| bound == control));
        rows.map(|(player, action, _)| (*player, action.as_str()))
    }
}
