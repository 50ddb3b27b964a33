//! Fights: at each turn it rehearses tactics until one pays, and takes a turn or two back when all of them hurt.

use crate::chart::{Hold, cell_of, feet_of};
use crate::follow::{cast, toward};
use crate::model::Model;
use crate::pad::*;
use crate::rehearsal::{Bookmark, Flow, Halt, Rehearsal, Take, finish};
use crate::search::{Effort, Goal, Stuck, recover, search};
use crate::sight::{CHEST, Sight};
use hotsplice_api::{Vec2, vec2};
use hotsplice_kit::Rng;
use hotsplice_sim::Fault;

/// How many harmless tactics it compares before it settles for one that gains nothing.
const CHOICES: usize = 4;
/// How many turns it may take back to avoid one hit.
const MAX_RETREATS: usize = 10;

/// After this long without gain it looks for a way to its foe.
const RESTLESS_BEATS: usize = 30;

/// Where to strike.
pub type Mark<'a> = &'a dyn Fn(&Sight) -> Option<Vec2>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// It closes in, and strikes so many times.
    Combo(usize),
    LowStrike,
    Launch,
    /// It jumps at the mark, and strikes whichever way that lies.
    Leap,
    Pogo,
    /// After so many beats.
    Parry(usize),
    /// These are 1 towards the mark, -1 away, or 0 on the spot.
    Run(f32, usize),
    Jump(f32),
    Slide(f32),
    Dash(f32),
    Crouch,
    /// At the mark, after so many beats of a jump.
    Cast(usize),
    /// Upwards, at whatever is there.
    Hook(f32, Hold),
    /// From the mark, for as long as the boss makes the floor unsafe.
    Hang(usize),
    Throw(usize),
    ThrowLevel(usize),
    Slam,
    Shoot(usize),
    Discharge,
    Repair,
    /// It finds a way to the mark through the room.
    Travel,
}

