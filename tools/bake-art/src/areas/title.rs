//! The title screen's own pictures: the logo, and the roof that the hero looks out from.

use super::{
    Backdrop,
    noise::{Dice, along, dither, hash},
    paint::{Ink, Painter, Point, alpha},
    scenery::{glyph, lattice, truss},
};
use crate::canvas::{CLEAR, Rgba, mix, rgb};

pub const PICTURES: [Backdrop; 3] = [("logo", logo), ("roof", roof), ("shade", shade)];

const NIGHT: Rgba = rgb(0x0b0818);
const CYAN: Rgba = rgb(0x40ecff);
const LETTER_PX: i32 = 40;

/// Each letter's outline, and its hole.
#[rustfmt::skip]
const LETTERS: [(&[Point], &[Point]); 9] = [
    (&[(0, 0), (9, 0), (9, 16), (21, 16), (21, 0), (30, 0), (30, 40), (21, 40), (21, 24), (9, 24), (9, 40), (0, 40)], &[]),
    (&[(7, 0), (23, 0), (30, 7), (30, 33), (23, 40), (7, 40), (0, 33), (0, 7)],
     &[(11, 8), (19, 8), (21, 10), (21, 30), (19, 32), (11, 32), (9, 30), (9, 10)]),
    (&[(0, 0), (29, 0), (29, 8), (19, 8), (19, 40), (10, 40), (10, 8), (0, 8)], &[]),
    (&[(7, 0), (30, 0), (30, 8), (11, 8), (9, 10), (9, 14), (11, 16), (23, 16), (30, 23), (30, 33), (23, 40), (0, 40),
       (0, 32), (19, 32), (21, 30), (21, 26), (19, 24), (7, 24), (0, 17), (0, 7)], &[]),
    (&[(0, 0), (23, 0), (30, 7), (30, 19), (23, 26), (9, 26), (9, 40), (0, 40)],
     &[(9, 8), (19, 8), (21, 10), (21, 16), (19, 18), (9, 18)]),
    (&[(0, 0), (9, 0), (9, 32), (25, 32), (25, 40), (0, 40)], &[]),
    (&[(0, 0), (9, 0), (9, 40), (0, 40)], &[]),
    (&[(7, 0), (28, 0), (28, 8), (11, 8), (9, 10), (9, 30), (11, 32), (28, 32), (28, 40), (7, 40), (0, 33), (0, 7)], &[]),
    (&[(0, 0), (28, 0), (28, 8), (9, 8), (9, 16), (24, 16), (24, 24), (9, 24), (9, 32), (28, 32), (28, 40), (0, 40)], &[]),
];

/// HOT in the scarf's pink and SPLICE in steel, leaning, over a cable that is spliced where the two words meet.
fn logo() -> Painter {
    let mut upright = Painter::new(280, LETTER_PX);
    let (mut left, mut seam) = (0, 0);
    for (n, (outline, hole)) in LETTERS.into_iter().enumerate() {
        let moved = |points: &[Point]| points.iter().map(|&(x, y)| (left + x, y)).collect::<Vec<_>>();
        upright.polygon(&moved(outline), NIGHT);
        upright.polygon(&moved(hole), CLEAR);
        left += outline.iter().map(|point| point.0).max().unwrap_or(0) + 4;
        seam = if n == 2 { left - 2 } else { seam };
    }
    let mut face = Painter::new(312, 72);
    for (x, y) in (0..280 * LETTER_PX).map(|i| (i % 280, i / 280)).filter(|&(x, y)| upright.painted(x, y)) {
        let [top, middle, horizon, foot] =
            if x < seam { [0xffe0a0, 0xff5a8c, 0xc01870, 0xff4aa0] } else { [0xffffff, 0xc4d4f4, 0x6674a8, 0xb4f4ff] };
        let colour = match y {
            ..22 => mix(rgb(top), rgb(middle), dither(along(y, 0, 21), 5, x, y)),
            _ => mix(rgb(horizon), rgb(foot), dither(along(y, 22, LETTER_PX), 4, x, y)),
        };
        face.dot(10 + x + (LETTER_PX - y) / 4, 4 + y, colour);
    }
    face.rim((0, -1), Ink::Wash(rgb(0xffffff), 0.75));
    face.rim((0, 1), Ink::Gain(0.7));

    let mut p = Painter::new(312, 72);
    for (depth, colour) in [(5, NIGHT), (3, rgb(0x3a1450)), (0, NIGHT)] {
        let reach = if colour == NIGHT { 1 } else { 0 };
        p.cover(|x, y| {
            let near = |step: i32| {
                (-reach..=reach).any(|u| (-reach..=reach).any(|v| face.painted(x + u - step / 2, y + v - step)))
            };
            (0..=depth).any(near).then_some(colour)
        });
    }
    p.stamp(&face, 0, 0);

    let joint = seam + 6;
    for (width, ink) in [(5, NIGHT.into()), (3, Ink::Gleam(rgb(0x18a4c8))), (1, Ink::Gleam(CYAN))] {
        p.beam((3, 57), (joint - 12, 57), width, ink);
        p.beam((joint + 12, 57), (284, 57), width, ink);
        for side in [-1, 1] {
            p.beam((284, 57), (290, 57 + side * 6), width, ink);
            p.beam((290, 57 + side * 6), (298, 57 + side * 3), width, ink);
        }
    }
    for side in [-1, 1] {
        p.rect(joint + side * 13 - 5, 52, 11, 11, NIGHT);
        p.plate(joint + side * 13 - 4, 53, 9, 9, rgb(0x9cadd8));
        p.rect(joint + side * 13, 54, 1, 7, rgb(0x3a4070));
    }
    p.path(
        &[(joint - 7, 57), (joint - 4, 54), (joint - 1, 60), (joint + 3, 54), (joint + 7, 57)],
        Ink::Gleam(rgb(0xfff0b0)),
    );
    p
}

