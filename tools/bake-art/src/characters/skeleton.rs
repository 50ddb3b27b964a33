//! Places a rig's bones, limbs and cloth for one moment of a clip.

use std::{collections::BTreeMap, f32::consts::TAU};

use super::{
    clip::Motion,
    geometry::{Placement, Point},
    rig::{Cloth, Joint, Limb, Rig},
};

const CLOTH_SEGMENTS: u8 = 16;

pub struct Pose {
    pub bones: BTreeMap<String, Placement>,
    /// The middle line of each cloth, from root to tip.
    pub cloths: BTreeMap<String, Vec<Point>>,
}

pub fn pose(rig: &Rig, motion: &Motion, frame: f32) -> Pose {
    let strips = rig.joints.iter().enumerate().filter_map(|(index, joint)| {
        Some((joint.name.clone(), strip(rig, index, joint.cloth.as_ref()?, motion, frame)))
    });
    Pose { bones: bones(rig, motion, frame), cloths: strips.collect() }
}

fn bones(rig: &Rig, motion: &Motion, frame: f32) -> BTreeMap<String, Placement> {
    let mut bones = BTreeMap::new();
    for (joint, track) in rig.joints.iter().zip(&motion.joints).filter(|(joint, _)| joint.cloth.is_none()) {
        let root = root(joint, &bones);
        let value @ [x, y, degrees, _] = track.sample(frame);
        let placement = match &joint.limb {
            Some(limb) => {
                let [upper, lower, end] = reach(limb, root.at, value);
                bones.insert(format!("{}.upper", joint.name), upper);
                bones.insert(format!("{}.lower", joint.name), lower);
                end
            }
            // Whole pixels: a shape that drifts by fractions boils at its edges.
            None => Placement { at: root.apply(Point(x, y)).rounded(), degrees: root.degrees + degrees },
        };
        bones.insert(joint.name.clone(), placement);
    }
    bones
}

fn root(joint: &Joint, bones: &BTreeMap<String, Placement>) -> Placement {
    let parent = joint.parent.as_ref().map_or_else(Placement::default, |name| bones[name]);
    Placement { at: parent.apply(joint.at), degrees: if joint.upright { 0.0 } else { parent.degrees } }
}

/// Two-bone inverse kinematics. A bend between -1 and 1 foreshortens the limb, as if it folded toward the viewer.
fn reach(limb: &Limb, root: Point, [x, y, degrees, bend]: [f32; 4]) -> [Placement; 3] {
    let [upper, lower] = limb.lengths;
    let wanted = if limb.planted { Point(x, y) } else { root + Point(x, y) }.rounded() - root;
    let distance = wanted.length().clamp((upper - lower).abs() + 0.01, upper + lower);
    let along = (upper * upper - lower * lower + distance * distance) / (2.0 * distance);
    let aside = (upper * upper - along * along).max(0.0).sqrt();
    let middle = root + Point(-aside * bend, along).turned(wanted.heading());
    let end = root + Point(0.0, distance).turned(wanted.heading());
    let lower_degrees = (end - middle).heading();
    [
        Placement { at: root, degrees: (middle - root).heading() },
        Placement { at: middle, degrees: lower_degrees },
        Placement { at: end, degrees: if limb.planted { degrees } else { lower_degrees + degrees } },
    ]
}

/// Each point hangs from where the root was, and points where the keys pointed, a moment ago. That gives
/// follow-through without a simulation, so loops close exactly.
fn strip(rig: &Rig, index: usize, cloth: &Cloth, motion: &Motion, frame: f32) -> Vec<Point> {
    let anchor = |frame: f32| root(&rig.joints[index], &bones(rig, motion, frame)).at;
    let mut points = vec![anchor(frame)];
    let mut offset = Point::default();
    for along in (1..=CLOTH_SEGMENTS).map(|segment| f32::from(segment) / f32::from(CLOTH_SEGMENTS)) {
        let then = frame - along * cloth.lag_ms / motion.frame_ms;
        let [root_degrees, tip_degrees, flutter, _] = motion.joints[index].sample(then);
        let cycle = f32::from(motion.source.ripples) * frame / motion.frames - along * cloth.waves + cloth.phase;
        let ripple = flutter * (0.3 + 0.7 * along) * libm::sinf(TAU * cycle);
        let degrees = root_degrees + (tip_degrees - root_degrees) * along + ripple;
        offset = offset + Point(0.0, cloth.length / f32::from(CLOTH_SEGMENTS)).turned(degrees);
        let Point(x, y) = anchor(then) + offset;
        let inside = |limit: Option<i32>, value: f32| limit.map_or(value, |limit| value.min(limit as f32 - 1.0));
        points.push(Point(inside(motion.source.wall, x), inside(motion.source.floor, y)));
    }
    points
}
