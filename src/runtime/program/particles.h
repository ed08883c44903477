/* The limits of emitters, which keep the cost of a picture bounded, and their shapes. */
#pragma once

/* The most that one emission has at once. Its rate is lowered to keep within this. */
#define RP_MAX_PARTICLES 4000
#define RP_MAX_PARTICLE_RATE 100000 /* each second */
/* Of a particle's life, and again of its variance. */
#define RP_MAX_PARTICLE_SECONDS 20
/* Of every size, distance, speed, acceleration and angle. */
#define RP_MAX_PARTICLE_AMOUNT 100000

/* The width at which the skin draws the shapes of particles. */
#define RP_PARTICLE_SHAPE_WIDTH 64