/// A tower's top against the sun, with a gantry that juts out to the left. The gantry's deck is the row 120.
fn roof() -> Painter {
    let (wall, iron) = (rgb(0x1c1030), rgb(0x241438));
    let mut p = Painter::new(240, 310);
    p.rect(130, 124, 110, 186, wall);
    p.rect(112, 214, 20, 96, wall);
    p.rect(108, 210, 26, 4, iron);
    p.rect(124, 120, 116, 7, iron);
    truss(&mut p, 44, 120, 84, 11, iron);
    p.rect(44, 120, 84, 4, iron);
    p.rect(44, 130, 84, 2, iron);
    p.beam((70, 130), (131, 182), 3, iron);
    p.beam((100, 130), (100, 155), 2, iron);
    lattice(&mut p, 186, (14, 2), (120, 11), 2, iron);
    p.rect(186, 0, 1, 16, iron);
    p.oval(177, 44, 3, 8, iron);
    p.rect(174, 68, 25, 2, iron);
    p.rect(142, 104, 24, 16, iron);
    p.rect(146, 98, 5, 6, iron);
    p.rect(206, 84, 34, 26, iron);
    p.polygon(&[(204, 85), (224, 74), (244, 85)], iron);
    for x in [209, 222, 236] {
        p.rect(x, 110, 2, 10, iron);
    }
    p.rect(52, 131, 1, 22, iron);
    p.ring(52, 156, 3, 1, iron);
    p.rim((0, -1), rgb(0xf08a50));
    p.rim((-1, 0), rgb(0x7c3050));
    p.cable((187, 22), (240, 50), 9, iron);
    p.cable((46, 130), (130, 150), 26, iron);

    p.fill(158, 140, 82, 170, |u, v| {
        let lit = hash(u / 14, v / 20, 5) < 0.3;
        let pane = u % 14 < 8 && v % 20 < 10 && v % 20 != 4;
        pane.then_some(if lit { Ink::Gleam(rgb(0xc8783c)) } else { rgb(0x2a1a44).into() })
    });
    p.rect(134, 140, 17, 62, NIGHT);
    p.frame(134, 140, 17, 62, Ink::Gleam(rgb(0xd0207c)));
    let mut dice = Dice::new(4);
    for row in 0..4 {
        glyph(&mut p, 138, 145 + 14 * row, 9, &mut dice, Ink::Gleam(rgb(0xff86c0)));
    }
    p.halo(142, 171, 46, rgb(0xff3d9a), 0.3);
    p.dot(186, 0, Ink::Gleam(rgb(0xff5060)));
    p
}

/// Night that thins from left to right, to lie under the menu.
fn shade() -> Painter {
    let mut p = Painter::new(400, 360);
    p.cover(|x, y| {
        Some(alpha(rgb(0x1c0838), 0.88 * dither(along(x, 399, 60) * (0.35 + 0.65 * along(y, 40, 220)), 20, x, y)))
    });
    p
}
