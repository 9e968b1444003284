// Segments with round ends. At each end, the first place's last lane is the width: in the world's units or, if it
// is negative, in pixels. The second place is the far end of the segment that joins it there, if its last lane is 1.

vec2 spot;                    // in pixels from the first end: along and across
VARYING vec3 weighted_spot;   // times clip space's w, and that; Mesa gets `noperspective` wrong where it clips
flat VARYING vec3 extent;     // in pixels: the length, and the radius at each end
flat VARYING vec4 neighbours; // as `spot`
flat VARYING vec2 has_neighbours;
VARYING vec4 tint;
#ifdef FOGGED
VARYING vec3 place;
#endif

#ifdef VERTEX
vec2 pixel_of(vec4 clipped) { return clipped.xy / clipped.w * view_frame.xy * 0.5; }

// The shares of the segment between which it is past the near plane, and not far off the screen.
vec2 seen_part(vec4 a, vec4 b) {
    const vec4 sides[5] = vec4[](vec4(0, 0, 1, 1), vec4(1, 0, 0, 3), vec4(-1, 0, 0, 3), vec4(0, 1, 0, 3), vec4(0, -1, 0, 3));
    vec2 part = vec2(0.0, 1.0);
    for (int i = 0; i < 5; i++) {
        float from = dot(sides[i], a), to = dot(sides[i], b);
        if (from < 0.0) part.x = max(part.x, to < 0.0 ? 2.0 : from / (from - to));
        else if (to < 0.0) part.y = min(part.y, from / (from - to));
    }
    return part;
}

void main() {
    int end = gl_VertexID >> 1 & 1;
    vec4 from = quad_texel(0), to = quad_texel(2), before = quad_texel(1), after = quad_texel(3);
    vec4 whole_a = view_projection * vec4(from.xyz, 1.0), whole_b = view_projection * vec4(to.xyz, 1.0);
    vec2 part = seen_part(whole_a, whole_b);
    vec4 a = mix(whole_a, whole_b, part.x), b = mix(whole_a, whole_b, part.y);
    vec2 start = pixel_of(a), span = pixel_of(b) - start;
    float reach = length(span);
    vec2 way = reach > 1e-4 ? span / reach : vec2(1.0, 0.0);
    mat2 axes = mat2(way, -way.y, way.x);
    extent = vec3(reach, 0.5 * (from.w < 0.0 ? -from.ww : from.w * view_frame.z / vec2(a.w, b.w)));

    vec4 prior = view_projection * vec4(before.xyz, 1.0), next = view_projection * vec4(after.xyz, 1.0);
    has_neighbours = vec2(before.w * float(prior.w > 1e-3), after.w * float(next.w > 1e-3));
    prior.w = max(prior.w, 1e-3), next.w = max(next.w, 1e-3);
    neighbours = vec4((pixel_of(prior) - start) * axes, (pixel_of(next) - start) * axes);

    float share = part[end], margin = max(extent[1 + end], 0.5) + 0.5;
    vec4 own = end == 0 ? a : b;
    vec3 point = mix(from.xyz, to.xyz, share);
    spot = vec2(end == 0 ? -margin : reach + margin, (gl_VertexID & 1) == 0 ? -margin : margin);
    weighted_spot = vec3(spot, 1.0) * own.w;
    tint = mix(quad_texel(4), quad_texel(5), share);
#ifdef FOGGED
    place = point;
#endif
    clip_at(point);
    // It takes its depth from a little nearer, so that a surface that it lies on does not hide half of it.
    float lift = min((margin + 10.0) / view_frame.z, eye.w > 0.0 ? 0.5 : 1e9) * own.w;
    vec4 lifted = view_projection * vec4(point - normalize(sight_line(point)) * lift, 1.0);
    gl_Position = vec4((start + axes * spot) / view_frame.xy * 2.0, max(lifted.z / lifted.w, -0.999999), 1.0) * own.w;
    if (quad_number() >= range.y || part.x > part.y) gl_Position = NOWHERE;
}

#else
out vec4 color;

float distance_to(vec2 from, vec2 to) {
    vec2 span = to - from, offset = spot - from;
    return length(offset - span * clamp(dot(offset, span) / max(dot(span, span), 1e-9), 0.0, 1.0));
}

// Of two segments that join, only the nearer paints a pixel, and the earlier if they are as near.
void main() {
    const float tie = 0.013;
    spot = weighted_spot.xy / weighted_spot.z;
    float along = clamp(spot.x, 0.0, extent.x), out_by = length(spot - vec2(along, 0.0));
    float radius = mix(extent.y, extent.z, along / max(extent.x, 1e-6));
    float cover = clamp(max(radius, 0.5) + 0.5 - out_by, 0.0, 1.0) * min(2.0 * radius, 1.0);
    if (has_neighbours.x > 0.0 && distance_to(neighbours.xy, vec2(0.0)) <= out_by + tie) cover = 0.0;
    if (has_neighbours.y > 0.0 && distance_to(vec2(extent.x, 0.0), neighbours.zw) + tie < out_by) cover = 0.0;
#ifdef FOGGED
    color = vec4(through_fog(tint.rgb, place), 1.0);
#else
    color = vec4(tint.rgb, 1.0);
#endif
    color = blended(color * tint.a * cover);
}
#endif
