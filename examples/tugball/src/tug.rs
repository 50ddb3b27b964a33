//! A player's tug and the wrecker that it tows: two dynamic bodies and a rope.
//!
//! Holding `swing` winds the rope in and whirls the wrecker. Letting go throws it as it next comes round.

use crate::feedback::Feedback;
use crate::shapes::{self, CREAM, INK, TEAMS};
use crate::{Tuning, ball, obstacle, side};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Timer, approach};

const HULL_PX: Vec2 = vec2(30.0, 18.0);
const HULL_LAYERS: [u32; 2] = [4, 8];
const WRECKER_RADIUS_PX: f32 = 7.0;
/// A throw leaves when the wrecker's course is this near its target's, as a cosine.
const ON_COURSE: f32 = 0.3;
/// How much of the speed that a whirl lacks is made up in one tick.
const WHIRL_GRIP: f32 = 0.3;

tuning! {
    pub struct TugTuning {
        /// From the middle of the harbour.
        start_px: f32 = 40..=240,
        /// The wrecker's is 1.
        mass: f32 = 1..=20,
        top_speed: f32 = 0..=400,
        /// How soon it reaches that speed, and loses it, per second.
        drag: f32 = 0.5..=10,
        /// How soon the bow comes round, per second.
        turn_rate: f32 = 1..=30,
        /// The part of its speed that it keeps while it whirls.
        whirling_pace: f32 = 0..=1,
        /// The rope's length while it tows or whirls.
        rope_px: f32 = 24..=80,
        /// The rope's length in a throw.
        reach_px: f32 = 40..=300,
        /// How fast the winch takes rope in, in px/s.
        winch_speed: f32 = 50..=1000,
        wrecker_bounce: f32 = 0..=1,
        wind_up_secs: f32 = 0.05..=2,
        /// In px/s: at first, and when wound up.
        whirl_speed: Vec2 = 0..=600,
        /// In px/s: after a tap, and when wound up.
        throw_speed: Vec2 = 0..=900,
        /// How long a throw may wait for the wrecker to come round.
        patience_secs: f32 = 0..=1,
        /// How far off the bow a throw still seeks the ball.
        aim_degrees: f32 = 0..=90,
        /// How long the hardest throw leaves a rival spinning.
        stun_secs: f32 = 0..=3,
    }
}

#[derive(Serialize, Deserialize)]
pub struct Tug {
    player: usize,
    pub hull: BodyId,
    wrecker: BodyId,
    rope: JointId,
    rope_px: f32,
    winch: Winch,
    /// From 0 to 1: how far the whirl is wound up.
    power: f32,
    /// Time left in `Winch::Releasing` or `Winch::Thrown`.
    timer: Timer,
    stunned: Timer,
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum Winch {
    Towing,
    Whirling,
    /// The player has let go, and the wrecker has still to come round.
    Releasing,
    Thrown,
}

impl Tug {
    pub fn launch(cx: &mut Context, player: usize, tuning: &TugTuning) -> Result<Tug> {
        let (home, rope_px) = (vec2(side(player), 0.0), tuning.rope_px);
        let (boat, iron) = (Rect::around(Vec2::ZERO, HULL_PX), Shape::circle(Vec2::ZERO, WRECKER_RADIUS_PX));
        let hull = cx.add_body(home * tuning.start_px, Shape::capsule(boat), BodySettings::DYNAMIC)?;
        cx.turn_body(hull, (-home).angle(), 0.0)?;
        let wrecker = cx.add_body(home * (tuning.start_px + rope_px), iron, BodySettings::DYNAMIC)?;
        let rope = cx.add_joint(hull, wrecker, Joint::new(JointKind::Rope { length: rope_px }))?;
        let (timer, stunned) = Default::default();
        Ok(Tug { player, hull, wrecker, rope, rope_px, winch: Winch::Towing, power: 0.0, timer, stunned })
    }

    pub fn relaunch(&mut self, cx: &mut Context, tuning: &TugTuning) -> Result {
        // The rope goes with its bodies.
        [self.hull, self.wrecker].into_iter().try_for_each(|body| cx.remove_body(body))?;
        *self = Tug::launch(cx, self.player, tuning)?;
        Ok(())
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        is_moored: bool,
        ball: &Body,
        feedback: &mut Feedback,
        secs: f32,
        all: &Tuning,
    ) -> Result {
        self.timer.advance(secs);
        self.stunned.advance(secs);
        let input = cx.input_of(self.player as u8);
        let keys = vec2(input.axis("left", "right"), input.axis("up", "down"));
        let (helm, swings) = ((keys + input.stick()).clamp_length(1.0), input.held("swing"));
        if !self.stunned.is_running() {
            self.steer(cx, if is_moored { Vec2::ZERO } else { helm }, secs, &all.tug)?;
            self.swing(cx, swings, ball, secs, &all.tug)?;
        }
        self.haul(cx, secs, &all.tug)?;
        feedback.wake(&cx.body(self.hull)?, &all.feedback)
    }

