// Finds the run that a particle belongs to.

#ifdef VERTEX
uniform usamplerBuffer runs;

// A ring is its first record, its size less 1, the place of its oldest run, and the number of runs.
int texel_of_run(uvec4 ring, uint index) { return 13 * int(ring.x + (ring.z + index & ring.y)); }

vec4 part(int texel) { return uintBitsToFloat(texelFetch(runs, texel)); }

lt_run find_run(uvec4 ring, uint number) {
    uint low = 0u;
    for (uint count = ring.w; count > 1u; count -= count >> 1) {
        uint middle = low + (count >> 1);
        if (int(number - texelFetch(runs, texel_of_run(ring, middle)).x) >= 0) low = middle;
    }
    int at = texel_of_run(ring, low);
    lt_run run = lt_run(texelFetch(runs, at), part(at + 1), part(at + 2), part(at + 3), part(at + 4), part(at + 5),
                        part(at + 6), part(at + 7), vec4[](part(at + 8), part(at + 9)), part(at + 10), part(at + 11),
                        part(at + 12));
#ifndef SHAPED
    run.head.w = 0u;
    run.away_from = vec4(0.0);
#endif
    return run;
}
#endif
