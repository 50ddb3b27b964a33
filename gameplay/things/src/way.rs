//! A line through a room that the hero can follow to the objective. The objective's marker points along it.

use hotsplice_api::map::{Object, ObjectShape};
use hotsplice_api::prelude::*;

/// The marker points at the place that is this much further along the way.
const AHEAD_PX: f32 = 90.0;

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

    /// The place to head for from `from`. It lies beyond the nearest point of the way that `is_visible`, or beyond the
    /// nearest of all if none is.
    pub fn next_place(&self, from: Vec2, is_visible: &dyn Fn(Vec2) -> bool) -> Vec2 {
        let nearest_on = |(index, ends): (usize, &[Vec2])| {
            let along = ends[1] - ends[0];
            (index, ends[0] + along * ((from - ends[0]).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0))
        };
        let mut nearest: Vec<_> = self.points.windows(2).enumerate().map(nearest_on).collect();
        nearest.sort_by(|a, b| (a.1 - from).length().total_cmp(&(b.1 - from).length()));
        let Some(&(index, mut at)) = nearest.iter().take(6).find(|it| is_visible(it.1)).or(nearest.first()) else {
            return from;
        };
        let mut left_px = AHEAD_PX;
        for &point in &self.points[index + 1..] {
            let length = (point - at).length();
            if length > left_px {
                return at.lerp(point, left_px / length);
            }
            (at, left_px) = (point, left_px - length);
        }
        at
    }
}
