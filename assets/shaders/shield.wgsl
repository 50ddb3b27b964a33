// A bubble of hexagons that fills its area. `a.x` is the game's time, and `a.y` its strength from 0 to 1.

fn effect(at: Effect) -> vec4f {
    let offset = (floor(at.local) + 0.5 - at.size / 2.0) / (at.size / 2.0);
    let radius = length(offset);
    let bulged = offset * (3.2 + 1.6 * radius * radius);
    let pitch = vec2f(1.0, 1.732);
    let first = abs(fract(bulged / pitch) - 0.5) * pitch;
    let second = abs(fract(bulged / pitch + 0.5) - 0.5) * pitch;
    let cell = select(second, first, dot(first, first) < dot(second, second));
    let seam = step(0.455, max(cell.x, dot(cell, vec2f(0.5, 0.866))));
    let ripple = 0.5 + 0.5 * sin(radius * 7.0 - at.a.x * 4.0);
    let rim = step(0.975, radius);
    let opacity = max(rim * 0.9, 0.3 * pow(radius, 5.0) + seam * (0.08 + 0.55 * ripple * radius));
    let color = mix(vec3f(1.0, 0.31, 0.85), vec3f(1.0, 0.8, 0.96), max(rim, seam * ripple));
    return vec4f(color, opacity * at.a.y * step(radius, 1.0));
}
