//! What the bot sees of the game: its readouts.

use hotsplice_api::{Rect, Vec2, vec2};
use hotsplice_sim::{Fault, Sim};
use serde_json::{Map, Value};
use std::rc::Rc;

pub const BODY: Vec2 = vec2(14.0, 36.0);
/// From the feet to where the hero aims from.
pub const CHEST: Vec2 = vec2(0.0, -24.0);

#[derive(Clone, Default)]
pub struct Sight {
    pub values: Rc<Map<String, Value>>,
    /// The hero's feet.
    pub at: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    /// Taken in the whole game.
    pub damage: i64,
}

impl Sight {
    pub fn read(sim: &mut Sim) -> Result<Sight, Fault> {
        let mut sight = Sight { values: Rc::new(sim.readouts()?.values), ..Sight::default() };
        sight.at = sight.point("player").unwrap_or_default();
        sight.velocity = vec2(sight.number("player.vx"), sight.number("player.vy"));
        (sight.grounded, sight.damage) = (sight.is("player.grounded"), sight.count("damage"));
        Ok(sight)
    }

    /// A readout that is missing reads as empty, 0 or false.
    pub fn text(&self, name: &str) -> &str {
        self.values.get(name).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> f32 {
        self.values.get(name).and_then(Value::as_f64).unwrap_or_default() as f32
    }

    pub fn count(&self, name: &str) -> i64 {
        self.number(name) as i64
    }

    pub fn is(&self, name: &str) -> bool {
        match self.values.get(name) {
            Some(Value::String(word)) => !matches!(word.as_str(), "" | "none"),
            other => other.and_then(Value::as_bool).unwrap_or_default(),
        }
    }

    /// `NAME.x` and `NAME.y`.
    pub fn point(&self, name: &str) -> Option<Vec2> {
        let part = |axis| self.values.get(&format!("{name}.{axis}"))?.as_f64();
        Some(vec2(part('x')? as f32, part('y')? as f32))
    }

    pub fn room(&self) -> &str {
        self.text("room")
    }

    pub fn screen(&self) -> &str {
        self.text("screen")
    }

    pub fn state(&self) -> &str {
        self.text("player.state")
    }

    pub fn cable(&self) -> &str {
        self.text("player.cable")
    }

    pub fn has(&self, flag: &str) -> bool {
        self.text("flags").split(' ').any(|held| held == flag)
    }

    /// A condition as the maps write it.
    pub fn holds(&self, condition: &str) -> bool {
        condition
            .split_whitespace()
            .all(|word| word.strip_prefix('!').map_or_else(|| self.has(word), |it| !self.has(it)))
    }

    /// The hero could stay here.
    pub fn is_supported(&self) -> bool {
        self.grounded || matches!(self.state(), "climb" | "swim")
    }

    pub fn is_holding(&self) -> bool {
        self.is("player.holding")
    }

    pub fn body(&self) -> Rect {
        Rect::standing(self.at, BODY)
    }

    pub fn chest(&self) -> Vec2 {
        self.at + CHEST
    }

    /// The feet of the nearest machine, unless that is a dummy, which cannot be beaten.
    pub fn foe(&self) -> Option<Vec2> {
        (self.is("foe.kind") && self.text("foe.kind") != "dummy").then(|| self.point("foe")).flatten()
    }

    /// The feet of a named machine, while it lives.
    pub fn machine(&self, name: &str) -> Option<Vec2> {
        self.point(name).filter(|_| self.number(&format!("{name}.health")) > 0.0)
    }

    /// Where to strike a living boss.
    pub fn boss(&self) -> Option<Vec2> {
        (self.is("fight") && self.number("boss.health") > 0.0).then(|| self.point("boss")).flatten()
    }

    /// What the cable would fly to.
    pub fn marked(&self) -> Option<Vec2> {
        self.is("target.kind").then(|| self.point("target")).flatten()
    }

    /// As a route would write it.
    pub fn tile(&self) -> String {
        let (column, row) = crate::chart::cell_of(self.at);
        format!("{column},{row}")
    }
}
