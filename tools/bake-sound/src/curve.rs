//! A number that changes with time, written as `440` or as `"0:800 0.1:200"`.

use serde::Deserialize;

/// Points of time and value. There is at least one, and the times rise.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Written")]
pub struct Curve(Vec<(f32, f32)>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a curve such as \"0:800 0.1:200\"")]
enum Written {
    Constant(f32),
    Points(String),
}

impl TryFrom<Written> for Curve {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let point = |word: &str| {
            let parsed = word.split_once(':').and_then(|(time, value)| Some((time.parse().ok()?, value.parse().ok()?)));
            parsed.ok_or_else(|| format!("`{word}` is not a point; write TIME:VALUE"))
        };
        let points: Vec<(f32, f32)> = match written {
            Written::Constant(value) => vec![(0.0, value)],
            Written::Points(text) => text.split_whitespace().map(point).collect::<Result<_, _>>()?,
        };
        if points.is_empty() || !points.is_sorted_by(|a, b| a.0 < b.0) {
            return Err("a curve needs at least one point, and its times must rise".into());
        }
        Ok(Self(points))
    }
}

impl Curve {
    pub fn linear(&self, time: f32) -> f32 {
        let (from, to, part) = self.span(time);
        from + (to - from) * part
    }

    /// Moves by equal ratios in equal times, as the ear expects of a frequency.
    pub fn geometric(&self, time: f32) -> f32 {
        let (from, to, part) = self.span(time);
        if from == to { from } else { from * libm::powf(to / from, part) }
    }

    pub fn is_constant(&self) -> bool {
        self.0.len() == 1
    }

    pub fn is_positive(&self) -> bool {
        self.0.iter().all(|point| point.1 > 0.0)
    }

    fn span(&self, time: f32) -> (f32, f32, f32) {
        let mut from = self.0[0];
        for &to in &self.0[1..] {
            if time < to.0 {
                return (from.1, to.1, ((time - from.0) / (to.0 - from.0)).max(0.0));
            }
            from = to;
        }
        (from.1, from.1, 0.0)
    }
}
