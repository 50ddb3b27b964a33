//! Sparks, the rings of novas and the arcs of lightning. They are only seen, and are drawn additively.

use glam::Vec2;
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use rand::RngExt;
use std::f32::consts::TAU;

const MAX_SPARKS: usize = 1200;

#[derive(Serialize, Deserialize)]
enum Shape {
    Spark { at: Vec2, velocity: Vec2 },
    Ring { at: Vec2, radius: f32 },
    Arc(Vec<Vec2>),
}

#[derive(Serialize, Deserialize)]
struct Flash {
    shape: Shape,
    color: Color,
    /// From 1 down to 0.
    life: f32,
    /// How much life it loses in a second.
    fade: f32,
}

#[derive(Serialize, Deserialize, Default)]
pub struct Sparks(Vec<Flash>);

impl Sparks {
    pub fn burst(&mut self, at: Vec2, color: Color, count: u32, speed: f32, rng: &mut Rng) {
        for _ in 0..(count as usize).min(MAX_SPARKS.saturating_sub(self.0.len())) {
            let velocity = Vec2::from_angle(rng.random_range(0.0..TAU)) * speed * rng.random_range(0.3..1.3);
            self.0.push(Flash {
                shape: Shape::Spark { at, velocity },
                color,
                life: 1.0,
                fade: rng.random_range(1.8..4.0),
            });
        }
    }

    pub fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.0.push(Flash { shape: Shape::Ring { at, radius }, color, life: 1.0, fade: 2.6 });
    }

    /// A jagged line through the points.
    pub fn arc(&mut self, points: Vec<Vec2>, color: Color, rng: &mut Rng) {
        let mut jagged = points[..1].to_vec();
        for pair in points.windows(2) {
            let aside = (pair[1] - pair[0]).perp();
            jagged.extend(
                [0.25, 0.5, 0.75].map(|share| pair[0].lerp(pair[1], share) + aside * rng.random_range(-0.15..0.15)),
            );
            jagged.push(pair[1]);
        }
        self.0.push(Flash { shape: Shape::Arc(jagged), color, life: 1.0, fade: 4.0 });
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|flash| {
            if let Shape::Spark { at, velocity } = &mut flash.shape {
                (*at, *velocity) = (*at + *velocity * TICK_SECS, *velocity * 0.92);
            }
            flash.life -= flash.fade * TICK_SECS;
            flash.life > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let spark = canvas.image("art/spark.png");
        for Flash { shape, color, life, .. } in &self.0 {
            let paint = Paint::additive(color.faded(*life));
            match shape {
                Shape::Spark { at, velocity } => {
                    let scale = vec2(0.3 + velocity.length() / 400.0, 0.3) * (0.5 + life);
                    canvas.sprite_with(
                        spark,
                        (*at).into(),
                        Style { scale, angle: velocity.to_angle(), paint, ..Style::default() },
                    );
                }
                Shape::Ring { at, radius } => {
                    canvas.ring((*at).into(), radius * (1.0 - life * life * life), 22.0 * life, paint)
                }
                Shape::Arc(points) => {
                    let points: Vec<_> = points.iter().map(|&point| point.into()).collect();
                    canvas.path(&points, 9.0, Paint::additive(color.faded(life * 0.45)));
                    canvas.path(&points, 3.0, Paint::additive(Color::WHITE.faded(*life)));
                }
            }
        }
    }
}
