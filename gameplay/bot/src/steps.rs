//! Carries out one step of a route on the copy of the game.

use crate::chart::{Cell, Chart, TILE_PX, cell_of, feet_of};
use crate::fight::{Aim, Fight, fight};
use crate::follow::toward;
use crate::menus;
use crate::model::{Model, Verb};
use crate::moves::Deed;
use crate::pad::{Keys, TETHER, side};
use crate::rehearsal::Rehearsal;
use crate::route::{Order, Spot, Test};
use crate::search::{Effort, Goal, Stuck, search};
use crate::sight::{BODY, CHEST, Sight};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::{Rect, Vec2, vec2};
use hotsplice_assets::Assets;
use hotsplice_report::suggestion;
use std::rc::Rc;

const WAIT_BEATS: usize = 60 * 20;
/// `fight` alone takes on the machines within this distance.
const NEARBY: Vec2 = vec2(14.0 * TILE_PX, 6.0 * TILE_PX);
/// How many fights may interrupt one step.
const MAX_AMBUSHES: usize = 4;

pub fn room_path<'a>(assets: &'a Assets, room: &str) -> Option<(&'a str, &'a Map)> {
    let is_it =
        |path: &str| path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).is_some_and(|it| it.0 == room);
    assets.maps().find(|(path, _)| is_it(path)).map(|(path, map)| (path, &map.loaded.map))
}

/// An object by its name, or else the one of that class which is nearest to `near`.
pub fn object<'a>(map: &'a Map, name: &str, classes: &[&str], near: Vec2) -> Result<&'a Object, String> {
    let rank = |it: &&Object| {
        let order = classes.iter().position(|class| *class == it.class).unwrap_or(classes.len());
        (it.name != name, order, (it.area.center() - near).length() as u32)
    };
    let found = map.objects.iter().filter(|it| it.name == name || it.class == name).min_by_key(rank);
    found.ok_or_else(|| {
        format!("the room has no object `{name}`{}", suggestion(name, map.objects.iter().map(|it| it.name.as_str())))
    })
}

pub fn tile_feet(tile: Vec2) -> Vec2 {
    (tile + vec2(0.5, 1.0)) * TILE_PX
}

fn because<T>(why: impl Into<String>) -> Result<T, Stuck> {
    Err(Stuck::Because(why.into()))
}

/// What lasts from one step to the next.
#[derive(Default)]
pub struct Memory {
    /// The sight on coming into the room.
    entered: Sight,
    model: Option<Rc<Model>>,
}

pub struct Stepper<'a> {
    pub game: &'a mut Rehearsal,
    pub assets: &'a Assets,
    pub memory: &'a mut Memory,
    pub effort: Effort,
}

impl<'a> Stepper<'a> {
    pub fn carry_out(&mut self, order: &Order) -> Result<(), Stuck> {
        if !matches!(order, Order::Buy | Order::Travel(_) | Order::Expect(_) | Order::Hold(..) | Order::HoldUntil(..)) {
            menus::close(self.game)?;
        }
        if self.memory.entered.room() != self.game.sight.room() {
            self.memory.entered = self.game.sight.clone();
        }
        match order {
            Order::Go(spot, hint) => self.go(spot, *hint),
            Order::Via(spot, hint) => self.touch(self.area(spot)?.grown(8.0), None, false, *hint),
            Order::Exit(name, hint) => self.exit(name, *hint),
            Order::Take(spot, hint) => {
                let flag = self.thing(spot)?.filter(|it| it.class == "find").map(|it| it.name.as_str());
                self.touch(self.area(spot)?, flag, true, *hint)
            }
            Order::Do(deed, spot) => self.act(*deed, spot),
            Order::Fetch(name) => self.fetch(name.as_deref()),
            Order::Push(what, to) => self.push(what, to),
            Order::Fight(name) => self.clear(name.as_deref()),
            Order::Boss => self.boss(),
            Order::Pause(beats) => Ok((0..*beats).try_for_each(|_| self.game.beat(0))?),
            Order::Hold(keys, beats) => Ok((0..*beats).try_for_each(|_| self.game.beat(*keys))?),
            Order::HoldUntil(keys, test) => self.hold_until(*keys, test),
            Order::Wait(test) => self.wait(test),
            Order::Expect(test) => check(test, &self.game.sight)?.or_else(because),
            Order::Buy => {
                if self.game.sight.screen() != "shop" {
                    let keeper = self.map()?.objects.iter().find(|it| it.properties.flag("shop") == Some(true));
                    self.act_on(Deed::Use, keeper.ok_or(Stuck::Because("the room has no shop".to_owned()))?)?;
                }
                menus::buy(self.game)
            }
            Order::Travel(room) => {
                if self.game.sight.screen() != "travel" {
                    self.act(Deed::Use, &Spot::Named("station".to_owned()))?;
                }
                menus::travel(self.game, room)
            }
            Order::Cannot(order) => self.refute(order),
            Order::Begin(room, flags) => {
                let sight = &self.game.sight;
                match flags.iter().find(|flag| !sight.has(flag)) {
                    _ if sight.room() != room => because(format!("the leg begins in `{room}`")),
                    Some(flag) => because(format!("the leg needs `{flag}`")),
                    None => Ok(()),
                }
            }
            Order::Play(name) => because(format!("`{name}` was not unfolded")),
        }
    }

