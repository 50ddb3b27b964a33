// Thin gusts that tear across the view. `b.x` is the game's time.

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.position);
    let row = pixel.y + floor(sin(pixel.x * 0.012 + at.b.x * 0.9) * 7.0);
    let chance = noise(vec2f(row, 5.0));
    let along = (pixel.x + at.b.x * (380.0 + 320.0 * chance)) / 700.0 + chance * 53.0;
    let blows = step(noise(vec2f(floor(along), row)), 0.075);
    let strength = max(1.0 - fract(along) * 700.0 / (20.0 + 70.0 * chance), 0.0);
    return vec4f(vec3f(0.85, 0.8, 1.0) * light_at(at.screen), blows * strength * 0.36);
}
