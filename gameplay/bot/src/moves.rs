//! The moves that need no model: blind leaps, letting go of a swing, and acting on a thing.

use crate::chart::{Chart, Hold, cell_of};
use crate::follow::{cast, toward};
use crate::pad::*;
use crate::rehearsal::{Flow, Rehearsal, Take};
use crate::sight::Sight;
use hotsplice_api::{BodyKind, Rect, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Launch {
    /// It is in the air already, or only walks off.
    None,
    Jump,
    Hop,
    /// It runs to the edge first, and jumps as it leaves it.
    Edge,
    Slide,
    SlideToEdge,
    Drop,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trick {
    None,
    Dash,
    /// At whatever is marked.
    Cast(Hold),
    Pogo,
    /// It turns back.
    Turn,
    /// It only now begins to steer.
    Veer,
}

#[derive(Clone, Copy)]
pub struct Leap {
    pub way: f32,
    pub launch: Launch,
    pub trick: Trick,
    /// The beat of the flight at which the trick comes.
    pub at: usize,
}

/// Every blind leap that is worth a try from here, the plainest first.
pub fn leaps(sight: &Sight, way: f32) -> Vec<Leap> {
    let leap = |launch, trick, at| Leap { way, launch, trick, at };
    let (first, launches): (_, &[_]) = match sight.state() {
        _ if sight.grounded => {
            (Launch::Jump, &[Launch::Jump, Launch::Edge, Launch::SlideToEdge, Launch::Hop, Launch::Slide, Launch::Drop])
        }
        "climb" | "swim" => (Launch::Jump, &[Launch::Jump]),
        "wall_slide" if sight.has("grip") => (Launch::Jump, &[Launch::Jump, Launch::None]),
        _ => (Launch::None, &[Launch::None]),
    };
    let far = if sight.grounded { Launch::SlideToEdge } else { first };
    let mut all: Vec<_> = launches.iter().map(|&launch| leap(launch, Trick::None, 0)).collect();
    all.extend([leap(first, Trick::Veer, 4), leap(first, Trick::Turn, 4)]);
    if sight.has("tether") {
        all.extend(
            [(Launch::None, 0), (first, 5), (far, 6)].map(|(launch, at)| leap(launch, Trick::Cast(Hold::Reel), at)),
        );
    }
    if sight.has("swing") {
        all.extend([(first, 3), (far, 6)].map(|(launch, at)| leap(launch, Trick::Cast(Hold::Swing), at)));
    }
    if sight.has("dash") {
        all.extend([(first, 2), (first, 7), (far, 11)].map(|(launch, at)| leap(launch, Trick::Dash, at)));
    }
    all.extend([leap(first, Trick::Pogo, 9), leap(far, Trick::Pogo, 11), leap(first, Trick::Pogo, 2)]);
    all
}

impl Leap {
    pub fn make(self, take: &mut Take, chart: &Chart) -> Flow {
        let ahead = side(self.way);
        let steers = when(self.trick != Trick::Veer, ahead);
        let is_near_edge = |sight: &Sight| chart.footing(sight.at + vec2(self.way * 34.0, 0.0)).is_none();
        match self.launch {
            Launch::Edge => drop(take.steer(16, |game| game.sight.grounded.then_some(ahead))?),
            Launch::SlideToEdge => {
                if is_near_edge(take.sight()) && take.sight().velocity.x * self.way < chart.reach.running_from() {
                    take.hold(side(-self.way), 4)?;
                    take.hold(ahead, 3)?;
                }
                take.steer(16, |game| (!is_near_edge(&game.sight)).then_some(ahead))?;
                take.steer(3, |game| game.sight.grounded.then_some(ahead | DOWN))?;
            }
            Launch::Slide => {
                take.hold(ahead, 2)?;
                return take.hold(ahead | DOWN, 9);
            }
            Launch::Drop => take.beat(DOWN)?,
            Launch::None | Launch::Jump | Launch::Hop => {}
        }
        match self.launch {
            Launch::None => {}
            Launch::Drop => take.strike(JUMP, DOWN)?,
            _ => take.strike(JUMP, steers)?,
        }
        let jump = when(!matches!(self.launch, Launch::Hop | Launch::Drop), take.game.held() & JUMP);
        for beat in 0..80 {
            let sight = take.sight();
            let is_due = beat >= self.at;
            if let Trick::Cast(hold) = self.trick
                && is_due
                && sight.marked().is_some()
            {
                return cast(take, hold, take.game.held() & (LEFT | RIGHT | UP));
            }
            let clings = sight.state() == "wall_slide" && beat > 1 && chart.can_grip;
            if clings || (sight.is_supported() && beat > 0) || cell_of(sight.at).1 > chart.rows + 8 {
                break;
            }
            let falls = sight.velocity.y > 0.0;
            take.beat(match self.trick {
                Trick::Dash if beat == self.at => ahead | DASH,
                Trick::Pogo if is_due && (beat - self.at).is_multiple_of(2) && falls => ahead | DOWN | ATTACK,
                Trick::Cast(_) if is_due && beat % 2 == 1 => jump | ahead | UP,
                Trick::Turn if is_due => jump | side(-self.way),
                Trick::Veer if is_due => jump | ahead,
                _ => jump | steers,
            })?;
        }
        Ok(())
    }
}

/// A jump to a lift or a train where it is now, steering after it as it moves.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub deck: Rect,
    /// How far short of the edge underfoot it jumps. `None` jumps at once.
    pub early_px: Option<f32>,
}

impl Transfer {
    pub fn make(self, take: &mut Take) -> Flow {
        let (mut deck, way) = (self.deck, (self.deck.center().x - take.sight().at.x).signum());
        let mut track = |game: &Rehearsal| {
            let near = game.solids(deck.grown(4.0), |kind| kind == BodyKind::Kinematic);
            deck = near.into_iter().min_by_key(|it| (it.min - deck.min).length() as u32).unwrap_or(deck);
            deck
        };
        if let Some(early_px) = self.early_px {
            take.steer(40, |game| {
                let (sight, deck) = (&game.sight, track(game));
                let ahead = Rect::around(sight.at + vec2(way * early_px, 4.0), vec2(1.0, 6.0));
                let is_close = deck.grown(36.0).contains(sight.at);
                (sight.grounded && !is_close && !game.solids(ahead, |_| true).is_empty()).then_some(side(way))
            })?;
        }
        take.strike(JUMP, side(way))?;
        take.steer(40, |game| {
            let (sight, deck) = (&game.sight, track(game));
            let margin = (deck.size().x / 2.0).min(36.0);
            (!sight.is_supported())
                .then(|| JUMP | toward(sight, sight.at.x.clamp(deck.min.x + margin - 0.1, deck.max.x - margin + 0.1)))
        })
        .map(drop)
    }
}

/// A way off a swing.
#[derive(Clone, Copy)]
pub struct Release {
    pub way: f32,
    /// How far past the bottom it lets go, as a sine.
    pub past: f32,
    /// How often it swings back first, to gain height.
    pub returns: usize,
    pub jumps: bool,
    /// Beats of reeling in, before all else.
    pub reels: usize,
}

pub fn releases(way: f32) -> Vec<Release> {
    let release = |past, returns, jumps, reels| Release { way, past, returns, jumps, reels };
    vec![
        release(0.5, 0, true, 0),
        release(0.75, 0, true, 0),
        release(0.3, 0, true, 0),
        release(0.5, 0, false, 0),
        release(0.6, 1, true, 0),
        release(0.7, 0, true, 6),
        release(0.0, 0, false, 0),
        release(0.8, 2, true, 0),
        release(0.8, 1, true, 14),
    ]
}

impl Release {
    pub fn make(self, take: &mut Take, anchor: Vec2) -> Flow {
        take.hold(TETHER | UP, self.reels)?;
        let (mut returns, mut was_forward) = (0, true);
        take.steer(160, |game| {
            let sight = &game.sight;
            let past = (sight.chest() - sight.point("cable").unwrap_or(anchor)).normalized().x * self.way;
            let speed = sight.velocity.x * self.way;
            let is_forward = speed > -5.0;
            returns += usize::from(is_forward && !was_forward);
            let is_out = is_forward && (past >= self.past || (past > 0.2 && speed < 60.0));
            was_forward = is_forward;
            let goes_on = sight.cable() == "swing" && !(is_out && returns >= self.returns);
            goes_on.then(|| TETHER | side(if is_forward { self.way } else { -self.way }))
        })?;
        take.hold(side(self.way) | when(self.jumps, JUMP), 2)
    }
}

/// Something to do to a thing, once near it.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Use,
    Strike,
    Shoot,
    Pull,
    Discharge,
    Throw,
}

