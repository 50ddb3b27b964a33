//! Colours and colour grades as the shaders take them.

use hotsplice_api::{Color, Grade};

pub fn floats(color: Color) -> [f32; 4] {
    [color.r, color.g, color.b, color.a].map(|part| f32::from(part) / 255.0)
}

/// Every step of a grade is affine, so it is three rows to multiply (r, g, b, alpha) by.
pub fn matrix(grade: Grade) -> [[f32; 4]; 3] {
    let [black, red, green, blue] =
        [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|it| apply(grade, it));
    [0, 1, 2].map(|row| [red[row] - black[row], green[row] - black[row], blue[row] - black[row], black[row]])
}

fn apply(grade: Grade, color: [f32; 3]) -> [f32; 3] {
    let luma = |[r, g, b]: [f32; 3]| 0.299 * r + 0.587 * g + 0.114 * b;
    let (tint, dye) = (floats(grade.tint), floats(grade.colorize));
    let color = [0, 1, 2].map(|n| color[n] * tint[n]);
    let dyed = luma(color) / luma([dye[0], dye[1], dye[2]]).max(0.25);
    let color = [0, 1, 2].map(|n| color[n] + (dye[n] * dyed - color[n]) * dye[3]);
    // A turn about the grey diagonal of the colour cube.
    let ((sin, cos), grey) = (grade.hue.sin_cos(), color.iter().sum::<f32>() / 3.0);
    let across = |n: usize| (color[(n + 2) % 3] - color[(n + 1) % 3]) / 3_f32.sqrt();
    let color = [0, 1, 2].map(|n| color[n] * cos + across(n) * sin + grey * (1.0 - cos));
    let color = color.map(|part| part + (luma(color) - part) * (1.0 - grade.saturation));
    color.map(|part| ((part - 0.5) * grade.contrast + 0.5) * grade.brightness)
}
