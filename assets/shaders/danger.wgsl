// Where a blow is about to fall: marching red stripes that are strongest at the floor, between two dashed edges.
// `a.x` is the game's time.

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.local);
    let height = at.size.y - pixel.y;
    let stripe = step(0.5, fract((pixel.x + pixel.y + floor(at.a.x * 40.0)) / 12.0));
    let red = vec3f(1.0, 0.05, 0.05);
    if height < 5.0 {
        return vec4f(mix(vec3f(0.07, 0.05, 0.12), red, stripe), 1.0);
    }
    let is_edge = pixel.x < 1.0 || pixel.x >= at.size.x - 1.5 || (pixel.y < 1.0 && at.size.y < 90.0);
    // Thin bright stripes show against a boss's body, and the dark between them against a bright sky.
    let is_bright = fract((pixel.x + pixel.y + floor(at.a.x * 40.0)) / 12.0) >= 0.66;
    let strength = saturate(1.0 - height / 70.0);
    let bright = vec4f(1.0, 0.27, 0.22, mix(0.8, 0.95, strength));
    let body = select(vec4f(0.12, 0.0, 0.03, mix(0.25, 0.45, strength)), bright, is_bright);
    return select(body, vec4f(red, stripe), is_edge);
}
