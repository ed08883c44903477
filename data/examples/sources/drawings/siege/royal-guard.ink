like siege/build
colours rust e0a440 rag 6c30b8 brass fff0c0
colours eye ff9ce8 halo e040ffc0 trail c880ff
with siege/guard-kit

part offhand
metal gold -12,-22! 6,-28! 23,-22! 23,6 6,32! -12,6
solid rag -8.4,-19! 6,-24! 19.6,-19! 19.6,5 6,26.4! -8.4,5
haze halo @10,-10,20
mark gold -3,6! -5,-11! 1,-4! 6,-15! 11,-4! 17,-11! 15,6!
