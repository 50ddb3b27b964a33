// Light from the surface, which drifts over the sea floor.

struct Values {
    color: vec4f,
    // Of the floor.
    radius: f32,
}

@group(3) @binding(0) var<uniform> values: Values;
@group(3) @binding(1) var web: texture_2d<f32>;

fn effect(at: Effect) -> vec4f {
    let first = textureSample(web, repeat_sampler, at.position / 700.0 + at.secs * vec2f(0.021, 0.008)).r;
    let second = textureSample(web, repeat_sampler, at.position.yx / 530.0 - at.secs * vec2f(0.012, 0.017)).r;
    let on_floor = step(length(at.position), values.radius);
    return vec4f(values.color.rgb, min(first, second) * 0.2 * on_floor);
}