impl Tactic {
    pub fn make(self, take: &mut Take, mark: Mark) -> Flow {
        let start = mark(take.sight()).unwrap_or(take.sight().chest());
        let offset = |sight: &Sight| mark(sight).unwrap_or(start) - sight.chest();
        let way = if offset(take.sight()).x < 0.0 { -1.0 } else { 1.0 };
        let close = |take: &mut Take, reach: f32| -> Result<bool, Halt> {
            take.steer(8, |game| (offset(&game.sight).x.abs() > reach).then(|| side(offset(&game.sight).x)))
        };
        let facing = |sight: &Sight| when(sight.number("player.facing") * offset(sight).x < 0.0, side(offset(sight).x));
        let hop = |take: &mut Take, beats: usize| -> Flow {
            take.hold(facing(take.sight()), usize::from(facing(take.sight()) != 0))?;
            if beats > 0 {
                take.strike(JUMP, 0)?;
            }
            take.hold(JUMP, beats.saturating_sub(1))
        };
        let land =
            |take: &mut Take, keys: Keys| take.steer(24, |game| (!game.sight.is_supported()).then_some(keys)).map(drop);
        match self {
            Tactic::Combo(strikes) => {
                for _ in 0..strikes {
                    if !close(take, 42.0)? {
                        return Ok(());
                    }
                    take.strike(ATTACK, facing(take.sight()))?;
                    take.hold(0, 3)?;
                }
                take.hold(0, if strikes == 3 { 3 } else { 0 })
            }
            Tactic::LowStrike | Tactic::Launch => {
                let upright = if self == Tactic::Launch { UP } else { DOWN };
                close(take, 34.0)?;
                take.beat(facing(take.sight()) | when(self == Tactic::LowStrike, DOWN))?;
                take.strike(ATTACK, upright)?;
                take.hold(upright, 4)
            }
            Tactic::Leap | Tactic::Pogo => {
                let (is_pogo, mut beats) = (self == Tactic::Pogo, 0);
                close(take, 90.0)?;
                take.strike(JUMP, side(way))?;
                take.steer(22, |game| {
                    let (sight, to) = (&game.sight, offset(&game.sight));
                    beats += 1;
                    let strike = match (to.x.abs(), to.y) {
                        _ if game.held() & ATTACK != 0 => 0,
                        (..28.0, 24.0..72.0) => ATTACK | DOWN,
                        _ if is_pogo => 0,
                        (..26.0, -56.0..-20.0) => ATTACK | UP,
                        (..52.0, -34.0..30.0) => ATTACK | facing(sight),
                        _ => 0,
                    };
                    let x = sight.at.x + to.x - if is_pogo { 0.0 } else { way * 20.0 };
                    (!sight.is_supported() || beats < 2).then(|| JUMP | strike | toward(sight, x))
                })
                .map(drop)
            }
            Tactic::Parry(after) => {
                take.hold(0, after)?;
                take.strike(GUARD, facing(take.sight()))?;
                take.hold(GUARD, 4)
            }
            Tactic::Run(sign, beats) => take.hold(side(way * sign), beats),
            Tactic::Jump(sign) => {
                take.strike(JUMP, side(way * sign))?;
                take.hold(JUMP | side(way * sign), 8)
            }
            Tactic::Slide(sign) => {
                take.hold(side(way * sign), 2)?;
                take.hold(side(way * sign) | DOWN, 8)
            }
            Tactic::Dash(sign) => {
                hop(take, if take.sight().grounded { 2 } else { 0 })?;
                take.strike(DASH, side(way * sign))?;
                take.hold(side(way * sign), 5)
            }
            Tactic::Crouch => take.hold(DOWN, 8),
            Tactic::Cast(beats) => {
                hop(take, beats)?;
                let aimed = aim(offset(take.sight())) & !when(take.sight().grounded, DOWN);
                take.beat(aimed)?;
                if take.sight().marked().is_none() {
                    return Ok(());
                }
                take.strike(TETHER, aimed)?;
                take.beat(0)?;
                take.steer(16, |game| (game.sight.cable() != "none" && !game.sight.is_holding()).then_some(0)).map(drop)
            }
            Tactic::Hook(sign, hold) => {
                hop(take, if hold == Hold::Swing && take.sight().is_supported() { 4 } else { 0 })?;
                take.beat(UP | side(way * sign))?;
                if take.sight().marked().is_some() {
                    cast(take, hold, UP | side(way * sign))?;
                    take.hold(
                        when(hold == Hold::Swing, TETHER) | side(way * sign),
                        if hold == Hold::Swing { 12 } else { 2 },
                    )?;
                }
                Ok(())
            }
            Tactic::Hang(beats) => {
                if take.sight().cable() != "swing" {
                    close(take, 70.0)?;
                    hop(take, beats)?;
                    let aimed = aim(offset(take.sight())) & !DOWN;
                    take.beat(aimed | JUMP & take.game.held())?;
                    cast(take, Hold::Swing, aimed)?;
                }
                take.steer(12, |game| (game.sight.cable() == "swing").then_some(TETHER | UP)).map(drop)
            }
            Tactic::Throw(beats) | Tactic::ThrowLevel(beats) | Tactic::Shoot(beats) => {
                hop(take, beats)?;
                let to = offset(take.sight());
                let aimed = if matches!(self, Tactic::ThrowLevel(_)) { side(to.x) } else { aim(to) };
                take.strike(if matches!(self, Tactic::Shoot(_)) { SHOOT } else { ATTACK }, aimed)?;
                take.hold(when(beats > 0, JUMP), 4 + to.length() as usize / 24)
            }
            Tactic::Slam => {
                take.strike(ATTACK, DOWN)?;
                take.hold(0, 5)
            }
            Tactic::Discharge => {
                let aimed = aim(offset(take.sight())) & !DOWN;
                take.beat(aimed)?;
                if take.sight().marked().is_none() {
                    return Ok(());
                }
                take.strike(TETHER, aimed)?;
                take.beat(SHOOT)?;
                take.hold(0, 4)
            }
            Tactic::Repair => {
                let health = take.sight().count("player.health");
                land(take, 0)?;
                take.steer(26, |game| (game.sight.count("player.health") == health).then_some(INTERACT)).map(drop)
            }
            Tactic::Travel => Ok(()),
        }
    }
}

pub struct Fight<'a> {
    pub mark: Mark<'a>,
    pub is_won: &'a dyn Fn(&Sight) -> bool,
    pub aim: Aim,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    /// A machine that it cannot get at may be left.
    Clear,
    /// It wants a machine in hand, and not dead.
    Fetch,
    Boss,
}

/// A turn of the fight that it may come back to.
struct Turn {
    bookmark: Bookmark,
    /// The last is the next to try.
    untried: Vec<Tactic>,
    /// Those that neither hurt nor paid, with their scores.
    harmless: Vec<(f32, Tactic)>,
    /// The best of those that hurt and did not kill.
    least_bad: Option<(f32, Tactic)>,
    /// The beat of the last gain.
    gained: usize,
}

