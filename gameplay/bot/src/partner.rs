//! The second bot, which plays Tam. It keeps near Wren, fights what she fights, and leaves the route's locks to her.

use crate::pad::{ATTACK, INTERACT, JUMP, Keys, UP, side, when};
use crate::sight::Sight;

/// It stops this far from Wren, and from a machine that it strikes.
const FOLLOW_PX: f32 = 44.0;
const BLADE_PX: f32 = 34.0;
/// It goes for a machine that is this near to Wren.
const GUARD_PX: f32 = 120.0;

/// The buttons for the next beat. `held` are those of the last.
pub fn keys(sight: &Sight, held: Keys) -> Keys {
    let Some(at) = sight.point("player2").filter(|_| sight.screen() == "play") else { return 0 };
    let (to_wren, tap) = (sight.at - at, |button: Keys| button & !held);
    if sight.count("player.health") == 0 {
        return when(to_wren.x.abs() > 8.0, side(to_wren.x)) | when(to_wren.length() < 24.0, tap(INTERACT));
    }
    // A machine outside a fight may be the key to a lock, and Wren needs the one that she holds.
    let foe = sight
        .foe()
        .filter(|foe| sight.count("wave") > 0 && !sight.is_holding() && (*foe - sight.at).length() < GUARD_PX);
    if let Some(offset) = foe.map(|foe| foe - at).filter(|offset| offset.y.abs() < 24.0) {
        let is_in_reach = offset.x.abs() < BLADE_PX && offset.x * sight.number("player2.facing") >= 0.0;
        return if is_in_reach { tap(ATTACK) } else { side(offset.x) };
    }
    let walk = when(to_wren.x.abs() > FOLLOW_PX, side(to_wren.x));
    let is_stuck = walk != 0 && held & walk != 0 && sight.number("player2.vx") == 0.0;
    let jumps = match sight.is("player2.grounded") {
        true => (is_stuck || to_wren.y < -24.0) && to_wren.y < 8.0 && held & JUMP == 0,
        false => held & JUMP != 0 && sight.number("player2.vy") < 0.0,
    };
    walk | when(jumps, JUMP) | when(to_wren.y < -24.0 && sight.text("player2.state") == "swim", UP)
}
