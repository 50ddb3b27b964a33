// The sky behind the garden. The game passes `at.a.x`: how near dawn is, from 0 to 1.

fn chance(cell: vec2f) -> f32 {
    return fract(sin(dot(cell, vec2f(12.9898, 78.233))) * 43758.547);
}

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.local);
    let dawn = at.a.x * at.a.x * at.a.x;
    // The gradient comes in bands, with a chequer between them.
    let low = floor(pixel.y / at.size.y * 14.0 + 0.5 * ((pixel.x + pixel.y) % 2.0)) / 14.0;
    let night = mix(vec3f(0.03, 0.03, 0.13), vec3f(0.15, 0.2, 0.42), low);
    let morning = mix(vec3f(0.22, 0.25, 0.55), vec3f(1.15, 0.62, 0.45), low);
    var color = mix(night, morning, dawn);

    let twinkle = 0.6 + 0.4 * sin(at.secs * 2.0 + pixel.x);
    color += step(0.998, chance(pixel)) * twinkle * (1.0 - low) * (1.0 - dawn) * 0.8;

    // The moon sets as the night goes on.
    let moon = pixel - floor(vec2f(405.0 + 30.0 * at.a.x, 42.0 + 80.0 * at.a.x));
    color += vec3f(0.1, 0.11, 0.16) * (1.0 - smoothstep(0.0, 64.0, length(moon)));
    if length(moon) < 15.0 && length(moon + vec2f(7.0, 4.0)) > 13.0 {
        color = vec3f(0.88, 0.9, 1.0);
    }

    // Three ridges of firs, each nearer and darker.
    for (var ridge = 0.0; ridge < 3.0; ridge += 1.0) {
        let along = pixel.x / (7.0 + 4.0 * ridge);
        let fir = (1.0 - abs(2.0 * fract(along) - 1.0)) * (5.0 + 6.0 * ridge) * (0.6 + chance(vec2f(floor(along), ridge)));
        let hill = 165.0 + 28.0 * ridge + 14.0 * sin(pixel.x * 0.013 + ridge * 2.4);
        if pixel.y > hill - fir {
            color = mix(color, vec3f(0.03, 0.05, 0.14), 0.36);
        }
    }
    return vec4f(color, 1.0);
}