/// One way to do a deed.
#[derive(Clone, Copy)]
pub struct Attempt {
    deed: Deed,
    /// Beats into a jump, or 0 from where it is.
    hop: usize,
    /// `UP`, `DOWN` or neither, and whether to press towards the thing too. `None` aims straight at it.
    aimed: Option<(Keys, bool)>,
}

pub fn attempts(deed: Deed) -> Vec<Attempt> {
    let (level, down) = (Some((0, true)), Some((DOWN, false)));
    let ways: &[_] = match deed {
        Deed::Use => &[(0, None)],
        Deed::Strike => &[(0, level), (0, Some((UP, false))), (0, down), (4, level), (7, None), (7, level), (10, down)],
        Deed::Pull | Deed::Discharge => &[(0, None), (0, level), (6, None)],
        Deed::Shoot => {
            &[(0, None), (0, level), (2, None), (4, None), (7, None), (2, level), (4, level), (7, level), (0, down)]
        }
        Deed::Throw => &[
            (0, None),
            (0, level),
            (0, down),
            (3, None),
            (7, None),
            (3, level),
            (7, level),
            (7, down),
            (0, Some((UP, true))),
        ],
    };
    ways.iter().map(|&(hop, aimed)| Attempt { deed, hop, aimed }).collect()
}

