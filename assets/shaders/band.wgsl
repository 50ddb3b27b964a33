// A signal band: a straight red beam with a running wave. `a.x` is 1 while it is on, and less as a warning; `b.x` is the time.
fn effect(at: Effect) -> vec4f {
    let upright = at.size.y > at.size.x;
    let pixel = floor(select(at.local, at.local.yx, upright));
    let width = select(at.size.y, at.size.x, upright);
    let across = (pixel.y + 0.5) / width * 2.0 - 1.0;
    let is_edge = pixel.y < 1.0 || pixel.y >= width - 1.0;
    if at.a.x < 1.0 {
        // Its dashed outline always shows where it will be, and blinks before it starts.
        let blink = step(0.1, at.a.x) * step(0.5, fract(at.b.x * 8.0));
        let dash = f32(is_edge) * step(0.5, fract(pixel.x / 8.0));
        let hatch = step(0.66, fract((pixel.x + pixel.y) / 6.0));
        return vec4f(1.0, 0.2, 0.17, max(dash * (0.8 + 0.2 * blink), 0.9 * hatch * blink));
    }
    let wave = sin(pixel.x * 0.33 - at.b.x * 26.0) * sin(pixel.x * 0.071 + at.b.x * 7.0) * 0.75;
    let core = step(abs(across - wave) * width, 2.0);
    let lines = 0.12 * step(0.5, fract(pixel.x / 3.0 + at.b.x * 9.0));
    return vec4f(mix(vec3f(select(0.82, 1.0, is_edge), 0.04, 0.03), vec3f(1.0, 0.9, 0.86), core), max(0.76 + lines, max(core, f32(is_edge))));
}
