//! A line through a room that the hero can follow to the objective. The objective's marker points along it.

use hotsplice_api::map::{Object, ObjectShape};
use hotsplice_api::prelude::*;

/// The marker points at the place that is this much further along the way.
const AHEAD_PX: f32 = 90.0;
/// Only this many of the nearest segments are tested for a line of sight.
const MAX_RAYS: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct Way {
    points: Vec<Vec2>,
}

impl Way {
    pub fn new(object: &Object) -> Result<Way> {
        match &object.shape {
            ObjectShape::Polyline(points) if points.len() >= 2 => Ok(Way { points: points.clone() }),
            _ => Err(Error::new("a `way` must be a polyline")),
        }
    }

    /// The point nearest to `from` on each segment, with the segment's index.
    fn nearest_points(&self, from: Vec2) -> impl Iterator<Item = (usize, Vec2)> {
        self.points.windows(2).enumerate().map(move |(index, ends)| {
            let along = ends[1] - ends[0];
            (index, ends[0] + along * ((from - ends[0]).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0))
        })
    }

    /// The place `left_px` beyond `at` on the segment `index`, and the distance that is left if the way ends first.
    fn follow(&self, (index, mut at): (usize, Vec2), mut left_px: f32) -> (Vec2, f32) {
        for &point in &self.points[index + 1..] {
            let length = (point - at).length();
            if length > left_px {
                return (at.lerp(point, left_px / length), 0.0);
            }
            (at, left_px) = (point, left_px - length);
        }
        (at, left_px)
    }

    /// The place to head for from `from`. It lies beyond the nearest point of `ways` that `is_visible`, or beyond the
    /// nearest of all if none is. The first way is the main one, and each other leads back to it.
    pub fn next_place(ways: &[&Way], from: Vec2, is_visible: &dyn Fn(Vec2) -> bool) -> Option<Vec2> {
        let mut nearest = Vec::new();
        for (which, way) in ways.iter().enumerate() {
            nearest.extend(way.nearest_points(from).map(|(index, at)| (which, index, at)));
        }
        nearest.sort_by(|a, b| (a.2 - from).length().total_cmp(&(b.2 - from).length()));
        let &(which, index, at) = nearest.iter().take(MAX_RAYS).find(|it| is_visible(it.2)).or(nearest.first())?;
        let (end, left_px) = ways[which].follow((index, at), AHEAD_PX);
        if which == 0 || left_px == 0.0 {
            return Some(end);
        }
        let join = ways[0].nearest_points(end).min_by(|a, b| (a.1 - end).length().total_cmp(&(b.1 - end).length()))?;
        Some(ways[0].follow(join, left_px).0)
    }
}
