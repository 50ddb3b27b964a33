// Slanting rain in two depths. It catches the light that it falls through. `b.x` is the game's time.

fn streaks(position: vec2f, secs: f32, speed: f32, length: f32, density: f32) -> f32 {
    let pixel = floor(position);
    let column = pixel.x + floor(pixel.y * 0.22);
    let chance = noise(vec2f(column, speed));
    let along = (pixel.y - secs * speed * (0.8 + 0.4 * chance)) / 200.0 + chance * 37.0;
    let falls = step(noise(vec2f(column, floor(along))), density);
    return falls * max(1.0 - (1.0 - fract(along)) * 200.0 / length, 0.0);
}

fn effect(at: Effect) -> vec4f {
    let near = streaks(at.position, at.b.x, 520.0, 15.0, 0.1);
    let far = streaks(mix(at.screen, at.position, 0.6), at.b.x, 330.0, 8.0, 0.2);
    return vec4f(vec3f(0.75, 0.78, 0.95) * light_at(at.screen), max(near * 0.5, far * 0.28));
}