    /// The tug goes where the player points, at once, and its bow follows.
    fn steer(&self, cx: &mut Context, helm: Vec2, secs: f32, tuning: &TugTuning) -> Result {
        let hull = cx.body(self.hull)?;
        let off_course = if helm == Vec2::ZERO { 0.0 } else { helm.rotated(-hull.angle).angle() };
        cx.move_body(self.hull, Motion::Velocity { linear: hull.velocity, spin: off_course * tuning.turn_rate })?;
        // The thrust that the water's drag cancels at top speed.
        let pace = if self.winch == Winch::Whirling { tuning.whirling_pace } else { 1.0 };
        cx.push_body(self.hull, helm * (tuning.top_speed * pace * tuning.drag * tuning.mass * secs))
    }

    fn swing(&mut self, cx: &mut Context, is_held: bool, ball: &Body, secs: f32, tuning: &TugTuning) -> Result {
        let (hull, wrecker) = (cx.body(self.hull)?, cx.body(self.wrecker)?);
        match self.winch {
            // A throw has to be hauled back before the next, which is what a miss costs.
            Winch::Towing if is_held && self.rope_px <= tuning.rope_px => self.winch = Winch::Whirling,
            Winch::Whirling if is_held => self.power = approach(self.power, 1.0, secs / tuning.wind_up_secs),
            Winch::Whirling => {
                self.winch = Winch::Releasing;
                self.timer.start(tuning.patience_secs);
            }
            Winch::Releasing => {
                let speed = self.by_power(tuning.throw_speed).max(1.0);
                let course = (self.target(&hull, ball, speed, tuning) - wrecker.position).normalized();
                if (wrecker.velocity - hull.velocity).normalized().dot(course) > ON_COURSE || !self.timer.is_running() {
                    cx.move_body(self.wrecker, Motion::Velocity { linear: course * speed, spin: 0.0 })?;
                    cx.play_with("sounds/throw.wav", Sound { pitch: 0.8 + 0.4 * self.power, ..Sound::default() })?;
                    self.timer.start(self.by_power(vec2(0.6, 1.0)) * tuning.reach_px / speed);
                    (self.winch, self.rope_px, self.power) = (Winch::Thrown, tuning.reach_px, 0.0);
                }
            }
            Winch::Thrown if !self.timer.is_running() => self.winch = Winch::Towing,
            Winch::Towing | Winch::Thrown => {}
        }
        if matches!(self.winch, Winch::Whirling | Winch::Releasing) {
            // Drive it on round the way that it already goes. The rope does the rest.
            let (out, velocity) = ((wrecker.position - hull.position).normalized(), wrecker.velocity - hull.velocity);
            let round = vec2(-out.y, out.x) * vec2(-out.y, out.x).dot(velocity).signum();
            let lacking = self.by_power(tuning.whirl_speed) - velocity.dot(round);
            // The hull takes the recoil, or whirling would row it along.
            cx.push_body(self.wrecker, round * (lacking * WHIRL_GRIP))?;
            cx.push_body(self.hull, round * (lacking * -WHIRL_GRIP))?;
            let whirr = Sound { pitch: 0.7 + 0.6 * self.power, pan: 0.3 * side(self.player), ..Sound::default() };
            cx.keep_playing("sounds/whirl.wav", self.player as u64, whirr)?;
        }
        Ok(())
    }

    /// Sets the rope and both bodies from the tuning. Doing so in every tick is what makes their sliders live.
    fn haul(&mut self, cx: &mut Context, secs: f32, tuning: &TugTuning) -> Result {
        if self.winch != Winch::Thrown {
            let taut_px = cx.body(self.hull)?.position.distance(cx.body(self.wrecker)?.position);
            self.rope_px = (self.rope_px.min(taut_px) - tuning.winch_speed * secs).max(tuning.rope_px);
        }
        cx.set_joint(self.rope, Joint::new(JointKind::Rope { length: self.rope_px }))?;
        // Two bodies rebound as the bouncier does. Hull and ball are both dead, so a shove is no match for a throw.
        let (afloat, layers) = (BodySettings { friction: 0.0, ..BodySettings::DYNAMIC }, HULL_LAYERS[self.player]);
        cx.set_body_settings(self.hull, BodySettings { layers, mass: tuning.mass, damping: tuning.drag, ..afloat })?;
        // The wrecker swings over its own hull, and over obstacles, where its rope would snag.
        let (mask, bounce) = (!(layers | obstacle::LAYER), tuning.wrecker_bounce);
        let damping = if self.winch == Winch::Towing { tuning.drag } else { 0.0 };
        cx.set_body_settings(self.wrecker, BodySettings { mask, bounce, damping, ..afloat })
    }

