//! Two heroes in one room: who has joined, whom the camera follows, and how the other is kept up with them.
//!
//! One of the two *leads*. The camera never lets go of the leader, and the other is reeled in once off screen. The lead
//! passes to whoever is heading away from the other by their own input.

use crate::{Hotsplice, Request, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Event, HeroId};
use hotsplice_hero::{Hero, Intent};
use hotsplice_kit::{Events, Subject, ease};

/// The camera leaves the leader by at most this much, to show the other hero.
const FRAMING_PX: Vec2 = vec2(190.0, 60.0);
const FRAMING_SPEED: f32 = 260.0;
/// The lead changes only once the two are this far apart.
const APART_PX: f32 = 110.0;
/// A hero is heading away after moving this far from the other. Earlier steps count for less, by the half-life.
const AWAY_PX: f32 = 40.0;
const AWAY_HALF_LIFE_SECS: f32 = 0.5;
/// A hero who is off screen, or has lost their footing, is brought back after this long.
const LOST_SECS: f32 = 0.45;
/// A hero this near can haul the other up by hand.
const HAND_PX: f32 = 16.0;
const ASIDE_PX: f32 = 7.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Party {
    /// Whether a second player at this machine has asked to play.
    pub wants_tam: bool,
    pub leader: HeroId,
    members: [Member; 2],
    /// How far the camera's subject is from the leader.
    framing: Vec2,
    /// The direction in which the two have just come through an exit, or 0.
    pub entered_x: f32,
    /// The health that Tam left with, until the next checkpoint or respawn.
    pub left_health: Option<u32>,
}

#[derive(Serialize, Deserialize, Default)]
struct Member {
    previous: Vec2,
    /// The last place at which the hero stood, climbed or swam.
    footing: Vec2,
    /// How far the hero has lately moved away from the other. Falls and rides do not count.
    away_px: f32,
    lost_secs: f32,
}

pub fn is_within_hand(hero: &Hero, other: &Hero) -> bool {
    other.mover.area().grown(HAND_PX).overlaps(hero.mover.area())
}

impl Party {
    /// After an exit, a player who pulls back towards it stands still for as long as the other pulls away from it.
    pub fn hold_back(&mut self, intents: &mut [Intent; 2]) {
        let pulls = |sign: f32| intents.iter().position(|intent| intent.horizontal * self.entered_x * sign > 0.0);
        match (pulls(1.0), pulls(-1.0)) {
            (Some(_), Some(back)) => intents[back].horizontal = 0.0,
            _ => self.entered_x = 0.0,
        }
    }
}

impl Hotsplice {
    /// The leader first.
    pub(crate) fn heroes(&self) -> impl Iterator<Item = &Hero> {
        [self.party.leader, self.party.leader.other()].into_iter().filter_map(|id| self.hero(id))
    }

    pub(crate) fn heroes_mut(&mut self) -> impl Iterator<Item = &mut Hero> {
        [&mut self.player].into_iter().chain(&mut self.player2)
    }

    pub(crate) fn hero(&self, id: HeroId) -> Option<&Hero> {
        if id == HeroId::Wren { Some(&self.player) } else { self.player2.as_ref() }
    }

    pub(crate) fn leader(&self) -> &Hero {
        self.hero(self.party.leader).unwrap_or(&self.player)
    }

    /// A hero and the other one, if there are two.
    fn pair(&mut self, id: HeroId) -> Option<(&mut Hero, &mut Hero)> {
        let (wren, tam) = (&mut self.player, self.player2.as_mut()?);
        Some(if id == HeroId::Wren { (wren, tam) } else { (tam, wren) })
    }