struct Bout<'a> {
    game: &'a mut Rehearsal,
    model: &'a Model,
    fight: &'a Fight<'a>,
    rng: Rng,
    /// How well each tactic has done of late.
    form: Vec<(Tactic, f32)>,
}

pub fn fight(game: &mut Rehearsal, model: &Model, fight: &Fight, effort: Effort) -> Result<(), Stuck> {
    // How many steps' budgets it may take, and for how many seconds it may gain nothing.
    let (budgets, patience_secs) = match fight.aim {
        Aim::Clear => (3, 6),
        Aim::Fetch => (2, 20),
        Aim::Win => (5, 25),
        Aim::Boss => (25, 90),
    };
    let (deadline, began, mut last_gain) = (game.spent + effort.budget * budgets, game.tape.len(), game.mark()?);
    let mut bout = Bout { game, model, fight, rng: Rng::new(effort.salt), form: Vec::new() };
    let mut turns = vec![bout.turn(began)?];
    // The furthest turn at which everything hurt, and the turns taken back since.
    let (mut corner, mut retreats): (Option<Turn>, usize) = (None, 0);
    while !(fight.is_won)(&bout.game.sight) {
        let turn = turns.last_mut().expect("a retreat leaves one");
        if bout.game.spent > deadline
            || (turn.bookmark.beats() - turn.gained) as f32 > patience_secs as f32 * BEATS_A_SEC
        {
            if fight.aim == Aim::Clear {
                return Ok(bout.game.restore(&last_gain)?);
            }
            bout.game.restore(&turn.bookmark)?;
            return Err(Stuck::Because("nothing that it tried won the fight".to_owned()));
        }
        if let Some(paid) = bout.play(turn)? {
            let gained = if paid { bout.game.tape.len() } else { turn.gained };
            if corner.as_ref().is_some_and(|corner| bout.game.tape.len() > corner.bookmark.beats() + 24) {
                (corner, retreats) = (None, 0);
            }
            if paid {
                last_gain = bout.game.mark()?;
            }
            turns.push(bout.turn(gained)?);
            turns.drain(..turns.len().saturating_sub(12));
            continue;
        }
        let lost = turns.pop().expect("it was just looked at");
        if corner.as_ref().is_none_or(|corner| corner.least_bad.is_none()) {
            corner = Some(lost);
        }
        retreats += 1;
        let bearable = corner.as_ref().and_then(|corner| corner.least_bad).filter(|_| effort.may_hurt);
        if turns.is_empty() || retreats > MAX_RETREATS * if bearable.is_some() { 1 } else { 20 } {
            let corner = corner.take().expect("it was just set");
            bout.game.restore(&corner.bookmark)?;
            let Some((_, tactic)) = bearable else {
                return Err(Stuck::Because("it cannot get out of this unhurt, or alive".to_owned()));
            };
            bout.make(tactic, corner.bookmark.sight())?;
            recover(bout.game)?;
            (turns, retreats) = (vec![bout.turn(corner.gained)?], 0);
        } else if retreats % 3 == 0 && turns.len() > 1 {
            turns.pop();
        }
        bout.game.restore(&turns[turns.len() - 1].bookmark)?;
    }
    Ok(())
}

