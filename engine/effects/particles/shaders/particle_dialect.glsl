// Gives the words of particle_motion.glsl their meaning in GLSL, as motion.h does in C.
#define LT_SHARED
#define LT_CONSTANT const
#define uint32_t uint
#define lt_float4 vec4
#define lt_uint4 uvec4
#define lt_to_float float
#define lt_dot4 dot
#define lt_length4 length
#define sqrtf sqrt
#define sinf sin
#define cosf cos
#define expf exp
#define powf pow
#define fmaxf max

vec4 lt_xyz(vec4 v) { return vec4(v.xyz, 0.0); }
vec4 lt_vector(float x, float y, float z) { return vec4(x, y, z, 0.0); }
vec4 lt_unit4(vec4 v, vec4 if_zero) { return dot(v, v) > 0.0 ? normalize(v) : if_zero; }
float lt_seconds_between(uint from, uint to) { return float(int(to - from)) / 16384.0; }