    /// Lets Tam join or leave. Online, Tam is the guest.
    pub(crate) fn seat_players(&mut self, cx: &mut Context, tuning: &Tuning, events: &mut Events<Event>) -> Result {
        self.party.wants_tam &= !cx.is_online();
        cx.set_player_count(1 + u8::from(self.party.wants_tam))?;
        let (is_wanted, bounds) = (self.party.wants_tam || cx.input_of(1).is_connected(), self.room.terrain.bounds);
        if is_wanted && self.player2.is_none() {
            let (feet, mut tam) =
                (self.player.safe_ground, Hero::new(cx, HeroId::Tam, self.player.safe_ground, &tuning.player)?);
            // Leaving and joining again is no way to heal.
            (tam.health, tam.charge) =
                (self.player.health.min(self.party.left_health.unwrap_or(u32::MAX)).max(1), self.player.charge);
            tam.land(cx, bounds, feet, tuning.hero())?;
            tam.begin_reel(cx, self.player.mover.position)?;
            events.emit(Event::Cue { name: "warp_in", at: tam.mover.area().center(), facing: 1.0 });
            self.player2 = Some(tam);
        } else if let Some(tam) = self.player2.take_if(|_| !is_wanted) {
            events.emit(Event::Cue { name: "warp_in", at: tam.mover.area().center(), facing: 1.0 });
            // Wren takes Tam's place, since her own may be a pit or the wrong side of a door.
            if self.player.is_reeled() || self.player.is_down() || self.player.has_lost_footing() {
                self.player.health = self.player.health.max(tam.health).max(1);
                self.player.land(cx, bounds, tam.safe_ground, tuning.hero())?;
                self.player.safe_in_fight = tam.safe_in_fight;
                if self.room.has_fight() && !tam.safe_in_fight {
                    self.requests.push(Request::Recover);
                }
            }
            self.party = Party { framing: self.party.framing, left_health: Some(tam.health), ..Party::default() };
            tam.leave(cx)?;
        }
        Ok(())
    }

    /// How far aside Tam is drawn, so that two heroes on one spot can both be seen.
    pub(crate) fn tam_aside_px(&self) -> f32 {
        let apart_px = self.player2.as_ref().map_or(0.0, |tam| tam.shown_feet().distance(self.player.shown_feet()));
        -ASIDE_PX * (1.0 - apart_px / (4.0 * ASIDE_PX)).max(0.0)
    }

    /// Whether a hero who has fallen can count on the other, so that the room need not begin again.
    pub(crate) fn has_rescuer(&self, fallen: HeroId) -> bool {
        let is_able = |other: &Hero| !other.is_down() && !other.is_reeled() && !other.has_lost_footing();
        self.hero(fallen.other()).is_some_and(is_able)
    }

    /// Whether `interact` would haul the other hero up.
    pub(crate) fn can_haul_by_hand(&self, hero: &Hero) -> bool {
        let is_near = |other: &Hero| is_within_hand(hero, other);
        !hero.is_down() && self.hero(hero.id.other()).is_some_and(|it| it.is_down() && !it.is_reeled() && is_near(it))
    }

