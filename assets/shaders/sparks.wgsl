// Jagged red arcs from a live cable, with a dark edge that shows them against a sunset.
// `a.x` is 1 while it is on, and less as a warning; `b.x` is the time.
const RED = vec3f(1.0, 0.05, 0.05);

fn arc(pixel: vec2f, width: f32, seed: f32) -> f32 {
    let cell = pixel.x / 7.0;
    let height = mix(noise(vec2f(floor(cell), seed)), noise(vec2f(floor(cell) + 1.0, seed)), fract(cell));
    return abs(pixel.y - height * (width - 1.0));
}

fn effect(at: Effect) -> vec4f {
    let upright = at.size.y > at.size.x;
    let pixel = floor(select(at.local, at.local.yx, upright));
    let size = select(at.size, at.size.yx, upright);
    let frame = floor(at.b.x * 18.0) % 97.0;
    // A terminal at each end shows where it will strike.
    if (pixel.x < 3.0 || pixel.x >= size.x - 3.0) && abs(pixel.y + 0.5 - size.y / 2.0) < 5.0 {
        return vec4f(RED * mix(0.9, 1.0, at.a.x) * select(1.0, 0.2, abs(pixel.y + 0.5 - size.y / 2.0) > 4.0), 1.0);
    }
    let near = min(arc(pixel, size.y, frame), arc(pixel + vec2f(3.0, 0.0), size.y, frame + 131.0));
    if at.a.x < 1.0 {
        let flick = step(0.1, at.a.x) * step(0.72, noise(vec2f(floor(pixel.x / 5.0), frame + 7.0)));
        return vec4f(RED, step(near, 1.1) * flick * 0.9);
    }
    let is_hot = near < 0.5 && noise(vec2f(floor(pixel.x / 6.0), frame + 53.0)) > 0.35;
    let bolt = select(RED, vec3f(1.0, 0.9, 0.86), is_hot);
    return select(vec4f(RED * 0.25, 0.6 * step(near, 2.8)), vec4f(bolt, 1.0), near < 1.6);
}