impl Bout<'_> {
    fn turn(&mut self, gained: usize) -> Result<Turn, Fault> {
        use Tactic::*;
        let bookmark = self.game.mark()?;
        let sight = bookmark.sight();
        let to = (self.fight.mark)(sight).map_or(vec2(0.0, 0.0), |mark| mark - sight.chest());
        let (is_near, is_level, charge) = (to.length() < 130.0, to.y.abs() < 40.0, sight.number("player.charge"));
        let is_restless = bookmark.beats() - gained > RESTLESS_BEATS;
        let mut all: Vec<(f32, Tactic)> = Vec::new();
        let mut offer = |wanted: bool, rank: f32, tactics: &[Tactic]| {
            all.extend(tactics.iter().zip(0..).filter(|_| wanted).map(|(&it, n)| (rank + n as f32 * 0.5, it)));
        };
        let (has_hands, is_present) = (!sight.is_holding(), (self.fight.mark)(sight).is_some());
        match sight.text("boss.want") {
            _ if !has_hands || sight.boss().is_none() => {}
            "run" => offer(true, -3.0, &[Run(1.0, 7), Jump(1.0), Hook(1.0, Hold::Reel)]),
            "hook" | "pull" | "throw" | "strike" => {
                offer(to.length() < 190.0, if is_near && is_level { 0.0 } else { -3.0 }, &[Cast(0), Cast(3), Cast(6)])
            }
            "discharge" => offer(charge >= 1.0 && to.length() < 170.0, -3.0, &[Discharge]),
            "shoot" => offer(charge >= 0.5, -3.0, &[Shoot(0), Shoot(3), Shoot(6)]),
            "hang" => offer(true, -4.0, &[Hang(5), Hang(2)]),
            _ => {}
        }
        offer(charge >= 2.0 && sight.count("player.health") <= 3, -2.0, &[Repair]);
        offer(!has_hands, 0.0, &[Throw(0), ThrowLevel(0), Throw(6), ThrowLevel(3), ThrowLevel(7), Throw(3), Slam]);
        offer(
            has_hands && is_present && is_near && is_level,
            1.0,
            &[Combo(if self.fight.aim == Aim::Fetch { 1 } else { 3 }), Combo(1), Launch, LowStrike],
        );
        offer(has_hands && is_present && is_near, if is_level { 3.0 } else { 1.0 }, &[Leap, Pogo]);
        let casts = if self.fight.aim == Aim::Fetch { -1.0 } else { 2.0 };
        offer(has_hands && sight.has("tether") && is_present && to.length() < 200.0, casts, &[Cast(0), Cast(5)]);
        offer(
            sight.has("pulse") && is_present && charge >= 0.5 && self.fight.aim != Aim::Fetch,
            2.5,
            &[Shoot(0), Shoot(5)],
        );
        offer(sight.has("discharge") && is_present && charge >= 1.0 && to.length() < 170.0, 2.5, &[Discharge]);
        offer(is_present && is_restless && to.length() > 60.0 && self.rng.index(2) == 0, -1.0, &[Travel]);
        offer(is_present, if is_near { 5.0 } else { 0.5 }, &[Run(1.0, 7)]);
        offer(
            true,
            if is_present { 4.0 } else { -1.0 },
            &[Run(0.0, 5), Parry(0), Parry(3), Jump(1.0), Run(-1.0, 6), Jump(0.0), Slide(1.0), Jump(-1.0)],
        );
        offer(
            true,
            8.0,
            &[Parry(1), Parry(2), Crouch, Slide(-1.0), Run(1.0, 2), Run(-1.0, 2), Run(-1.0, 14), Run(1.0, 14)],
        );
        offer(sight.has("dash"), 7.0, &[Dash(1.0), Dash(-1.0)]);
        offer(
            has_hands && sight.has("tether"),
            6.0,
            &[Hook(1.0, Hold::Reel), Hook(0.0, Hold::Reel), Hook(-1.0, Hold::Reel)],
        );
        offer(
            has_hands && sight.has("swing"),
            8.0,
            &[Hook(1.0, Hold::Swing), Hook(0.0, Hold::Swing), Hook(-1.0, Hold::Swing)],
        );
        // The longer nothing has paid, the less the usual order counts.
        let shuffle = 2.0 + (bookmark.beats() - gained) as f32 / 25.0;
        for (rank, tactic) in &mut all {
            *rank += self.rng.between(0.0, shuffle.min(10.0))
                - self.form.iter().find(|it| it.0 == *tactic).map_or(0.0, |it| it.1);
        }
        all.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(Turn {
            untried: all.into_iter().map(|it| it.1).collect(),
            bookmark,
            harmless: Vec::new(),
            least_bad: None,
            gained,
        })
    }

    fn make(&mut self, tactic: Tactic, before: &Sight) -> Result<(), Fault> {
        let fight = self.fight;
        let cut = |game: &Rehearsal| {
            game.sight.damage > before.damage || game.sight.room() != before.room() || (fight.is_won)(&game.sight)
        };
        let Some(at) = (fight.mark)(before).filter(|_| tactic == Tactic::Travel) else {
            return finish(tactic.make(&mut Take { game: self.game, cut: &cut }, fight.mark));
        };
        let chart = &self.model.chart;
        let distance = |cell| {
            (feet_of(cell) + CHEST - at).length() + if chart.is_clear(feet_of(cell) + CHEST, at) { 0.0 } else { 200.0 }
        };
        let best = chart.all().filter(|&cell| chart.is_place(cell)).map(distance).fold(f32::MAX, f32::min);
        let cells = |cell, rests: bool| rests && distance(cell) <= best + 32.0;
        let reached = |game: &Rehearsal| {
            let sight = &game.sight;
            cut(game)
                || (sight.is_supported() && cells(cell_of(sight.at), true))
                || (fight.mark)(sight).is_some_and(|it| (it - sight.chest()).length() < 48.0)
        };
        let goal = Goal { cells: &cells, reached: &reached, at, deed: None, lands: false, hint: None };
        match search(self.game, self.model, &goal, Effort { budget: 1500, salt: 0, may_hurt: false }) {
            Err(Stuck::Fault(fault)) => Err(fault),
            _ => Ok(()),
        }
    }

    /// What has been won since `before`.
    fn gain(&self, before: &Sight) -> f32 {
        let now = &self.game.sight;
        let rise = |name| now.number(name) - before.number(name);
        let caught = f32::from(now.is_holding() && !before.is_holding());
        let blows = match before.boss() {
            _ if (self.fight.is_won)(now) => 1000.0,
            _ if self.fight.aim == Aim::Fetch => rise("dealt").min(5.0) + rise("enemies").min(0.0) * 100.0,
            Some(mark) => {
                let aside = match before.text("boss.want") {
                    // In a chase, ground gained is what counts.
                    "hook" | "run" if mark.x > before.at.x + 8.0 => (now.at.x - before.at.x - 40.0).max(0.0) * 0.1,
                    // The mark goes to the next of several targets when one is shot.
                    "shoot" if rise("player.charge") < 0.0 => {
                        f32::from(now.boss().is_none_or(|it| (it - mark).length() > 90.0))
                    }
                    _ => 0.0,
                };
                (-rise("boss.health")).max(0.0) * 10.0 + rise("boss.phase") * 50.0 + aside
            }
            None => rise("dealt") - rise("enemies").min(0.0) * 20.0,
        };
        blows + caught * 5.0 + rise("player.health").max(0.0) * 30.0
    }

    /// Plays one tactic that does not hurt, and says whether it paid. `None` if there is none left.
    fn play(&mut self, turn: &mut Turn) -> Result<Option<bool>, Fault> {
        let before = turn.bookmark.sight();
        let choices = if (self.fight.mark)(before).is_some() { CHOICES } else { 1 };
        while let Some(tactic) = (turn.harmless.len() < choices).then(|| turn.untried.pop()).flatten() {
            self.game.restore(&turn.bookmark)?;
            self.make(tactic, before)?;
            let (gain, now) = (self.gain(before), &self.game.sight);
            let (beats, is_hurt) = (self.game.tape.len() - turn.bookmark.beats(), now.damage > before.damage);
            let standoff = if matches!(now.text("boss.want"), "run" | "hook" | "hang") { 0.0 } else { 50.0 };
            let distance = (self.fight.mark)(now).map_or(0.0, |mark| ((mark - now.chest()).length() - standoff).abs());
            let wasted = f32::from(before.is_holding() && !now.is_holding()) * 200.0
                + (before.number("player.charge") - now.number("player.charge")) * 60.0;
            let score = gain + (now.number("dealt") - before.number("dealt")) - distance * 0.2 - wasted
                + self.rng.between(0.0, 12.0);
            let paid = gain > 0.0 && !is_hurt;
            if !self.form.iter().any(|it| it.0 == tactic) {
                self.form.push((tactic, 0.0));
            }
            self.form
                .iter_mut()
                .filter(|it| it.0 == tactic)
                .for_each(|it| it.1 = it.1 * 0.8 + if paid { 0.4 } else { -0.1 });
            if now.room() != before.room() && !(self.fight.is_won)(now) {
            } else if is_hurt {
                if now.count("player.health") > 0 && turn.least_bad.is_none_or(|(best, _)| score > best) {
                    turn.least_bad = Some((score, tactic));
                }
            } else if paid || (matches!(tactic, Tactic::Hang(_)) && now.cable() == "swing") {
                return Ok(Some(paid));
            } else if beats >= 2 {
                turn.harmless.push((score, tactic));
            }
        }
        turn.harmless.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, tactic)) = turn.harmless.pop() else { return Ok(None) };
        self.game.restore(&turn.bookmark)?;
        self.make(tactic, before)?;
        Ok(Some(false))
    }
}
