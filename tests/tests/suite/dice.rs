//! Random arguments for the API: mostly ordinary, so that a world builds up, and now and then extreme.

use hotsplice_api::prelude::*;
use std::cell::RefCell;
use std::f32::consts::PI;
use std::fmt::{Debug, Display};
use std::ops::Range;

const EXTREMES: [f32; 12] =
    [0.0, 1e-45, f32::MIN_POSITIVE, 1e-20, 1.1e-6, 1e-3, 32_768.0, 1e7, 1e19, f32::MAX, f32::INFINITY, f32::NAN];
/// What the physics accepts of a coordinate, a speed or a force.
const REACH: f32 = 1e7;

pub struct Dice {
    rng: RefCell<fastrand::Rng>,
    /// One argument in this many is extreme.
    calm: u32,
    /// All that were ever made, so that many are stale.
    bodies: RefCell<Vec<u64>>,
    joints: RefCell<Vec<u64>>,
    traces: bool,
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        let (rng, traces) = (RefCell::new(fastrand::Rng::with_seed(seed)), std::env::var("HOTSPLICE_TRACE").is_ok());
        let calm = [40, 12, 5][seed as usize % 3];
        Dice { rng, calm, bodies: Default::default(), joints: Default::default(), traces }
    }

    pub fn trace(&self, text: &dyn Display) {
        if self.traces {
            eprint!("{text} ");
        }
    }

    pub fn traced<T: Debug>(&self, argument: T) -> T {
        self.trace(&format_args!("{argument:?}"));
        argument
    }

    /// Remembers the id in a printed answer, if there is one.
    pub fn keep_id(&self, answer: &str) {
        for (start, ids) in [("Ok(BodyId(", &self.bodies), ("Ok(JointId(", &self.joints)] {
            ids.borrow_mut()
                .extend(answer.strip_prefix(start).and_then(|id| id.trim_end_matches(')').parse::<u64>().ok()));
        }
    }

    pub fn one_in(&self, count: u32) -> bool {
        self.rng.borrow_mut().u32(..count) == 0
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.rng.borrow_mut().usize(..choices.len())]
    }

    pub fn either<T>(&self, one: T, other: T) -> T {
        if self.one_in(2) { one } else { other }
    }

    fn is_wild(&self) -> bool {
        self.one_in(self.calm)
    }

    fn evenly(&self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.rng.borrow_mut().f32()
    }

    /// A usual number, or else an end of what is accepted, one of any magnitude inside that, or an impossible one.
    pub fn number(&self, usual: Range<f32>, accepted: Range<f32>) -> f32 {
        if !self.is_wild() {
            return self.evenly(usual);
        }
        let sign = self.either(1.0, -1.0);
        let inside = (sign * 10_f32.powf(self.evenly(-8.0..8.0))).clamp(accepted.start, accepted.end);
        self.pick(&[accepted.start, accepted.end, inside, sign * self.pick(&EXTREMES)])
    }

    pub fn signed(&self, usual: f32) -> f32 {
        self.number(-usual..usual, -REACH..REACH)
    }

    fn amount(&self, usual: f32) -> f32 {
        self.number(0.0..usual, 0.0..REACH)
    }

    /// For drawing, which accepts all that is finite.
    pub fn any(&self, usual: f32) -> f32 {
        self.number(0.0..usual, -1e37..1e37)
    }

    pub fn fraction(&self) -> f32 {
        self.number(0.0..1.0, 0.0..1.0)
    }

    pub fn count(&self) -> u32 {
        if self.is_wild() { self.pick(&[255, 65_535, u32::MAX]) } else { self.pick(&[0, 1, 2]) }
    }

    pub fn vector(&self, usual: f32) -> Vec2 {
        if self.one_in(8) { Vec2::ZERO } else { vec2(self.signed(usual), self.signed(usual)) }
    }

    pub fn word(&self, usual: &[&str]) -> String {
        let odd = ["", " ", "\0", "../..", "/", "a b\r\n\tc ", "é\u{301}漢🦀", "\u{feff}", "player2.left", "bind.up"];
        match self.is_wild() {
            true => self.pick(&odd).repeat(self.pick(&[1, 1, 1, 300])),
            false => self.pick(usual).to_owned(),
        }
    }

    /// The asset of the right kind, one of another kind, or none.
    pub fn path(&self, right: &str) -> String {
        self.word(&[right, right, right, self.pick(&["tiles.png", "room.tmx", "tone.wav", "flat.wgsl", "absent.png"])])
    }

    pub fn slot(&self) -> String {
        self.word(&["one", "two"])
    }

    pub fn action(&self) -> String {
        self.word(&["left", "up", "confirm", "unbound"])
    }

    pub fn control(&self) -> String {
        self.word(&["KeyA", "KeyW", "Space", "PadSouth", "PadNorth", "MouseLeft"])
    }

    pub fn player(&self) -> u8 {
        self.count() as u8
    }

    fn id(&self, made: &RefCell<Vec<u64>>) -> u64 {
        let made = made.borrow();
        let recent = &made[made.len().saturating_sub(self.pick(&[4, 12, usize::MAX]))..];
        if recent.is_empty() || self.is_wild() { self.pick(&[0, 1, 2, u64::MAX]) } else { self.pick(recent) }
    }

    pub fn body(&self) -> BodyId {
        BodyId(self.id(&self.bodies))
    }

    pub fn joint_id(&self) -> JointId {
        JointId(self.id(&self.joints))
    }

    /// Whole numbers, so that they serve as cells too, and often coincide or lie on one line.
    pub fn points(&self) -> Vec<Vec2> {
        let count = if self.is_wild() { self.pick(&[0, 1, 2, 64, 65]) } else { self.pick(&[3, 4, 9]) };
        let part = || self.number(-5.0..5.0, -32_768.0..32_768.0).round();
        let (scale, shift) = match self.is_wild() {
            true => (vec2(self.amount(9.0), self.pick(&[1e-3, 1.0, 1e5])), self.vector(self.pick(&[1.0, REACH]))),
            false => (Vec2::ONE, Vec2::ZERO),
        };
        (0..count).map(|_| vec2(part(), part()) * scale + shift).collect()
    }

    pub fn shape<'a>(&self, points: &'a [Vec2]) -> Shape<'a> {
        let side = || self.number(1.0..60.0, 1e-3..1e6);
        let cell = || self.number(4.0..16.0, 1.0..1024.0);
        let area = Rect::around(self.vector(9.0), vec2(side(), side()));
        let (disc, cells) = (Shape::circle(self.vector(9.0), side() / 2.0), Shape::cells(vec2(cell(), cell()), points));
        self.pick(&[Shape::rect(area), Shape::capsule(area), disc, Shape::polygon(points), cells])
    }

    pub fn settings(&self) -> BodySettings {
        let damping = || self.either(0.0, self.number(0.0..3.0, 0.0..1e3));
        BodySettings {
            kind: self.pick(&[BodyKind::Fixed, BodyKind::Kinematic, BodyKind::Dynamic, BodyKind::Dynamic]),
            layers: self.pick(&[1, 1, 1, 2, 0, u32::MAX]),
            mask: self.pick(&[u32::MAX, u32::MAX, 1, 0]),
            sensor: self.one_in(6),
            one_way: self.one_in(5),
            drop_through: self.one_in(6),
            rotates: !self.one_in(4),
            gravity_scale: self.number(0.0..2.0, -1e3..1e3),
            mass: self.number(0.5..9.0, 1e-3..1e6),
            friction: self.number(0.0..1.0, 0.0..1e3),
            bounce: self.fraction(),
            damping: damping(),
            spin_damping: damping(),
            ..BodySettings::FIXED
        }
    }

    pub fn motion(&self) -> Motion {
        let (to, velocity) = (self.vector(60.0), self.vector(300.0));
        self.pick(&[
            Motion::Velocity { linear: velocity, spin: self.either(0.0, self.number(-9.0..9.0, -1e4..1e4)) },
            Motion::Glide { to },
            Motion::Place { at: to, velocity },
            Motion::Teleport { to, velocity },
        ])
    }

    pub fn joint(&self) -> Joint {
        let motor = Motor { speed: self.signed(9.0), max_force: self.either(0.0, self.amount(1e4)) };
        let kind = self.pick(&[
            JointKind::Rope { length: self.number(1.0..60.0, 1e-3..REACH) },
            JointKind::Spring { length: self.amount(60.0), stiffness: self.amount(99.0), damping: self.amount(9.0) },
            JointKind::Fixed,
            JointKind::Revolute { motor },
            JointKind::Hinge { min: self.number(-2.0..0.0, -PI..PI), max: self.number(0.0..2.0, -PI..PI), motor },
            JointKind::Prismatic { axis: self.vector(1.0), min: -self.amount(40.0), max: self.amount(40.0), motor },
        ]);
        Joint { anchor_a: self.vector(9.0), anchor_b: self.vector(9.0), ..Joint::new(kind) }
    }

    pub fn filter(&self) -> Filter {
        let asker = self.either(BodyId::default(), self.body());
        Filter { mask: self.pick(&[u32::MAX, 1]), sensors: self.one_in(2), asker, ..Filter::default() }
    }

    pub fn bus(&self) -> SubBus {
        self.pick(&[Bus::Effects, Bus::Music, Bus::Ambience, Bus::Menus]).sub_bus(self.pick(&["", "", "voices", "é"]))
    }

    pub fn sound(&self) -> Sound {
        Sound {
            volume: self.number(0.0..1.0, 0.0..4.0),
            pitch: self.number(0.5..2.0, 0.0625..16.0),
            pan: self.number(-1.0..1.0, -1.0..1.0),
            fade_secs: self.number(0.0..0.1, 0.0..60.0),
            priority: self.count() as u8,
            duck: self.fraction(),
            ..Sound::on(self.bus())
        }
    }

    pub fn place(&self) -> Vec2 {
        vec2(self.any(64.0), self.any(48.0))
    }

    pub fn area(&self) -> Rect {
        rect(self.any(32.0), self.any(24.0), self.any(64.0), self.any(48.0))
    }

    fn color(&self) -> Color {
        self.pick(&[Color::WHITE, Color::CLEAR, rgb(0x4080c0), Color::BLACK.faded(self.fraction())])
    }

    pub fn paint(&self) -> Paint {
        let (dissolve, glow) = (self.either(0, self.count() as u8), self.count() as u8);
        let (plain, blend) =
            (Paint::default(), self.pick(&[BlendMode::Alpha, BlendMode::Add, BlendMode::Multiply, BlendMode::Screen]));
        self.either(
            plain,
            Paint { tint: self.color(), flash: self.color(), outline: self.color(), dissolve, glow, blend, ..plain },
        )
    }

    /// A game can make up a frame, so its source may lie outside its image.
    pub fn camera(&self) -> Camera2d {
        let moved =
            Camera2d { zoom: self.number(0.5..2.0, 0.001..1000.0), angle: self.any(7.0), ..Camera2d::at(self.place()) };
        self.either(moved, moved.center.into())
    }

    pub fn target(&self) -> Frame {
        Frame::target(self.pick(&["a", "b", "c"]), vec2(self.number(1.0..20.0, 1.0..300.0), 8.0))
    }

    pub fn frame(&self) -> Frame {
        if self.one_in(6) {
            return self.target();
        }
        let image = ImageId::of(&self.path("tiles.png"));
        let source = [0, 0, 8, 8].map(|usual| if self.is_wild() { self.pick(&[0, 17, u16::MAX]) } else { usual });
        Frame { image, source, area: self.either(rect(0.0, 0.0, 8.0, 8.0), self.area()) }
    }

    pub fn style(&self) -> Style {
        let scale = vec2(self.any(2.0), -self.any(2.0));
        Style { scale, angle: self.either(0.0, self.any(7.0)), paint: self.paint(), ..Style::default() }
    }

    pub fn text_style(&self) -> TextStyle {
        let (scale, align, wrap) = (self.any(3.0), self.any(1.0), self.any(60.0));
        let face = ImageId::of(&self.path("font.ttf"));
        let font = Font { size: self.number(4.0..20.0, 1.0..1024.0), crisp: self.one_in(3), faces: [face; 4] };
        let (font, line_spacing) = (self.either(font, Font::default()), self.any(2.0));
        TextStyle { outline: self.color(), scale, align, wrap, font, line_spacing, ..self.color().into() }
    }

    fn grade(&self) -> Grade {
        let ([hue, saturation, contrast, brightness], plain) = ([(); 4].map(|()| self.any(2.0)), Grade::default());
        self.either(plain, Grade { colorize: self.color(), hue, saturation, contrast, brightness, ..plain })
    }

    pub fn layer(&self) -> Layer {
        let (parallax, lit, screen) = (vec2(self.any(1.0), self.any(1.0)), self.one_in(2), self.one_in(4));
        let sampling = self.either(Sampling::Game, Sampling::Smooth);
        Layer { parallax, lit, screen, grade: self.grade(), sampling, ..Layer::world() }
    }

    pub fn look(&self) -> Look {
        Look {
            ambient: self.color(),
            shadow_mask: self.count(),
            bloom: self.any(1.0),
            vignette: self.any(1.0),
            grade: self.grade(),
            cover: self.any(1.0),
            cover_direction: self.vector(1.0),
            ..Look::default()
        }
    }

    pub fn light(&self) -> Light {
        let (intensity, direction, spread) = (self.any(2.0), self.any(7.0), self.any(7.0));
        Light { intensity, direction, spread, ..Light::point(self.place(), self.any(90.0), self.color()) }
    }
}
