// A signal barrier: a violet lattice of running chevrons. `b.x` is the time.
fn effect(at: Effect) -> vec4f {
    let upright = at.size.y >= at.size.x;
    let pixel = floor(select(at.local.yx, at.local, upright));
    let width = select(at.size.y, at.size.x, upright);
    let chevron = step(0.72, fract((pixel.y - abs(pixel.x + 0.5 - width / 2.0)) / 10.0 + at.b.x * 1.5));
    let edge = f32(pixel.x < 1.0 || pixel.x >= width - 1.0);
    let grain = 0.18 * noise(vec2f(pixel.y, floor(at.b.x * 14.0) % 61.0));
    let bright = max(chevron * 0.8, edge);
    return vec4f(mix(vec3f(0.55, 0.25, 1.0), vec3f(0.93, 0.82, 1.0), bright), max(0.32 + grain, bright * 0.9));
}
