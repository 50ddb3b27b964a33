//! A game as it could be written against version 1.0. It makes every call, and panics at a wrong answer.

use hotsplice_api::map::{LayerKind, ObjectShape, Property};
use hotsplice_api::{codec, prelude::*};
use std::collections::BTreeMap;

#[cfg(feature = "kit")]
mod kit;

tuning! {
    struct Tuning { tour: TourTuning }
    struct TourTuning {
        /// In px/s².
        gravity: Vec2 = 0..=2000,
        ink: Color,
        laps: u32 = 1..=9,
        name: String,
        loud: bool,
        steps: Vec<f32>,
        weights: BTreeMap<String, i32>,
        spare: Option<u8>,
    }
}

#[derive(Serialize, Deserialize)]
struct Tour {
    ticks: u32,
    seed: u64,
    presses: u32,
    landings: u32,
    floor: BodyId,
    ball: BodyId,
    lift: BodyId,
    rope: JointId,
    revision: u64,
}

impl Game for Tour {
    const NAME: &str = "Tour";
    const VIEW: Vec2 = vec2(64.0, 48.0);
    type Tuning = Tuning;

    fn start(cx: &mut Context, Tuning { tour }: &Tuning) -> Result<Tour> {
        assert_eq!((tour.laps, &*tour.name, tour.loud, tour.spare), (3, "tour", true, None));
        assert_eq!((&tour.steps[..], tour.weights["ball"]), (&[0.5, 1.5][..], 2));
        assert_eq!((cx.start_value("level").as_deref(), cx.start_value("other")), (Some("one"), None));
        cx.set_gravity(tour.gravity)?;
        let cells: Vec<_> = (0..8).map(|x| vec2(x as f32, 5.0)).collect();
        let floor = cx.add_body(Vec2::ZERO, Shape::cells(vec2(8.0, 8.0), &cells), BodySettings::FIXED)?;
        let rubber = BodySettings { mass: 2.0, bounce: 0.3, spin_damping: 1.0, ..BodySettings::DYNAMIC };
        let ball = cx.add_body(vec2(32.0, 8.0), Shape::circle(Vec2::ZERO, 4.0), rubber)?;
        let ghost = BodySettings { layers: 2, mask: 0, ..BodySettings::KINEMATIC };
        let lift = cx.add_body(vec2(32.0, 0.0), Shape::capsule(rect(-4.0, -1.0, 8.0, 2.0)), ghost)?;
        let rope = cx.add_joint(lift, ball, Joint::new(JointKind::Rope { length: 10.0 }))?;
        let (presses, revision) = (cx.progress()?.unwrap_or(0), cx.revision("room.tmx"));
        Ok(Tour { ticks: 0, seed: cx.seed(), presses, landings: 0, floor, ball, lift, rope, revision })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.ticks += 1;
        match self.ticks {
            1 => assets(cx)?,
            2 => saves(cx)?,
            3 => bindings(cx)?,
            4 => self.queries(cx)?,
            5 => joints(cx)?,
            6 => cx.play("tone.wav"),
            7 => cx.stop_sounds(Bus::Effects),
            8 => cx.play_with("tone.wav", Sound { bus: Bus::Menus, pitch: 0.5, pan: -1.0, ..Sound::default() })?,
            10 => cx.set_joint(self.rope, Joint::new(JointKind::Rope { length: 60.0 }))?,
            _ => cx.move_body(self.lift, Motion::Glide { to: vec2(32.0, -0.1 * self.ticks as f32) })?,
        }
        let Action { held, pressed, released, repeated, .. } = cx.input().action("confirm");
        assert!(held == cx.input().held("confirm") && pressed == cx.input().pressed("confirm") && !(held && released));
        assert!(repeated == cx.input().repeated("confirm") && !cx.input_of(1).held("confirm"));
        self.presses += u32::from(pressed && cx.input().axis("left", "right") == 1.0);
        let (Pointer { clicked, .. }, Notices { focus_lost, save_failure, .. }) = (cx.pointer(), cx.notices());
        if clicked || focus_lost || cx.pressed_control().is_some() || cx.input().stick() != Vec2::ZERO {
            cx.quit();
        }
        match save_failure {
            SaveFailure::None => {}
            SaveFailure::DiskFull | SaveFailure::ReadOnly | SaveFailure::Newer | SaveFailure::Other => {
                return Err(Error::new("a save failed"));
            }
        }
        cx.rumble(0, 0.5, 0.1)?;
        cx.keep_playing("tone.wav", 7, Sound { bus: Bus::Music, volume: 0.5, duck: 0.1, ..Sound::default() })?;
        cx.mix(Bus::Music, Mix { muffle: 0.5, ..Mix::default() })?;
        cx.step_physics(TICK_SECS)?;
        let contacts = cx.contacts_of(self.ball)?;
        assert_eq!(contacts.len(), cx.contacts().len());
        for Contact { other, normal, approach_speed, sensor, .. } in contacts {
            assert!(other == self.floor && normal.y < -0.9 && !sensor);
            self.landings += u32::from(approach_speed > 100.0);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, Tuning { tour }: &Tuning) -> Result {
        let (at, angle) = canvas.pose(self.ball)?;
        canvas.camera(canvas.between(Tour::VIEW / 2.0, Tour::VIEW / 2.0));
        canvas.look(Look { sky: rgb(0x102030), ambient: rgb(0x808080), shadow_mask: 1, ..Look::default() });
        canvas.light(Light { spread: 2.0, ..Light::point(at, 30.0, Color::WHITE) });
        let grade = Grade { saturation: 0.5, ..Grade::default() };
        canvas.layer(Layer { parallax: vec2(0.5, 1.0), grade, ..Layer::world() });
        canvas.map_layer("room.tmx", 0, vec2(0.0, 32.0), canvas.blend());
        canvas.layer(Layer::world());
        let frame = canvas.frame("blink.json", "blink", ClipAt::Secs(self.ticks as f32 * TICK_SECS));
        let paint = Paint { outline: Color::BLACK, ..Paint::glowing(Color::WHITE) };
        canvas.sprite_with(frame, at, Style { angle, paint, ..Style::default() });
        canvas.line(at, canvas.body(self.lift)?.position, 1.0, Color::WHITE.faded(0.5));
        canvas.circle(vec2(8.0, 24.0), 3.0, Color::WHITE.lerp(tour.ink, 0.5));
        canvas.ring(vec2(8.0, 24.0), 6.0, 1.0, Color::WHITE);
        canvas.hitbox(Rect::around(at, vec2(8.0, 8.0)));
        canvas.layer(Layer::screen());
        canvas.text("1.0", vec2(62.0, 20.0), TextStyle { align: 1.0, ..TextStyle::default() });
        canvas.nine_slice(canvas.image("tiles.png"), rect(40.0, 10.0, 20.0, 8.0), 2, Paint::default());
        canvas.rect(rect(0.0, 0.0, 4.0, 4.0), tour.ink);
        canvas.effect("flat.wgsl", rect(4.0, 0.0, 4.0, 4.0), [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        canvas.sprite(canvas.image("tiles.png"), vec2(16.0, 4.0));
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        let Body { position, bounds, .. } = out.body(self.ball)?;
        out.number("sole", bounds.feet().y.round());
        out.count("presses", self.presses.into());
        out.flag("landed", self.landings > 0);
        out.text("seed", &self.seed.to_string());
        out.trail(position);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.revision = cx.revision("room.tmx");
        Ok(())
    }

    fn progress(&self) -> Result<Vec<u8>> {
        Ok(codec::encode(&self.presses)?)
    }

    fn check(_cx: &mut Context, _: &Tuning) -> Result<Vec<String>> {
        #[cfg(feature = "kit")]
        kit::tour(_cx)?;
        Ok(vec![format!("room.tmx: checked {} the kit", if cfg!(feature = "kit") { "with" } else { "without" })])
    }
}

fn assets(view: &View) -> Result {
    assert!(view.revision("room.tmx") != 0 && view.revision("absent") == 0);
    assert_eq!(view.list_assets("tuning"), ["tuning/tour.toml"]);
    assert_eq!(view.world("all.world")?, [("room.tmx".to_owned(), rect(16.0, 0.0, 32.0, 16.0))]);
    assert_eq!(view.image("tiles.png").source, [0, 0, 16, 8]);
    let Clip { frames, secs, looping, .. } = view.clip("blink.json", "blink");
    assert_eq!((frames, secs, looping), (2, 0.2, true));
    assert_eq!(view.frame("blink.json", "blink", ClipAt::Frame(1)).source, [8, 0, 8, 8]);
    assert!(view.measure_text("a\nb", Color::WHITE.into()).y > view.measure_text("a", Color::WHITE.into()).y);

    let map = view.map("room.tmx")?;
    let cells = map.layers.iter().map(|layer| match layer.kind {
        LayerKind::Tiles => layer.cells.len(),
        LayerKind::Image | LayerKind::Objects => 0,
    });
    assert_eq!((cells.sum::<usize>(), map.bounds.size(), map.properties.number("depth")), (5, vec2(32.0, 16.0), Some(3.0)));
    let tile = &map.tiles[map.layers[0].cells[1].tile.index as usize];
    assert_eq!((tile.properties.text("role"), &*map.tilesets[tile.tileset as usize].name), (Some("solid"), "tiles"));
    match &map.objects[0].shape {
        ObjectShape::Point => assert_eq!((&*map.objects[0].class, map.objects[0].area.min), ("start", vec2(12.0, 4.0))),
        ObjectShape::Rect | ObjectShape::Ellipse | ObjectShape::Text(_) => panic!("it is a point"),
        ObjectShape::Polygon(_) | ObjectShape::Polyline(_) => panic!("it is a point"),
    }
    match &map.properties.0["depth"] {
        Property::Number(_) => Ok(()),
        Property::Flag(_) | Property::Text(_) | Property::Color(_) => Err(Error::new("it is a number")),
        Property::Object(_) | Property::Class(_) | Property::List(_) => Err(Error::new("it is a number")),
    }
}

fn saves(cx: &mut Context) -> Result {
    cx.save("one", &(7, "seven"))?;
    cx.save("two", &2)?;
    cx.delete_save("two")?;
    assert_eq!((cx.slots(), cx.load::<u8>("two")?), (vec!["one".to_owned()], None));
    match cx.slot::<(u8, String)>("one") {
        Slot::Good(saved) => assert_eq!(saved, (7, "seven".to_owned())),
        Slot::Missing | Slot::Previous(_) | Slot::Damaged | Slot::Newer => panic!("it was just saved"),
    }
    assert!(cx.slot::<u8>("two").best().is_none());
    cx.set_setting("volume", 0.5)?;
    cx.set_setting("subtitles", true)?;
    cx.set_setting("tongue", "fr".to_owned())?;
    assert_eq!((cx.setting("volume"), cx.setting("subtitles")), (Some(0.5_f32), Some(true)));
    assert_eq!((cx.setting("tongue"), cx.setting::<bool>("volume")), (Some("fr".to_owned()), None));
    Ok(())
}

fn bindings(cx: &mut Context) -> Result {
    match cx.input().device() {
        Device::Keyboard => assert!(!Device::Keyboard.is_pad()),
        Device::Xbox | Device::PlayStation | Device::Nintendo => panic!("no pad was used"),
    }
    match cx.rebind("up", "KeyI")? {
        Rebound::Done => {}
        Rebound::TakenFrom(_) | Rebound::SwappedWith(_) | Rebound::Refused => panic!("the key was free"),
    }
    let Prompt { control, label, .. } = cx.input().prompt("up");
    assert_eq!((&*control, &*label, &*cx.input().label("KeyQ")), ("KeyI", "I", "Q"));
    cx.reset_bindings();
    assert_eq!(cx.input().controls("up")[0], "ArrowUp");
    Ok(())
}

impl Tour {
    fn queries(&self, cx: &mut Context) -> Result {
        let (from, down) = (vec2(4.0, 0.0), vec2(0.0, 80.0));
        let (filter, square) = (Filter { mask: 1, asker: self.ball, ..Filter::default() }, rect(-2.0, -2.0, 4.0, 4.0));
        let Some(Hit { body, fraction, normal, .. }) = cx.cast_ray(from, down, filter)? else { panic!("no floor") };
        assert_eq!((body, fraction, normal), (self.floor, 0.5, vec2(0.0, -1.0)));
        assert_eq!(cx.cast_shape(Shape::rect(square), from, down, filter)?.map(|hit| hit.fraction), Some(0.475));
        assert!(cx.cast_ray(from, -down, filter)?.is_none());
        let [Overlap { depth, .. }] = cx.overlaps(Shape::rect(square), vec2(4.0, 39.0), filter)?[..] else { panic!() };
        assert_eq!(depth, 1.0);
        match cx.body_settings(self.lift)?.kind {
            BodyKind::Kinematic => Ok(()),
            BodyKind::Fixed | BodyKind::Dynamic => Err(Error::new("it is kinematic")),
        }
    }
}

fn joints(cx: &mut Context) -> Result {
    let (at, corners) = (vec2(500.0, 0.0), [Vec2::ZERO, vec2(8.0, 0.0), vec2(0.0, 8.0)]);
    let post = cx.add_body(at, Shape::polygon(&corners), BodySettings { one_way: true, ..BodySettings::FIXED })?;
    let wheel = cx.add_body(at, Shape::polygon(&corners), BodySettings::KINEMATIC)?;
    cx.set_body_settings(wheel, BodySettings { kind: BodyKind::Dynamic, mass: 2.0, ..BodySettings::DYNAMIC })?;
    cx.reshape_body(wheel, Shape::circle(Vec2::ZERO, 1.0))?;
    cx.move_body(wheel, Motion::Velocity { linear: Vec2::ONE, spin: 0.0 })?;
    cx.move_body(wheel, Motion::Place { at, velocity: Vec2::ONE })?;
    cx.move_body(wheel, Motion::Teleport { to: at, velocity: Vec2::ZERO })?;
    cx.turn_body(wheel, 1.0, 1.0)?;
    cx.push_body(wheel, vec2(4.0, 0.0))?;
    cx.push_body_at(wheel, vec2(0.0, 2.0), at + vec2(1.0, 0.0))?;
    cx.spin_body(wheel, 4.0)?;
    let Body { angle, velocity, spin, .. } = cx.body(wheel)?;
    assert!((angle - 1.0).abs() < 1e-4 && velocity == vec2(2.0, 1.0) && (spin - 7.0).abs() < 1e-3);
    let motor = Motor { speed: 1.0, max_force: 9.0 };
    let kinds = [
        JointKind::Spring { length: 9.0, stiffness: 9.0, damping: 1.0 },
        JointKind::Fixed,
        JointKind::Revolute { motor },
        JointKind::Hinge { min: -1.0, max: 1.0, motor: Motor::default() },
        JointKind::Prismatic { axis: vec2(1.0, 0.0), min: 0.0, max: 9.0, motor },
    ];
    for kind in kinds {
        let joint = cx.add_joint(post, wheel, Joint { anchor_a: Vec2::ONE, ..Joint::new(kind) })?;
        cx.remove_joint(joint)?;
    }
    [post, wheel].into_iter().try_for_each(|body| cx.remove_body(body))?;
    let PhysicsStats { bodies, joints, motion_conflicts, .. } = cx.physics_stats();
    assert_eq!((bodies, joints, motion_conflicts), (3, 1, 2));
    assert!(cx.body(wheel).unwrap_err().message().starts_with("body: "));
    Ok(())
}

export_game!(Tour);
