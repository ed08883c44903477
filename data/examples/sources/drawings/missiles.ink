# Small things that fly, burst or mark a status, about the point 0.
colours wood b8824a steel dfe6f2 rock 9a8c96 lit ffffff50 streak ffffff70
colours venom 7ee04a plum 5a2a86 blood b01e30 amber ffc43c fire ff7a2a

part arrow
flat streak =0,5 -47,0 -10,0
solid wood =2 -18,0 34,0
solid white -20,0! -24,-4! -12,-4! -6,0! -12,4! -24,4!
metal steel 30,-4! 44,0! 30,4! 33,0!

part spike
solid rock -20,0! -16,-38! -6,-56! 1,-96! 11,-58! 13,-40! 21,0! 2,5!
mark lit 1,-96! 3,-50! -2,-30! 4,6! 24,0!

part poison
solid plum @0,0,14
solid venom 0,-11! 5,-2 7,4 0,10 -7,4 -5,-2
mark ink @-2.6,3,1.6,2
mark ink @2.6,3,1.6,2

part rage
solid blood @0,0,14
solid fire 1,-12! 4,-3! 7,-6! 8,4 0,10 -8,4 -6,-5! -3,-2!
mark amber 0,-2! 4,5 0,10 -4,5