    fn map(&self) -> Result<&'a Map, Stuck> {
        room_path(self.assets, self.game.sight.room()).map_or_else(|| because("the game is in no room"), |it| Ok(it.1))
    }

    fn model(&mut self, exit: Option<&str>) -> Result<Rc<Model>, Stuck> {
        let chart = Chart::new(self.map()?, self.game, &self.memory.entered, exit);
        self.memory.model.take_if(|model| model.chart != chart);
        Ok(self.memory.model.get_or_insert_with(|| Rc::new(Model::new(chart))).clone())
    }

    fn thing(&self, spot: &Spot) -> Result<Option<&'a Object>, Stuck> {
        match spot {
            Spot::Tile(_) => Ok(None),
            Spot::Named(name) => {
                object(self.map()?, name, &["entrance"], self.game.sight.at).map(Some).or_else(because)
            }
        }
    }

    fn area(&self, spot: &Spot) -> Result<Rect, Stuck> {
        Ok(match (spot, self.thing(spot)?) {
            (Spot::Tile(tile), _) => Rect::standing(tile_feet(*tile), vec2(TILE_PX, TILE_PX)),
            (_, thing) => thing.map(|it| self.area_of(it)).unwrap_or_default(),
        })
    }

    fn area_of(&self, thing: &Object) -> Rect {
        let is_centred = matches!(thing.class.as_str(), "find" | "scrap" | "anchor")
            || matches!(thing.properties.text("kind"), Some("target" | "pull" | "conduit"));
        let seen = self.game.sight.machine(&thing.name);
        match thing.area.size() == Vec2::ZERO {
            true if is_centred => thing.area.grown(4.0),
            true => Rect::standing(seen.unwrap_or(thing.area.min), vec2(8.0, 20.0)),
            false => thing.area,
        }
    }

    /// Searches for a goal, and deals with any encounter that begins on the way.
    fn pursue(&mut self, exit: Option<&str>, goal: &Goal) -> Result<(), Stuck> {
        let has_encounters = self.map()?.objects.iter().any(|it| it.class == "encounter");
        for _ in 0..MAX_AMBUSHES {
            let was_calm = has_encounters && !self.game.sight.is("fight");
            let is_ambushed = |sight: &Sight| was_calm && sight.is("fight") && sight.boss().is_none();
            let reached = |game: &Rehearsal| is_ambushed(&game.sight) || (goal.reached)(game);
            let model = self.model(exit)?;
            search(self.game, &model, &Goal { reached: &reached, ..*goal }, self.effort)?;
            if !is_ambushed(&self.game.sight) {
                break;
            }
            self.clear(None)?;
        }
        Ok(())
    }

    fn go(&mut self, spot: &Spot, hint: Option<Verb>) -> Result<(), Stuck> {
        let (area, class) = (self.area(spot)?, self.thing(spot)?.map_or("", |it| it.class.as_str()));
        match class {
            "anchor" => return self.touch(area.grown(8.0), None, false, hint),
            "find" | "scrap" | "trigger" | "encounter" | "boss" => return self.touch(area, None, true, hint),
            _ => {}
        }
        let feet = if matches!(class, "lift" | "train" | "piston" | "crumble") {
            vec2(area.center().x, area.min.y)
        } else {
            area.feet()
        };
        let Some(cell) = self.model(None)?.chart.nearest_place(cell_of(feet)) else {
            return because("there is nothing to stand on there; `via` passes through the air");
        };
        let at = feet_of(cell);
        let reached = |game: &Rehearsal| {
            let (sight, gap) = (&game.sight, game.sight.at - at);
            sight.is_supported()
                && gap.x.abs() <= 10.0
                && gap.y.abs() <= if sight.state() == "swim" { 20.0 } else { 14.0 }
        };
        self.pursue(
            None,
            &Goal { cells: &|it, rests| rests && it == cell, reached: &reached, at, deed: None, lands: false, hint },
        )
    }

    /// With a flag, it is done when that is held.
    fn touch(&mut self, area: Rect, flag: Option<&str>, lands: bool, hint: Option<Verb>) -> Result<(), Stuck> {
        let reached =
            |game: &Rehearsal| flag.map_or_else(|| game.sight.body().overlaps(area), |flag| game.sight.has(flag));
        let cells = |cell, _| touches(cell, area);
        self.pursue(None, &Goal { cells: &cells, reached: &reached, at: area.feet(), deed: None, lands, hint })
    }

    fn exit(&mut self, name: &str, hint: Option<Verb>) -> Result<(), Stuck> {
        let exit = object(self.map()?, name, &["exit"], self.game.sight.at).or_else(because)?;
        let Some(to) = exit.properties.text("to").filter(|_| exit.class == "exit") else {
            return because("that is no exit");
        };
        let (cells, reached) = (|cell, _| touches(cell, exit.area), |game: &Rehearsal| game.sight.room() == to);
        self.pursue(
            Some(&exit.name),
            &Goal { cells: &cells, reached: &reached, at: exit.area.feet(), deed: None, lands: false, hint },
        )
    }

    fn act(&mut self, deed: Deed, spot: &Spot) -> Result<(), Stuck> {
        match self.thing(spot)? {
            Some(thing) => self.act_on(deed, thing),
            None => because("name the thing, or its class"),
        }
    }

    fn act_on(&mut self, deed: Deed, thing: &Object) -> Result<(), Stuck> {
        let (area, before) = (self.area_of(thing), self.game.sight.clone());
        let (at, sets) = (area.center(), thing.properties.text("sets").unwrap_or_default());
        let (health, talks) = (format!("{}.health", thing.name), self.game.talks);
        let reached = |game: &Rehearsal| match thing.class.as_str() {
            "breakable" => game.solids(area.grown(-3.0), |_| true).is_empty(),
            "switch" if thing.properties.text("kind") == Some("valve") => game.sight.has(sets) != before.has(sets),
            "switch" => game.sight.has(sets),
            "machine" => game.sight.number(&health) < before.number(&health),
            "checkpoint" => game.sight.body().overlaps(area),
            _ => {
                (game.talks > talks
                    || game.sight.screen() != "play"
                    || game.sight.text("flags") != before.text("flags"))
                    && (game.sight.at - at).length() < 48.0
            }
        };
        if deed == Deed::Throw && !before.is_holding() && !reached(self.game) {
            self.fetch(None)?;
        }
        let model = self.model(None)?;
        let cells = |cell: Cell, rests: bool| {
            let chest = feet_of(cell) + CHEST;
            let nearest = vec2(chest.x.clamp(area.min.x, area.max.x), chest.y.clamp(area.min.y, area.max.y));
            let (x, y) = ((nearest.x - chest.x).abs(), nearest.y - chest.y);
            let in_line = |range: f32| {
                x.max(y.abs()) < range && ((-64.0..14.0).contains(&y) || (y < 0.0 && (x < 8.0 || (x + y).abs() < 12.0)))
            };
            let sees = |from: Vec2| model.chart.is_clear(from, nearest);
            rests
                && match deed {
                    Deed::Use => x < 10.0 && y.abs() < 24.0,
                    Deed::Strike => x < 30.0 && (-90.0..30.0).contains(&y) && sees(chest),
                    Deed::Pull | Deed::Discharge => vec2(x, y).length() < 130.0 && y < x && sees(chest),
                    Deed::Shoot => {
                        in_line(330.0) && (sees(chest) || (y < 0.0 && y > -64.0 && sees(vec2(chest.x, nearest.y))))
                    }
                    Deed::Throw => (in_line(130.0) || (x < 60.0 && (0.0..80.0).contains(&y))) && sees(chest),
                }
        };
        // With nowhere to stand in reach, it makes for the thing itself and acts from the air.
        let has_footing = model.chart.all().any(|cell| model.chart.is_place(cell) && cells(cell, true));
        let cells = |cell, rests| if has_footing { cells(cell, rests) } else { cells(cell, true) && !rests };
        self.pursue(None, &Goal { cells: &cells, reached: &reached, at, deed: Some(deed), lands: true, hint: None })
    }

    fn battle(&mut self, wanted: &Fight) -> Result<(), Stuck> {
        let (model, was_holding) = (self.model(None)?, self.game.sight.is_holding());
        fight(self.game, &model, wanted, self.effort)?;
        // A plate that is left in hand would keep the cable from being used on the way.
        if self.game.sight.is_holding() && !was_holding && wanted.aim != Aim::Fetch {
            self.game.tap(TETHER)?;
        }
        Ok(())
    }

    fn fetch(&mut self, name: Option<&str>) -> Result<(), Stuck> {
        if !self.game.sight.has("catch") {
            return because("holding a machine needs `catch`");
        }
        let mark = |sight: &Sight| {
            name.map_or_else(|| sight.foe(), |name| sight.machine(name)).map(|feet| feet - vec2(0.0, 12.0))
        };
        self.battle(&Fight { mark: &mark, is_won: &Sight::is_holding, aim: Aim::Fetch })
    }

    fn clear(&mut self, name: Option<&str>) -> Result<(), Stuck> {
        let (here, nearest) = (self.game.sight.at, |sight: &Sight| sight.foe().map(|feet| feet - vec2(0.0, 14.0)));
        let thing = name
            .filter(|name| *name != "all")
            .map(|name| object(self.map()?, name, &[], here).or_else(because))
            .transpose()?;
        match thing {
            Some(thing) if thing.class == "encounter" => {
                self.touch(thing.area.grown(-6.0), thing.properties.text("sets"), false, None)?;
                self.battle(&Fight { mark: &nearest, is_won: &|sight| !sight.is("fight"), aim: Aim::Win })
            }
            Some(thing) => {
                let mark = |sight: &Sight| sight.machine(&thing.name).map(|feet| feet - vec2(0.0, 14.0));
                self.battle(&Fight {
                    mark: &mark,
                    is_won: &|sight| sight.number(&format!("{}.health", thing.name)) <= 0.0,
                    aim: Aim::Win,
                })
            }
            None if self.game.sight.is("fight") => {
                self.battle(&Fight { mark: &nearest, is_won: &|sight| !sight.is("fight"), aim: Aim::Win })
            }
            None => {
                let is_wanted = |foe: Vec2| name.is_some() || Rect::around(here, NEARBY * 2.0).contains(foe);
                self.battle(&Fight {
                    mark: &nearest,
                    is_won: &|sight| !sight.foe().is_some_and(is_wanted),
                    aim: if name.is_some() { Aim::Win } else { Aim::Clear },
                })
            }
        }
    }

    fn boss(&mut self) -> Result<(), Stuck> {
        let arena = object(self.map()?, "boss", &["boss"], self.game.sight.at).or_else(because)?;
        let flag = arena.properties.text("kind").unwrap_or_default();
        let (cells, begun) = (
            |cell, _| touches(cell, arena.area.grown(-48.0)),
            |game: &Rehearsal| game.sight.is("fight") || game.sight.has(flag),
        );
        let model = self.model(None)?;
        search(
            self.game,
            &model,
            &Goal { cells: &cells, reached: &begun, at: arena.area.feet(), deed: None, lands: false, hint: None },
            self.effort,
        )?;
        let mark = |sight: &Sight| match sight.text("boss.want") {
            "wait" => None,
            "throw" if !sight.is_holding() => sight.foe().map(|feet| feet - vec2(0.0, 10.0)),
            _ => sight.boss(),
        };
        self.battle(&Fight { mark: &mark, is_won: &|sight| sight.has(flag), aim: Aim::Boss })
    }

    fn push(&mut self, what: &Spot, to: &Spot) -> Result<(), Stuck> {
        let name = self.thing(what)?.map(|it| it.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("crate");
        let Some(from) = self.game.sight.point(name) else { return because("name a crate") };
        let x = self.area(to)?.center().x;
        let way = (x - from.x).signum();
        self.go(&Spot::Tile((from + vec2(-way * 36.0, 12.0)) / TILE_PX - vec2(0.5, 1.0)), None)?;
        for _ in 0..WAIT_BEATS {
            if self.game.sight.point(name).is_some_and(|at| (x - at.x) * way < 4.0) {
                return Ok((0..4).try_for_each(|_| self.game.beat(0))?);
            }
            self.game.beat(side(way))?;
        }
        because("the crate did not get there")
    }

    fn wait(&mut self, test: &Test) -> Result<(), Stuck> {
        let x = self.game.sight.at.x;
        for _ in 0..WAIT_BEATS {
            if check(test, &self.game.sight)?.is_ok() {
                return Ok(());
            }
            // Afloat or in the air it keeps its place; on a lift it lets itself be carried.
            self.game.beat(if self.game.sight.grounded { 0 } else { toward(&self.game.sight, x) })?;
        }
        check(test, &self.game.sight)?.or_else(because)
    }

    /// The keys are held for at least one beat, so that a step can let go of a button between two presses.
    fn hold_until(&mut self, keys: Keys, test: &Test) -> Result<(), Stuck> {
        for _ in 0..WAIT_BEATS {
            self.game.beat(keys)?;
            if check(test, &self.game.sight)?.is_ok() {
                return Ok(());
            }
        }
        check(test, &self.game.sight)?.or_else(because)
    }

    /// Passes if the search fails with its whole budget, though it may be hurt on the way.
    fn refute(&mut self, order: &Order) -> Result<(), Stuck> {
        if let Order::Go(spot, _) | Order::Via(spot, _) | Order::Take(spot, _) | Order::Do(_, spot) = order {
            let feet = self.area(spot)?.feet();
            if matches!((order, spot), (Order::Go(..), Spot::Tile(_)))
                && self.model(None)?.chart.nearest_place(cell_of(feet)).is_none()
            {
                return because("there is nothing to stand on there, so failing to would prove nothing");
            }
        } else if let Order::Exit(name, _) = order {
            object(self.map()?, name, &["exit"], Vec2::ZERO).or_else(because)?;
        }
        let (start, effort) = (self.game.mark()?, self.effort);
        self.effort = Effort { may_hurt: true, ..effort };
        let outcome = self.carry_out(order);
        self.effort = effort;
        match outcome {
            Ok(()) => because("it can: the replay and the picture show how"),
            Err(Stuck::Because(_) | Stuck::Barred(_)) => Ok(self.game.restore(&start)?),
            Err(fault) => Err(fault),
        }
    }
}

/// Whether a hero in the cell is well inside `area`.
fn touches(cell: Cell, area: Rect) -> bool {
    Rect::standing(feet_of(cell) - vec2(0.0, 2.0), BODY - vec2(4.0, 8.0)).overlaps(area)
}

/// `Ok(Err(found))` if it does not hold.
fn check(test: &Test, sight: &Sight) -> Result<Result<(), String>, Stuck> {
    match test {
        Test::Flags(flags) if sight.holds(flags) => Ok(Ok(())),
        Test::Flags(_) => Ok(Err(format!("the flags are `{}`", sight.text("flags")))),
        Test::Readouts(condition) => {
            Ok(condition.check(&sight.values).or_else(because)?.map_err(|found| format!("found {found}")))
        }
    }
}