impl Attempt {
    pub fn make(self, take: &mut Take, at: Vec2) -> Flow {
        if self.deed == Deed::Use {
            take.steer(20, |game| Some(toward(&game.sight, at.x)).filter(|&keys| keys != 0))?;
            take.beat(0)?;
            take.strike(INTERACT, 0)?;
            return take.hold(0, 8);
        }
        // The charge trickles back as far as one shot or discharge.
        let cells =
            [(Deed::Shoot, 0.5), (Deed::Discharge, 1.0)].iter().find(|it| it.0 == self.deed).map_or(0.0, |it| it.1);
        take.steer(80, |game| (game.sight.number("player.charge") < cells - 0.001).then_some(0))?;
        let way = at.x - take.sight().at.x;
        if take.sight().number("player.facing") * way < 0.0 {
            take.beat(side(way))?;
        }
        if self.hop > 0 {
            take.strike(JUMP, 0)?;
            take.hold(JUMP, self.hop - 1)?;
        }
        let offset = at - take.sight().chest();
        let aimed = self.aimed.map_or(aim(offset), |(upright, across)| upright | when(across, side(way)));
        match self.deed {
            Deed::Strike | Deed::Throw | Deed::Use => take.strike(ATTACK, aimed)?,
            Deed::Shoot => take.strike(SHOOT, aimed)?,
            Deed::Pull | Deed::Discharge => {
                take.beat(aimed & !DOWN)?;
                take.strike(TETHER, aimed & !when(take.sight().grounded, DOWN))?;
                take.beat(when(self.deed == Deed::Discharge, SHOOT))?;
            }
        }
        take.hold(0, if matches!(self.deed, Deed::Shoot | Deed::Throw) { 6 + offset.length() as usize / 18 } else { 7 })
    }
}
