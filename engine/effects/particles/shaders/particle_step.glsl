// Moves the particles of one track on by a step. The results are captured, and nothing is drawn.

#ifdef VERTEX
uniform samplerBuffer states;
uniform ivec3 numbers; // the first particle now; the first, and the end, of those in `states`
uniform ivec3 ring;    // its first record, its size less 1, and the place of its oldest run
uniform ivec3 clock;   // the ticks now and a step ago; and the number of runs
uniform vec4 rules[11];
out vec4 place, velocity;

void main() {
    uint number = uint(numbers.x) + uint(gl_VertexID), now = uint(clock.x);
    lt_run run = find_run(uvec4(ring, clock.z), number);
    uint key = lt_key_of(run, number);
    int at = 2 * int(number - uint(numbers.y));
    bool is_new = int(number - uint(numbers.z)) >= 0;
    lt_motion from = is_new ? lt_birth_of(run, number, key)
                            : lt_motion(texelFetch(states, at), texelFetch(states, at + 1));
    lt_stepping stepping = lt_stepping(
        rules[0], vec4[](rules[1], rules[2], rules[3], rules[4], rules[5], rules[6], rules[7], rules[8]),
        vec4[](rules[9], rules[10]));
    float seconds = is_new ? lt_age_of(run, number, now) : lt_seconds_between(uint(clock.y), now);
    lt_motion to = lt_step(from, run, stepping, seconds, key ^ lt_scramble(now));
    place = to.place;
    velocity = to.velocity;
    gl_Position = vec4(0.0);
}

#else
void main() {}
#endif
