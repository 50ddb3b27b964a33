// The water and the boardwalk round it. a: the basin's half size, a dock's depth and half mouth. b: corner, seconds.

// How far a point is outside a box with round corners. Inside, it is negative.
fn outside_box(point: vec2f, half: vec2f, corner: f32) -> f32 {
    let past = abs(point) - half + corner;
    return length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - corner;
}

// The same shore as `HarbourTuning::shore` gives the physics.
fn inland(point: vec2f, at: Effect) -> f32 {
    return min(outside_box(point, at.a.xy, at.b.x), outside_box(point, vec2f(at.a.x + at.a.z, at.a.w), 0.0));
}

fn boardwalk(point: vec2f, from_shore: f32) -> vec3f {
    let row = floor(point.y / 9.0);
    let along = point.x / 56.0 + noise(vec2f(row, 7.0));
    let is_gap = fract(point.y / 9.0) < 0.11 || fract(along) < 0.018;
    let plank = vec3f(0.93, 0.78, 0.56) * (0.95 + 0.07 * noise(vec2f(along, row)) - 0.1 * f32(is_gap));
    let kerb = select(vec3f(1.0, 0.96, 0.88), vec3f(0.11, 0.18, 0.29), from_shore < 1.5);
    return select(plank, kerb, from_shore < 6.0);
}

fn effect(at: Effect) -> vec4f {
    let point = at.position;
    let from_shore = inland(point, at);
    if from_shore > 0.0 {
        return vec4f(boardwalk(point, from_shore), 1.0);
    }
    if abs(point.x) > at.a.x {
        // A dock's net, which the game tints.
        let mesh = fract(vec2f(point.x + point.y, point.x - point.y) / 12.0);
        return vec4f(vec3f(step(0.17, min(mesh.x, mesh.y))), 1.0);
    }
    let secs = at.b.y;
    let swell = sin(point.x * 0.045 + secs * 1.1 + 2.0 * sin(point.y * 0.04 + secs * 0.5));
    // Three bands of depth, and short crests that drift across them.
    let depth = floor(saturate((3.0 * swell - from_shore) / 60.0) * 2.0) / 2.0;
    var color = mix(vec3f(0.22, 0.71, 0.76), vec3f(0.15, 0.61, 0.72), depth);
    let crest = sin(point.y * 0.21 + 1.2 * sin(point.x * 0.13 + secs * 1.3)) * swell;
    color += 0.07 * step(0.95, crest);
    // The half-way line and its circle.
    let marking = min(abs(length(point) - 44.0), abs(point.x) + 9.0 * step(length(point), 44.0));
    color += 0.08 * step(marking, 1.0);
    color = mix(color, vec3f(0.84, 0.96, 0.96), 0.6 * step(-3.0 - 1.5 * swell, from_shore));
    // The quay's shadow.
    color *= select(vec3f(1.0), vec3f(0.72, 0.8, 0.86), inland(point - vec2f(4.0, 6.0), at) > 0.0);
    return vec4f(color, 1.0);
}