    /// Where to throw: dead ahead, or at the spot on a ball in sight that sends it the way the bow points.
    fn target(&self, hull: &Body, ball: &Body, speed: f32, tuning: &TugTuning) -> Vec2 {
        let bow = vec2(1.0, 0.0).rotated(hull.angle);
        if !sights(hull, ball, tuning) {
            return hull.position + bow * tuning.reach_px;
        }
        let flight_secs = hull.position.distance(ball.position) / speed;
        ball.position + ball.velocity * flight_secs - bow * (ball::RADIUS_PX + WRECKER_RADIUS_PX - 1.0)
    }

    fn by_power(&self, range: Vec2) -> f32 {
        range.x + (range.y - range.x) * self.power
    }

    /// Sets it spinning and out of the player's hands. `force` is from 0 to 1.
    pub fn stun(&mut self, cx: &mut Context, force: f32, tuning: &TugTuning) -> Result {
        self.stunned.start(tuning.stun_secs * force);
        (self.winch, self.power) = (Winch::Towing, 0.0);
        cx.turn_body(self.hull, cx.body(self.hull)?.angle, 16.0)?;
        cx.play("sounds/stun.wav");
        cx.rumble(self.player as u8, force, 0.3)
    }

    pub fn thrown_wrecker(&self) -> Option<BodyId> {
        (self.winch == Winch::Thrown).then_some(self.wrecker)
    }

    pub fn is_wound_up(&self) -> bool {
        self.power == 1.0
    }

    pub fn draw(&self, canvas: &mut Canvas, ball: BodyId, tuning: &Tuning) -> Result {
        let ((at, angle), (iron, _)) = (canvas.pose(self.hull)?, canvas.pose(self.wrecker)?);
        let (bow, color) = (vec2(1.0, 0.0).rotated(angle), TEAMS[self.player].color);
        if self.power > 0.0 {
            // Dots show where a throw would go: the ball, if it is in sight, or else the wrecker.
            let sighted = sights(&canvas.body(self.hull)?, &canvas.body(ball)?, &tuning.tug);
            let from = if sighted { canvas.pose(ball)?.0 } else { at + bow * 20.0 };
            for dot in 0..=(self.power * 5.0) as u8 {
                canvas.circle(from + bow * (18.0 + 10.0 * f32::from(dot)), if sighted { 2.5 } else { 1.5 }, color);
            }
            if sighted {
                canvas.ring(from, ball::RADIUS_PX + 4.0, 2.0, color);
            }
        }
        shapes::float(canvas, at, angle, HULL_PX, if self.stunned.is_running() { CREAM } else { color });
        canvas.line(at - bow * 2.0, at + bow * 8.0, 10.0, CREAM); // The wheelhouse, its window and the funnel.
        canvas.line(at + bow * 5.0, at + bow * 7.0, 8.0, INK);
        canvas.circle(at - bow * 7.0, 3.0, INK);
        canvas.line(at - bow * 7.0, iron, 1.5, CREAM);
        let size = Vec2::ONE * (2.0 * WRECKER_RADIUS_PX);
        shapes::float(
            canvas,
            iron,
            0.0,
            size,
            INK.lerp(color, if self.winch == Winch::Thrown { 1.0 } else { self.power }),
        );
        canvas.circle(iron, 3.0, if self.is_wound_up() { CREAM } else { color });
        Ok(())
    }

    pub fn watch(&self, out: &mut Readouts) -> Result {
        let (hull, name) = (out.body(self.hull)?, format!("player{}", self.player + 1));
        let winch = ["towing", "whirling", "releasing", "thrown"][self.winch as usize];
        out.text(&format!("{name}.winch"), winch);
        out.flag(&format!("{name}.stunned"), self.stunned.is_running());
        let taut_px = hull.position.distance(out.body(self.wrecker)?.position);
        for (part, value) in [("x", hull.position.x), ("y", hull.position.y), ("power", self.power), ("rope", taut_px)]
        {
            out.number(&format!("{name}.{part}"), value);
        }
        Ok(())
    }
}

/// Whether the ball is within a throw, and near enough to dead ahead.
fn sights(hull: &Body, ball: &Body, tuning: &TugTuning) -> bool {
    let offset = (ball.position - hull.position).rotated(-hull.angle);
    offset.length() < tuning.reach_px && offset.angle().abs() < tuning.aim_degrees.to_radians()
}