    pub(crate) fn on_party_event(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        event: &Event,
        events: &mut Events<Event>,
    ) -> Result {
        let bounds = self.room.terrain.bounds;
        match *event {
            Event::HandlePulled { actor: ActorId::Hero(id), .. } => {
                if let Some((hero, _)) = self.pair(id).filter(|(hero, _)| hero.is_down()) {
                    events.emit(Event::Cue { name: "repaired", at: hero.mover.area().center(), facing: 1.0 });
                    hero.haul_up(cx, bounds, tuning.hero())?;
                }
            }
            Event::ReachedCheckpoint { .. } => {
                self.party.left_health = None;
                let mut down = self.heroes_mut().filter(|hero| hero.is_down());
                down.try_for_each(|hero| hero.haul_up(cx, bounds, tuning.hero()))?;
            }
            Event::ShutIn { hero: id, area } => {
                let is_outside = |other: &Hero| !other.is_reeled() && !area.contains(other.mover.area().center());
                if let Some((hero, other)) = self.pair(id).filter(|(_, other)| is_outside(other)) {
                    other.begin_reel(cx, hero.mover.position)?;
                    self.party.leader = id;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Chooses the leader, and brings the other back if they are lost. Call it after the heroes have moved.
    pub(crate) fn keep_together(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        intents: &[Intent; 2],
        secs: f32,
    ) -> Result {
        let Some(tam) = self.player2.as_ref().filter(|_| secs > 0.0 && !self.transition.is_closing()) else {
            return Ok(());
        };
        let (heroes, party) = ([&self.player, tam], &mut self.party);
        for (index, (hero, intent)) in heroes.into_iter().zip(intents).enumerate() {
            let (at, member) = (hero.mover.position, &mut party.members[index]);
            let step = at - std::mem::replace(&mut member.previous, at);
            let is_own_move = intent.is_moving() && (step.y <= 0.0 || hero.is_supported());
            let away_px =
                if is_own_move { step.dot((at - heroes[1 - index].mover.position).normalized()) } else { 0.0 };
            member.away_px += away_px.clamp(-AWAY_PX, AWAY_PX / 4.0) - member.away_px * ease(AWAY_HALF_LIFE_SECS, secs);
            member.footing = if hero.is_supported() { at } else { member.footing };
        }
        let (leader, follower) = (party.leader as usize, party.leader.other() as usize);
        let is_out =
            |index: usize| heroes[index].is_down() || heroes[index].is_reeled() || heroes[index].has_lost_footing();
        let is_heading_away = |index: usize| party.members[index].away_px > AWAY_PX;
        let is_apart = (tam.mover.position - self.player.mover.position).length() > APART_PX;
        let is_dropping =
            !heroes[follower].is_supported() && heroes[follower].mover.position.y > heroes[leader].mover.position.y;
        let takes_lead = is_heading_away(follower) && !is_heading_away(leader) && !is_dropping;
        if !is_out(follower) && (is_out(leader) || (is_apart && takes_lead)) {
            party.leader = party.leader.other();
        }
        self.bring_back_follower(cx, tuning, intents, secs)
    }

    fn bring_back_follower(&mut self, cx: &mut Context, tuning: &Tuning, intents: &[Intent; 2], secs: f32) -> Result {
        let (id, view, bounds) = (self.party.leader.other(), self.view(), self.room.terrain.bounds);
        let (mut lost_secs, is_watched) = (self.party.members[id as usize].lost_secs, !self.screens.is_open());
        let (in_fight, things) = (self.room.has_fight(), &self.room.things);
        let (wren, Some(tam)) = (&mut self.player, &mut self.player2) else { return Ok(()) };
        let (hero, leader) = if id == HeroId::Wren { (wren, tam) } else { (tam, wren) };
        let is_off_screen = is_watched && view.overlaps(leader.mover.area()) && !view.overlaps(hero.mover.area());
        // Nobody could reach a body that lies in a hazard without falling too.
        let lies_in_danger =
            hero.is_down() && !things.is_safe(hero.mover.area()) && things.is_safe(leader.mover.area());
        lost_secs = if is_off_screen || hero.has_lost_footing() || lies_in_danger { lost_secs + secs } else { 0.0 };
        if hero.is_reeled() {
            let has_place = leader.is_supported() || intents[id as usize].jump.pressed;
            if hero.be_reeled(cx, leader.mover.position, secs) && has_place {
                hero.land(cx, bounds, leader.mover.position, tuning.hero())?;
                (hero.safe_ground, hero.safe_in_fight) = (leader.safe_ground, leader.safe_in_fight);
            }
            lost_secs = 0.0;
        } else if lost_secs > LOST_SECS {
            let (ground, was_in_fight) = (hero.safe_ground, hero.safe_in_fight);
            if hero.has_lost_footing() && view.contains(ground) && (was_in_fight || !in_fight) {
                hero.land(cx, bounds, ground, tuning.hero())?;
                hero.recover(was_in_fight, &tuning.combat);
            } else {
                hero.begin_reel(cx, leader.mover.position)?;
                cx.play("sounds/reel.wav");
            }
        }
        self.party.members[id as usize].lost_secs = lost_secs;
        Ok(())
    }

    /// What the camera follows: the leader, or a point towards the other hero. `carried` is by each hero's platform.
    pub(crate) fn camera_subject(&mut self, tuning: &Tuning, carried: [Vec2; 2], secs: f32) -> Subject {
        let (leader, id) = (self.leader(), self.party.leader);
        let (position, supported) = (leader.camera_focus(&tuning.player), leader.is_supported());
        let footing = |id: HeroId| self.party.members[id as usize].footing;
        let other = self.hero(id.other()).filter(|other| !other.is_reeled());
        let apart =
            other.map_or(Vec2::ZERO, |it| vec2(it.mover.position.x - position.x, (footing(it.id) - footing(id)).y));
        let error = (apart / 2.0).clamp(-FRAMING_PX, FRAMING_PX) - self.party.framing;
        self.party.framing += error.clamp_length(FRAMING_SPEED * secs);
        Subject {
            position: position + self.party.framing,
            carried: carried[id as usize],
            supported,
            ..Subject::default()
        }
    }

    /// Both heroes have just been put in one place.
    pub(crate) fn reset_party(&mut self, feet: Vec2) {
        let members = [(); 2].map(|()| Member { previous: feet, footing: feet, ..Member::default() });
        self.party =
            Party { wants_tam: self.party.wants_tam, left_health: self.party.left_health, members, ..Party::default() };
    }
}
