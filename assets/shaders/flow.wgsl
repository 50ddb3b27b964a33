// Streaks that run with a wind or a current. `a` is its velocity and how plainly it shows; `b.x` is the time.
fn effect(at: Effect) -> vec4f {
    let speed = max(length(at.a.xy), 1.0);
    let way = at.a.xy / speed;
    let pixel = floor(at.position);
    let lane = floor(dot(pixel, vec2f(-way.y, way.x)));
    let seed = noise(vec2f(lane, 7.0));
    let along = (dot(pixel, way) - at.b.x * speed * (1.2 + seed * 6.0)) / 130.0 + seed * 91.0;
    let streak = smoothstep(0.7, 1.0, fract(along)) * step(seed, 0.13) * step(0.35, noise(vec2f(lane, floor(along))));
    let edge = min(at.local, at.size - at.local);
    return vec4f(0.82, 0.95, 1.0, streak * at.a.z * 0.6 * clamp(min(edge.x, edge.y) / 10.0, 0.0, 1.0));
}
